#include "mw-canvas-private.h"

#include "mw-events.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static gboolean
is_shift (guint key)
{
  return key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R;
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

/* Screen readers speak a new name of the focused widget. */
void
mw_canvas_speak_cursor (MwCanvas *self)
{
  MwPoint cursor = mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox));
  g_autofree char *content = mw_toolbox_get_kind_tools (self->toolbox)
                                 ->describe (mw_toolbox_get_map (self->toolbox), cursor);
  g_autofree char *name =
      g_strdup_printf (_ ("Map, column %d, row %d: %s"), cursor.x, cursor.y, content);

  if (g_strcmp0 (name, self->spoken) == 0)
    return;

  mw_widget_set_accessible_name (self, name);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&name);
}

static gboolean
move_cursor (MwCanvas *self, guint key, gboolean shift)
{
  static const guint arrows[MW_N_SIDES][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                               { GDK_KEY_Right, GDK_KEY_KP_Right },
                                               { GDK_KEY_Down, GDK_KEY_KP_Down },
                                               { GDK_KEY_Left, GDK_KEY_KP_Left } };
  MwPoint cursor = mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox));

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (key == arrows[side][0] || key == arrows[side][1])
      {
        if (shift && mw_toolbox_get_stroke (self->toolbox) == NULL)
          mw_toolbox_push_cursor (self->toolbox, side);
        else
          mw_cursor_step (mw_toolbox_get_cursor (self->toolbox), side);
        return TRUE;
      }

  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    cursor.x = key == GDK_KEY_Home ? 0 : G_MAXINT;
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    cursor.y += key == GDK_KEY_Page_Up ? -10 : 10;
  else
    return FALSE;

  mw_cursor_move_to (mw_toolbox_get_cursor (self->toolbox), cursor);
  return TRUE;
}

static gboolean
use_cursor (MwCanvas *self, guint key, GdkModifierType state)
{
  gunichar character = is_enter (key) ? '\n' : gdk_keyval_to_unicode (key);
  gboolean plain = (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0;

  if (mw_toolbox_takes_typing (self->toolbox) && plain
      && (g_unichar_isprint (character) || character == '\n' || character == '\b'))
    mw_toolbox_type (self->toolbox, character);
  else if (is_enter (key))
    mw_toolbox_use_at_cursor (self->toolbox, mw_press_flags_from_state (state));
  else
    return plain && move_cursor (self, key, (state & GDK_SHIFT_MASK) != 0);

  return TRUE;
}

static void
escape (MwCanvas *self)
{
  if (!mw_canvas_cancel_resize (self) && !mw_session_cancel_edit (self->session))
    mw_toolbox_escape (self->toolbox);
}

static void
hold_space (MwCanvas *self, gboolean held)
{
  self->space_held = held;
  mw_canvas_update_pointer_shape (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hold_shift (MwCanvas *self, gboolean held)
{
  const MwStroke *stroke = mw_toolbox_get_stroke (self->toolbox);

  if (stroke != NULL)
    mw_toolbox_drag (self->toolbox, stroke->position, held ? MW_PRESS_SHIFT : 0);
}

static gboolean
on_key_pressed (MwCanvas *self, guint key, guint code, GdkModifierType state)
{
  if (use_cursor (self, key, state))
    {
      mw_canvas_reveal (self, mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox)));
      return GDK_EVENT_STOP;
    }

  if (is_shift (key))
    hold_shift (self, TRUE);
  if (key == GDK_KEY_space)
    hold_space (self, TRUE);
  if (key == GDK_KEY_Escape)
    escape (self);

  return key == GDK_KEY_space || key == GDK_KEY_Escape;
}

static void
on_key_released (MwCanvas *self, guint key)
{
  if (is_shift (key))
    hold_shift (self, FALSE);
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

/* A stroke that was begun with Enter must not stay open behind the user's back. */
static void
on_focus_left (MwCanvas *self)
{
  hold_space (self, FALSE);
  if (!self->dragging)
    mw_toolbox_release (self->toolbox);
}

void
mw_canvas_init_keys (MwCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
