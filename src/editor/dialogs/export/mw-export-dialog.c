#include "mw-export-dialog.h"

#include "mw-export-preview-view.h"
#include "mw-export-preview.h"
#include "mw-exporting.h"
#include "mw-format-picker.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

struct _MwExportDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  MwFormatPicker *picker;
  MwOptionRows *rows;
  GtkLabel *about;
  MwExportPreviewView *preview;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *copy_button;

  MwWorkspace *workspace;
  MwSession *session;
  GSettings *settings;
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

static void
on_format_chosen (MwExportDialog *self)
{
  const MwFormat *format = mw_format_picker_get_format (self->picker);
  g_autoptr (MwOptions) options =
      mw_export_recall_options (self->settings, format, get_kind (self));

  /* All picture formats share their options, so a change between them keeps the values. */
  if (format->is_picture && self->format != NULL && self->format->is_picture)
    for (const MwOptionSpec *const *spec = self->format->options; *spec != NULL; spec++)
      if (!(*spec)->is_private && mw_options_find (options, (*spec)->name) != NULL
          && !mw_options_find (options, (*spec)->name)->is_private)
        mw_options_set (
            options, (*spec)->name,
            mw_options_get_text (mw_option_rows_get_options (self->rows), (*spec)->name), NULL);

  const char *fixed_option = mw_format_picker_adjust_options (self->picker, options);

  self->format = format;
  mw_option_rows_set_options (self->rows, options);
  mw_option_rows_limit_to_kind (self->rows, get_kind (self));
  if (fixed_option != NULL)
    mw_option_rows_hide (self->rows, fixed_option);
  gtk_label_set_text (self->about, format->about != NULL ? _ (format->about) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->about), format->about != NULL);
  refresh (self);
}

static void
on_button_clicked (MwExportDialog *self, GtkWidget *button)
{
  if (self->format == NULL)
    return;

  g_autoptr (MwOptions) options = mw_options_copy (mw_option_rows_get_options (self->rows));
  const MwFormat *format = self->format;
  gboolean to_clipboard = button == self->copy_button;
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (MwWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (MwSession) session = g_object_ref (self->session);

  /* Enter presses a button only after a moment, in which the dialog may have changed. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !gtk_widget_get_sensitive (self->buttons))
    return;

  mw_format_picker_remember (self->picker, self->settings);
  mw_export_remember_options (self->settings, format, get_kind (self), options);
  /* This may free the dialog, so what the export needs has been copied above. */
  gtk_window_destroy (GTK_WINDOW (self));

  if (to_clipboard)
    mw_export_to_clipboard_async (window, session, options, NULL, NULL);
  else
    mw_export_to_file_async (window, workspace, session, format, options, NULL, NULL);
}

static void
mw_export_dialog_dispose (GObject *object)
{
  MwExportDialog *self = MW_EXPORT_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mw_export_dialog_parent_class)->dispose (object);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_export_dialog_dispose;

  g_type_ensure (MW_TYPE_FORMAT_PICKER);
  g_type_ensure (MW_TYPE_OPTION_ROWS);
  g_type_ensure (MW_TYPE_EXPORT_PREVIEW_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/export/mw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, about);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_format_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  mw_dialog_init_template (self, "exporting");
}

/* Making the rows as well would double the time until the dialog appears. */
static gboolean
fill_rows (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  if (gdk_frame_clock_get_frame_counter (clock) < 2)
    return G_SOURCE_CONTINUE;

  if (MW_EXPORT_DIALOG (self)->format == NULL)
    on_format_chosen (MW_EXPORT_DIALOG (self));
  return G_SOURCE_REMOVE;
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
  mw_format_picker_begin (self->picker, get_kind (self), settings);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_rows, NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
