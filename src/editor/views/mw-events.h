/* Translates GTK's keys, buttons and wheels into the terms of the toolbox, for all views. */

#pragma once

#include "mw-toolbox.h"

#include <gtk/gtk.h>

MwPressFlags mw_press_flags_from_state (GdkModifierType state);
/* Returns the flags for the modifiers of the gesture's current event. */
MwPressFlags mw_gesture_get_drag_flags (gpointer gesture);
/* Returns the same, with MW_PRESS_ERASE for the secondary button. */
MwPressFlags mw_gesture_get_press_flags (gpointer gesture);
/* Converts @delta to notches of a wheel, even if it comes from a touchpad. */
double mw_scroll_count_steps (GtkEventControllerScroll *scroll, double delta);
/* Moves the keyboard cursor, or uses a tool or types at it. Returns whether @key was for that. */
gboolean mw_handle_cursor_key (MwToolbox *toolbox, guint key, GdkModifierType state);
