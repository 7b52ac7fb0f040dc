/* Message dialogs for questions and errors. Later versions of libadwaita replace the widget behind
 * them, so they are all made here. */

#pragma once

#include "mw-flow.h"

#include <adwaita.h>

/* The buttons of a question appear in this order. */
typedef enum
{
  MW_ANSWER_CANCEL, /* also given when the dialog is closed or its window is destroyed */
  MW_ANSWER_OTHER,
  MW_ANSWER_DESTRUCTIVE,
  MW_ANSWER_SUGGESTED, /* also given by Enter */
} MwAnswer;

/* All texts are translated, and none is markup. */
typedef struct
{
  const char *heading;
  const char *body;
  gpointer controls; /* a widget that is shown in place of the body */

  /* A button without a label is left out, except for the first, which then says "Cancel". */
  const char *cancel, *other, *destructive, *suggested;

  const char *help_page; /* the page of the manual that F1 opens, or NULL for the first one */
} MwQuestion;

/* Asks @question over the window that holds the widget @parent, and returns the dialog, or NULL if
 * @parent is NULL. The callback gets the question's controls as its source object. If those are
 * MwOptionRows, the suggested answer is available only while they are valid. */
GtkWidget *mw_ask_async (gpointer parent, const MwQuestion *question, GAsyncReadyCallback callback,
                         gpointer data);
/* Asks whether @file may be replaced, to which MW_ANSWER_DESTRUCTIVE says yes. @reason is the text
 * of the question, or NULL to say that the file exists. */
void mw_ask_to_replace_async (GtkWindow *parent, GFile *file, const char *reason,
                              GAsyncReadyCallback callback, gpointer data);
MwAnswer mw_ask_finish (GAsyncResult *result);
/* Enables or disables the suggested answer of the question that the widget @control is in. */
void mw_ask_set_valid (gpointer control, gboolean is_valid);
/* Returns whether a modal dialog is open over @window. */
gboolean mw_is_behind_dialog (GtkWindow *window);

/* Shows the result of mw_describe_error(), unless @error is NULL or a cancellation. */
void mw_show_error (gpointer parent, const char *heading, GFile *file, const GError *error);
/* Ends the flow of @task, which has succeeded if @error is NULL, and shows any error. */
void mw_flow_complete (GTask *task, const char *heading, GFile *file, const GError *error);
/* Returns the message with its line and column, if it has them, and then the name of @file, which
 * may be NULL. */
char *mw_describe_error (GFile *file, const GError *error);
/* Adds a line for the name at @index of a list in a dialog's text. A list that is longer than
 * @limit ends with an ellipsis. */
void mw_append_listed_name (GString *body, const char *name, guint index, guint limit);

void mw_show_about (GtkWindow *parent);
