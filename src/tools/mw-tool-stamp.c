#include "mw-clip.h"
#include "mw-tool.h"

#include <glib/gi18n.h>
#include <math.h>

MwRect
mw_stamp_get_area (const MwMap *stamp, const MwMap *map, MwVector position)
{
  MwPoint cell = mw_vector_to_cell (position);
  MwRect area = { cell.x - stamp->width / 2, cell.y - stamp->height / 2, stamp->width,
                  stamp->height };

  /* A whole map can only be meant to cover the map. */
  return stamp->width == map->width && stamp->height == map->height ? mw_map_bounds (map) : area;
}

/* Which copy is under @position, counted from the one under the press. */
static MwPoint
get_copy (MwRect first, MwVector position)
{
  return mw_vector_to_cell (
      MW_VECTOR ((position.x - first.x) / first.width, (position.y - first.y) / first.height));
}

/* A drag lays copies edge to edge over the rectangle that it spans. */
static void
use (MwStroke *stroke)
{
  if (stroke->stamp == NULL)
    {
      stroke->refusal = _ ("Copy something first, to stamp with it");
      return;
    }

  MwRect first = mw_stamp_get_area (stroke->stamp, stroke->map, stroke->start);
  MwRect on_map = mw_rect_between (
      get_copy (first, MW_VECTOR (0, 0)),
      get_copy (first, MW_VECTOR (stroke->map->width - 1, stroke->map->height - 1)));
  MwPoint last = get_copy (first, stroke->position);

  if (stroke->under_way && mw_point_equal (last, stroke->spot))
    return;

  stroke->under_way = TRUE;
  stroke->spot = last;
  stroke->selection = MW_RECT (0, 0, 0, 0);
  mw_stroke_rewind (stroke);

  MW_FOR_EACH_CELL (copy, mw_rect_intersect (on_map, mw_rect_between (MW_POINT (0, 0), last)))
    {
      MwRect area = { first.x + copy.x * first.width, first.y + copy.y * first.height, first.width,
                      first.height };

      mw_clip_paste (stroke->map, stroke->stamp, MW_POINT (area.x, area.y));
      stroke->selection =
          mw_rect_union (stroke->selection, mw_rect_intersect (area, mw_map_bounds (stroke->map)));
    }
}

const MwTool mw_tool_stamp = {
  .id = "stamp",
  .name = N_ ("Stamp"),
  .hint = N_ ("Click to place what was copied, or drag to repeat it; X, Y and Z turn it"),
  .icon = "mw-stamp-symbolic",
  .key = "s",
  .ignores_ink = TRUE,
  .moves_blocks = TRUE,
  .use = use,
  .preview = mw_tool_outline_cell,
};
