#pragma once

#include "mw-accessible-names.h"
#include "mw-file.h"
#include "mw-object.h"
#include "mw-widget-walk.h"

#include <adwaita.h>

#define MW_RESOURCE(path) "/org/mazewright/Mazewright/" path

void mw_widget_set_css_class (gpointer widget, const char *css_class, gboolean set);

/* Whether a dialog is open over the window that holds @widget. */
gboolean mw_widget_is_behind_dialog (gpointer widget);

/* A label at the start of its line. @css_class may be NULL. */
GtkWidget *mw_label_new (const char *text, const char *css_class);
/* Sizes and coordinates keep their order in any reading direction. */
void mw_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* For numbers and other text from files, or "-1" would show as "1-" from right to left. */
void mw_entry_keep_left_to_right (gpointer entry);
/* An AdwActionRow whose texts are not markup. */
GtkWidget *mw_text_row_new (const char *title, const char *subtitle);
void mw_text_row_set_subtitle (gpointer row, const char *subtitle);
/* A flat button for a stateful action. It leaves the focus on the canvas. */
GtkWidget *mw_action_toggle_new (const char *action, const char *target);

char *mw_file_get_display_folder (GFile *file);

/* A flap divides by its width when it slides, and that is 0 until it has been laid out. */
void mw_flap_slide_only_with_a_size (AdwFlap *flap);

/* GTK 4.8 can keep a widget alive for good that had the focus or the pointer when it was taken
 * away. These make it let go of what it holds. @widget may be NULL, and must be on its way out. */
void mw_widget_dispose_soon (gpointer widget);
void mw_dialog_dispose_once_closed (gpointer dialog);

/* Ends @dialog. When one of its own has only just closed, a window manager may otherwise give the
 * keys to no window. */
void mw_dialog_return_to_parent (gpointer dialog);
