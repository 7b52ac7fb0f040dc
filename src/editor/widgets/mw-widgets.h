/* These helpers make and fill the stock widgets that many parts of the editor use. */

#pragma once

#include "mw-accessible-names.h"
#include "mw-file.h"
#include "mw-object.h"
#include "mw-widget-walk.h"

#include <adwaita.h>

#define MW_RESOURCE(path) "/org/mazewright/Mazewright/" path

void mw_widget_set_css_class (gpointer widget, const char *css_class, gboolean set);
/* Returns @controller, which @widget then owns. */
gpointer mw_widget_add_controller (gpointer widget, gpointer controller);

/* Returns a label that is aligned to the start of its line. @css_class may be NULL. */
GtkWidget *mw_label_new (const char *text, const char *css_class);
/* Returns the same, wrapped to whatever width its parent has. It asks for @natural_chars. */
GtkLabel *mw_wrapping_label_new (const char *text, const char *css_class, int natural_chars);
/* Returns a monospace label for the contents of a file, which always read from left to right. */
GtkLabel *mw_file_text_label_new (void);
void mw_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Formats a size or a position for display. In a right-to-left layout it isolates the result, since
 * "30 × 10" would otherwise show as "10 × 30". */
char *mw_left_to_right_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Use this for numbers and other text from files. In a right-to-left language, "-1" would otherwise
 * show as "1-". */
void mw_entry_keep_left_to_right (gpointer entry);

/* Returns a scrolled window that scrolls @child only up and down. */
GtkWidget *mw_scroller_new (gpointer child);
/* Returns a framed list whose rows cannot be selected. */
GtkListBox *mw_boxed_list_new (void);
void mw_list_box_clear (GtkListBox *list);
/* Returns an AdwActionRow whose texts are not markup. */
GtkWidget *mw_text_row_new (const char *title, const char *subtitle);
void mw_text_row_set_subtitle (gpointer row, const char *subtitle);
/* Returns a flat button for a stateful action. A click on it leaves the focus on the canvas. */
GtkWidget *mw_action_toggle_new (const char *action, const char *target);
/* Returns a popover that is a child of @parent, which must unparent it when it is disposed. */
GtkWidget *mw_context_menu_new (gpointer parent, GMenuModel *model);

/* Builds @dialog from its template, and makes it a modal window that goes with its parent. F1 opens
 * @help_page of the manual. */
void mw_dialog_init_template (gpointer dialog, const char *help_page);
/* Makes @dialog open nearly as large as the window that it is transient for. */
void mw_dialog_fill_parent (gpointer dialog);
/* Returns an expander that shows @child while the setting "show-details" is on. */
GtkWidget *mw_details_expander_new (const char *label, gpointer child, GSettings *settings);
/* Returns a button of @type for @action. A click does not take the focus. @tooltip may be NULL. */
GtkWidget *mw_action_button_new (GType type, const char *action, const char *label,
                                 const char *tooltip);
