#include "mw-world.h"

#include "mw-lattice.h"
#include "mw-level-caps.h"

#define FLOOR_AND_CEILING (1U | 1U << (MW_N_CUBES - 1))

/* This cannot use mw_level_from_maze(), because a world may be larger than a level's limit. */
static MwMap *
tiles_from_maze (const MwMap *maze)
{
  MwRect lattice = mw_lattice_bounds (maze);
  MwMap *tiles = mw_map_new (MW_KIND_LEVEL, lattice.width, lattice.height);
  g_autofree guint8 *values = g_malloc0 (lattice.width);

  for (int y = 1; y + 1 < lattice.height; y++)
    {
      mw_lattice_get_closed_row (maze, y, values);
      mw_lattice_open_rooms (maze, y, values);
      for (int x = 1; x + 1 < lattice.width; x++)
        tiles->cells[mw_map_index (tiles, MW_POINT (x, y))] =
            values[x] == MW_LATTICE_OPEN ? MW_TILE_EMPTY : MW_TILE_WALL;
    }

  for (int role = MW_END; role >= MW_START; role--)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
      mw_map_set (tiles, mw_lattice_from_cell (mw_maze_get_mark (maze, role).cell),
                  mw_thing_for_role (role));

  return tiles;
}

static void
find_things (MwWorld *world)
{
  const MwMap *tiles = world->tiles;

  world->finish = MW_POINT (-1, -1);
  mw_level_find_last (tiles, MW_THING_FINISH, &world->finish);

  if (!mw_level_find_last (tiles, MW_THING_START, &world->start))
    for (guint i = mw_map_area (tiles); i-- > 0;)
      if (mw_world_get_standing_heights (world, mw_map_point (tiles, i)) != 0)
        world->start = mw_map_point (tiles, i);

  g_autoptr (GArray) kept = mw_caps_find_kept (MW_CAP_AMMO, MW_CAP_HEALTH, tiles);

  for (guint i = 0; i < kept->len; i++)
    world->pickups[world->pickup_count++] = g_array_index (kept, MwPoint, i);
}

MwWorld *
mw_world_new (const MwMap *map)
{
  static MwMap *(*const make_tiles[MW_N_KINDS]) (const MwMap *) = {
    [MW_KIND_MAZE] = tiles_from_maze,
    [MW_KIND_LEVEL] = mw_map_copy,
  };

  g_return_val_if_fail (make_tiles[map->kind] != NULL, NULL);

  MwWorld *world = g_new0 (MwWorld, 1);

  world->kind = map->kind;
  world->tiles = make_tiles[map->kind](map);
  world->solid_area = MW_RECT (0, 0, world->tiles->width + 1, world->tiles->height + 1);

  for (int symbol = 0; symbol < 256; symbol++)
    {
      world->terrain[symbol] =
          mw_tile_is_known (symbol) ? mw_tile_get_ground (symbol) : MW_TILE_VOID;
      if (world->terrain[symbol] != MW_TILE_VOID)
        world->cubes[symbol] = FLOOR_AND_CEILING
                               | (~mw_terrain_lookup (world->terrain[symbol])->free_heights & 0x1f)
                                     << 1;
    }

  find_things (world);
  mw_level_get_sky (world->tiles, world->sky);
  mw_attribute_get_numbers (mw_level_get_attribute (world->tiles, MW_FOG_STRENGTH), &world->fog, 1);

  world->fog = CLAMP (world->fog, 0, 1e6);

  return world;
}

void
mw_world_free (MwWorld *world)
{
  mw_map_free (world->tiles);
  g_free (world);
}

guint
mw_world_get_standing_heights (const MwWorld *world, MwPoint cell)
{
  guint8 tile = mw_world_get_terrain (world, cell);

  return tile == MW_TILE_ELEVATOR ? 1 : mw_terrain_lookup (tile)->standing_heights;
}

MwPoint
mw_world_tile_from_cell (const MwWorld *world, MwPoint cell)
{
  int pitch = mw_kind_get_info (world->kind)->pitch;

  return MW_POINT (cell.x * pitch + pitch / 2, cell.y * pitch + pitch / 2);
}

MwPoint
mw_world_cell_from_tile (const MwWorld *world, MwPoint tile)
{
  int pitch = mw_kind_get_info (world->kind)->pitch;

  return MW_POINT (tile.x / pitch, tile.y / pitch);
}
