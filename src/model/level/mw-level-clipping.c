/* A piece of a level carries the start direction if it carries the start. */

#include "mw-clip.h"
#include "mw-level.h"
#include "mw-reshape.h"

#include <math.h>

/* Less than this is only the dial's way of writing zero. */
#define SLIGHT 0.005

static gboolean
find_mark (const MwMap *level, MwRole role, MwPoint *cell)
{
  return mw_level_find_last (level, mw_thing_for_role (role), cell);
}

static void
face (MwMap *level, MwVector facing)
{
  MwVector present = mw_level_get_intended_facing (level);

  if (hypot (present.x - facing.x, present.y - facing.y) > SLIGHT)
    mw_level_set_facing (level, MW_VECTOR (fabs (facing.x) < SLIGHT ? 0 : facing.x,
                                           fabs (facing.y) < SLIGHT ? 0 : facing.y));
}

static void
copied (MwMap *clip, const MwMap *level, const MwRegion *area)
{
  MwPoint start;

  /* A start that lies beside the piece is not the piece's. */
  if (area->mask != NULL)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (clip))
      if (!mw_region_contains (area, mw_point_add (cell, mw_rect_corner (area->bounds))))
        mw_map_set (clip, cell, MW_TILE_VOID);

  if (mw_map_area (clip) == mw_map_area (level))
    mw_map_adopt_attributes (clip, level);
  else if (find_mark (clip, MW_START, &start))
    face (clip, mw_level_get_intended_facing (level));
}

static void
turned (MwMap *result, const MwMap *clip, MwTurn turn)
{
  MwVector old = mw_level_get_intended_facing (clip);
  const MwVector facings[] = {
    [MW_FLIP_ACROSS] = { -old.x, old.y },
    [MW_FLIP_DOWN] = { old.x, -old.y },
    [MW_ROTATE_RIGHT] = { -old.y, old.x },
    [MW_ROTATE_LEFT] = { old.y, -old.x },
  };
  MwPoint start;

  if (find_mark (clip, MW_START, &start))
    face (result, facings[turn]);
}

static void
clear (MwMap *level, const MwRegion *area)
{
  MW_FOR_EACH_IN_REGION (cell, area)
    mw_map_set (level, cell, MW_TILE_EMPTY);
}

static void
heal (MwMap *level, const MwRegion *area, const int tally[256])
{
  static const guint8 fillers[] = { MW_TILE_VOID, MW_TILE_WALL, MW_TILE_EMPTY, MW_TILE_TERRACE };
  int by_ground[256] = { 0 };
  guint8 best = MW_TILE_EMPTY;

  for (int tile = 0; tile < 256; tile++)
    by_ground[mw_tile_get_ground (tile)] += tally[tile];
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
        face (level, mw_level_get_intended_facing (clip));
    }

  MW_FOR_EACH_IN_REGION (cell, area)
    mw_map_set (level, cell, mw_map_get (clip, mw_point_subtract (cell, corner)));
}

/* Of the two tiles that a new one parts, the higher goes on, so that a way stays a way. */
static int
rank_for_stretching (guint8 ground)
{
  if (ground == MW_TILE_EMPTY || ground == MW_TILE_TERRACE)
    return 4;
  if (ground == MW_TILE_BRIDGE || ground == MW_TILE_TUNNEL)
    return 3;

  return ground == MW_TILE_WALL;
}

/* New rows and columns continue the terrain on one of their sides, so no floor is invented. */
static void
reshaped (MwMap *result, const MwMap *level, const MwReshape *reshape)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (result))
    {
      MwPoint sides[2];

      if (!mw_reshape_get_parted (reshape, cell, sides))
        continue;

      guint8 before = mw_tile_get_ground (mw_map_get (level, sides[0])),
             after = mw_tile_get_ground (mw_map_get (level, sides[1]));
      gboolean is_rim = (before == MW_TILE_VOID) != (after == MW_TILE_VOID);

      /* At a rim, the side that the user had pointed at goes on. */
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

const MwClipFuncs mw_level_clip_funcs = { copied, turned, reshaped,    paste,
                                          clear,  heal,   has_content, find_mark };
