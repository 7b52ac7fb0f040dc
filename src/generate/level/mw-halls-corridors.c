#include "mw-halls.h"

#define TRIES 30
#define MAX_DROP_BRIDGE 2

/* A path leads from a cell in one hall to a cell in another. */
typedef struct
{
  MwPoint cells[2 * MW_GAME_MAX_SIDE];
  int first; /* index of the first cell outside the first hall */
  int entry; /* index of the first cell in the second hall */
  int end;   /* index past the last cell */
  MwFloor floor;
} Path;

static MwPoint
random_cell (const MwHall *hall, MwRandom *random)
{
  for (;;)
    {
      MwPoint cell = mw_random_cell (random, hall->area);

      if (mw_hall_contains (hall, cell))
        return cell;
    }
}

static void
random_path (Path *path, const MwHall *from, const MwHall *to, MwRandom *random)
{
  MwPoint cell = random_cell (from, random), goal = random_cell (to, random);
  gboolean across_first = mw_random_chance (random, 50);

  path->first = path->entry = 0;
  for (path->end = 0; path->entry == 0 || mw_hall_contains (to, cell);)
    {
      path->cells[path->end++] = cell;
      if (mw_hall_contains (from, cell))
        path->first = path->end;
      else if (path->entry == 0 && mw_hall_contains (to, cell))
        path->entry = path->end - 1;

      if (mw_point_equal (cell, goal))
        break;
      if (cell.x != goal.x && (across_first || cell.y == goal.y))
        cell.x += goal.x > cell.x ? 1 : -1;
      else
        cell.y += goal.y > cell.y ? 1 : -1;
    }
}

static gboolean
is_clear (const MwMap *level, const Path *path, int index)
{
  MwPoint cell = path->cells[index];
  guint8 tile = mw_map_get (level, cell);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);
      guint8 beside = mw_map_get (level, next);

      if (!mw_point_equal (next, path->cells[index - 1])
          && (index + 1 == path->end || !mw_point_equal (next, path->cells[index + 1]))
          && (tile == MW_TILE_ROCK ? beside != MW_TILE_ROCK
                                   : mw_tile_has_floor (beside, path->floor)))
        return FALSE;
    }

  return tile == MW_TILE_ROCK
         || (mw_tile_has_floor (tile, !path->floor) && !mw_tile_has_floor (tile, path->floor));
}

/* A pit needs rock, and a straight run-up on both sides. Returns 0 if there is no such place. */
static int
find_pit (const MwMap *level, const Path *path)
{
  for (int i = path->first + 1; i + 1 < path->entry; i++)
    {
      MwRect run = mw_rect_between (path->cells[i - 2], path->cells[i + 2]);

      if (MIN (run.width, run.height) == 1 && mw_map_get (level, path->cells[i - 1]) == MW_TILE_ROCK
          && mw_map_get (level, path->cells[i]) == MW_TILE_ROCK
          && mw_map_get (level, path->cells[i + 1]) == MW_TILE_ROCK)
        return i;
    }

  return 0;
}

/* Between floors, a corridor either comes down at once, or enters the lower hall as a bridge. */
static gboolean
try_corridor (MwMap *level, const MwHall *from, const MwHall *to, MwCorridorKind kind,
              MwRandom *random)
{
  Path path = { 0 };

  random_path (&path, from, to, random);
  path.floor = kind == MW_CORRIDOR_PLAIN && mw_random_chance (random, 25) ? to->floor : from->floor;

  int end = path.floor == to->floor    ? path.entry
            : kind == MW_CORRIDOR_DROP ? MIN (path.end, path.entry + MAX_DROP_BRIDGE)
                                       : path.end;
  int pit = kind == MW_CORRIDOR_JUMP ? find_pit (level, &path) : 0;
  int elevator = from->floor == to->floor || kind == MW_CORRIDOR_DROP ? 0
                 : path.floor == to->floor                            ? path.first
                                                                      : end - 1;
  guint8 paving = path.floor == MW_FLOOR_ONE && pit == 0 && mw_random_chance (random, 50)
                      ? MW_TILE_TUNNEL
                      : mw_floor_get_ground (path.floor);

  if (path.entry == path.first || (kind == MW_CORRIDOR_JUMP && pit == 0))
    return FALSE;
  for (int i = path.first; i < end; i++)
    if (!is_clear (level, &path, i))
      return FALSE;

  for (int i = path.first; i < end; i++)
    mw_map_set (level, path.cells[i],
                i == pit                                            ? MW_TILE_VOID
                : i == elevator                                     ? MW_TILE_ELEVATOR
                : mw_map_get (level, path.cells[i]) == MW_TILE_ROCK ? paving
                                                                    : MW_TILE_BRIDGE);

  return TRUE;
}

gboolean
mw_halls_dig_corridor (MwMap *level, const MwHall *from, const MwHall *to, MwCorridorKind kind,
                       MwRandom *random)
{
  const MwHall *upper = from->floor >= to->floor ? from : to, *lower = upper == from ? to : from;

  for (int tries = 0; tries < TRIES; tries++)
    if (try_corridor (level, upper, lower, kind, random))
      return TRUE;

  return FALSE;
}

gboolean
mw_halls_dig_secret (MwMap *level, const MwHall *hall, gboolean has_loot, MwRandom *random)
{
  for (int tries = 0; tries < TRIES && hall->floor == MW_FLOOR_ONE; tries++)
    {
      MwSide side = mw_random_below (random, MW_N_SIDES),
             aside = (side + 1 + tries % 2 * 2) % MW_N_SIDES;
      MwPoint mouth = random_cell (hall, random);

      while (mw_hall_contains (hall, mw_point_step (mouth, side)))
        mouth = mw_point_step (mouth, side);

      /* The closet is round a corner, out of sight. */
      MwPoint crawlway = mw_point_step (mouth, side), bend = mw_point_step (crawlway, side);
      MwPoint near = mw_point_step (bend, aside), far = mw_point_step (near, aside);
      MwPoint pillar = mw_point_step (mouth, mw_side_opposite (side));
      gboolean fits = mw_map_get (level, mouth) == MW_TILE_EMPTY;

      MW_FOR_EACH_CELL (cell, mw_rect_grow (mw_rect_between (bend, far), 1))
        fits &= mw_level_get (level, cell) == MW_TILE_ROCK;
      if (!fits)
        continue;

      if (mw_level_is_open_ground (level, pillar))
        mw_map_set (level, pillar, MW_TILE_WALL);
      mw_map_set (level, crawlway, MW_TILE_PLATFORM);
      mw_map_set (level, bend, MW_TILE_TUNNEL);
      mw_map_set (level, near, has_loot ? MW_THING_HEALTH : MW_TILE_EMPTY);
      mw_map_set (level, far, has_loot ? MW_THING_LASER : MW_TILE_EMPTY);
      return TRUE;
    }

  return FALSE;
}
