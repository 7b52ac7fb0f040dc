#include "mw-dungeon.h"
#include "mw-generator-private.h"
#include "mw-level-caps.h"

#define MIN_SIDE 12

static const struct
{
  double sky[3], fog;
} moods[] = {
  { { 0.36, 0.3, 0.48 }, 1.0 }, { { 0.42, 0.52, 0.6 }, 1.4 }, { { 0.62, 0.24, 0.1 }, 1.2 },
  { { 0.28, 0.42, 0.3 }, 1.8 }, { { 0.1, 0.12, 0.22 }, 2.2 }, { { 0.66, 0.56, 0.4 }, 0.8 },
};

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

      MW_FOR_EACH_CELL (near, MW_RECT (cell.x - 1, cell.y - 1, 3, 3))
        wall |= needs_walls (mw_level_get (dug, near));
      if (mw_map_get (dug, cell) == MW_TILE_ROCK)
        mw_map_set (dungeon->level, cell, wall ? MW_TILE_WALL : MW_TILE_VOID);
    }

  for (const MwRoom *room = dungeon->rooms;
       room < dungeon->rooms + dungeon->sectors.x * dungeon->sectors.y; room++)
    if (!mw_rect_is_empty (room->area))
      mw_dungeon_shape_room (dungeon, room);
}

static MwMap *
lay_out (MwGeneration *generation, GError **error)
{
  return mw_map_new (MW_KIND_LEVEL, mw_options_get_integer (generation->options, "width"),
                     mw_options_get_integer (generation->options, "height"));
}

static gboolean
carve (MwGeneration *generation, MwMap *level, GError **error)
{
  MwDungeon dungeon = { level, &generation->random };
  guint mood = mw_random_below (dungeon.random, G_N_ELEMENTS (moods));

  mw_level_set_numbers (level, MW_SKY_COLOR, moods[mood].sky, 3);
  mw_level_set_numbers (level, MW_FOG_STRENGTH, &moods[mood].fog, 1);

  mw_dungeon_fill (&dungeon, mw_map_bounds (level), MW_TILE_ROCK);
  mw_dungeon_lay_out (&dungeon);
  build_walls (&dungeon);
  mw_dungeon_populate (&dungeon, mw_options_get_number (generation->options, "enemies"),
                       mw_options_get_number (generation->options, "pickups"));

  g_free (dungeon.rooms);
  return mw_progress_report (generation->progress, 1, 1, error);
}

static const MwOptionSpec width = { "width", N_ ("Width"), N_ ("Tiles across"), MW_OPTION_INTEGER,
                                    "40",    MIN_SIDE,     MW_GAME_MAX_SIDE };
static const MwOptionSpec height = { "height", N_ ("Height"), N_ ("Tiles down"), MW_OPTION_INTEGER,
                                     "30",     MIN_SIDE,      MW_GAME_MAX_SIDE };
static const MwOptionSpec enemies = {
  "enemies", N_ ("Enemies"), N_ ("Density in a dungeon, 0 to 1"), MW_OPTION_NUMBER, "0.5", 0, 1
};
static const MwOptionSpec pickups = {
  "pickups", N_ ("Pickups"), N_ ("Density in a dungeon, 0 to 1"), MW_OPTION_NUMBER, "0.5", 0, 1
};

static const MwOptionSpec *const options[] = { &width, &height, &enemies, &pickups, NULL };

const MwGenerator mw_generator_dungeon = {
  "dungeon",     N_ ("Dungeon"), N_ ("A level of rooms on both floors, finishable on foot"),
  options,       lay_out,        carve,
  MW_KIND_LEVEL,
};
