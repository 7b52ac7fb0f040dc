#include "mw-export-dialog.h"

#include "mw-export-preview-view.h"
#include "mw-export-preview.h"
#include "mw-exporting.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* A grid of tiles with commas is offered as if it were a format of its own. */
#define CSV "csv"

G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

struct _MwExportDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  GtkDropDown *formats;
  MwOptionRows *rows;
  GtkLabel *about;
  MwExportPreviewView *preview;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *copy_button;

  MwWorkspace *workspace;
  MwSession *session;
  GSettings *settings;
  GPtrArray *names; /* the names of the formats in the drop-down */
  const MwFormat *format;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  MwMap *map;
  MwMapFile *map_file;
  GPtrArray *losses;
  MwExportPreview result;
} Preview;

static void
preview_clear (gpointer data)
{
  Preview *preview = data;

  mw_map_free (preview->map);
  mw_map_file_unref (preview->map_file);
  g_ptr_array_unref (preview->losses);
  mw_export_preview_clear (&preview->result);
}

static gboolean
draw_preview (gpointer data, MwProgress *progress, GError **error)
{
  Preview *preview = data;

  return mw_export_preview_make (&preview->result, preview->map, &preview->map_file->target,
                                 preview->losses, progress, error);
}

static void
on_preview_drawn (gpointer owner, gpointer data, const GError *error)
{
  MwExportDialog *self = owner;
  Preview *preview = data;

  gtk_widget_set_sensitive (self->buttons, error == NULL);
  gtk_label_set_text (self->summary, error == NULL ? preview->result.summary : "");
  mw_export_preview_view_show (self->preview, &preview->result, preview->losses, error);
}

static void
refresh (MwExportDialog *self)
{
  const MwTarget target = { self->format, mw_option_rows_get_options (self->rows),
                            mw_session_get_map_file (self->session)->target.source_file };

  g_clear_pointer (&self->job, mw_job_drop);
  mw_export_preview_view_dim (self->preview);
  gtk_widget_set_sensitive (self->buttons, mw_option_rows_are_valid (self->rows));
  gtk_widget_set_visible (self->copy_button, self->format->is_raster);

  if (!mw_option_rows_are_valid (self->rows))
    return;

  Preview preview = { mw_map_copy (mw_session_get_map (self->session)),
                      mw_map_file_new_untitled ("", &target), mw_warnings_new () };

  mw_job_start (self, &(MwJobSpec){ draw_preview, on_preview_drawn, preview_clear, &preview,
                                    sizeof preview, .slot = &self->job });
}

static MwKind
get_kind (MwExportDialog *self)
{
  return mw_session_get_map (self->session)->kind;
}

static const char *
get_chosen_name (MwExportDialog *self)
{
  return self->names->pdata[gtk_drop_down_get_selected (self->formats)];
}

static gboolean
is_csv (MwExportDialog *self)
{
  return g_str_equal (get_chosen_name (self), CSV);
}

static void
on_format_chosen (MwExportDialog *self)
{
  const MwFormat *format =
      is_csv (self) ? &mw_format_tiles : mw_format_find (get_chosen_name (self), NULL);
  g_autoptr (MwOptions) options =
      mw_export_recall_options (self->settings, format, get_kind (self));

  /* All picture formats share their options, so a change between them keeps the values. */
  if (format->is_picture && self->format != NULL && self->format->is_picture)
    for (const MwOptionSpec *const *spec = self->format->options; *spec != NULL; spec++)
      mw_options_set (options, (*spec)->name,
                      mw_options_get_text (mw_option_rows_get_options (self->rows), (*spec)->name),
                      NULL);
  if (format->is_tile_grid && is_csv (self) != mw_options_is (options, "separator", ","))
    mw_options_set (options, "separator", is_csv (self) ? "," : "", NULL);

  self->format = format;
  mw_option_rows_set_options (self->rows, options);
  mw_option_rows_limit_to_kind (self->rows, get_kind (self));
  gtk_label_set_text (self->about, format->about != NULL ? _ (format->about) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->about), format->about != NULL);
  refresh (self);
}

static void
on_button_clicked (MwExportDialog *self, GtkWidget *button)
{
  g_autoptr (MwOptions) options = mw_options_copy (mw_option_rows_get_options (self->rows));
  const MwFormat *format = self->format;
  gboolean to_clipboard = button == self->copy_button;
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (MwWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (MwSession) session = g_object_ref (self->session);

  /* Enter presses a button only after a moment, in which the dialog may have changed. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !gtk_widget_get_sensitive (self->buttons))
    return;

  g_settings_set_string (self->settings, "export-format", get_chosen_name (self));
  mw_export_remember_options (self->settings, format, get_kind (self), options);
  /* This may free the dialog, so what the export needs has been copied above. */
  gtk_window_destroy (GTK_WINDOW (self));

  if (to_clipboard)
    mw_export_to_clipboard_async (window, session, options, NULL, NULL);
  else
    mw_export_to_file_async (window, workspace, session, format, options, NULL, NULL);
}

static void
offer (MwExportDialog *self, const char *name, const char *label)
{
  g_ptr_array_add (self->names, (gpointer) name);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->formats)), label);
}

/* The formats that can only be exported come first. */
static void
offer_formats (MwExportDialog *self)
{
  g_autofree char *last_name = g_settings_get_string (self->settings, "export-format");
  guint position = 0;

  self->names = g_ptr_array_new ();
  for (int is_export = TRUE; is_export >= FALSE; is_export--)
    for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
      if ((*format)->is_export == is_export && mw_format_writes (*format, get_kind (self)))
        {
          offer (self, (*format)->name, _ ((*format)->label));
          if ((*format)->is_tile_grid)
            offer (self, CSV, _ ("CSV"));
        }

  g_ptr_array_find_with_equal_func (self->names, last_name, g_str_equal, &position);
  gtk_drop_down_set_selected (self->formats, position);
  mw_widget_set_accessible_name (self->formats, _ ("Format"));
  mw_follow (self->formats, "notify::selected", on_format_chosen, self);
  on_format_chosen (self);
}

static void
mw_export_dialog_dispose (GObject *object)
{
  MwExportDialog *self = MW_EXPORT_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->session);
  g_clear_pointer (&self->names, g_ptr_array_unref);

  G_OBJECT_CLASS (mw_export_dialog_parent_class)->dispose (object);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_export_dialog_dispose;

  g_type_ensure (MW_TYPE_OPTION_ROWS);
  g_type_ensure (MW_TYPE_EXPORT_PREVIEW_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/export/mw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, about);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  mw_dialog_init_template (self);
}

void
mw_export_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                       GSettings *settings)
{
  MwExportDialog *self = g_object_new (mw_export_dialog_get_type (), "transient-for", window, NULL);

  self->workspace = g_object_ref (workspace);
  self->session = g_object_ref (session);
  mw_session_hold_reloads (session, self);
  self->settings = settings;
  offer_formats (self);
  gtk_window_present (GTK_WINDOW (self));
}
