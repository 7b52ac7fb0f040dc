#include "mw-exporting.h"

#include "mw-alerts.h"
#include "mw-companion.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-remembered.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window; /* weak */
  MwSession *session;
  MwMap *map;
  MwMapFile *source;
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
  mw_map_file_unref (export->source);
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

  *export = (Export){ NULL,
                      g_object_ref (session),
                      mw_map_copy (mw_session_get_map (session)),
                      mw_map_file_ref (mw_session_get_map_file (session)),
                      format,
                      mw_options_copy (options),
                      .losses = mw_notes_new () };
  g_set_weak_pointer (&export->window, window);
  return export;
}

static gboolean
work (gpointer data, MwProgress *progress, GError **error)
{
  Export *export = data;

  if (export->is_own_file)
    return export->format->is_export
               ? mw_fail (
                   error, MW_ERROR_INPUT,
                   _ ("The file would be lost, because %s is only an export; name another file"),
                   _ (export->format->label))
               : mw_fail (error, MW_ERROR_INPUT,
                          _ ("This is the map’s own file; use Save, or name another file"));

  export->bytes = mw_encode (
      export->map, &(MwTarget){ export->format, export->options, export->source->target.original },
      export->losses, progress, error);

  return export->bytes != NULL
         && (export->file == NULL
             || (mw_companion_write (export->file, export->format, export->map->kind,
                                     export->losses, error)
                 && mw_file_write (export->file, MW_REPLACE_NAMED, &(MwContent){ export->bytes },
                                   NULL, error)));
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

  g_autofree char *checksum = mw_file_compute_checksum (export->bytes);
  g_autoptr (MwExportTarget) target =
      mw_export_target_new (export->file, export->format, export->options, checksum);

  mw_session_set_export_target (export->session, target);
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

/* A typed extension has the last word. */
static void
heed_extension (Export *export, const char *name)
{
  const MwFormat *named = mw_format_for_filename (name);

  if (named == NULL || !mw_format_takes (named, export->map->kind)
      || mw_target_suits_name (&(MwTarget){ export->format, export->options }, name))
    return;

  g_autoptr (MwOptions) chosen = export->options;

  export->options = mw_format_get_options_for (named, name);
  if (export->options == NULL)
    export->options = mw_options_new (named->options);
  if (mw_format_is_picture (named))
    mw_options_adopt_all (export->options, chosen);
  export->format = named;
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *export = data;

  if (!g_set_object (&export->file, file))
    {
      export_free (export);
      return;
    }

  g_autofree char *name = g_file_get_basename (file);

  export->is_own_file = mw_file_is_same (file, mw_session_get_file (export->session));
  if (!export->is_own_file)
    heed_extension (export, name);
  start (export);
}

void
mw_export_to_file (GtkWindow *window, MwSession *session, const MwFormat *format,
                   const MwOptions *options)
{
  const MwExportTarget *last = mw_session_get_export_target (session);

  mw_choose_file_to_save (window, _ ("Export"),
                          last != NULL ? last->file : mw_session_get_file (session),
                          mw_session_get_title (session), mw_format_get_extension (format, options),
                          on_file_chosen, export_new (window, session, format, options));
}

gboolean
mw_export_again (GtkWindow *window, MwSession *session)
{
  const MwExportTarget *last = mw_session_get_export_target (session);

  if (last == NULL || !mw_format_takes (last->format, mw_session_get_map (session)->kind))
    return FALSE;

  on_file_chosen (last->file, export_new (window, session, last->format, last->options));
  return TRUE;
}

void
mw_export_to_clipboard (GtkWindow *window, MwSession *session, const MwOptions *options)
{
  start (export_new (window, session, &mw_format_png, options));
}

/* The pictures share their options. */
static char *
dup_prefix (const MwFormat *format)
{
  return mw_format_is_picture (format) ? g_strdup ("") : g_strconcat (format->name, ":", NULL);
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

  /* The next map has another. */
  mw_options_set (untitled, "title", "", NULL);
  mw_remember_options (settings, "export-options", prefix, untitled, kind);
}
