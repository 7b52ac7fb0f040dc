/* The control for an option that is a choice. It is a drop-down, whose last item asks for another
 * size of paper or for the user's own picture where the option takes those. Looks are buttons with
 * a picture each.
 *
 * Signals:
 *   changed (): The user has chosen something else.
 *   failed (const GError *): The chosen picture could not be read.
 */

#pragma once

#include "mw-options.h"

#include <gtk/gtk.h>

#define MW_TYPE_CHOICE_CONTROL (mw_choice_control_get_type ())
G_DECLARE_FINAL_TYPE (MwChoiceControl, mw_choice_control, MW, CHOICE_CONTROL, GtkBox)

GtkWidget *mw_choice_control_new (const MwOptionSpec *spec, const char *value);
const char *mw_choice_control_get_value (MwChoiceControl *self);
