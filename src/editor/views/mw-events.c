#include "mw-events.h"

#define TOUCHPAD_PIXELS_PER_STEP 24

MwPressFlags
mw_press_flags_from_state (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? MW_PRESS_SHIFT : 0)
         | (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ? MW_PRESS_PICK : 0)
         | (state & GDK_ALT_MASK ? MW_PRESS_ALT : 0);
}

MwPressFlags
mw_gesture_get_drag_flags (gpointer gesture)
{
  return mw_press_flags_from_state (gtk_event_controller_get_current_event_state (gesture));
}

MwPressFlags
mw_gesture_get_press_flags (gpointer gesture)
{
  return mw_gesture_get_drag_flags (gesture)
         | (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY ? MW_PRESS_ERASE
                                                                                    : 0);
}

double
mw_scroll_count_steps (GtkEventControllerScroll *scroll, double delta)
{
  return gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
             ? delta
             : delta / TOUCHPAD_PIXELS_PER_STEP;
}
