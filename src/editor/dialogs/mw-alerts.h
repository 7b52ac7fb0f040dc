#pragma once

#include "mw-option-rows.h"

#include <adwaita.h>

/* libadwaita replaces these dialogs in later versions, so each is made in this one place. */

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} MwAnswer;

typedef void (*MwAnswered) (const char *id, gpointer data);

/* @answers ends with a NULL id. @answered is called exactly once: with the first if the dialog is
 * closed or its window goes, and at once if @parent, any widget in the window, is NULL. Enter gives
 * a suggested answer. Texts are plain. Returns the dialog, or NULL. */
GtkWidget *mw_ask (gpointer parent, const char *heading, const char *body, const MwAnswer *answers,
                   MwAnswered answered, gpointer data);
/* The same, with @controls in place of a text. @parent must not be NULL. */
GtkWidget *mw_ask_with_controls (gpointer parent, const char *heading, GtkWidget *controls,
                                 const MwAnswer *answers, MwAnswered answered, gpointer data);
/* The same for @rows. The second answer can be given only while they are valid. */
void mw_ask_with_options (gpointer parent, const char *heading, MwOptionRows *rows,
                          const MwAnswer *answers, MwAnswered answered, gpointer data);
void mw_ask_enable_answer (GtkWidget *dialog, const char *id, gboolean enabled);

/* Names @file, which may be NULL, and the line and column where the error has them. */
void mw_show_error (gpointer parent, const char *heading, GFile *file, const GError *error);
/* The text of that dialog. */
char *mw_describe_error (GFile *file, const GError *error);
void mw_show_about (GtkWindow *parent);
