#include "mw-exporting.h"

#include "mw-alerts.h"
#include "mw-figure.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  MwWindow *window; /* weak */
  MwMap *map;
  const MwFormat *format;
  MwOptions *options;
  GFile *file; /* NULL for the clipboard */

  GBytes *bytes;
  GPtrArray *losses;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_weak_pointer (&export->window);
  mw_map_free (export->map);
  mw_options_free (export->options);
  g_clear_object (&export->file);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_ptr_array_unref (export->losses);
  g_free (export);
}

static Export *
export_new (MwWindow *window, MwPage *page, const MwFormat *format, const MwOptions *options)
{
  Export *export = g_new (Export, 1);

  *export = (Export){ NULL, mw_map_copy (mw_page_get_map (page)), format, mw_options_copy (options),
                      .losses = mw_notes_new () };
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

      gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (export->window)), content);
      mw_window_show_notice (export->window, _ ("Copied as an image"));
      return;
    }

  g_autofree char *name = mw_file_get_display_name (export->file);
  g_autofree char *losses = mw_notes_join (export->losses);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”. %s"), name, losses);

  mw_window_show_notice (export->window, g_strchomp (text));
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  Export *export = data;

  if (export->window == NULL)
    return;

  mw_window_count_export (export->window, -1);
  if (error == NULL)
    report_success (export);
  else if (!mw_is_cancelled (error))
    mw_show_error (export->window, _ ("Could Not Export"), export->file, error);
}

static void
start (Export *export)
{
  static const MwJobKind export_job = { work, on_done, export_free };
  g_autoptr (MwJob) job = mw_job_start (&export_job, export, export);

  mw_window_count_export (export->window, 1);
  mw_window_watch_job (export->window, job, _ ("Exporting"));
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *export = data;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  const MwFormat *named = mw_format_for_filename (name);

  /* A typed extension has the last word among the formats for export. */
  if (named != NULL && named->read == NULL && named->options != export->format->options)
    {
      mw_options_free (export->options);
      export->options = mw_options_new (named->options);
    }
  if (named != NULL && named->read == NULL)
    export->format = named;

  if (g_set_object (&export->file, file))
    start (export);
  else
    export_free (export);
}

void
mw_export_to_file (MwWindow *window, MwPage *page, const MwFormat *format, const MwOptions *options)
{
  MwMapFile *map_file = mw_page_get_map_file (page);

  mw_choose_file_to_save (window, _ ("Export"), mw_map_file_get_file (map_file),
                          mw_map_file_get_title (map_file), format, on_file_chosen,
                          export_new (window, page, format, options));
}

void
mw_export_to_clipboard (MwWindow *window, MwPage *page, const MwOptions *options)
{
  start (export_new (window, page, &mw_format_png, options));
}

MwOptions *
mw_export_recall_options (GSettings *settings)
{
  g_auto (GStrv) assignments = g_settings_get_strv (settings, "export-options");
  MwOptions *options = mw_options_new (mw_figure_options);

  for (int i = 0; assignments[i] != NULL; i++)
    mw_options_parse (options, assignments[i], NULL);

  return options;
}

void
mw_export_remember_options (GSettings *settings, const MwOptions *options)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const MwOptionSpec *const *spec = mw_options_get_specs (options); *spec != NULL; spec++)
    g_ptr_array_add (assignments, g_strconcat ((*spec)->name, "=",
                                               mw_options_get_text (options, (*spec)->name), NULL));

  g_settings_set_strv (settings, "export-options", (const char *const *) assignments->pdata);
}
