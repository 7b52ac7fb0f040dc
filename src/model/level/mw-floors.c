#include "mw-floors.h"

#include <glib/gi18n.h>

/* The brushes know this terrain. A @results string gives the new tile for each, in this order. */
static const char terrain[] = " wpc#-";

static gboolean
belongs_to_other_floor (guint8 tile, MwFloor floor)
{
  if (mw_thing_lookup (tile) != NULL)
    return mw_thing_get_floor (tile) != floor;

  return floor == MW_FLOOR_TWO && (tile == MW_TILE_OBSTACLE || tile == MW_TILE_TALL_OBSTACLE);
}

static guint8
look_up_result (const char *results, guint8 tile, MwFloor floor)
{
  guint8 ground = tile == MW_TILE_PLATFORM ? MW_TILE_BRIDGE : mw_tile_get_ground (tile);
  const char *column = memchr (terrain, ground, sizeof terrain - 1);

  /* One character cannot hold both the new terrain and what the other floor has there. */
  if (belongs_to_other_floor (tile, floor))
    return tile;

  return results[column != NULL ? column - terrain : 0];
}

guint8
mw_floor_build_wall (guint8 tile, MwFloor floor)
{
  if (floor == MW_FLOOR_BOTH)
    return MW_TILE_WALL;

  return look_up_result (floor == MW_FLOOR_ONE ? "www##w" : "c#cc#c", tile, floor);
}

guint8
mw_floor_lay_deck (guint8 tile, MwFloor floor)
{
  if (mw_thing_lookup (tile) != NULL)
    return tile;

  return look_up_result ("pwppwp", tile, MW_FLOOR_TWO);
}

guint8
mw_floor_erase (guint8 tile, MwFloor floor)
{
  if (mw_thing_lookup (tile) != NULL
      && (floor == MW_FLOOR_BOTH || floor == mw_thing_get_floor (tile)))
    return mw_tile_get_ground (tile);
  if (floor == MW_FLOOR_BOTH)
    return MW_TILE_EMPTY;
  if (floor == MW_FLOOR_ONE && tile == MW_TILE_PLATFORM)
    return tile;

  return look_up_result (floor == MW_FLOOR_ONE ? " ppcc " : " w  w-", tile, floor);
}

guint8
mw_thing_put_on (guint8 thing, guint8 tile)
{
  guint8 ground = mw_tile_get_ground (tile);

  if (ground == MW_TILE_EMPTY)
    return mw_thing_on_floor (thing, MW_FLOOR_ONE);

  return ground == MW_TILE_TERRACE ? mw_thing_on_floor (thing, MW_FLOOR_TWO) : 0;
}

MwFloor
mw_floor_for_thing (guint8 tile, MwFloor active)
{
  guint8 ground = mw_tile_get_ground (tile);

  if (active != MW_FLOOR_BOTH)
    return active;

  return ground == MW_TILE_TERRACE || ground == MW_TILE_BRIDGE || ground == MW_TILE_PLATFORM
             ? MW_FLOOR_TWO
             : MW_FLOOR_ONE;
}

/* The format has no wall on Floor 1 without a top. That top comes with the wall, so it does not
 * count as a change to Floor 2. */
static gboolean
is_only_a_wall_top (const MwFloors *floors, guint8 from, guint8 to)
{
  return floors->active == MW_FLOOR_ONE && to == MW_TILE_TERRACE
         && mw_tile_get_slice (from, MW_FLOOR_TWO) == MW_TILE_EMPTY;
}

gboolean
mw_floors_is_protected (const MwFloors *floors, MwFloor floor)
{
  return floors->locked[floor] || floors->hidden[floor];
}

const char *
mw_floors_check_change (const MwFloors *floors, guint8 from, guint8 to)
{
  static const char *const locked[] = { N_ ("Floor 1 is locked"), N_ ("Floor 2 is locked") };
  static const char *const hidden[] = { N_ ("Floor 1 is hidden"), N_ ("Floor 2 is hidden") };

  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    {
      gboolean changes = mw_tile_get_slice (from, floor) != mw_tile_get_slice (to, floor)
                         || (floor == floors->active && from != to);

      if (mw_floors_is_protected (floors, floor) && changes
          && !(floor == MW_FLOOR_TWO && is_only_a_wall_top (floors, from, to)))
        return _ (floors->locked[floor] ? locked[floor] : hidden[floor]);
    }

  return NULL;
}
