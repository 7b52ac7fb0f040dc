/* The pointer in the isometric view: it pans, zooms and uses the tools. */

#include "mw-iso-pane-private.h"

#include "mw-drawing.h"
#include "mw-events.h"
#include "mw-widgets.h"

#include <math.h>

/* A larger selection is shown flat, not cell by cell. */
#define MAX_TINTED 4096

static MwVector
get_position (MwIsoPane *self)
{
  const MwMap *level = mw_session_get_map (self->session);

  return mw_iso_unproject (
      level, &self->view, self->pointer,
      self->painting ? self->plane
                     : mw_iso_find_height (level, &self->view, &self->floors, self->pointer));
}

/* Makes a plan's pixels lie on top of @cell, until cairo_restore(). */
static void
enter_top (MwIsoPane *self, cairo_t *cr, MwPoint cell)
{
  const MwMap *level = mw_session_get_map (self->session);
  cairo_matrix_t plane =
      mw_iso_get_plane (level, &self->view, mw_iso_get_top (level, &self->floors, cell));

  cairo_save (cr);
  cairo_transform (cr, &plane);
}

static void
tint_selection (MwIsoPane *self, cairo_t *cr)
{
  const MwRegion *selection = mw_toolbox_get_shown_selection (self->toolbox);
  MwViewport view = { self->view.scale };
  MwOverlay overlay = { cr, &view };

  if ((gsize) selection->bounds.width * selection->bounds.height > MAX_TINTED)
    {
      enter_top (self, cr, MW_POINT (-1, -1));
      mw_overlay_show_region (&overlay, selection);
      cairo_restore (cr);
      return;
    }

  MW_FOR_EACH_IN_REGION (cell, selection)
    {
      enter_top (self, cr, cell);
      mw_overlay_add_cells (&overlay, mw_rect_between (cell, cell));
      cairo_restore (cr);
    }
  mw_cairo_fill (cr, MW_ACCENT, 0.45);
}

static void
draw_tool (MwIsoPane *self, cairo_t *cr)
{
  MwViewport view = { self->view.scale };
  MwStyle style = mw_style_for_theme ();
  MwVector position = get_position (self);
  gboolean aims =
      self->hovering && !self->panning
      && mw_map_contains (mw_session_get_map (self->session), mw_vector_to_cell (position));

  style.floors = self->floors;
  enter_top (self, cr,
             mw_toolbox_shows_cursor (self->toolbox)
                 ? mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox))
                 : mw_vector_to_cell (position));
  mw_toolbox_draw_tool (self->toolbox, &(MwOverlay){ cr, &view, &style }, aims ? &position : NULL);
  cairo_restore (cr);
}

void
mw_iso_pane_draw_tools (MwIsoPane *self, cairo_t *cr)
{
  tint_selection (self, cr);
  draw_tool (self, cr);
}

static void
zoom (MwIsoPane *self, double scale)
{
  double factor = CLAMP (scale, 0.2, 160) / self->view.scale;

  self->view.scale *= factor;
  self->view.origin =
      MW_VECTOR (self->pointer.x + (self->view.origin.x - self->pointer.x) * factor,
                 self->pointer.y + (self->view.origin.y - self->pointer.y) * factor);
  mw_iso_pane_set_view (self, self->view);
}

static gboolean
on_scroll (MwIsoPane *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  zoom (self, self->view.scale * pow (1.2, -mw_scroll_count_steps (controller, dy)));
  return GDK_EVENT_STOP;
}

static void
on_motion (MwIsoPane *self, double x, double y)
{
  if (self->hovering && self->pointer.x == x && self->pointer.y == y)
    return;

  self->pointer = MW_VECTOR (x, y);
  self->hovering = TRUE;
  mw_cursor_hide (mw_toolbox_get_cursor (self->toolbox));
  gtk_widget_queue_draw (self->area);
}

static void
on_leave (MwIsoPane *self)
{
  self->hovering = FALSE;
  gtk_widget_queue_draw (self->area);
}

/* A drag that starts beside the level pans. */
static void
on_drag_begin (MwIsoPane *self, double x, double y, GtkGestureSingle *gesture)
{
  const MwMap *level = mw_session_get_map (self->session);
  guint button = gtk_gesture_single_get_current_button (gesture);
  MwPoint cell;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->pointer = MW_VECTOR (x, y);
  self->drag_origin = self->view.origin;
  self->plane = mw_iso_find_height (level, &self->view, &self->floors, self->pointer);
  self->painting =
      mw_iso_pick (level, &self->view, &self->floors, self->pointer, &cell)
      && (button == GDK_BUTTON_PRIMARY
          || (button == GDK_BUTTON_SECONDARY && !mw_toolbox_get_tool (self->toolbox)->has_menu))
      && !mw_canvas_wants_to_pan (self->canvas);
  self->panning = !self->painting;

  if (self->painting)
    mw_toolbox_press (self->toolbox, get_position (self), mw_gesture_get_press_flags (gesture));
}

static void
on_drag_update (MwIsoPane *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->painting)
    {
      gtk_gesture_drag_get_start_point (gesture, &self->pointer.x, &self->pointer.y);
      self->pointer = MW_VECTOR (self->pointer.x + dx, self->pointer.y + dy);
      mw_toolbox_drag (self->toolbox, get_position (self), mw_gesture_get_drag_flags (gesture));
      gtk_widget_queue_draw (self->area);
      return;
    }

  self->view.origin = MW_VECTOR (self->drag_origin.x + dx, self->drag_origin.y + dy);
  mw_iso_pane_set_view (self, self->view);
}

static void
on_drag_end (MwIsoPane *self)
{
  if (self->painting)
    mw_toolbox_release (self->toolbox);

  self->painting = self->panning = FALSE;
  mw_iso_pane_redraw (self);
}

void
mw_iso_pane_init_input (MwIsoPane *self)
{
  GtkEventController *scroll =
                         gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                     *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (self->area, scroll);
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, drag);
}
