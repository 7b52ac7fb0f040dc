#include "mw-export-dialog.h"

#include "mw-exporting.h"
#include "mw-figure.h"
#include "mw-images.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define PREVIEW_SIDE 1100

struct _MwExportDialog
{
  AdwWindow parent_instance;

  /* Template. */
  GtkBox *formats;
  MwOptionRows *rows;
  GtkLabel *about;
  GtkPicture *picture;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *copy_button;

  MwSession *session;
  GSettings *settings;
  const MwFormat *format;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  MwMap *map;
  MwOptions *options;

  MwPoint size;
  gboolean is_photo;
  GdkTexture *texture;
} Preview;

static void
preview_free (gpointer data)
{
  Preview *preview = data;

  mw_map_free (preview->map);
  mw_options_free (preview->options);
  g_clear_object (&preview->texture);
  g_free (preview);
}

static gboolean
draw_preview (gpointer data, MwProgress *progress, GError **error)
{
  Preview *preview = data;
  g_autoptr (MwFigure) figure = mw_figure_new (preview->map, preview->options, progress, error);

  if (figure == NULL)
    return FALSE;

  preview->size = mw_figure_get_size (figure);
  preview->is_photo = mw_figure_is_photo (figure);
  preview->texture = mw_texture_from_image (mw_figure_make_thumbnail (figure, PREVIEW_SIDE));
  return TRUE;
}

static gboolean
is_image (MwExportDialog *self)
{
  return self->format->options == mw_figure_options;
}

/* The rows hold the options of images only; other formats get the defaults of @specs. */
static MwOptions *
dup_options (MwExportDialog *self, const MwOptionSpec *const *specs)
{
  return is_image (self) ? mw_options_copy (mw_option_rows_get_options (self->rows))
                         : mw_options_new (specs);
}

static void
on_preview_drawn (gpointer owner, gpointer data, const GError *unused)
{
  MwExportDialog *self = owner;
  Preview *preview = data;
  g_autoptr (GError) error = NULL;

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (preview->texture));
  mw_label_printf (self->summary, _ ("%d × %d pixels"), preview->size.x, preview->size.y);
  gtk_widget_set_opacity (GTK_WIDGET (self->summary), is_image (self));

  if (self->format == &mw_format_png)
    mw_png_check_size (preview->size, &error);
  else if (preview->is_photo)
    mw_fail (&error, MW_ERROR_OPTION,
             _ ("view: The view from the start is made of pixels; export it as PNG"));

  if (error != NULL)
    mw_option_rows_show_error (self->rows, error);
  gtk_widget_set_sensitive (self->buttons, error == NULL);
}

static void
refresh (MwExportDialog *self)
{
  static const MwJobKind preview_job = { draw_preview, on_preview_drawn, preview_free };
  gboolean valid = !is_image (self) || mw_option_rows_are_valid (self->rows);

  g_clear_pointer (&self->job, mw_job_drop);
  gtk_widget_set_sensitive (self->buttons, valid);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), is_image (self));
  gtk_widget_set_visible (self->copy_button, is_image (self));
  gtk_widget_set_visible (GTK_WIDGET (self->about), !is_image (self));
  if (!valid)
    return;

  Preview *preview = g_new (Preview, 1);

  *preview = (Preview){ mw_map_copy (mw_session_get_map (self->session)),
                        dup_options (self, mw_figure_options) };
  if (mw_option_rows_are_valid (self->rows))
    mw_option_rows_show_error (self->rows, NULL);
  self->job = mw_job_start (&preview_job, self, preview);
}

static void
on_format_toggled (MwExportDialog *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->format = mw_format_find (gtk_widget_get_name (GTK_WIDGET (button)), NULL);
  refresh (self);
}

static void
finish (MwExportDialog *self, gboolean to_clipboard)
{
  g_autoptr (MwOptions) options = dup_options (self, self->format->options);
  const MwFormat *format = self->format;
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (MwSession) session = g_object_ref (self->session);

  /* Enter presses a button only after a moment, in which the dialog may have changed. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || !gtk_widget_get_sensitive (self->buttons))
    return;

  g_settings_set_string (self->settings, "export-format", format->name);
  mw_export_remember_options (self->settings, mw_option_rows_get_options (self->rows));
  gtk_window_destroy (GTK_WINDOW (self));

  if (to_clipboard)
    mw_export_to_clipboard (window, session, options);
  else
    mw_export_to_file (window, session, format, options);
}

static void
on_export_clicked (MwExportDialog *self)
{
  finish (self, FALSE);
}

static void
on_copy_clicked (MwExportDialog *self)
{
  finish (self, TRUE);
}

static void
add_format_buttons (MwExportDialog *self)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "export-format");

  for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
    {
      if (!(*format)->is_export)
        continue;

      GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->formats));
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*format)->label),
                                        "name", (*format)->name, "group", first, NULL);

      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_format_toggled), self);
      gtk_box_append (self->formats, button);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    first == NULL || g_str_equal (remembered, (*format)->name));
    }
}

static void
mw_export_dialog_dispose (GObject *object)
{
  g_clear_pointer (&MW_EXPORT_DIALOG (object)->job, mw_job_drop);
  g_clear_object (&MW_EXPORT_DIALOG (object)->session);

  G_OBJECT_CLASS (mw_export_dialog_parent_class)->dispose (object);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_export_dialog_dispose;

  g_type_ensure (MW_TYPE_OPTION_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/mw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, about);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_dialog_dispose_once_closed (self);
}

void
mw_export_dialog_run (GtkWindow *window, MwSession *session, GSettings *settings)
{
  MwExportDialog *self = g_object_new (MW_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  g_autoptr (MwOptions) options = mw_export_recall_options (settings);

  self->session = g_object_ref (session);
  mw_session_hold_reloads (session, self);
  self->settings = settings;
  mw_option_rows_set_options (self->rows, options);
  mw_option_rows_limit_to_kind (self->rows, mw_session_get_map (session)->kind);
  add_format_buttons (self);
  gtk_window_present (GTK_WINDOW (self));
}
