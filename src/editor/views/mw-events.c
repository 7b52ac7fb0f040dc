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

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

static gboolean
move_cursor (MwToolbox *toolbox, guint key, gboolean shift)
{
  static const guint arrows[MW_N_SIDES][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                               { GDK_KEY_Right, GDK_KEY_KP_Right },
                                               { GDK_KEY_Down, GDK_KEY_KP_Down },
                                               { GDK_KEY_Left, GDK_KEY_KP_Left } };
  MwPoint cursor = mw_cursor_get_cell (mw_toolbox_get_cursor (toolbox));

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (key == arrows[side][0] || key == arrows[side][1])
      {
        if (shift && mw_toolbox_get_stroke (toolbox) == NULL)
          mw_toolbox_push_cursor (toolbox, side);
        else
          mw_cursor_step (mw_toolbox_get_cursor (toolbox), side);
        return TRUE;
      }

  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    cursor.x = key == GDK_KEY_Home ? 0 : G_MAXINT;
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    cursor.y += key == GDK_KEY_Page_Up ? -10 : 10;
  else
    return FALSE;

  mw_cursor_move_to (mw_toolbox_get_cursor (toolbox), cursor);
  return TRUE;
}

gboolean
mw_handle_cursor_key (MwToolbox *toolbox, guint key, GdkModifierType state)
{
  gunichar character = is_enter (key) ? '\n' : gdk_keyval_to_unicode (key);
  gboolean is_unmodified = (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0;

  if (mw_toolbox_takes_typing (toolbox) && is_unmodified
      && (g_unichar_isprint (character) || character == '\n' || character == '\b'))
    mw_toolbox_type (toolbox, character);
  else if (is_enter (key))
    mw_toolbox_use_at_cursor (toolbox, mw_press_flags_from_state (state));
  else
    return is_unmodified && move_cursor (toolbox, key, (state & GDK_SHIFT_MASK) != 0);

  return TRUE;
}
