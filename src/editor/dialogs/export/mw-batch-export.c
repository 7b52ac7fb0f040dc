#include "mw-batch-export.h"

#include "mw-alerts.h"
#include "mw-companion.h"
#include "mw-exporting.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-format-picker.h"
#include "mw-notify.h"
#include "mw-sample.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define MAX_LISTED_NAMES 5
#define MAX_LISTED_LOSSES 3

/* This is the data of the flow's task, whose source is the workspace. */
typedef struct
{
  GtkWindow *main_window; /* a weak pointer to the parent of the dialog */
  GPtrArray *samples;
  GSettings *settings;

  const MwFormat *format;
  MwOptions *options;
  GFile *folder;
  GPtrArray *existing; /* the GFiles that already exist */
  gboolean replaces_existing;
  GPtrArray *losses; /* the first few different warnings of all the maps */
} Batch;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_clear_weak_pointer (&batch->main_window);
  g_ptr_array_unref (batch->samples);
  g_clear_pointer (&batch->options, mw_options_free);
  g_clear_object (&batch->folder);
  g_ptr_array_unref (batch->existing);
  g_ptr_array_unref (batch->losses);
  g_free (batch);
}

static MwKind
get_kind (const Batch *batch)
{
  return ((MwSample *) batch->samples->pdata[0])->map->kind;
}

/* A @number above 1 is added to the name. */
static GFile *
get_file (const Batch *batch, const MwSample *sample, int number)
{
  g_autofree char *count = g_strdup_printf (" (%d)", number);
  g_autofree char *name = g_strdup_printf (
      "%s-%" G_GUINT64_FORMAT "%s%s", sample->recipe->generator->name, sample->seed,
      number > 1 ? count : "", mw_format_get_extension (batch->format, batch->options));

  return g_file_get_child (batch->folder, name);
}

/* The user's consent covers only the files that the question was about. */
static gboolean
may_replace (const Batch *batch, GFile *file)
{
  return batch->replaces_existing
         && g_ptr_array_find_with_equal_func (batch->existing, file, (GEqualFunc) g_file_equal,
                                              NULL);
}

static gboolean
write_sample (const Batch *batch, const MwSample *sample, GBytes *bytes, GError **error)
{
  for (int number = 1;; number++)
    {
      g_autoptr (GFile) file = get_file (batch, sample, number);
      g_autoptr (GError) cause = NULL;
      gboolean replaces = may_replace (batch, file);

      if (mw_file_write (file, replaces ? MW_REPLACE_NAMED : MW_REPLACE_NOTHING,
                         &(MwContent){ bytes }, NULL, &cause))
        return TRUE;

      if (!mw_is_replace_refused (cause))
        {
          g_autofree char *name = mw_file_get_display_name (file);

          g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", name);
          return FALSE;
        }
    }
}

static gboolean
has_same_message (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const GError *) a)->message, ((const GError *) b)->message);
}

static void
collect_losses (Batch *batch, const GPtrArray *losses)
{
  for (guint i = 0; i < losses->len && batch->losses->len < MAX_LISTED_LOSSES; i++)
    if (!g_ptr_array_find_with_equal_func (batch->losses, losses->pdata[i], has_same_message, NULL))
      g_ptr_array_add (batch->losses, g_error_copy (losses->pdata[i]));
}

static gboolean
write_all (gpointer task, MwProgress *progress, GError **error)
{
  Batch *batch = g_task_get_task_data (task);
  const MwTarget target = { batch->format, batch->options };
  g_autoptr (GFile) first = get_file (batch, batch->samples->pdata[0], 1);

  if (!mw_companion_write (first, batch->format, get_kind (batch), batch->losses, error))
    return FALSE;

  for (guint i = 0; i < batch->samples->len; i++)
    {
      const MwSample *sample = batch->samples->pdata[i];
      g_autoptr (GPtrArray) losses = mw_warnings_new ();
      g_autoptr (GBytes) bytes =
          mw_encode (sample->map, &target, losses, &(MwProgress){ progress->cancellable }, error);

      collect_losses (batch, losses);
      if (bytes == NULL || !write_sample (batch, sample, bytes, error)
          || !mw_progress_report (progress, i + 1, batch->samples->len, error))
        return FALSE;
    }

  return TRUE;
}

static void
on_written (gpointer workspace, gpointer task, const GError *error)
{
  Batch *batch = g_task_get_task_data (task);
  g_autofree char *name = mw_file_get_display_name (batch->folder);
  g_autofree char *losses = mw_warnings_join (batch->losses);
  guint count = batch->samples->len;

  if (error == NULL)
    mw_notify_user (ngettext ("Exported %u map to “%s”. %s", "Exported %u maps to “%s”. %s", count),
                    count, name, losses);
  mw_show_error (batch->main_window, _ ("Could Not Export"), batch->folder, error);
}

/* The job goes on after the flow has ended, so it needs its own reference to the task. */
static void
start_writing (GTask *task)
{
  mw_job_start (g_task_get_source_object (task),
                &(MwJobSpec){ write_all, on_written, g_object_unref, g_object_ref (task),
                              .label = _ ("Exporting"), .writes_files = TRUE });
  mw_flow_return (task, TRUE);
}

static void
on_existing_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  MwAnswer answer = mw_ask_finish (result);
  Batch *batch = g_task_get_task_data (task);

  batch->replaces_existing = answer == MW_ANSWER_DESTRUCTIVE;
  if (answer == MW_ANSWER_CANCEL)
    mw_flow_return (task, FALSE);
  else
    start_writing (task);
}

static void
ask_about_existing (GTask *task)
{
  const Batch *batch = g_task_get_task_data (task);
  guint count = batch->existing->len;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Replace %u File?", "Replace %u Files?", count), count);
  g_autoptr (GString) body =
      g_string_new (ngettext ("The folder already has a file with this name:",
                              "The folder already has files with these names:", count));

  g_string_append_c (body, '\n');
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = mw_file_get_display_name (batch->existing->pdata[i]);

      mw_append_listed_name (body, name, i, MAX_LISTED_NAMES);
    }

  const MwQuestion question = { heading, body->str, .destructive = _ ("_Replace"),
                                .suggested = _ ("_Keep Both") };

  mw_ask_async (mw_flow_get_window (task), &question, on_existing_answered, task);
}

static gboolean
find_existing (gpointer task, MwProgress *progress, GError **error)
{
  Batch *batch = g_task_get_task_data (task);

  for (guint i = 0; i < batch->samples->len; i++)
    {
      g_autoptr (GFile) file = get_file (batch, batch->samples->pdata[i], 1);

      if (!mw_file_check_name (file, MW_REPLACE_NOTHING, NULL))
        g_ptr_array_add (batch->existing, g_steal_pointer (&file));
    }

  return TRUE;
}

static void
on_existing_found (gpointer workspace, gpointer task, const GError *error)
{
  const Batch *batch = g_task_get_task_data (task);

  if (batch->existing->len > 0)
    ask_about_existing (task);
  else
    start_writing (task);
}

static void
on_folder_chosen (GObject *unused, GAsyncResult *result, gpointer task)
{
  Batch *batch = g_task_get_task_data (task);

  batch->folder = mw_choose_file_finish (result);
  if (batch->folder == NULL)
    mw_flow_return (task, FALSE);
  else
    mw_job_start (g_task_get_source_object (task),
                  &(MwJobSpec){ find_existing, on_existing_found, .data = task });
}

static void
on_format_answered (GObject *picker, GAsyncResult *result, gpointer task)
{
  Batch *batch = g_task_get_task_data (task);

  if (mw_ask_finish (result) == MW_ANSWER_CANCEL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  batch->format = mw_format_picker_get_format (MW_FORMAT_PICKER (picker));
  batch->options = mw_export_recall_options (batch->settings, batch->format, get_kind (batch));
  mw_format_picker_adjust_options (MW_FORMAT_PICKER (picker), batch->options);
  mw_choose_folder_async (mw_flow_get_window (task), _ ("Export"), on_folder_chosen, task);
}

void
mw_batch_export_async (GtkWindow *dialog, MwWorkspace *workspace, GSettings *settings,
                       GPtrArray *samples, GAsyncReadyCallback callback, gpointer data)
{
  MwFormatPicker *picker = g_object_new (MW_TYPE_FORMAT_PICKER, "width-request", 360, NULL);
  Batch *batch = g_new (Batch, 1);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Export %u Map", "Export %u Maps", samples->len), samples->len);
  const MwQuestion question = { heading, .controls = picker, .suggested = _ ("Choose a _Folder…"),
                                .help_page = "exporting" };

  *batch = (Batch){ .samples = g_ptr_array_ref (samples),
                    .settings = settings,
                    .existing = g_ptr_array_new_with_free_func (g_object_unref),
                    .losses = mw_warnings_new () };
  g_set_weak_pointer (&batch->main_window, gtk_window_get_transient_for (dialog));

  mw_format_picker_begin (picker, get_kind (batch), settings);
  mw_ask_async (dialog, &question, on_format_answered,
                mw_flow_new (dialog, workspace, batch, batch_free, callback, data));
}
