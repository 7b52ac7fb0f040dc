#include "mw-tool.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean has_drawn;
  MwPoint last_copy;
} State;

/* Returns the cells that the copy under the press covers. */
static MwRect
get_first_area (const MwStroke *stroke)
{
  const MwMap *stamp = stroke->stamp->map, *map = stroke->map;
  MwPoint cell = mw_vector_to_cell (stroke->start);
  MwRect area = { cell.x - stamp->width / 2, cell.y - stamp->height / 2, stamp->width,
                  stamp->height };

  /* A stamp of the map's own size is aligned with the map. */
  return stamp->width == map->width && stamp->height == map->height ? mw_map_bounds (map) : area;
}

/* Returns the column and row of the copy under @position, counted from the first copy. */
static MwPoint
get_copy (MwRect first, MwVector position)
{
  return mw_vector_to_cell (
      MW_VECTOR ((position.x - first.x) / first.width, (position.y - first.y) / first.height));
}

/* A drag lays copies edge to edge over the rectangle that it spans. */
static MwRect
get_copies (const MwStroke *stroke)
{
  MwRect first = get_first_area (stroke);
  MwRect on_map = mw_rect_between (
      get_copy (first, MW_VECTOR (0, 0)),
      get_copy (first, MW_VECTOR (stroke->map->width - 1, stroke->map->height - 1)));

  return mw_rect_intersect (on_map,
                            mw_rect_between (MW_POINT (0, 0), get_copy (first, stroke->position)));
}

static MwRect
get_area (const MwStroke *stroke, MwRect copies)
{
  MwRect first = get_first_area (stroke);

  return MW_RECT (first.x + copies.x * first.width, first.y + copies.y * first.height,
                  copies.width * first.width, copies.height * first.height);
}

/* A paste is placed once and then selected, unless Shift keeps it as a stamp. */
static gboolean
is_placed_once (const MwStroke *stroke)
{
  return stroke->stamp_is_paste && !(stroke->flags & MW_PRESS_SHIFT);
}

static void
draw (MwStroke *stroke)
{
  MwRect copies = get_copies (stroke);

  if (is_placed_once (stroke) && mw_rect_area (copies) == 1)
    {
      mw_outcome_float (&stroke->outcome,
                        mw_floating_put (stroke->map, stroke->stamp,
                                         mw_rect_corner (get_area (stroke, copies)), NULL));
      return;
    }

  MW_FOR_EACH_CELL (copy, copies)
    if (mw_progress_report (stroke->progress, copy.y - copies.y, copies.height, NULL))
      mw_clip_paste (stroke->map, stroke->stamp,
                     mw_rect_corner (get_area (stroke, mw_rect_between (copy, copy))));
}

static void
update (MwStroke *stroke)
{
  State *state = stroke->state;

  if (stroke->stamp == NULL)
    {
      stroke->outcome.notification = _ ("Choose a stamp in the palette, or copy something");
      return;
    }

  MwPoint last = get_copy (get_first_area (stroke), stroke->position);
  MwRect area = get_area (stroke, get_copies (stroke));

  if (state->has_drawn && !stroke->released && mw_point_equal (last, state->last_copy))
    return;

  *state = (State){ TRUE, last };
  mw_outcome_clear (&stroke->outcome);
  mw_stroke_redraw (stroke, draw, area, mw_rect_area (area));
}

static void
end (MwStroke *stroke)
{
  if (!is_placed_once (stroke))
    return;

  MwRegion area = MW_REGION (get_area (stroke, get_copies (stroke)));

  if (stroke->outcome.floating == NULL)
    mw_outcome_select (&stroke->outcome, mw_region_crop (&area, mw_map_bounds (stroke->map)));

  stroke->outcome.next_tool = "select";
}

static void
preview (const MwStroke *stroke, const MwOverlay *overlay)
{
  if (stroke->stamp == NULL)
    {
      mw_tool_outline_cell (stroke, overlay);
      return;
    }

  MwRect area = get_first_area (stroke);

  mw_overlay_paint_clip (overlay, stroke->stamp, mw_rect_corner (area), 0.85);
  mw_overlay_outline (overlay, area);
}

const MwTool mw_tool_stamp = {
  .id = "stamp",
  .name = N_ ("Stamp"),
  .hint = N_ ("Click to place the stamp, or drag to repeat it; X, Y and Z turn it"),
  .icon = "mw-stamp-symbolic",
  .key = "s",
  .kinds = MW_SQUARE_MAPS,
  .ignores_ink = TRUE,
  .moves_pieces = TRUE,
  .has_menu = TRUE,
  .uses_stamp = TRUE,
  .state_size = sizeof (State),
  .update = update,
  .end = end,
  .preview = preview,
};
