#include "mw-alerts.h"

#include "mw-config.h"
#include "mw-error.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define GO_KEY "mw-go" /* the id of the answer that needs valid rows */

typedef struct
{
  MwAnswered answered;
  gpointer data;
  const char *first_id;
} Question;

static void
on_response (AdwMessageDialog *dialog, const char *id, Question *question)
{
  MwAnswered answered = g_steal_pointer (&question->answered);

  /* The answer may end the parent, which GTK would not notice in a dialog that is closing. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (answered != NULL)
    answered (id, question->data);
}

static void
on_destroyed (Question *question)
{
  MwAnswered answered = g_steal_pointer (&question->answered);

  if (answered != NULL)
    answered (question->first_id, question->data);
}

static GtkWidget *
new_dialog (gpointer parent, const char *heading, const char *body, const MwAnswer *answers,
            MwAnswered answered, gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
  Question *question = g_new (Question, 1);

  adw_message_dialog_set_close_response (dialog, answers[0].id);
  for (const MwAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, _ (answer->label));
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }

  *question = (Question){ answered, data, answers[0].id };
  g_object_set_data_full (G_OBJECT (dialog), "question", question, g_free);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  mw_dialog_dispose_once_closed (dialog);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), question);
  g_signal_connect_swapped (dialog, "destroy", G_CALLBACK (on_destroyed), question);
  return GTK_WIDGET (dialog);
}

static gboolean
present_once_parent_has_size (GtkWidget *parent, GdkFrameClock *clock, gpointer dialog)
{
  /* Answered meanwhile. */
  if (gtk_window_get_transient_for (dialog) == NULL)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;

  /* The dialog notes the size when it is given its parent. */
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (parent));
  gtk_window_present (dialog);
  return G_SOURCE_REMOVE;
}

/* A dialog is laid out to fit its parent, which has no size yet while the application starts. */
static void
present (GtkWindow *dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));

  if (gtk_widget_get_width (parent) > 0)
    gtk_window_present (dialog);
  else
    gtk_widget_add_tick_callback (parent, present_once_parent_has_size, g_object_ref (dialog),
                                  g_object_unref);
}

GtkWidget *
mw_ask (gpointer parent, const char *heading, const char *body, const MwAnswer *answers,
        MwAnswered answered, gpointer data)
{
  if (parent == NULL)
    {
      if (answered != NULL)
        answered (answers[0].id, data);
      return NULL;
    }

  GtkWidget *dialog = new_dialog (parent, heading, body, answers, answered, data);

  present (GTK_WINDOW (dialog));
  return dialog;
}

GtkWidget *
mw_ask_with_controls (gpointer parent, const char *heading, GtkWidget *controls,
                      const MwAnswer *answers, MwAnswered answered, gpointer data)
{
  GtkWidget *dialog = new_dialog (parent, heading, NULL, answers, answered, data);

  /* Without a text between them, the controls would touch the heading. */
  gtk_widget_set_margin_top (controls, 12);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), controls);
  present (GTK_WINDOW (dialog));
  return dialog;
}

void
mw_ask_enable_answer (GtkWidget *dialog, const char *id, gboolean enabled)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), id, enabled);
}

static void
follow_validity (MwOptionRows *rows, GtkWidget *dialog)
{
  mw_ask_enable_answer (dialog, g_object_get_data (G_OBJECT (dialog), GO_KEY),
                        mw_option_rows_are_valid (rows));
}

void
mw_ask_with_options (gpointer parent, const char *heading, MwOptionRows *rows,
                     const MwAnswer *answers, MwAnswered answered, gpointer data)
{
  GtkWidget *dialog =
      mw_ask_with_controls (parent, heading, GTK_WIDGET (rows), answers, answered, data);

  g_object_set_data_full (G_OBJECT (dialog), GO_KEY, g_strdup (answers[1].id), g_free);
  g_signal_connect_object (rows, "changed", G_CALLBACK (follow_validity), dialog, 0);
}

char *
mw_describe_error (GFile *file, const GError *error)
{
  MwLocation location = mw_error_get_location (error);
  g_autofree char *cause = mw_printable (error->message, -1);
  GString *body = g_string_new (NULL);

  if (location.line > 0)
    g_string_printf (body, _ ("Line %d, column %d: %s"), location.line, location.column, cause);
  else
    g_string_assign (body, cause);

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
  static const MwAnswer answers[] = { { "close", N_ ("_Close") }, { NULL } };
  g_autofree char *body = mw_describe_error (file, error);

  mw_ask (parent, heading, body, answers, NULL, NULL);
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
