#include "mw-underlay-dialog.h"

#include "mw-alerts.h"
#include "mw-corner-editor.h"
#include "mw-file-chooser.h"
#include "mw-transfer.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

/* More lines than this would hide the picture. */
#define MAX_SHOWN_LINES 128

G_DECLARE_FINAL_TYPE (MwUnderlayDialog, mw_underlay_dialog, MW, UNDERLAY_DIALOG, AdwWindow)

struct _MwUnderlayDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  AdwWindowTitle *heading;
  GtkStack *pages;
  MwCornerEditor *editor;
  GtkLabel *status;
  GtkWidget *apply_button;

  MwSession *session; /* NULL once the dialog is disposed */
  MwUnderlayState *state;
  MwPicture *picture;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwUnderlayDialog, mw_underlay_dialog, ADW_TYPE_WINDOW)

/* The job starts from the state of the present underlay, or else from a file or pasted bytes. */
typedef struct
{
  GFile *file;
  GBytes *bytes;
  MwUnderlayState *state;
  MwPoint cells; /* of the map */

  MwPicture *picture;
  cairo_surface_t *image;
} Loading;

static void
loading_clear (gpointer data)
{
  Loading *loading = data;

  g_clear_object (&loading->file);
  g_bytes_unref (loading->bytes);
  g_clear_pointer (&loading->state, mw_underlay_state_free);
  g_clear_pointer (&loading->picture, mw_picture_unref);
  cairo_surface_destroy (loading->image);
}

/* A picture of this very map is recognised by its number of cells. Any other starts out whole. */
static MwTraceGrid
guess_grid (const MwPicture *picture, MwPoint cells)
{
  MwTraceGrid guess = mw_trace_guess_grid (picture);
  MwPoint size = mw_picture_get_size (picture);

  if (mw_point_equal (guess.cells, cells))
    return guess;

  return (MwTraceGrid){ { { 0, 0 }, { size.x, 0 }, { size.x, size.y }, { 0, size.y } }, cells };
}

static gboolean
load (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;

  if (loading->state != NULL)
    loading->bytes = mw_underlay_state_read (loading->state, progress, error);
  else if (loading->file != NULL)
    loading->bytes = mw_file_read (loading->file, progress, error);

  if (loading->bytes == NULL
      || (loading->picture = mw_picture_decode (loading->bytes, progress, error)) == NULL)
    return FALSE;

  if (loading->state == NULL
      || !mw_point_equal (loading->state->picture_size, mw_picture_get_size (loading->picture)))
    {
      MwTraceGrid grid = guess_grid (loading->picture, loading->cells);
      /* A pipe cannot be read again, so its picture is kept like a pasted one. */
      GFile *file =
          loading->file != NULL && !mw_file_is_special (loading->file) ? loading->file : NULL;

      g_clear_pointer (&loading->state, mw_underlay_state_free);
      loading->state = mw_underlay_state_new (file, loading->bytes, loading->picture, &grid, NULL);
    }

  loading->image = mw_picture_make_surface (loading->picture, MW_CORNER_EDITOR_IMAGE_SIDE);
  return TRUE;
}

static void
show_status (MwUnderlayDialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->status, text);
  mw_widget_set_css_class (self->status, "error", is_error);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  MwUnderlayDialog *self = owner;
  Loading *loading = data;

  if (error != NULL)
    {
      g_autofree char *message = mw_describe_error (loading->file, error);

      show_status (self, message, TRUE);
      return;
    }

  MwPoint cells = mw_placement_get_cells (loading->state->placement);
  g_autofree char *name = loading->file != NULL ? mw_file_get_display_name (loading->file)
                                                : g_strdup (_ ("Pasted picture"));

  g_clear_pointer (&self->state, mw_underlay_state_free);
  g_clear_pointer (&self->picture, mw_picture_unref);
  self->state = g_steal_pointer (&loading->state);
  self->picture = g_steal_pointer (&loading->picture);

  adw_window_title_set_subtitle (self->heading, name);
  mw_corner_editor_set_picture (
      self->editor, g_steal_pointer (&loading->image), self->state->picture_size,
      self->state->corners, MAX (cells.x, cells.y) <= MAX_SHOWN_LINES ? cells : MW_POINT (1, 1));
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->editor));
  show_status (self,
               _ ("Put each circle on a corner of the map. Tab and the arrow keys move them too."),
               FALSE);
  gtk_widget_set_sensitive (self->apply_button, TRUE);
  gtk_widget_grab_focus (self->apply_button);
}

/* Any of @file, @bytes and @state may be NULL. */
static void
start_loading (MwUnderlayDialog *self, GFile *file, GBytes *bytes, const MwUnderlayState *state)
{
  const MwMap *map = mw_session_get_map (self->session);
  Loading loading = { file != NULL ? g_object_ref (file) : NULL,
                      bytes != NULL ? g_bytes_ref (bytes) : NULL,
                      state != NULL ? mw_underlay_state_copy (state) : NULL,
                      { map->width, map->height } };

  show_status (self, _ ("Opening"), FALSE);
  mw_job_start (self, &(MwJobSpec){ load, on_loaded, loading_clear, &loading, sizeof loading,
                                    .slot = &self->job });
}

static void
on_file_chosen (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = mw_choose_file_finish (result);

  if (file != NULL)
    start_loading (self, file, NULL, NULL);
}

static void
choose_file (GtkWidget *self, const char *action, GVariant *parameter)
{
  mw_choose_picture_async (self, on_file_chosen, self);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwUnderlayDialog) self = data;
  g_autoptr (GBytes) bytes = mw_read_clipboard_finish (GDK_CLIPBOARD (clipboard), result);

  if (self->session == NULL)
    return;

  if (bytes != NULL && mw_picture_recognize (bytes))
    start_loading (self, NULL, bytes, NULL);
  else
    show_status (self, _ ("There is no picture on the clipboard"), TRUE);
}

static void
paste (GtkWidget *self, const char *action, GVariant *parameter)
{
  mw_read_clipboard_async (gtk_widget_get_clipboard (self), TRUE, on_clipboard_read,
                           g_object_ref (self));
}

static gboolean
on_drop (MwUnderlayDialog *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_BYTES))
    start_loading (self, NULL, g_value_get_boxed (value), NULL);
  else if (g_value_get_boxed (value) != NULL)
    start_loading (self, ((GSList *) g_value_get_boxed (value))->data, NULL, NULL);

  return TRUE;
}

static void
on_apply_clicked (MwUnderlayDialog *self)
{
  /* Enter presses a button only after a moment, in which the dialog may have been closed. */
  if (self->session == NULL)
    return;

  MwTraceGrid grid = mw_corner_editor_get_grid (self->editor);

  memcpy (self->state->corners, grid.corners, sizeof grid.corners);
  mw_underlay_set_state (mw_session_get_underlay (self->session), self->state, self->picture);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mw_underlay_dialog_dispose (GObject *object)
{
  MwUnderlayDialog *self = MW_UNDERLAY_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->state, mw_underlay_state_free);
  g_clear_pointer (&self->picture, mw_picture_unref);

  G_OBJECT_CLASS (mw_underlay_dialog_parent_class)->dispose (object);
}

static void
mw_underlay_dialog_class_init (MwUnderlayDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_underlay_dialog_dispose;

  g_type_ensure (MW_TYPE_CORNER_EDITOR);
  gtk_widget_class_set_template_from_resource (
      widget_class, MW_RESOURCE ("dialogs/import/mw-underlay-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwUnderlayDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MwUnderlayDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MwUnderlayDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, MwUnderlayDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MwUnderlayDialog, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);

  gtk_widget_class_install_action (widget_class, "underlay.choose-file", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "underlay.paste", NULL, paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "underlay.choose-file", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "underlay.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_underlay_dialog_init (MwUnderlayDialog *self)
{
  mw_dialog_init_template (self, "tracing");
  mw_follow (mw_widget_accept_drops (self), "drop", on_drop, self);
}

void
mw_underlay_dialog_show (GtkWindow *window, MwSession *session)
{
  MwUnderlayDialog *self =
      g_object_new (mw_underlay_dialog_get_type (), "transient-for", window, NULL);
  const MwUnderlayState *state = mw_underlay_get_state (mw_session_get_underlay (session));

  self->session = g_object_ref (session);
  mw_session_hold_reloads (session, self);
  if (state != NULL)
    start_loading (self, state->file, NULL, state);
  mw_dialog_fill_parent (self);
  gtk_window_present (GTK_WINDOW (self));
}
