/* The keys and the pointer move the body, frame by frame. */

#include "mw-first-person-view-private.h"

#include "mw-events.h"
#include "mw-pointer-lock.h"

#include <math.h>

#define LOOK_SPEED 0.25   /* degrees a pixel */
#define TURN_A_FRAME 2.3  /* degrees */
#define MAX_CATCH_UP 0.25 /* seconds */
#define CLICK_SLOP 4

typedef enum
{
  FORWARD, /* up to the guns, these are the bits of MwKeys */
  LEFT,
  BACK,
  RIGHT,
  JUMP,
  BLAST,
  SHOTGUN,
  MACHINE_GUN,
  LASER_RIFLE,
  TURN_LEFT,
  TURN_RIGHT,
  TILT_UP,
  TILT_DOWN,
  SINK,
  FLY,
  EDIT,
  USE,
  N_BUTTONS
} Button;

/* Letters go by their place on the keyboard, whatever its layout: where a US one has W, S, A, D, C,
 * X, F, E and 1 to 3. X11 and Wayland number these alike. */
static const guint button_codes[N_BUTTONS] = {
  [FORWARD] = 25, [BACK] = 39, [LEFT] = 38,    [RIGHT] = 40,       [SINK] = 54,       [BLAST] = 53,
  [FLY] = 41,     [EDIT] = 26, [SHOTGUN] = 10, [MACHINE_GUN] = 11, [LASER_RIFLE] = 12
};
static const guint button_keys[N_BUTTONS] = {
  [TURN_LEFT] = GDK_KEY_Left, [TURN_RIGHT] = GDK_KEY_Right, [TILT_UP] = GDK_KEY_Up,
  [TILT_DOWN] = GDK_KEY_Down, [JUMP] = GDK_KEY_space,       [USE] = GDK_KEY_Return
};

static double
get_axis (guint buttons, Button more, Button less)
{
  return (double) (buttons >> more & 1) - (buttons >> less & 1);
}

static void
lock_pointer (MwFirstPersonView *self, gboolean locked)
{
  if (self->has_pointer == locked || self->hint == NULL)
    return;

  self->has_pointer = locked;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), locked ? "none" : NULL);
  if (locked)
    mw_pointer_recenter (GTK_WIDGET (self));
  mw_first_person_view_show_hint (self);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwFirstPersonView *self = MW_FIRST_PERSON_VIEW (widget);
  gint64 now = g_get_monotonic_time (), step = G_USEC_PER_SEC / MW_FRAME_RATE;
  gboolean stepped = FALSE, moved = FALSE;

  self->simulated_until =
      MAX (self->simulated_until, now - (gint64) (MAX_CATCH_UP * G_USEC_PER_SEC));

  for (; self->simulated_until + step <= now; self->simulated_until += step, stepped = TRUE)
    {
      guint on = self->held | self->tapped;
      guint turns = on & (1U << TURN_LEFT | 1U << TURN_RIGHT | 1U << TILT_UP | 1U << TILT_DOWN);

      self->tapped = 0;
      mw_stroll_look (&self->stroll, TURN_A_FRAME * get_axis (on, TURN_RIGHT, TURN_LEFT),
                      TURN_A_FRAME * get_axis (on, TILT_DOWN, TILT_UP));
      moved |= mw_stroll_step (&self->stroll, on & ((2U << LASER_RIFLE) - 1), (on >> SINK & 1) != 0)
               || turns != 0;
    }

  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))))
    lock_pointer (self, FALSE);

  MwVector looked = self->has_pointer ? mw_pointer_recenter (widget) : MW_VECTOR (0, 0);

  mw_stroll_look (&self->stroll, looked.x * LOOK_SPEED, looked.y * LOOK_SPEED);
  if (moved || looked.x != 0 || looked.y != 0)
    {
      mw_first_person_view_refresh (self);
      mw_crosshair_drag (&self->crosshair);
    }
  if (moved || !stepped || self->has_pointer)
    return G_SOURCE_CONTINUE;

  self->ticker = 0;
  return G_SOURCE_REMOVE;
}

void
mw_first_person_view_wake (MwFirstPersonView *self)
{
  if (self->ticker != 0 || self->replay != NULL)
    return;

  self->simulated_until = g_get_monotonic_time ();
  self->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

static void
press (MwFirstPersonView *self, guint buttons)
{
  self->held |= buttons;
  self->tapped |= buttons;
  mw_first_person_view_wake (self);
}

static guint
get_buttons (guint key, guint code)
{
  for (Button button = 0; button < N_BUTTONS; button++)
    if (button_codes[button] != 0 ? code == button_codes[button] : key == button_keys[button])
      return 1U << button;

  return 0;
}

gboolean
mw_first_person_view_moves_with (guint code)
{
  return (get_buttons (0, code) & (1U << FORWARD | 1U << BACK | 1U << LEFT | 1U << RIGHT)) != 0;
}

static gboolean
on_key_pressed (MwFirstPersonView *self, guint key, guint code, GdkModifierType state)
{
  MwToolbox *toolbox = self->crosshair.toolbox;
  /* While editing, the digits choose a floor. */
  guint buttons = get_buttons (key, code) & ~(self->crosshair.is_on ? 7U << SHOTGUN : 0),
        fresh = buttons & ~self->held; /* a held key repeats */
  gunichar character = gdk_keyval_to_unicode (key);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape && self->has_pointer)
    {
      lock_pointer (self, FALSE);
      return GDK_EVENT_STOP;
    }
  if (key == GDK_KEY_Escape)
    return mw_toolbox_cancel (toolbox)
           || gtk_widget_activate_action (GTK_WIDGET (self), "win.walk", NULL);

  if (self->replay != NULL)
    return mw_replay_bar_press (self->replay, key) || (character != 0 && key != GDK_KEY_Tab);

  if (mw_toolbox_takes_typing (toolbox) && !mw_toolbox_get_tool (toolbox)->types && character != 0)
    {
      mw_toolbox_type (toolbox, character);
      return GDK_EVENT_STOP;
    }

  self->stroll.is_flying ^= (fresh >> FLY & 1) != 0;
  if (fresh >> EDIT & 1)
    {
      self->crosshair.is_on = !self->crosshair.is_on;
      mw_toolbox_release (toolbox);
    }
  if ((fresh >> USE & 1) && self->crosshair.is_on)
    mw_crosshair_use (&self->crosshair, mw_press_flags_from_state (state));

  mw_first_person_view_refresh (self);
  press (self, buttons);

  /* The keys of the tools must not edit a plan that cannot be seen. */
  return buttons != 0 || (!self->crosshair.is_on && character != 0 && key != GDK_KEY_Tab);
}

static void
on_key_released (MwFirstPersonView *self, guint key, guint code)
{
  self->held &= ~get_buttons (key, code);
  mw_first_person_view_wake (self);
}

static void
release_all (MwFirstPersonView *self)
{
  self->held = 0;
  lock_pointer (self, FALSE);
}

static void
on_drag_begin (MwFirstPersonView *self, double x, double y, GtkGestureSingle *drag)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragged = MW_VECTOR (0, 0);
  if (!self->crosshair.is_on
      && (self->has_pointer
          || gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_SECONDARY))
    press (self, 1U << BLAST);
}

static void
on_drag_update (MwFirstPersonView *self, double dx, double dy)
{
  if (self->has_pointer || self->replay != NULL)
    return;

  mw_stroll_look (&self->stroll, (dx - self->dragged.x) * LOOK_SPEED,
                  (dy - self->dragged.y) * LOOK_SPEED);
  self->dragged = MW_VECTOR (dx, dy);
  mw_first_person_view_refresh (self);
  mw_crosshair_drag (&self->crosshair);
  mw_first_person_view_wake (self);
}

static void
on_drag_end (MwFirstPersonView *self, double dx, double dy, GtkGestureSingle *drag)
{
  gboolean is_click = self->has_pointer || hypot (dx, dy) < CLICK_SLOP;

  self->held &= ~(1U << BLAST);
  if (is_click && !self->crosshair.is_on && self->replay == NULL
      && mw_pointer_can_be_locked (GTK_WIDGET (self))
      && gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_PRIMARY)
    lock_pointer (self, TRUE);
  mw_first_person_view_wake (self);
  if (is_click && self->crosshair.is_on)
    mw_crosshair_use (&self->crosshair, mw_gesture_get_press_flags (drag));
}

void
mw_first_person_view_init_input (MwFirstPersonView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new (),
                     *focus = gtk_event_controller_focus_new ();
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_all), self);
  g_signal_connect (self, "unmap", G_CALLBACK (release_all), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
}
