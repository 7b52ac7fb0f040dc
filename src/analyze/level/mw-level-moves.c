#include "mw-level-moves.h"

#define NO_LANDING (-1)
#define NO_JUMP (-1.0)
#define MAX_RISE 2

/* The widest gap for each change of height, from +2 down to -4. */
static const double gaps[MW_N_SKILLS][7] = {
  [MW_SKILL_WALK] = { NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP },
  [MW_SKILL_JUMP] = { NO_JUMP, NO_JUMP, 1, 2, 2.5, 3, 3.5 },
  [MW_SKILL_BLAST] = { NO_JUMP, 2, 3, 4, 4.5, 5, 5.5 },
  [MW_SKILL_CHAINED_BLASTS] = { 2, 5, 6, 7, 7.5, 8, 8 },
};

void
mw_terrain_init (MwTerrain *terrain, const MwMap *level)
{
  terrain->level = level;

  for (int symbol = 0; symbol < 256; symbol++)
    {
      const MwTile *tile = mw_terrain_lookup (
          mw_tile_is_known (symbol) ? mw_tile_get_ground (symbol) : MW_TILE_VOID);

      terrain->free[symbol] = tile->free_heights;
      terrain->stands[symbol] = tile->standing_heights;
    }
}

MwFooting
mw_footing_of_thing (const MwMap *level, MwPoint cell)
{
  return (MwFooting){ cell, mw_thing_get_floor (mw_map_get (level, cell)) == MW_FLOOR_TWO
                                ? MW_FLOOR_TWO_HEIGHT
                                : 0 };
}

static gboolean
is_free (const MwTerrain *terrain, MwPoint cell, int height)
{
  return (terrain->free[mw_map_get (terrain->level, cell)] >> height & 1) != 0;
}

static gboolean
is_elevator (const MwTerrain *terrain, MwPoint cell)
{
  return mw_map_get (terrain->level, cell) == MW_TILE_ELEVATOR;
}

/* An elevator is always met at the bottom. */
static int
land (const MwTerrain *terrain, MwPoint cell, int height)
{
  if (is_elevator (terrain, cell))
    return 0;

  for (; height >= 0 && is_free (terrain, cell, height); height--)
    if (terrain->stands[mw_map_get (terrain->level, cell)] >> height & 1)
      return height;

  return NO_LANDING;
}

gboolean
mw_can_walk (const MwTerrain *terrain, MwFooting from, MwFooting to)
{
  int distance = ABS (to.cell.x - from.cell.x) + ABS (to.cell.y - from.cell.y);

  if (distance == 0)
    return is_elevator (terrain, from.cell) && to.height == from.height + 1;

  return distance == 1 && land (terrain, to.cell, from.height) == to.height;
}

/* Follows the cells that the line from centre to centre crosses, sinking where it must. */
static gboolean
way_is_clear (const MwTerrain *terrain, MwFooting from, MwFooting to, gboolean across_first)
{
  int dx = to.cell.x - from.cell.x, dy = to.cell.y - from.cell.y;
  int height = MAX (from.height, to.height);
  MwPoint cell = from.cell;

  for (int x = 0, y = 0; x < ABS (dx) || y < ABS (dy);)
    {
      int lead = (2 * x + 1) * ABS (dy) - (2 * y + 1) * ABS (dx);
      gboolean across = lead != 0 ? lead < 0 : across_first;
      MwPoint next = across ? MW_POINT (cell.x + (dx > 0 ? 1 : -1), cell.y)
                            : MW_POINT (cell.x, cell.y + (dy > 0 ? 1 : -1));

      while (!is_free (terrain, next, height))
        if (--height < to.height || !is_free (terrain, cell, height))
          return FALSE;

      cell = next;
      x += across;
      y += !across;
    }

  return land (terrain, to.cell, height) == to.height;
}

gboolean
mw_can_jump (const MwTerrain *terrain, MwFooting from, MwFooting to, MwSkill skill)
{
  int rise = to.height - from.height;
  int gap_x = MAX (ABS (to.cell.x - from.cell.x) - 1, 0),
      gap_y = MAX (ABS (to.cell.y - from.cell.y) - 1, 0);
  double widest = rise <= MAX_RISE ? gaps[skill][MAX_RISE - rise] : NO_JUMP;

  if (widest < 0 || gap_x * gap_x + gap_y * gap_y > widest * widest
      || mw_point_equal (from.cell, to.cell))
    return FALSE;

  for (int height = from.height; height <= to.height; height++)
    if (!is_free (terrain, from.cell, height))
      return FALSE;

  return way_is_clear (terrain, from, to, TRUE) || way_is_clear (terrain, from, to, FALSE);
}
