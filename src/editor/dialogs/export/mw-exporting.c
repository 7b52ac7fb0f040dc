#include "mw-exporting.h"

#include "mw-alerts.h"
#include "mw-companion.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-last-options.h"
#include "mw-notify.h"

#include <glib/gi18n.h>

/* This is the data of the flow's task, whose source is the session. */
typedef struct
{
  MwMap *map;
  MwMapFile *source;
  const MwFormat *format;
  MwOptions *options;

  GFile *file; /* NULL for the clipboard */
  MwOverwriteRight right;
  char *expected_checksum; /* with MW_RIGHT_UNCHANGED */
  GPtrArray *other_tabs;   /* the other tabs' GFiles; NULL if they need no question */

  /* The job sets these. */
  gboolean is_in_other_tab;
  GBytes *bytes;
  char *checksum;
  GPtrArray *losses;
} Export;

static void start (GTask *task);

static void
export_free (gpointer data)
{
  Export *export = data;

  mw_map_free (export->map);
  mw_map_file_unref (export->source);
  mw_options_free (export->options);
  g_clear_object (&export->file);
  g_free (export->expected_checksum);
  g_clear_pointer (&export->other_tabs, g_ptr_array_unref);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_free (export->checksum);
  g_ptr_array_unref (export->losses);
  g_free (export);
}

static GTask *
new_flow (GtkWindow *window, MwSession *session, const MwFormat *format, const MwOptions *options,
          GAsyncReadyCallback callback, gpointer data)
{
  Export *export = g_new (Export, 1);

  *export = (Export){ mw_map_copy (mw_session_get_map (session)),
                      mw_map_file_ref (mw_session_get_map_file (session)), format,
                      mw_options_copy (options), .losses = mw_warnings_new () };
  return mw_flow_new (window, session, export, export_free, callback, data);
}

static gboolean
encode (gpointer task, MwProgress *progress, GError **error)
{
  Export *export = g_task_get_task_data (task);
  g_autofree char *name = export->file != NULL ? g_file_get_basename (export->file) : NULL;

  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_ptr_array_set_size (export->losses, 0);
  export->bytes = mw_encode (
      export->map,
      &(MwTarget){ export->format, export->options, export->source->target.source_file, name },
      export->losses, progress, error);
  return export->bytes != NULL;
}

static gboolean
encode_and_write (gpointer task, MwProgress *progress, GError **error)
{
  Export *export = g_task_get_task_data (task);
  g_autoptr (GPtrArray) own_files = g_ptr_array_new ();
  const MwReplace replace = { export->right, .checksum = export->expected_checksum,
                              .inputs = own_files };

  if (export->source->file != NULL)
    g_ptr_array_add (own_files, export->source->file);
  if (!mw_file_check_name (export->file, replace, error))
    {
      if (!mw_is_replace_refused (*error) && export->format == export->source->target.format)
        {
          g_clear_error (error);
          mw_fail (error, MW_ERROR_INPUT,
                   _ ("This is the map’s own file; use Save, or name another file"));
        }
      return FALSE;
    }

  export->is_in_other_tab = !mw_file_check_name (
      export->file, (MwReplace){ MW_RIGHT_NAMED, .inputs = export->other_tabs }, error);
  if (export->is_in_other_tab || !encode (task, progress, error)
      || !mw_companion_write (export->file, export->format, export->map->kind, export->losses,
                              error)
      || !mw_file_write (export->file, replace, &(MwContent){ export->bytes }, progress, error))
    return FALSE;

  export->checksum = mw_file_compute_checksum (export->bytes);
  return TRUE;
}

static gboolean
is_same_name (GFile *a, GFile *b)
{
  return a == b || (a != NULL && b != NULL && g_file_equal (a, b));
}

static void
report_success (MwSession *session, const Export *export)
{
  g_autofree char *name = mw_file_get_display_name (export->file);
  g_autofree char *losses = mw_warnings_join (export->losses);
  /* The map may have been saved under another name while it was exported. */
  gboolean keeps_file = is_same_name (export->source->file, mw_session_get_file (session));

  mw_session_set_export_target (session, &(MwExportTarget){ keeps_file ? export->file : NULL,
                                                            export->format, export->options,
                                                            keeps_file ? export->checksum : NULL });
  mw_notify_user (_ ("Exported “%s”. %s"), name, losses);
}

static void
on_replace_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  Export *export = g_task_get_task_data (task);

  export->right = MW_RIGHT_NAMED;
  g_clear_pointer (&export->other_tabs, g_ptr_array_unref);
  if (mw_ask_finish (result) == MW_ANSWER_DESTRUCTIVE)
    start (task);
  else
    mw_flow_return (task, FALSE);
}

static void
ask_to_replace (GTask *task)
{
  const Export *export = g_task_get_task_data (task);
  g_autofree char *name = mw_file_get_display_name (export->file);
  g_autofree char *reason = NULL;

  if (export->is_in_other_tab)
    reason = g_strdup_printf (_ ("“%s” is open in another tab."), name);
  else if (export->right == MW_RIGHT_UNCHANGED)
    reason = g_strdup_printf (_ ("“%s” has been changed since this map was exported to it. Those "
                                 "changes would be lost."),
                              name);
  mw_ask_to_replace_async (mw_flow_get_window (task), export->file, reason, on_replace_answered,
                           task);
}

/* If Export Again is chosen twice in quick succession, one export finds the file changed by the
 * other. It then starts over with the current map. Returns whether it has. */
static gboolean
restart_if_overtaken (MwSession *session, GTask *task)
{
  const MwExportTarget *target = mw_session_get_export_target (session);
  Export *export = g_task_get_task_data (task);

  if (export->right != MW_RIGHT_UNCHANGED || target == NULL
      || !is_same_name (target->file, export->file)
      || g_str_equal (target->checksum, export->expected_checksum))
    return FALSE;

  g_free (export->expected_checksum);
  export->expected_checksum = g_strdup (target->checksum);
  mw_map_free (export->map);
  export->map = mw_map_copy (mw_session_get_map (session));
  start (task);
  return TRUE;
}

static void
on_written (gpointer session, gpointer task, const GError *error)
{
  const Export *export = g_task_get_task_data (task);

  if (mw_is_replace_refused (error) || export->is_in_other_tab)
    {
      if (!restart_if_overtaken (session, task))
        ask_to_replace (task);
      return;
    }

  if (error == NULL)
    report_success (session, export);
  mw_flow_complete (task, _ ("Could Not Export"), export->file, error);
}

static void
on_encoded_for_clipboard (gpointer session, gpointer task, const GError *error)
{
  const Export *export = g_task_get_task_data (task);

  if (error == NULL)
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", export->bytes);

      gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
      mw_notify_user (_ ("Copied as an image"));
    }
  mw_flow_complete (task, _ ("Could Not Export"), NULL, error);
}

static void
start (GTask *task)
{
  mw_job_start (g_task_get_source_object (task),
                &(MwJobSpec){ encode_and_write, on_written, .data = task, .label = _ ("Exporting"),
                              .writes_files = TRUE });
}

/* An extension that the user has typed overrides the chosen format. */
static gboolean
apply_typed_extension (Export *export, GError **error)
{
  g_autofree char *name = g_file_get_basename (export->file);
  const MwFormat *named = mw_format_for_filename (name);

  if (named == NULL || mw_target_suits_name (&(MwTarget){ export->format, export->options }, name))
    return TRUE;
  if (!mw_format_writes (named, export->map->kind))
    return mw_fail (error, MW_ERROR_OPTION, _ ("The format “%s” cannot hold %s"), _ (named->label),
                    _ (mw_map_get_noun (export->map)));

  g_autoptr (MwOptions) chosen = export->options;

  export->options = mw_format_get_options_for (named, name);
  if (export->options == NULL)
    export->options = mw_options_new (named->options);
  if (named->is_picture)
    mw_options_merge (export->options, chosen);
  export->format = named;
  return TRUE;
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer task)
{
  Export *export = g_task_get_task_data (task);

  export->file = mw_choose_file_to_save_finish (result, &export->right);
  if (export->file == NULL)
    {
      mw_flow_return (task, FALSE);
      return;
    }

  g_autoptr (GError) error = NULL;

  if (apply_typed_extension (export, &error))
    start (task);
  else
    mw_flow_complete (task, _ ("Could Not Export"), export->file, error);
}

/* Returns the GFiles of all open maps but that of @except. */
static GPtrArray *
list_open_files (MwWorkspace *workspace, MwSession *except)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (workspace);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < sessions->len; i++)
    if (sessions->pdata[i] != except && mw_session_get_file (sessions->pdata[i]) != NULL)
      g_ptr_array_add (files, g_object_ref (mw_session_get_file (sessions->pdata[i])));

  return files;
}

void
mw_export_to_file_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                         const MwFormat *format, const MwOptions *options,
                         GAsyncReadyCallback callback, gpointer data)
{
  const MwExportTarget *last = mw_session_get_export_target (session);
  GTask *task = new_flow (window, session, format, options, callback, data);
  Export *export = g_task_get_task_data (task);

  export->other_tabs = list_open_files (workspace, session);
  mw_choose_file_to_save_async (window, _ ("Export"),
                                last != NULL && last->file != NULL ? last->file
                                                                   : mw_session_get_file (session),
                                mw_session_get_title (session),
                                mw_format_get_extension (format, options), on_file_chosen, task);
}

/* This does not ask about a tab that shows the file, since that tab is there to follow it. */
void
mw_export_again_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                       gpointer data)
{
  const MwExportTarget *last = mw_session_get_export_target (session);

  g_return_if_fail (last != NULL && last->file != NULL);

  GTask *task = new_flow (window, session, last->format, last->options, callback, data);
  Export *export = g_task_get_task_data (task);

  export->file = g_object_ref (last->file);
  export->right = MW_RIGHT_UNCHANGED;
  export->expected_checksum = g_strdup (last->checksum);
  start (task);
}

void
mw_export_to_clipboard_async (GtkWindow *window, MwSession *session, const MwOptions *options,
                              GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = new_flow (window, session, &mw_format_png, options, callback, data);

  mw_job_start (session, &(MwJobSpec){ encode, on_encoded_for_clipboard, .data = task,
                                       .label = _ ("Exporting") });
}

/* The picture formats share their options in the settings, so they have no prefix. */
static char *
dup_prefix (const MwFormat *format)
{
  return format->is_picture ? g_strdup ("") : g_strconcat (format->name, ":", NULL);
}

MwOptions *
mw_export_recall_options (GSettings *settings, const MwFormat *format, MwKind kind)
{
  g_autofree char *prefix = dup_prefix (format);

  return mw_recall_options (settings, "export-options", prefix, format->options, kind);
}

void
mw_export_remember_options (GSettings *settings, const MwFormat *format, MwKind kind,
                            const MwOptions *options)
{
  g_autofree char *prefix = dup_prefix (format);
  g_autoptr (MwOptions) untitled = mw_options_copy (options);

  /* Do not remember the title; it belongs to this map. */
  mw_options_set (untitled, "title", "", NULL);
  mw_remember_options (settings, "export-options", prefix, untitled, kind);
}
