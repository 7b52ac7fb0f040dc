/* This file copies, pastes, transforms and resizes levels. The start direction follows the
 * start, and notes follow their tiles. */

#include "mw-clip.h"
#include "mw-level.h"
#include "mw-notes.h"
#include "mw-reshape.h"

#include <math.h>

/* A direction cannot hold an exact 0, so a component below this stands for 0. */
#define FACING_TOLERANCE 0.005

static gboolean
find_mark (const MwMap *level, MwRole role, MwPoint *cell)
{
  return mw_level_find_last (level, mw_thing_for_role (role), cell);
}

static void
set_facing_if_changed (MwMap *level, MwVector facing)
{
  MwVector current = mw_level_get_intended_facing (level);

  if (hypot (current.x - facing.x, current.y - facing.y) > FACING_TOLERANCE)
    mw_level_set_facing (level, MW_VECTOR (fabs (facing.x) < FACING_TOLERANCE ? 0 : facing.x,
                                           fabs (facing.y) < FACING_TOLERANCE ? 0 : facing.y));
}

static void
copied (MwMap *clip, const MwMap *level, const MwRegion *area)
{
  MwPoint start;

  /* Cells outside the mask are cleared, so that a start among them is not copied. */
  if (area->mask != NULL)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (clip))
      if (!mw_region_contains (area, mw_point_add (cell, mw_rect_corner (area->bounds))))
        mw_map_set (clip, cell, MW_TILE_VOID);

  if (mw_map_area (clip) == mw_map_area (level))
    mw_map_copy_attributes (clip, level);
  else if (find_mark (clip, MW_START, &start))
    set_facing_if_changed (clip, mw_level_get_intended_facing (level));
}

typedef struct
{
  MwTransform transform;
  MwPoint size;
} Turn;

static MwPoint
turn_cell (MwPoint cell, gconstpointer data)
{
  const Turn *turn = data;

  return mw_transform_cell (turn->transform, turn->size, cell);
}

static void
transformed (MwMap *result, const MwMap *clip, MwTransform transform)
{
  MwVector old = mw_level_get_intended_facing (clip);
  const MwVector facings[] = {
    [MW_FLIP_HORIZONTAL] = { -old.x, old.y },
    [MW_FLIP_VERTICAL] = { old.x, -old.y },
    [MW_ROTATE_RIGHT] = { -old.y, old.x },
    [MW_ROTATE_LEFT] = { old.y, -old.x },
  };
  MwPoint start;

  if (find_mark (clip, MW_START, &start))
    set_facing_if_changed (result, facings[transform]);
  mw_level_move_notes (result, turn_cell, &(Turn){ transform, { clip->width, clip->height } });
}

static void
clear (MwMap *level, const MwRegion *area)
{
  MW_FOR_EACH_IN_REGION (cell, area)
    mw_map_set (level, cell, MW_TILE_EMPTY);
}

static void
fill_gap (MwMap *level, const MwRegion *area, const int counts[256])
{
  static const guint8 fillers[] = { MW_TILE_VOID, MW_TILE_WALL, MW_TILE_EMPTY, MW_TILE_TERRACE };
  int by_ground[256] = { 0 };
  guint8 best = MW_TILE_EMPTY;

  for (int tile = 0; tile < 256; tile++)
    by_ground[mw_tile_get_ground (tile)] += counts[tile];
  for (guint i = 0; i < G_N_ELEMENTS (fillers); i++)
    if (by_ground[fillers[i]] > by_ground[best])
      best = fillers[i];

  MW_FOR_EACH_IN_REGION (cell, area)
    mw_map_set (level, cell, best);
}

static void
paste (MwMap *level, const MwMap *clip, MwPoint corner, const MwRegion *area)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwPoint cell;

      if (!find_mark (clip, role, &cell) || !mw_region_contains (area, mw_point_add (cell, corner)))
        continue;

      mw_level_remove_all (level, mw_thing_for_role (role));
      if (role == MW_START)
        set_facing_if_changed (level, mw_level_get_intended_facing (clip));
    }

  MW_FOR_EACH_IN_REGION (cell, area)
    mw_map_set (level, cell, mw_map_get (clip, mw_point_subtract (cell, corner)));
}

/* An inserted tile copies the neighbour with the higher rank, so that paths stay passable. */
static int
rank_for_stretching (guint8 ground)
{
  if (ground == MW_TILE_EMPTY || ground == MW_TILE_TERRACE)
    return 4;
  if (ground == MW_TILE_BRIDGE || ground == MW_TILE_TUNNEL)
    return 3;

  return ground == MW_TILE_WALL;
}

/* A note whose tile is cut off is not lost: it goes to the nearest tile that stays. */
static MwPoint
reshape_cell (MwPoint cell, gconstpointer data)
{
  const MwReshape *reshape = data;

  if (cell.x >= reshape->splice.x)
    cell.x = MAX (cell.x + reshape->added.x, reshape->splice.x);
  if (cell.y >= reshape->splice.y)
    cell.y = MAX (cell.y + reshape->added.y, reshape->splice.y);

  return mw_point_subtract (cell, mw_rect_corner (reshape->bounds));
}

/* New rows and columns continue the terrain on one of their sides, so no floor is invented. */
static void
reshaped (MwMap *result, const MwMap *level, const MwReshape *reshape)
{
  mw_level_move_notes (result, reshape_cell, reshape);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (result))
    {
      MwPoint sides[2];

      if (!mw_reshape_get_neighbours (reshape, cell, sides))
        continue;

      guint8 before = mw_tile_get_ground (mw_map_get (level, sides[0])),
             after = mw_tile_get_ground (mw_map_get (level, sides[1]));
      gboolean is_rim = (before == MW_TILE_VOID) != (after == MW_TILE_VOID);

      /* At the edge of the void, the new tile continues the side that the user pointed at. */
      if (is_rim)
        mw_map_set (result, cell, reshape->continues_after ? after : before);
      else
        mw_map_set (result, cell,
                    rank_for_stretching (after) > rank_for_stretching (before) ? after : before);
    }
}

static gboolean
has_content (const MwMap *level, MwPoint cell)
{
  return mw_map_get (level, cell) != MW_TILE_VOID;
}

const MwClipFuncs mw_level_clip_funcs = { copied, transformed, reshaped,    paste,
                                          clear,  fill_gap,    has_content, find_mark };
