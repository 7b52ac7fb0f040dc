#include "mw-batch-export.h"

#include "mw-alerts.h"
#include "mw-companion.h"
#include "mw-exporting.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-sample.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define BATCH_KEY "mw-batch"

/* The window holds it while the user is asked, and then the job. */
typedef struct
{
  GtkWindow *window; /* weak */
  MwWorkspace *workspace;
  GPtrArray *samples, *formats;
  GSettings *settings;
  GtkDropDown *choice; /* while the question is open */

  const MwFormat *format;
  MwOptions *options;
  GFile *folder;
  GPtrArray *losses; /* of the last map; those of the others are alike */
} Batch;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_clear_weak_pointer (&batch->window);
  g_object_unref (batch->workspace);
  g_ptr_array_unref (batch->samples);
  g_ptr_array_unref (batch->formats);
  g_clear_pointer (&batch->options, mw_options_free);
  g_clear_object (&batch->folder);
  g_ptr_array_unref (batch->losses);
  g_free (batch);
}

static GFile *
find_free_file (const Batch *batch, const MwSample *sample)
{
  for (int number = 1;; number++)
    {
      g_autofree char *count = g_strdup_printf (" (%d)", number);
      g_autofree char *name = g_strdup_printf (
          "%s-%" G_GUINT64_FORMAT "%s%s", sample->recipe->generator->name, sample->seed,
          number > 1 ? count : "", mw_format_get_extension (batch->format, batch->options));
      g_autoptr (GFile) file = g_file_get_child (batch->folder, name);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

static gboolean
write_all (gpointer data, MwProgress *progress, GError **error)
{
  Batch *batch = data;
  const MwTarget target = { batch->format, batch->options };

  for (guint i = 0; i < batch->samples->len; i++)
    {
      const MwSample *sample = batch->samples->pdata[i];
      g_autoptr (GFile) file = find_free_file (batch, sample);
      g_autoptr (GBytes) bytes =
          mw_encode (sample->map, &target, i + 1 == batch->samples->len ? batch->losses : NULL,
                     &(MwProgress){ progress->cancellable }, error);

      if (bytes == NULL
          || (i == 0
              && !mw_companion_write (file, batch->format, sample->map->kind, batch->losses, error))
          || !mw_file_write (file, MW_REPLACE_NOTHING, &(MwContent){ bytes }, NULL, error)
          || !mw_progress_report (progress, i + 1, batch->samples->len, error))
        return FALSE;
    }

  return TRUE;
}

static void
on_written (gpointer workspace, gpointer data, const GError *error)
{
  Batch *batch = data;
  g_autofree char *name = mw_file_get_display_name (batch->folder);
  g_autofree char *losses = mw_notes_join (batch->losses);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u map to “%s”. %s", "Exported %u maps to “%s”. %s", batch->samples->len),
      batch->samples->len, name, losses);

  if (error == NULL)
    mw_workspace_give_notice (workspace, g_strchomp (text));
  else if (!mw_is_cancelled (error))
    mw_show_error (batch->window, _ ("Could Not Export"), batch->folder, error);
}

static void
on_folder_chosen (GFile *folder, gpointer window)
{
  static const MwJobKind batch_job = { write_all, on_written, batch_free, .writes_files = TRUE };
  Batch *batch = g_object_steal_data (window, BATCH_KEY);

  batch->folder = g_object_ref (folder);
  g_set_weak_pointer (&batch->window, gtk_window_get_transient_for (window));

  g_autoptr (MwJob) job = mw_job_start (&batch_job, batch->workspace, batch);

  mw_workspace_show_job (batch->workspace, job, _ ("Exporting"));
  mw_dialog_return_to_parent (window);
}

static void
on_format_answered (const char *answer, gpointer window)
{
  if (!g_str_equal (answer, "choose"))
    return;

  Batch *batch = g_object_get_data (window, BATCH_KEY);

  batch->format = batch->formats->pdata[gtk_drop_down_get_selected (batch->choice)];
  g_clear_pointer (&batch->options, mw_options_free);
  batch->options = mw_export_recall_options (batch->settings, batch->format,
                                             ((MwSample *) batch->samples->pdata[0])->map->kind);
  mw_choose_folder (window, _ ("Export"), on_folder_chosen, window);
}

void
mw_batch_export (GtkWindow *window, MwWorkspace *workspace, GSettings *settings, GPtrArray *samples)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "choose", N_ ("Choose a _Folder…"),
                                        ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  GtkStringList *labels = gtk_string_list_new (NULL);
  Batch *batch = g_new (Batch, 1);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Export %u Map", "Export %u Maps", samples->len), samples->len);
  guint png = 0;

  *batch = (Batch){ NULL,
                    g_object_ref (workspace),
                    g_ptr_array_ref (samples),
                    g_ptr_array_new (),
                    settings,
                    GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL)),
                    .losses = mw_notes_new () };
  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    if (mw_format_takes (*format, ((MwSample *) samples->pdata[0])->map->kind))
      {
        g_ptr_array_add (batch->formats, (gpointer) *format);
        gtk_string_list_append (labels, _ ((*format)->label));
      }

  g_ptr_array_find (batch->formats, &mw_format_png, &png);
  gtk_drop_down_set_selected (batch->choice, png);
  mw_widget_set_name (batch->choice, _ ("Format"));
  g_object_set_data_full (G_OBJECT (window), BATCH_KEY, batch, batch_free);
  mw_ask_with_controls (window, heading, GTK_WIDGET (batch->choice), answers, on_format_answered,
                        window);
}
