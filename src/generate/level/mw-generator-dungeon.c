#include "mw-dungeon.h"
#include "mw-level-generator.h"

#define MIN_SIDE 12

/* Bridges between rooms are left without walls, to hang over the void. */
static gboolean
needs_walls (guint8 tile)
{
  return tile != MW_TILE_ROCK && tile != MW_TILE_VOID && tile != MW_TILE_BRIDGE;
}

static void
build_walls (MwDungeon *dungeon)
{
  g_autoptr (MwMap) dug = mw_map_copy (dungeon->level);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (dug))
    {
      gboolean wall = FALSE;

      MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
        wall |= needs_walls (mw_level_get (dug, near));
      if (mw_map_get (dug, cell) == MW_TILE_ROCK)
        mw_map_set (dungeon->level, cell, wall ? MW_TILE_WALL : MW_TILE_VOID);
    }

  for (const MwRoom *room = dungeon->rooms; room < dungeon->rooms + dungeon->room_count; room++)
    if (!mw_rect_is_empty (room->area))
      mw_dungeon_shape_room (dungeon, room);
}

static gboolean
carve (MwGeneration *generation, MwMap *level, GError **error)
{
  MwDungeon dungeon = { level, &generation->random };

  mw_dungeon_lay_out (&dungeon);
  build_walls (&dungeon);
  mw_dungeon_populate (&dungeon, generation);

  g_free (dungeon.rooms);
  return mw_progress_report (generation->progress, 1, 1, error);
}

static const MwOptionSpec width = MW_LEVEL_WIDTH_OPTION (MIN_SIDE);
static const MwOptionSpec height = MW_LEVEL_HEIGHT_OPTION (MIN_SIDE);

static const MwOptionSpec *const options[] = {
  &width, &height, &mw_option_challenge, &mw_option_enemies, &mw_option_pickups, NULL
};

const MwGenerator mw_generator_dungeon = {
  "dungeon", N_ ("Dungeon"), N_ ("Square rooms in rows, on both floors"), options, mw_lay_out_level,
  carve,     MW_KIND_LEVEL,
};
