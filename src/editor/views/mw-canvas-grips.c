#include "mw-canvas-grips.h"

#include <math.h>

/* These are in pixels. */
#define DISTANCE 14 /* between an edge and its grip */
#define HALF_LENGTH 16
#define HALF_WIDTH 2.5
#define REACH 7 /* how near the pointer must be */
#define KNOB_RADIUS 6
#define SCROLL_BAR_WIDTH 24

/* Returns the place for the grip of the right or bottom @edge. The scroll bars lie over the canvas
 * and take every press, so the grip keeps clear of them. */
static double
place_far_grip (double edge, double page)
{
  return edge < page ? fmin (edge + DISTANCE, page - SCROLL_BAR_WIDTH) : edge + DISTANCE;
}

/* A knob is where its axis meets the map's edge, or the widget's if that edge is out of sight. */
static MwVector
get_knob (const MwCanvasGrips *self, MwMirror axis)
{
  const MwViewport *view = mw_camera_get_view (self->camera);
  MwPoint twice = mw_toolbox_get_axis (self->toolbox); /* in half cells */
  MwVector at = mw_viewport_to_pixel (view, MW_VECTOR (twice.x / 2.0, twice.y / 2.0));

  return axis == MW_MIRROR_ACROSS ? MW_VECTOR (at.x, fmax (view->origin.y, KNOB_RADIUS))
                                  : MW_VECTOR (fmax (view->origin.x, KNOB_RADIUS), at.y);
}

static MwMirror
find_axis (const MwCanvasGrips *self, MwVector pointer)
{
  for (MwMirror axis = MW_MIRROR_ACROSS; axis <= MW_MIRROR_DOWN; axis++)
    {
      MwVector knob = get_knob (self, axis);

      if ((mw_toolbox_get_mirror (self->toolbox) & axis)
          && hypot (pointer.x - knob.x, pointer.y - knob.y) <= REACH + 1)
        return axis;
    }

  return 0;
}

void
mw_canvas_grips_drag_axis (const MwCanvasGrips *self, MwVector pointer)
{
  MwVector position = mw_viewport_to_map (mw_camera_get_view (self->camera), pointer);
  MwPoint axis = mw_toolbox_get_axis (self->toolbox);

  if (self->dragged_axis == MW_MIRROR_ACROSS)
    axis.x = (int) lround (2 * position.x);
  else
    axis.y = (int) lround (2 * position.y);
  mw_toolbox_set_axis (self->toolbox, axis);
}

static gboolean
can_resize (const MwCanvasGrips *self)
{
  return mw_map_get_info (mw_toolbox_get_map (self->toolbox))->clip_funcs != NULL;
}

/* A grip is in the middle of the visible part of its edge. */
static MwVector
get_grip (const MwCanvasGrips *self, MwSide side)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  const MwViewport *view = mw_camera_get_view (self->camera);
  MwVector size = mw_camera_get_size (self->camera), first = view->origin;
  MwVector last = mw_viewport_to_pixel (view, MW_VECTOR (map->width, map->height));
  double x = (fmax (first.x, 0) + fmin (last.x, size.x)) / 2;
  double y = (fmax (first.y, 0) + fmin (last.y, size.y)) / 2;
  const MwVector grips[MW_N_SIDES] = { { x, first.y - DISTANCE },
                                       { place_far_grip (last.x, size.x), y },
                                       { x, place_far_grip (last.y, size.y) },
                                       { first.x - DISTANCE, y } };

  return grips[side];
}

gboolean
mw_canvas_grips_grab (MwCanvasGrips *self, MwVector pointer)
{
  self->resize_start = mw_viewport_to_map (mw_camera_get_view (self->camera), pointer);
  self->dragged_axis = find_axis (self, pointer);
  if (self->dragged_axis != 0)
    return TRUE;
  if (!can_resize (self) || mw_toolbox_can_grab (self->toolbox, self->resize_start))
    return FALSE;

  for (MwSide side = 0; side < MW_N_SIDES && !self->is_resizing; side++)
    {
      MwVector grip = get_grip (self, side);
      double dx = fabs (pointer.x - grip.x), dy = fabs (pointer.y - grip.y);

      self->resized_side = side;
      self->is_resizing = mw_side_is_vertical (side) ? dx <= REACH && dy <= HALF_LENGTH + REACH
                                                     : dy <= REACH && dx <= HALF_LENGTH + REACH;
    }

  return self->is_resizing;
}

const char *
mw_canvas_grips_get_pointer_shape (const MwCanvasGrips *self)
{
  if (self->dragged_axis != 0)
    return self->dragged_axis == MW_MIRROR_ACROSS ? "col-resize" : "row-resize";
  if (self->is_resizing)
    return mw_side_is_vertical (self->resized_side) ? "ew-resize" : "ns-resize";

  return NULL;
}

gboolean
mw_canvas_grips_get_resize_bounds (const MwCanvasGrips *self, MwVector pointer, MwRect *bounds)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  MwVector position = mw_viewport_to_map (mw_camera_get_view (self->camera), pointer);
  MwPoint outwards = mw_point_step (MW_POINT (0, 0), self->resized_side);
  int growth = (int) lround ((position.x - self->resize_start.x) * outwards.x
                             + (position.y - self->resize_start.y) * outwards.y);
  int limit = mw_kind_get_info (map->kind)->max_side;

  bounds->width = CLAMP (map->width + growth * ABS (outwards.x), 1, limit);
  bounds->height = CLAMP (map->height + growth * ABS (outwards.y), 1, limit);
  bounds->x = outwards.x < 0 ? map->width - bounds->width : 0;
  bounds->y = outwards.y < 0 ? map->height - bounds->height : 0;
  return self->is_resizing;
}

/* GTK can tell that such nodes are the same as in the last frame, which it cannot with cairo. */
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
mw_canvas_grips_snapshot (const MwCanvasGrips *self, GtkSnapshot *snapshot, MwColor color)
{
  for (MwSide side = 0; side < MW_N_SIDES && can_resize (self); side++)
    append_pill (snapshot, get_grip (self, side),
                 mw_side_is_vertical (side) ? MW_VECTOR (HALF_WIDTH, HALF_LENGTH)
                                            : MW_VECTOR (HALF_LENGTH, HALF_WIDTH),
                 color, 0.3F);

  for (MwMirror axis = MW_MIRROR_ACROSS; axis <= MW_MIRROR_DOWN; axis++)
    if (mw_toolbox_get_mirror (self->toolbox) & axis)
      append_pill (snapshot, get_knob (self, axis), MW_VECTOR (KNOB_RADIUS, KNOB_RADIUS), MW_ORANGE,
                   1);
}
