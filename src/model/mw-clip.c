#include "mw-clip.h"

static const MwClipping *
get_clipping (const MwMap *map)
{
  return mw_kind_get_info (map->kind)->clipping;
}

MwMap *
mw_clip_copy (const MwMap *map, MwRect area)
{
  MwMap *clip = mw_map_new_filled (map->kind, area.width, area.height, 0);

  for (int y = 0; y < area.height; y++)
    memcpy (clip->cells + y * area.width,
            map->cells + mw_map_index (map, MW_POINT (area.x, area.y + y)), area.width);

  get_clipping (map)->copied (clip, map, area);
  return clip;
}

void
mw_clip_paste (MwMap *map, const MwMap *clip, MwPoint corner)
{
  g_return_if_fail (map->kind == clip->kind);

  get_clipping (map)->paste (
      map, clip, corner,
      mw_rect_intersect (mw_map_bounds (map),
                         MW_RECT (corner.x, corner.y, clip->width, clip->height)));
}

void
mw_clip_clear (MwMap *map, MwRect area)
{
  get_clipping (map)->clear (map, mw_rect_intersect (mw_map_bounds (map), area));
}

MwVector
mw_turn_direction (MwTurn turn, MwVector direction)
{
  const MwVector turned[] = {
    [MW_FLIP_ACROSS] = { -direction.x, direction.y },
    [MW_FLIP_DOWN] = { direction.x, -direction.y },
    [MW_ROTATE_RIGHT] = { -direction.y, direction.x },
    [MW_ROTATE_LEFT] = { direction.y, -direction.x },
  };

  return turned[turn];
}

MwPoint
mw_turn_cell (MwTurn turn, const MwMap *clip, MwPoint cell)
{
  int from_right = clip->width - 1 - cell.x, from_bottom = clip->height - 1 - cell.y;
  const MwPoint turned[] = {
    [MW_FLIP_ACROSS] = { from_right, cell.y },
    [MW_FLIP_DOWN] = { cell.x, from_bottom },
    [MW_ROTATE_RIGHT] = { from_bottom, cell.x },
    [MW_ROTATE_LEFT] = { cell.y, from_right },
  };

  return turned[turn];
}

MwMap *
mw_clip_turn (const MwMap *clip, MwTurn turn)
{
  gboolean rotates = turn == MW_ROTATE_RIGHT || turn == MW_ROTATE_LEFT;
  MwMap *turned = mw_map_new_filled (clip->kind, rotates ? clip->height : clip->width,
                                     rotates ? clip->width : clip->height, 0);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (clip))
    turned->cells[mw_map_index (turned, mw_turn_cell (turn, clip, cell))] = mw_map_get (clip, cell);

  turned->properties = mw_properties_copy (&clip->properties);
  get_clipping (clip)->turned (turned, clip, turn);
  return turned;
}
