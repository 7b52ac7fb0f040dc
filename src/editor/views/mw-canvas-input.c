#include "mw-canvas-input.h"

#include "mw-events.h"
#include "mw-resize-dialog.h"
#include "mw-widgets.h"

#include <math.h>

/* A drag that comes this near to an edge of the widget scrolls the map. */
#define EDGE_ZONE 24  /* pixels */
#define EDGE_SPEED 14 /* pixels a second, for each pixel into the zone */

MwVector
mw_canvas_input_get_position (const MwCanvasInput *self)
{
  return mw_viewport_to_map (mw_camera_get_view (self->camera), self->pointer);
}

void
mw_canvas_input_update_pointer_shape (MwCanvasInput *self)
{
  MwCanvasGrips grips = self->grips;
  const char *name;

  /* Grabbing on a copy shows what a press here would do. */
  if (!self->is_dragging)
    mw_canvas_grips_grab (&grips, self->pointer);

  if (self->is_panning)
    name = "grabbing";
  else if (self->is_space_held || !self->is_editable)
    name = "grab";
  else if ((name = mw_canvas_grips_get_pointer_shape (&grips)) == NULL)
    name = mw_toolbox_get_pointer (self->toolbox, mw_canvas_input_get_position (self));

  gtk_widget_set_cursor_from_name (self->widget, name);
}

void
mw_canvas_input_continue_stroke (MwCanvasInput *self)
{
  const MwStroke *stroke = mw_toolbox_get_stroke (self->toolbox);

  if (stroke != NULL && self->is_dragging)
    mw_toolbox_drag (self->toolbox, mw_canvas_input_get_position (self), stroke->flags);
}

static void
on_motion (MwCanvasInput *self, double x, double y)
{
  if (self->is_hovering && self->pointer.x == x && self->pointer.y == y)
    return;

  self->is_hovering = TRUE;
  mw_cursor_hide (mw_toolbox_get_cursor (self->toolbox));
  self->pointer = MW_VECTOR (x, y);
  mw_canvas_input_update_pointer_shape (self);
  self->hover_func (self->widget);
}

static void
on_leave (MwCanvasInput *self)
{
  self->is_hovering = FALSE;
  self->hover_func (self->widget);
}

/* Returns how far the pointer is into the zone at an edge that hides more of the map, or 0. */
static double
get_edge_pull (double pointer, double first, double last, int page)
{
  if (pointer < EDGE_ZONE && first < 0)
    return EDGE_ZONE - pointer;

  return pointer > page - EDGE_ZONE && last > page ? page - EDGE_ZONE - pointer : 0;
}

static gboolean
autoscroll (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MwCanvasInput *self = data;
  const MwViewport *view = mw_camera_get_view (self->camera);
  MwRect reach = mw_map_get_footprint (mw_toolbox_get_map (self->toolbox));
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double step = EDGE_SPEED * fmin (0.1, (double) (now - self->autoscroll_time) / G_USEC_PER_SEC);

  /* An edge of the map can be dragged far beyond where it is now. */
  if (self->grips.is_resizing)
    reach =
        MW_RECT (-MW_MAX_MAZE_SIDE, -MW_MAX_MAZE_SIDE, 3 * MW_MAX_MAZE_SIDE, 3 * MW_MAX_MAZE_SIDE);

  MwVector first = mw_viewport_to_pixel (view, MW_VECTOR (reach.x, reach.y));
  MwVector last =
      mw_viewport_to_pixel (view, MW_VECTOR (reach.x + reach.width, reach.y + reach.height));
  MwVector pull = { get_edge_pull (self->pointer.x, first.x, last.x, gtk_widget_get_width (widget)),
                    get_edge_pull (self->pointer.y, first.y, last.y,
                                   gtk_widget_get_height (widget)) };

  self->autoscroll_time = now;
  if (!self->is_dragging || self->is_panning || (pull.x == 0 && pull.y == 0))
    {
      self->autoscroll_id = 0;
      return G_SOURCE_REMOVE;
    }

  mw_camera_pan_to (self->camera,
                    MW_VECTOR (view->origin.x + pull.x * step, view->origin.y + pull.y * step));
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (MwCanvasInput *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  MwVector origin = mw_camera_get_view (self->camera)->origin;

  if (button > GDK_BUTTON_SECONDARY)
    return;

  gtk_widget_grab_focus (self->widget);
  self->pointer = MW_VECTOR (x, y);
  self->is_panning = button == GDK_BUTTON_MIDDLE || self->is_space_held || !self->is_editable;
  self->pan_offset = MW_VECTOR (x - origin.x, y - origin.y);

  if (!self->is_panning && button == GDK_BUTTON_SECONDARY
      && mw_toolbox_get_tool (self->toolbox)->has_menu)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      self->is_hovering = TRUE;
      gtk_widget_activate_action (self->widget, "win.context-menu", NULL);
      return;
    }

  self->is_dragging = TRUE;
  if (!self->is_panning && !mw_canvas_grips_grab (&self->grips, self->pointer))
    mw_toolbox_press (self->toolbox, mw_canvas_input_get_position (self),
                      mw_gesture_get_press_flags (gesture));

  mw_canvas_input_update_pointer_shape (self);
  self->hover_func (self->widget);
}

static void
on_drag_update (MwCanvasInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = MW_VECTOR (x + dx, y + dy);

  if (self->is_panning)
    mw_camera_pan_to (self->camera, MW_VECTOR (self->pointer.x - self->pan_offset.x,
                                               self->pointer.y - self->pan_offset.y));
  else if (self->grips.dragged_axis != 0)
    mw_canvas_grips_drag_axis (&self->grips, self->pointer);
  else
    mw_toolbox_drag (self->toolbox, mw_canvas_input_get_position (self),
                     mw_gesture_get_drag_flags (gesture));

  if (self->autoscroll_id == 0)
    {
      self->autoscroll_time = g_get_monotonic_time ();
      self->autoscroll_id = gtk_widget_add_tick_callback (self->widget, autoscroll, self, NULL);
    }
  self->hover_func (self->widget);
}

/* Returns whether there was a resize. */
static gboolean
cancel_resize (MwCanvasInput *self)
{
  gboolean was_resizing = self->grips.is_resizing;

  self->grips.is_resizing = FALSE;
  self->hover_func (self->widget);
  return was_resizing;
}

static void
on_drag_end (MwCanvasInput *self)
{
  MwRect bounds;

  self->is_panning = self->is_dragging = FALSE;
  self->grips.dragged_axis = 0;
  if (mw_canvas_grips_get_resize_bounds (&self->grips, self->pointer, &bounds))
    {
      cancel_resize (self);
      mw_confirm_reshape_async (self->widget, self->session, mw_reshape_to_bounds (bounds), NULL,
                                NULL);
    }

  mw_toolbox_release (self->toolbox);
  mw_canvas_input_update_pointer_shape (self);
  self->hover_func (self->widget);
}

static void
cancel_stroke (MwCanvasInput *self)
{
  cancel_resize (self);
  mw_toolbox_cancel (self->toolbox);
}

static gboolean
on_scroll (MwCanvasInput *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
        & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  self->scroll_remainder += mw_scroll_count_steps (controller, dy);
  while (fabs (self->scroll_remainder) >= 1)
    {
      mw_camera_zoom_to (
          self->camera,
          mw_viewport_step_cell (mw_camera_get_view (self->camera), self->scroll_remainder < 0),
          self->is_hovering ? &self->pointer : NULL);
      self->scroll_remainder -= copysign (1, self->scroll_remainder);
    }

  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MwCanvasInput *self)
{
  cancel_stroke (self);
  self->pinch_start_cell = mw_camera_get_view (self->camera)->cell;
}

static void
on_pinch (MwCanvasInput *self, double scale, GtkGesture *gesture)
{
  MwVector middle;

  if (gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y))
    mw_camera_zoom_to (self->camera, self->pinch_start_cell * scale, &middle);
}

static gboolean
is_shift (guint key)
{
  return key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R;
}

static void
escape (MwCanvasInput *self)
{
  if (!cancel_resize (self) && !mw_session_cancel_edit (self->session))
    mw_toolbox_escape (self->toolbox);
}

static void
hold_space (MwCanvasInput *self, gboolean held)
{
  self->is_space_held = held;
  mw_canvas_input_update_pointer_shape (self);
  gtk_widget_queue_draw (self->widget);
}

static void
hold_shift (MwCanvasInput *self, gboolean held)
{
  const MwStroke *stroke = mw_toolbox_get_stroke (self->toolbox);

  if (stroke != NULL)
    mw_toolbox_drag (self->toolbox, stroke->position, held ? MW_PRESS_SHIFT : 0);
}

static gboolean
on_key_pressed (MwCanvasInput *self, guint key, guint code, GdkModifierType state)
{
  if (mw_handle_cursor_key (self->toolbox, key, state))
    {
      mw_camera_reveal (self->camera, mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox)));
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
on_key_released (MwCanvasInput *self, guint key)
{
  if (is_shift (key))
    hold_shift (self, FALSE);
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

/* A stroke that was begun with Enter must not stay open once the keys go elsewhere. */
static void
on_focus_left (MwCanvasInput *self)
{
  hold_space (self, FALSE);
  if (!self->is_dragging)
    mw_toolbox_release (self->toolbox);
}

void
mw_canvas_input_init (MwCanvasInput *self, GtkWidget *widget, MwSession *session, MwCamera *camera,
                      void (*hover_func) (gpointer widget))
{
  MwToolbox *toolbox = mw_session_get_toolbox (session);

  *self = (MwCanvasInput){
    widget, session, toolbox, camera, hover_func, .grips = { toolbox, camera }, .is_editable = TRUE
  };

  GtkEventController *keys = mw_widget_add_controller (widget, gtk_event_controller_key_new ());
  GtkEventController *focus = mw_widget_add_controller (widget, gtk_event_controller_focus_new ());
  GtkEventController *motion =
      mw_widget_add_controller (widget, gtk_event_controller_motion_new ());
  GtkEventController *scroll = mw_widget_add_controller (
      widget, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  GtkGestureSingle *drag = mw_widget_add_controller (widget, gtk_gesture_drag_new ());
  GtkGesture *pinch = mw_widget_add_controller (widget, gtk_gesture_zoom_new ());

  gtk_gesture_single_set_button (drag, 0);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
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
