#include "mw-note-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-flow.h"
#include "mw-notes.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  MwPoint cell;
  GtkTextBuffer *buffer;
} Writing;

static void
writing_free (gpointer writing)
{
  g_object_unref (((Writing *) writing)->buffer);
  g_free (writing);
}

static void
on_answered (GObject *controls, GAsyncResult *result, gpointer task)
{
  const Writing *writing = g_task_get_task_data (task);
  MwAnswer answer = mw_ask_finish (result);
  g_autofree char *text = NULL;

  g_object_get (writing->buffer, "text", &text, NULL);
  if (answer != MW_ANSWER_CANCEL)
    mw_session_edit (
        g_task_get_source_object (task),
        mw_edit_new_note (writing->cell, answer == MW_ANSWER_DESTRUCTIVE ? "" : g_strstrip (text)));

  mw_flow_return (task, answer != MW_ANSWER_CANCEL);
}

static void
check_length (GtkTextBuffer *buffer, GtkLabel *hint)
{
  gboolean fits = gtk_text_buffer_get_char_count (buffer) <= MW_MAX_NOTE_LENGTH;

  if (fits)
    gtk_label_set_text (hint, _ ("Enter saves the note, and Shift+Enter starts a new line"));
  else
    mw_label_printf (hint, _ ("A note can have at most %d characters"), MW_MAX_NOTE_LENGTH);

  mw_ask_set_valid (hint, fits);
}

static gboolean
save_on_enter (GtkWidget *view, guint key, guint code, GdkModifierType state)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (state & GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_default (view);
  return GDK_EVENT_STOP;
}

static GtkWidget *
new_text_view (GtkTextBuffer *buffer)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "buffer", buffer, "wrap-mode",
                                  GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin", 8,
                                  "bottom-margin", 8, "left-margin", 8, "right-margin", 8, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (save_on_enter), view);
  gtk_widget_add_controller (view, keys);
  mw_widget_set_accessible_name (view, _ ("Note"));
  return view;
}

void
mw_note_dialog_show (gpointer parent, MwSession *session, MwPoint cell)
{
  g_autofree char *old = mw_level_dup_note (mw_session_get_map (session), cell);
  g_autofree char *heading = g_strdup_printf (_ ("Note on Tile %d, %d"), cell.x, cell.y);
  Writing writing = { cell, gtk_text_buffer_new (NULL) };
  GTask *task =
      mw_flow_new (parent, session, g_memdup2 (&writing, sizeof writing), writing_free, NULL, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6),
            *view = new_text_view (writing.buffer), *hint = mw_label_new (NULL, "dim-label");

  gtk_label_set_wrap (GTK_LABEL (hint), TRUE);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame",
                                               TRUE, "min-content-height", 110, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, NULL));
  gtk_box_append (GTK_BOX (box), hint);
  gtk_text_buffer_set_text (writing.buffer, old != NULL ? old : "", -1);

  if (mw_ask_async (mw_flow_get_window (task),
                    &(MwQuestion){ heading, .controls = box, .suggested = _ ("_Save"),
                                   .destructive = old != NULL ? _ ("_Remove") : NULL,
                                   .help_page = "revising" },
                    on_answered, task)
      == NULL)
    return;

  g_signal_connect_object (writing.buffer, "changed", G_CALLBACK (check_length), hint, 0);
  check_length (writing.buffer, GTK_LABEL (hint));
  gtk_widget_grab_focus (view);
}
