#include "mw-canvas-private.h"
#include "mw-events.h"

#include <math.h>

#define EDGE_ZONE 24  /* pixels */
#define EDGE_SPEED 14 /* pixels a second, for each pixel into the zone */

static MwVector
get_position (MwCanvas *self)
{
  return mw_viewport_to_map (&self->view, self->pointer);
}

gboolean
mw_canvas_wants_to_pan (MwCanvas *self)
{
  return self->space_held;
}

void
mw_canvas_update_pointer_shape (MwCanvas *self)
{
  const char *name;
  MwSide side = self->resized_side;

  if (self->panning)
    name = "grabbing";
  else if (self->space_held || !self->editable)
    name = "grab";
  else if (self->dragged_axis != 0 || (!self->dragging && mw_canvas_find_axis (self) != 0))
    name = ((self->dragged_axis != 0 ? self->dragged_axis : mw_canvas_find_axis (self))
            & MW_MIRROR_ACROSS)
               ? "col-resize"
               : "row-resize";
  else if (self->resizing || (!self->dragging && mw_canvas_find_grip (self, &side)))
    name = mw_side_is_upright (side) ? "ew-resize" : "ns-resize";
  else
    name = mw_toolbox_get_pointer (self->toolbox, get_position (self));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

void
mw_canvas_continue_stroke (MwCanvas *self)
{
  const MwStroke *stroke = mw_toolbox_get_stroke (self->toolbox);

  if (stroke != NULL && self->dragging)
    mw_toolbox_drag (self->toolbox, get_position (self), stroke->flags);
}

static void
on_motion (MwCanvas *self, double x, double y)
{
  if (self->hovering && self->pointer.x == x && self->pointer.y == y)
    return;

  self->hovering = TRUE;
  mw_cursor_hide (mw_toolbox_get_cursor (self->toolbox));
  self->pointer = MW_VECTOR (x, y);
  mw_canvas_update_pointer_shape (self);
  mw_canvas_announce_hover (self);
}

static void
on_leave (MwCanvas *self)
{
  self->hovering = FALSE;
  mw_canvas_announce_hover (self);
}

/* How far the pointer is into the zone at an edge that hides more of the map; else 0. */
static double
get_edge_pull (double pointer, double first, double last, int page)
{
  if (pointer < EDGE_ZONE && first < 0)
    return EDGE_ZONE - pointer;

  return pointer > page - EDGE_ZONE && last > page ? page - EDGE_ZONE - pointer : 0;
}

static gboolean
scroll_at_edge (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwCanvas *self = MW_CANVAS (widget);
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  MwRect reach = mw_map_bounds (map);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double step = EDGE_SPEED * fmin (0.1, (double) (now - self->edge_scrolled_at) / G_USEC_PER_SEC);

  if (self->resizing)
    reach =
        MW_RECT (-MW_MAX_MAZE_SIDE, -MW_MAX_MAZE_SIDE, 3 * MW_MAX_MAZE_SIDE, 3 * MW_MAX_MAZE_SIDE);

  MwVector first = mw_viewport_to_pixel (&self->view, MW_VECTOR (reach.x, reach.y));
  MwVector last =
      mw_viewport_to_pixel (&self->view, MW_VECTOR (reach.x + reach.width, reach.y + reach.height));
  MwVector pull = { get_edge_pull (self->pointer.x, first.x, last.x, gtk_widget_get_width (widget)),
                    get_edge_pull (self->pointer.y, first.y, last.y,
                                   gtk_widget_get_height (widget)) };

  self->edge_scrolled_at = now;
  if (!self->dragging || self->panning || (pull.x == 0 && pull.y == 0))
    {
      self->edge_scroller = 0;
      return G_SOURCE_REMOVE;
    }

  mw_canvas_move_view (self, (MwViewport){ self->view.cell,
                                           { self->view.origin.x + pull.x * step,
                                             self->view.origin.y + pull.y * step } });
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (MwCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (button > GDK_BUTTON_SECONDARY)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = MW_VECTOR (x, y);
  self->panning = button == GDK_BUTTON_MIDDLE || self->space_held || !self->editable;
  self->pan_grip = MW_VECTOR (x - self->view.origin.x, y - self->view.origin.y);

  if (!self->panning && button == GDK_BUTTON_SECONDARY
      && mw_toolbox_get_tool (self->toolbox)->has_menu)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      self->hovering = TRUE;
      gtk_widget_activate_action (GTK_WIDGET (self), "win.context-menu", NULL);
      return;
    }

  self->dragging = TRUE;
  self->dragged_axis = self->panning ? 0 : mw_canvas_find_axis (self);
  if (!self->panning && self->dragged_axis == 0 && !mw_canvas_begin_resize (self))
    mw_toolbox_press (self->toolbox, get_position (self), mw_gesture_get_press_flags (gesture));

  mw_canvas_update_pointer_shape (self);
  mw_canvas_announce_hover (self);
}

static void
on_drag_update (MwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = MW_VECTOR (x + dx, y + dy);

  if (self->panning)
    mw_canvas_move_view (self, (MwViewport){ self->view.cell,
                                             { self->pointer.x - self->pan_grip.x,
                                               self->pointer.y - self->pan_grip.y } });
  else if (self->dragged_axis != 0)
    mw_canvas_drag_axis (self);
  else
    mw_toolbox_drag (self->toolbox, get_position (self), mw_gesture_get_drag_flags (gesture));

  if (self->edge_scroller == 0)
    {
      self->edge_scrolled_at = g_get_monotonic_time ();
      self->edge_scroller =
          gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edge, NULL, NULL);
    }
  mw_canvas_announce_hover (self);
}

static void
on_drag_end (MwCanvas *self)
{
  self->panning = self->dragging = FALSE;
  self->dragged_axis = 0;
  mw_canvas_end_resize (self);
  mw_toolbox_release (self->toolbox);
  mw_canvas_update_pointer_shape (self);
  mw_canvas_announce_hover (self);
}

static void
cancel_stroke (MwCanvas *self)
{
  mw_canvas_cancel_resize (self);
  mw_toolbox_cancel (self->toolbox);
}

static gboolean
on_scroll (MwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
        & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  self->scroll_rest += mw_scroll_count_steps (controller, dy);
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
    mw_canvas_move_view (self,
                         mw_viewport_zoom (&self->view, self->pinch_start_cell * scale, middle));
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
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());

  gtk_gesture_single_set_button (drag, 0);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_stroke), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
}
