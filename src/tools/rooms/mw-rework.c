/* Gives up tiles with their walls, and finds new places for the things that stood on them. */

#include "mw-rework.h"

#include "mw-floors.h"
#include "mw-level-moves.h"

#include <glib/gi18n.h>

/* A wall of up to this thickness goes whole. */
#define WALL_DEPTH 3

void
mw_rework_init (MwRework *work, const MwSite *site, guint8 background)
{
  const MwLabels *labels = &site->layout->labels;
  gsize size = mw_rect_area (labels->bounds) * sizeof *labels->rooms;

  *work = (MwRework){
    .site = site,
    .background = background,
    .is_pit = site->layout->is_pit,
    .wall_depth = WALL_DEPTH,
    .map = mw_map_copy (site->map),
    .labels = { labels->bounds,
                g_memdup2 (labels->rooms, size),
                { g_memdup2 (labels->corridors[MW_FLOOR_ONE], size),
                  g_memdup2 (labels->corridors[MW_FLOOR_TWO], size) } },
    .links = g_array_new (FALSE, FALSE, sizeof (MwLink)),
    .loose_things = g_array_new (FALSE, FALSE, sizeof (MwLooseThing)),
  };
}

void
mw_rework_clear (MwRework *work)
{
  g_clear_pointer (&work->map, mw_map_free);
  mw_labels_clear (&work->labels);
  g_array_unref (work->links);
  g_array_unref (work->loose_things);
}

gboolean
mw_rework_refuse (MwRework *work, const char *reason, const MwPoint *obstacle)
{
  work->refusal = reason;
  if (obstacle != NULL)
    work->obstacle = mw_rect_around (*obstacle, 0);

  return FALSE;
}

gboolean
mw_rework_is_taken (const MwRework *work, MwPoint cell)
{
  return mw_labels_get_room (&work->labels, cell) != 0
         || mw_tile_is_open (mw_level_get (work->map, cell));
}

/* Walks from @cell towards @side out of everything built, and returns the number of steps. */
static int
measure_way_out (const MwSite *site, MwPoint cell, MwSide side, gboolean *ends_at_wall)
{
  int steps = 0;

  for (; mw_tile_is_open (mw_level_get (site->map, cell))
         || mw_labels_get_room (&site->layout->labels, cell) != 0;
       steps++)
    cell = mw_point_step (cell, side);

  *ends_at_wall |= mw_level_get (site->map, cell) == MW_TILE_WALL;
  return steps;
}

/* The shorter way across decides, since the longer one follows a corridor. */
gboolean
mw_rework_was_walled (const MwRework *work, MwPoint cell)
{
  int spans[2] = { 0, 0 };
  gboolean has_wall[2] = { FALSE, FALSE };

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    spans[side % 2] += measure_way_out (work->site, cell, side, &has_wall[side % 2]);

  return (spans[0] <= spans[1] && has_wall[0]) || (spans[1] <= spans[0] && has_wall[1]);
}

gboolean
mw_tile_has_ground (guint8 tile, MwFloor floor)
{
  const MwTile *terrain = mw_terrain_lookup (mw_tile_get_ground (tile));

  return terrain != NULL
         && (terrain->standing_heights >> (floor == MW_FLOOR_TWO ? MW_FLOOR_TWO_HEIGHT : 0) & 1);
}

void
mw_rework_lift_thing (MwRework *work, MwPoint cell)
{
  MwLooseThing thing = { cell, mw_map_get (work->map, cell),
                         mw_labels_get_room (&work->labels, cell) };

  if (mw_thing_lookup (thing.tile) == NULL)
    return;

  g_array_append_val (work->loose_things, thing);
  mw_level_remove_thing (work->map, cell);
}

/* A pit of a room goes with that room, and any other pit stays. */
static gboolean
is_pit (const MwRework *work, MwPoint cell)
{
  return work->is_pit[mw_map_index (work->map, cell)]
         && mw_map_get (work->map, cell) == MW_TILE_VOID
         && mw_labels_get_room (&work->labels, cell)
                == mw_labels_get_room (&work->site->layout->labels, cell);
}

static gboolean
is_near_open_space (const MwRework *work, MwPoint cell, int distance)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, distance))
    if (mw_tile_is_open (mw_map_get (work->map, near)) || is_pit (work, near))
      return TRUE;

  return FALSE;
}

/* A wall stays if something open is as near to it as the erased @cell is. */
static void
erase_walls_around (MwRework *work, MwPoint cell)
{
  MW_FOR_EACH_CELL (wall,
                    mw_rect_intersect (mw_rect_around (cell, work->wall_depth), work->site->usable))
    {
      int distance = MAX (ABS (wall.x - cell.x), ABS (wall.y - cell.y));

      if (mw_map_get (work->map, wall) == MW_TILE_WALL && !mw_rework_is_taken (work, wall)
          && !is_near_open_space (work, wall, MAX (distance, 1)))
        mw_map_set (work->map, wall, work->background);
    }
}

void
mw_rework_erase (MwRework *work, const GArray *cells)
{
  MW_FOR_EACH_POINT (cell, cells)
    {
      guint index = mw_map_index (work->map, *cell);

      work->map->cells[index] = work->background;
      work->labels.rooms[index] = 0;
      for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
        work->labels.corridors[floor][index] = 0;
    }

  MW_FOR_EACH_POINT (cell, cells)
    {
      if (is_near_open_space (work, *cell, 1) && mw_rework_was_walled (work, *cell))
        mw_map_set (work->map, *cell, MW_TILE_WALL);
      if (work->background != MW_TILE_WALL)
        erase_walls_around (work, *cell);
    }
}

/* A thing from a room prefers that room, and one from a corridor prefers a corridor. */
static gboolean
settle (MwRework *work, const MwLooseThing *thing)
{
  enum
  {
    REACH = 24
  };
  int least_cost = G_MAXINT;
  MwPoint best = thing->cell;

  MW_FOR_EACH_CELL (cell, mw_rect_intersect (mw_rect_around (best, REACH), work->site->usable))
    {
      guint8 tile = mw_map_get (work->map, cell);

      if (tile != MW_TILE_EMPTY && tile != MW_TILE_TERRACE)
        continue;

      int cost = mw_point_distance (cell, thing->cell)
                 + (mw_labels_get_room (&work->labels, cell) != thing->room) * 2 * REACH;

      if (cost < least_cost)
        {
          least_cost = cost;
          best = cell;
        }
    }

  if (least_cost == G_MAXINT)
    return mw_rework_refuse (work, _ ("There would be no free tile for a thing"), &thing->cell);

  mw_map_set (work->map, best, mw_thing_put_on (thing->tile, mw_map_get (work->map, best)));
  return TRUE;
}

gboolean
mw_rework_settle_things (MwRework *work)
{
  /* A thing whose own tile is there again keeps it, so those come first. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = work->loose_things->len; i-- > 0;)
      {
        const MwLooseThing *thing = &g_array_index (work->loose_things, MwLooseThing, i);

        if (pass == 0 && mw_thing_put_on (thing->tile, mw_map_get (work->map, thing->cell)) == 0)
          continue;
        if (!settle (work, thing))
          return FALSE;

        g_array_remove_index_fast (work->loose_things, i);
      }

  return TRUE;
}
