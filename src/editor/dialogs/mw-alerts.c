#include "mw-alerts.h"

#include "mw-config.h"
#include "mw-error.h"
#include "mw-file.h"
#include "mw-help.h"
#include "mw-job.h"
#include "mw-option-rows.h"
#include "mw-strings.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

/* These are the IDs of the responses, in the order of MwAnswer. */
static const char *const response_ids[] = { "cancel", "other", "destructive", "suggested" };

static void
return_answer (AdwMessageDialog *dialog, MwAnswer answer, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  g_task_return_int (task, answer);
  g_object_unref (task);
}

static void
on_response (AdwMessageDialog *dialog, const char *id, GTask *task)
{
  MwAnswer answer = MW_ANSWER_SUGGESTED;

  while (answer > MW_ANSWER_CANCEL && !g_str_equal (response_ids[answer], id))
    answer--;

  /* The answer may destroy the parent, and a dialog that is closing would not notice that. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  return_answer (dialog, answer, task);
}

static void
on_destroyed (AdwMessageDialog *dialog, GTask *task)
{
  return_answer (dialog, MW_ANSWER_CANCEL, task);
}

static void
add_response (AdwMessageDialog *dialog, MwAnswer answer, const char *label,
              AdwResponseAppearance appearance)
{
  if (label == NULL)
    return;

  adw_message_dialog_add_response (dialog, response_ids[answer], label);
  adw_message_dialog_set_response_appearance (dialog, response_ids[answer], appearance);
  if (answer == MW_ANSWER_CANCEL || answer == MW_ANSWER_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, response_ids[answer]);
}

static void
on_rows_changed (MwOptionRows *rows)
{
  mw_ask_set_valid (rows, mw_option_rows_are_valid (rows));
}

static AdwMessageDialog *
new_dialog (GtkWindow *parent, const MwQuestion *question)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question->heading, question->body));

  add_response (dialog, MW_ANSWER_CANCEL,
                question->cancel != NULL ? question->cancel : _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  add_response (dialog, MW_ANSWER_OTHER, question->other, ADW_RESPONSE_DEFAULT);
  add_response (dialog, MW_ANSWER_DESTRUCTIVE, question->destructive, ADW_RESPONSE_DESTRUCTIVE);
  add_response (dialog, MW_ANSWER_SUGGESTED, question->suggested, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, response_ids[MW_ANSWER_CANCEL]);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  mw_dialog_dispose_once_closed (dialog);
  mw_help_attach (dialog, question->help_page != NULL ? question->help_page : "index");

  if (question->controls != NULL)
    {
      /* Without a body between them, the controls would touch the heading. */
      gtk_widget_set_margin_top (question->controls, 12);
      adw_message_dialog_set_extra_child (dialog, question->controls);
    }
  if (MW_IS_OPTION_ROWS (question->controls))
    g_signal_connect (question->controls, "changed", G_CALLBACK (on_rows_changed), NULL);

  return dialog;
}

static gboolean
present_once_parent_has_size (GtkWidget *parent, GdkFrameClock *clock, gpointer dialog)
{
  /* A dialog that has been answered in the meantime no longer has a parent. */
  if (gtk_window_get_transient_for (dialog) == NULL)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;

  /* The dialog reads the parent's size only when the parent is set. */
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (parent));
  gtk_window_present (dialog);
  return G_SOURCE_REMOVE;
}

GtkWidget *
mw_ask_async (gpointer parent, const MwQuestion *question, GAsyncReadyCallback callback,
              gpointer data)
{
  g_autoptr (GtkWidget) controls =
      question->controls != NULL ? g_object_ref_sink (question->controls) : NULL;
  GTask *task = mw_flow_new (parent, controls, NULL, NULL, callback, data);
  GtkWindow *window = mw_flow_get_window (task);

  if (window == NULL)
    {
      mw_flow_return (task, FALSE);
      return NULL;
    }

  AdwMessageDialog *dialog = new_dialog (window, question);

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), task);
  g_signal_connect (dialog, "destroy", G_CALLBACK (on_destroyed), task);

  /* A dialog is laid out to fit its parent, which has no size yet while the application starts. */
  if (gtk_widget_get_width (GTK_WIDGET (window)) > 0)
    gtk_window_present (GTK_WINDOW (dialog));
  else
    gtk_widget_add_tick_callback (GTK_WIDGET (window), present_once_parent_has_size,
                                  g_object_ref (dialog), g_object_unref);
  return GTK_WIDGET (dialog);
}

void
mw_ask_to_replace_async (GtkWindow *parent, GFile *file, const char *reason,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *name = mw_file_get_display_name (file);
  g_autofree char *exists = g_strdup_printf (_ ("“%s” exists already."), name);
  const MwQuestion question = { _ ("Replace File?"), reason != NULL ? reason : exists,
                                .destructive = _ ("_Replace") };

  mw_ask_async (parent, &question, callback, data);
}

MwAnswer
mw_ask_finish (GAsyncResult *result)
{
  gssize answer = g_task_propagate_int (G_TASK (result), NULL);

  return answer < 0 ? MW_ANSWER_CANCEL : (MwAnswer) answer;
}

void
mw_ask_set_valid (gpointer control, gboolean is_valid)
{
  GtkRoot *dialog = gtk_widget_get_root (control);

  if (dialog != NULL)
    adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog),
                                             response_ids[MW_ANSWER_SUGGESTED], is_valid);
}

gboolean
mw_is_behind_dialog (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at != NULL; at = at->next)
    if (gtk_widget_get_visible (at->data) && gtk_window_get_modal (at->data)
        && gtk_window_get_transient_for (at->data) == window)
      return TRUE;

  return FALSE;
}

char *
mw_describe_error (GFile *file, const GError *error)
{
  MwLocation location = mw_error_get_location (error);
  g_autofree char *cause = mw_printable (error->message, -1);
  GString *body = g_string_new (cause);

  if (location.line > 0)
    g_string_printf (body, _ ("Line %d, column %d: %s"), location.line, location.column, cause);

  if (file != NULL)
    {
      g_autofree char *name = g_file_get_parse_name (file);
      g_autofree char *shown = mw_printable (name, -1);

      g_string_append_printf (body, "\n\n%s", shown);
    }

  return g_string_free (body, FALSE);
}

void
mw_show_error (gpointer parent, const char *heading, GFile *file, const GError *error)
{
  if (error == NULL || mw_is_cancelled (error))
    return;

  g_autofree char *body = mw_describe_error (file, error);

  mw_ask_async (parent, &(MwQuestion){ heading, body, .cancel = _ ("_Close") }, NULL, NULL);
}

void
mw_flow_complete (GTask *task, const char *heading, GFile *file, const GError *error)
{
  mw_show_error (mw_flow_get_window (task), heading, file, error);
  mw_flow_return (task, error == NULL);
}

void
mw_append_listed_name (GString *body, const char *name, guint index, guint limit)
{
  g_autofree char *shown = mw_printable (name, -1);

  if (index <= limit)
    g_string_append_printf (body, "\n%s", index < limit ? shown : "…");
}

void
mw_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Mazewright"), "application-icon",
                         MW_APP_ID, "version", MW_VERSION, "license-type", GTK_LICENSE_MIT_X11,
                         "comments",
                         _ ("A map editor for mazes, and for levels of Dungeon of Quake by Jakub "
                            "Tomšů.\n\nThe maze formats and the Branch "
                            "algorithm are those of Vovan-VE’s Maze Project; the Odds algorithm is "
                            "that of @y0urstruly/maze."),
                         NULL);
}
