/* The grips beside the map's edges, by which it is resized and its mirror axes are moved. */

#include "mw-canvas-private.h"

#include <math.h>

/* In pixels. */
#define DISTANCE 14
#define HALF_LENGTH 16
#define HALF_WIDTH 2.5
#define REACH 7
#define KNOB_RADIUS 6
#define SCROLL_BAR 24 /* which lies over the canvas and takes every press */

/* Where the grip of a far @edge goes. */
static double
keep_clear (double edge, int page)
{
  return edge < page ? fmin (edge + DISTANCE, page - SCROLL_BAR) : edge + DISTANCE;
}

/* Where the axis meets the map's edge, or else the window's. */
static MwVector
get_knob (MwCanvas *self, MwMirror axis)
{
  MwPoint twice = mw_toolbox_get_axis (self->toolbox);
  MwVector at = mw_viewport_to_pixel (&self->view, MW_VECTOR (twice.x / 2.0, twice.y / 2.0));

  return axis == MW_MIRROR_ACROSS ? MW_VECTOR (at.x, fmax (self->view.origin.y, KNOB_RADIUS))
                                  : MW_VECTOR (fmax (self->view.origin.x, KNOB_RADIUS), at.y);
}

MwMirror
mw_canvas_find_axis (MwCanvas *self)
{
  for (MwMirror axis = MW_MIRROR_ACROSS; axis <= MW_MIRROR_DOWN; axis++)
    {
      MwVector knob = get_knob (self, axis);

      if ((mw_toolbox_get_mirror (self->toolbox) & axis)
          && hypot (self->pointer.x - knob.x, self->pointer.y - knob.y) <= REACH + 1)
        return axis;
    }

  return 0;
}

void
mw_canvas_drag_axis (MwCanvas *self)
{
  MwVector position = mw_viewport_to_map (&self->view, self->pointer);
  MwPoint axis = mw_toolbox_get_axis (self->toolbox);

  if (self->dragged_axis == MW_MIRROR_ACROSS)
    axis.x = (int) lround (2 * position.x);
  else
    axis.y = (int) lround (2 * position.y);
  mw_toolbox_set_axis (self->toolbox, axis);
}

static MwVector
get_grip (MwCanvas *self, MwSide side)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  MwVector first = self->view.origin,
           last = mw_viewport_to_pixel (&self->view, MW_VECTOR (map->width, map->height));
  /* In the middle of what can be seen of the edge. */
  double x = (fmax (first.x, 0) + fmin (last.x, gtk_widget_get_width (GTK_WIDGET (self)))) / 2;
  double y = (fmax (first.y, 0) + fmin (last.y, gtk_widget_get_height (GTK_WIDGET (self)))) / 2;
  const MwVector grips[MW_N_SIDES] = {
    { x, first.y - DISTANCE },
    { keep_clear (last.x, gtk_widget_get_width (GTK_WIDGET (self))), y },
    { x, keep_clear (last.y, gtk_widget_get_height (GTK_WIDGET (self))) },
    { first.x - DISTANCE, y }
  };

  return grips[side];
}

gboolean
mw_canvas_find_grip (MwCanvas *self, MwSide *side)
{
  if (mw_toolbox_can_grab (self->toolbox, mw_viewport_to_map (&self->view, self->pointer)))
    return FALSE;

  for (*side = 0; *side < MW_N_SIDES; (*side)++)
    {
      MwVector grip = get_grip (self, *side);
      double dx = fabs (self->pointer.x - grip.x), dy = fabs (self->pointer.y - grip.y);

      if (mw_side_is_upright (*side) ? dx <= REACH && dy <= HALF_LENGTH + REACH
                                     : dy <= REACH && dx <= HALF_LENGTH + REACH)
        return TRUE;
    }

  return FALSE;
}

gboolean
mw_canvas_get_resize_frame (MwCanvas *self, MwRect *frame)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  MwVector position = mw_viewport_to_map (&self->view, self->pointer);
  MwPoint outwards = mw_point_step (MW_POINT (0, 0), self->resized_side);
  int growth = (int) lround ((position.x - self->resize_start.x) * outwards.x
                             + (position.y - self->resize_start.y) * outwards.y);
  int limit = mw_kind_get_info (map->kind)->max_side;

  frame->width = CLAMP (map->width + growth * ABS (outwards.x), 1, limit);
  frame->height = CLAMP (map->height + growth * ABS (outwards.y), 1, limit);
  frame->x = outwards.x < 0 ? map->width - frame->width : 0;
  frame->y = outwards.y < 0 ? map->height - frame->height : 0;
  return self->resizing;
}

gboolean
mw_canvas_begin_resize (MwCanvas *self)
{
  MwSide side;

  self->resizing = mw_canvas_find_grip (self, &side);
  self->resized_side = self->resizing ? side : MW_SIDE_TOP;
  self->resize_start = mw_viewport_to_map (&self->view, self->pointer);
  return self->resizing;
}

gboolean
mw_canvas_cancel_resize (MwCanvas *self)
{
  gboolean was_resizing = self->resizing;

  self->resizing = FALSE;
  mw_canvas_announce_hover (self);
  return was_resizing;
}

void
mw_canvas_end_resize (MwCanvas *self)
{
  MwRect frame;

  if (!mw_canvas_get_resize_frame (self, &frame))
    return;

  mw_canvas_cancel_resize (self);
  g_signal_emit_by_name (self, "resize-requested", &frame);
}

/* Not with cairo: GTK can tell that these nodes are as in the last frame. */
static void
append_pill (GtkSnapshot *snapshot, MwVector middle, MwVector half, MwColor color, float alpha)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y);
  GskRoundedRect pill;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&pill, &bounds, (float) fmin (half.x, half.y)));
  gtk_snapshot_append_color (snapshot,
                             &(GdkRGBA){ (float) (color >> 16) / 255,
                                         (float) (color >> 8 & 0xff) / 255,
                                         (float) (color & 0xff) / 255, alpha },
                             &bounds);
  gtk_snapshot_pop (snapshot);
}

void
mw_canvas_snapshot_grips (MwCanvas *self, GtkSnapshot *snapshot, MwColor ink)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    append_pill (snapshot, get_grip (self, side),
                 mw_side_is_upright (side) ? MW_VECTOR (HALF_WIDTH, HALF_LENGTH)
                                           : MW_VECTOR (HALF_LENGTH, HALF_WIDTH),
                 ink, 0.3F);

  for (MwMirror axis = MW_MIRROR_ACROSS; axis <= MW_MIRROR_DOWN; axis++)
    if (mw_toolbox_get_mirror (self->toolbox) & axis)
      append_pill (snapshot, get_knob (self, axis), MW_VECTOR (KNOB_RADIUS, KNOB_RADIUS), MW_ORANGE,
                   1);
}
