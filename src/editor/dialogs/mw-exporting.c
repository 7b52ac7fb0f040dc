#include "mw-exporting.h"

#include "mw-alerts.h"
#include "mw-figure.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window; /* weak */
  MwSession *session;
  MwMap *map;
  const MwFormat *format;
  MwOptions *options;
  GFile *file; /* NULL for the clipboard */

  gboolean is_own_file;
  GBytes *bytes;
  GPtrArray *losses;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_weak_pointer (&export->window);
  g_object_unref (export->session);
  mw_map_free (export->map);
  mw_options_free (export->options);
  g_clear_object (&export->file);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_ptr_array_unref (export->losses);
  g_free (export);
}

static Export *
export_new (GtkWindow *window, MwSession *session, const MwFormat *format, const MwOptions *options)
{
  Export *export = g_new (Export, 1);

  *export = (Export){ NULL,   g_object_ref (session),    mw_map_copy (mw_session_get_map (session)),
                      format, mw_options_copy (options), .losses = mw_notes_new () };
  g_set_weak_pointer (&export->window, window);
  return export;
}

static gboolean
work (gpointer data, MwProgress *progress, GError **error)
{
  Export *export = data;

  export->bytes = mw_encode (export->map, &(MwTarget){ export->format, export->options },
                             export->losses, progress, error);
  if (export->bytes == NULL || export->file == NULL)
    return export->bytes != NULL;
  if (export->is_own_file)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The file would be lost, because %s is only an export; name another file"),
                    _ (export->format->label));

  return mw_file_save_companion (export->file, export->format, export->map->kind, error)
         && mw_file_save (export->file, export->bytes, error);
}

static void
report_success (Export *export)
{
  if (export->file == NULL)
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", export->bytes);

      gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
      mw_session_give_notice (export->session, _ ("Copied as an image"));
      return;
    }

  g_autofree char *name = mw_file_get_display_name (export->file);
  g_autofree char *losses = mw_notes_join (export->losses);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”. %s"), name, losses);

  mw_session_give_notice (export->session, g_strchomp (text));
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  Export *export = data;

  if (error == NULL)
    report_success (export);
  else if (!mw_is_cancelled (error))
    mw_show_error (export->window, _ ("Could Not Export"), export->file, error);
}

static void
start (Export *export)
{
  static const MwJobKind export_job = { work, on_done, export_free, .writes_files = TRUE };
  g_autoptr (MwJob) job = mw_job_start (&export_job, export->session, export);

  mw_session_show_job (export->session, job, _ ("Exporting"));
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *export = data;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  const MwFormat *named = mw_format_for_filename (name);

  /* A typed extension has the last word among the formats for export. */
  if (named != NULL && named->is_export && named->options != export->format->options)
    {
      mw_options_free (export->options);
      export->options = mw_options_new (named->options);
    }
  if (named != NULL && named->is_export)
    export->format = named;

  export->is_own_file = mw_file_is_same (file, mw_session_get_file (export->session));
  if (g_set_object (&export->file, file))
    start (export);
  else
    export_free (export);
}

void
mw_export_to_file (GtkWindow *window, MwSession *session, const MwFormat *format,
                   const MwOptions *options)
{
  mw_choose_file_to_save (window, _ ("Export"), mw_session_get_file (session),
                          mw_session_get_title (session), format->extension, on_file_chosen,
                          export_new (window, session, format, options));
}

void
mw_export_to_clipboard (GtkWindow *window, MwSession *session, const MwOptions *options)
{
  start (export_new (window, session, &mw_format_png, options));
}

MwOptions *
mw_export_recall_options (GSettings *settings)
{
  g_auto (GStrv) assignments = g_settings_get_strv (settings, "export-options");
  MwOptions *options = mw_options_new (mw_figure_options);

  mw_options_adopt (options, (const char *const *) assignments);
  return options;
}

void
mw_export_remember_options (GSettings *settings, const MwOptions *options)
{
  g_auto (GStrv) assignments = mw_options_list_changes (options);

  g_settings_set_strv (settings, "export-options", (const char *const *) assignments);
}
