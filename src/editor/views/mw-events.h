#pragma once

#include "mw-tool.h"

#include <gtk/gtk.h>

/* What keys, buttons and wheels mean to every view. */

MwPressFlags mw_press_flags_from_state (GdkModifierType state);
/* The modifiers of the present event. */
MwPressFlags mw_gesture_get_drag_flags (gpointer gesture);
/* With those, whether the button erases. */
MwPressFlags mw_gesture_get_press_flags (gpointer gesture);
/* @delta in notches of a wheel, also from a touchpad. */
double mw_scroll_count_steps (GtkEventControllerScroll *scroll, double delta);
