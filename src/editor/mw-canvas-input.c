#include "mw-canvas-private.h"

#include <math.h>

#define TOUCHPAD_PIXELS_A_STEP 24

static MwVector
get_position (MwCanvas *self)
{
  return mw_view_to_map (&self->view, self->pointer);
}

static MwPressFlags
get_flags (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? MW_PRESS_SHIFT : 0)
         | (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ? MW_PRESS_PICK : 0);
}

static MwPressFlags
get_event_flags (gpointer controller)
{
  return get_flags (gtk_event_controller_get_current_event_state (controller));
}

static void
update_cursor (MwCanvas *self)
{
  const char *name = NULL;

  if (self->panning)
    name = "grabbing";
  else if (self->space_held || mw_workbench_can_grab (self->workbench, get_position (self)))
    name = "grab";

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

void
mw_canvas_continue_stroke (MwCanvas *self)
{
  const MwStroke *stroke = mw_workbench_get_stroke (self->workbench);

  if (stroke != NULL)
    mw_workbench_drag (self->workbench, get_position (self), stroke->flags);
}

static void
on_motion (MwCanvas *self, double x, double y)
{
  if (self->hovering && self->pointer.x == x && self->pointer.y == y)
    return;

  self->hovering = TRUE;
  self->pointer = MW_VECTOR (x, y);
  update_cursor (self);
  mw_canvas_announce_hover (self);
}

static void
on_leave (MwCanvas *self)
{
  self->hovering = FALSE;
  mw_canvas_announce_hover (self);
}

static void
on_drag_begin (MwCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (button > GDK_BUTTON_SECONDARY)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = MW_VECTOR (x, y);
  self->panning = button == GDK_BUTTON_MIDDLE || self->space_held;
  self->pan_grip = MW_VECTOR (x - self->view.origin.x, y - self->view.origin.y);

  if (!self->panning)
    mw_workbench_press (self->workbench, get_position (self),
                        get_event_flags (gesture)
                            | (button == GDK_BUTTON_SECONDARY ? MW_PRESS_ERASE : 0));

  update_cursor (self);
  mw_canvas_announce_hover (self);
}

static void
on_drag_update (MwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = MW_VECTOR (x + dx, y + dy);

  if (self->panning)
    mw_canvas_move_view (self, (MwView){ self->view.cell,
                                         { self->pointer.x - self->pan_grip.x,
                                           self->pointer.y - self->pan_grip.y } });
  else
    mw_workbench_drag (self->workbench, get_position (self), get_event_flags (gesture));

  mw_canvas_announce_hover (self);
}

static void
on_drag_end (MwCanvas *self)
{
  self->panning = FALSE;
  mw_workbench_release (self->workbench);
  update_cursor (self);
  mw_canvas_announce_hover (self);
}

static void
cancel_stroke (MwCanvas *self)
{
  mw_workbench_cancel (self->workbench);
}

static gboolean
on_scroll (MwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
        & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  self->scroll_rest += gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                           ? dy
                           : dy / TOUCHPAD_PIXELS_A_STEP;
  while (fabs (self->scroll_rest) >= 1)
    {
      mw_canvas_zoom_step (self, self->scroll_rest < 0);
      self->scroll_rest -= copysign (1, self->scroll_rest);
    }

  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MwCanvas *self)
{
  cancel_stroke (self);
  self->pinch_start_cell = self->view.cell;
}

static void
on_pinch (MwCanvas *self, double scale, GtkGesture *gesture)
{
  MwVector middle;

  if (gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y))
    mw_canvas_move_view (self, mw_view_zoom (&self->view, self->pinch_start_cell * scale, middle));
}

static void
hold_space (MwCanvas *self, gboolean held)
{
  self->space_held = held;
  update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_shift (guint key)
{
  return key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R;
}

static gboolean
on_key_pressed (MwCanvas *self, guint key, guint code, GdkModifierType state)
{
  if (is_shift (key))
    mw_workbench_drag (self->workbench, get_position (self), MW_PRESS_SHIFT);
  if (key == GDK_KEY_space)
    hold_space (self, TRUE);

  return key == GDK_KEY_space || (key == GDK_KEY_Escape && mw_workbench_cancel (self->workbench));
}

static void
on_key_released (MwCanvas *self, guint key)
{
  if (is_shift (key))
    mw_workbench_drag (self->workbench, get_position (self), 0);
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_left (MwCanvas *self)
{
  hold_space (self, FALSE);
}

static gpointer
add_controller (MwCanvas *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
mw_canvas_init_input (MwCanvas *self)
{
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkEventController *scroll =
      add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  GtkEventController *keys = add_controller (self, gtk_event_controller_key_new ());
  GtkEventController *focus = add_controller (self, gtk_event_controller_focus_new ());
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());

  gtk_gesture_single_set_button (drag, 0);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_stroke), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
}
