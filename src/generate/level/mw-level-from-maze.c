#include "mw-level-from-maze.h"

#include "mw-error.h"
#include "mw-lattice.h"
#include "mw-level-caps.h"
#include "mw-level-things.h"
#include "mw-notes.h"

#include <glib/gi18n.h>

static const MwOptionSpec corridor_option = {
  "corridor",
  N_ ("Corridor Width"),
  N_ ("In tiles, when a maze becomes a level"),
  MW_OPTION_INTEGER,
  "1",
  1,
  MW_MAX_LEVEL_SIDE - 2,
  .only_for = MW_MAZES,
};

static const MwChoice wall_tiles[] = {
  { "solid-wall", N_ ("Solid Wall") },
  { "terrace", N_ ("Terrace") },
  { "tall-obstacle", N_ ("Tall Obstacle") },
  { "obstacle", N_ ("Obstacle") },
  { "thorns", N_ ("Thorns") },
  { "pit", N_ ("Pit") },
  { NULL },
};

static const MwOptionSpec wall_option = {
  "wall-tile",         N_ ("Wall Tile"), N_ ("For inner walls, such as terrace or thorns"),
  MW_OPTION_CHOICE,    "solid-wall",     .choices = wall_tiles,
  .only_for = MW_MAZES
};
static const MwOptionSpec furnish_option = {
  "furnish",      N_ ("Furnish"), N_ ("Pickups in dead ends, enemies at forks"),
  MW_OPTION_FLAG, "false",        .only_for = MW_MAZES
};

const MwOptionSpec *const mw_level_from_maze_options[] = { &corridor_option, &wall_option,
                                                           &furnish_option, &mw_notes_option,
                                                           NULL };

static guint8
find_terrain (const char *id)
{
  const MwTile *tile = mw_terrain;

  while (tile[1].symbol != 0 && !g_str_equal (tile->id, id))
    tile++;

  return tile->symbol;
}

static void
copy_walls (const MwMap *maze, MwMap *level, int corridor, guint8 inner_wall)
{
  MwRect lattice = mw_lattice_bounds (maze);
  g_autofree guint8 *values = g_malloc (lattice.width);

  for (int y = 0; y < level->height; y++)
    {
      int row = mw_lattice_from_tile (y, corridor);

      mw_lattice_get_closed_row (maze, row, values);
      mw_lattice_open_rooms (maze, row, values);
      for (int x = 0; x < level->width; x++)
        {
          MwPoint point = { mw_lattice_from_tile (x, corridor), row };
          guint8 tile = values[point.x] == MW_LATTICE_OPEN ? MW_TILE_EMPTY : MW_TILE_VOID;

          /* On the outline, any other tile would let the player out. */
          if (values[point.x] == MW_LATTICE_WALL)
            tile = mw_lattice_touches_outside (maze, point) ? MW_TILE_WALL : inner_wall;
          mw_map_set (level, MW_POINT (x, y), tile);
        }
    }
}

static void
place_marks (const MwMap *maze, MwMap *level, int corridor, GPtrArray *losses)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint tile = mw_lattice_cell_to_tile (mark.cell, corridor);

      if (mark.type == MW_MARK_NONE)
        continue;

      if (mw_map_get (level, tile) != MW_TILE_EMPTY && corridor > 1)
        tile.x++;

      if (mw_map_get (level, tile) == MW_TILE_EMPTY)
        mw_map_set (level, tile, mw_thing_for_role (role));
      else if (losses != NULL)
        mw_warnings_add (losses, MW_NOWHERE,
                         _ ("The end is lost: it shares its tile with the start"));
    }
}

static gboolean
is_near_start (const MwMap *maze, MwPoint cell)
{
  return mw_point_distance (cell, mw_maze_get_mark (maze, MW_START).cell) < 3;
}

/* Visits cells in a fixed but scattered order, so that the caps leave no part of a large maze
 * bare. */
static void
furnish (const MwMap *maze, MwMap *level, int corridor)
{
  static const char pickups[] = "hdhmhl", enemies[] = "g..g..k..";
  MwShuffle cells = mw_shuffle_begin (&(MwRandom){ 1 }, mw_map_area (maze));
  int dead_ends = 0, forks = 0;
  guint32 index;

  while (mw_shuffle_next (&cells, &index))
    {
      MwPoint cell = mw_map_point (maze, index), tile = mw_lattice_cell_to_tile (cell, corridor);
      int exits = mw_maze_count_exits (maze, cell);
      char thing = '.';

      if (mw_map_get (level, tile) != MW_TILE_EMPTY)
        continue;

      if (exits == 1 && dead_ends < 2 * mw_caps[MW_CAP_AMMO].limit)
        thing = pickups[dead_ends++ % strlen (pickups)];
      else if (exits > 2 && !is_near_start (maze, cell) && forks < 4 * mw_caps[MW_CAP_GRUNTS].limit)
        thing = enemies[forks++ % strlen (enemies)];

      if (thing != '.')
        mw_map_set (level, tile, thing);
    }
}

MwPoint
mw_level_from_maze_get_size (const MwMap *maze, const MwOptions *options)
{
  return mw_lattice_count_tiles (maze, mw_options_get_integer (options, "corridor"));
}

MwMap *
mw_level_from_maze (const MwMap *maze, const MwOptions *options, GPtrArray *losses, GError **error)
{
  g_autoptr (MwOptions) defaults = mw_options_new (mw_level_from_maze_options);

  options = options != NULL ? options : defaults;

  int corridor = mw_options_get_integer (options, "corridor");
  MwPoint size = mw_level_from_maze_get_size (maze, options);

  if (!mw_kind_check_size (MW_KIND_LEVEL, size.x, size.y, error))
    return NULL;

  MwMap *level = mw_map_new (MW_KIND_LEVEL, size.x, size.y);

  copy_walls (maze, level, corridor, find_terrain (mw_options_get_text (options, "wall-tile")));
  place_marks (maze, level, corridor, losses);
  mw_level_face_longest_view (level);
  if (mw_options_get_flag (options, "furnish"))
    furnish (maze, level, corridor);
  if (losses != NULL && mw_maze_count_holes (maze) > 0)
    mw_warnings_add (losses, MW_NOWHERE, _ ("The holes in the outer wall are closed"));

  return level;
}

MwMap *
mw_level_from_tiles (const MwMap *maze)
{
  static const guint8 tiles[] = {
    [MW_CELL_OPEN] = MW_TILE_EMPTY, [MW_CELL_SOLID] = MW_TILE_WALL, [MW_CELL_OUTSIDE] = MW_TILE_VOID
  };

  if (!mw_kind_check_size (MW_KIND_LEVEL, maze->width, maze->height, NULL))
    return NULL;

  MwMap *level = mw_map_new (MW_KIND_LEVEL, maze->width, maze->height);

  for (gsize i = 0; i < mw_map_area (maze); i++)
    level->cells[i] = tiles[maze->cells[i] & MW_CELL_TYPES];
  for (int role = MW_END; role >= MW_START; role--)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
      mw_map_set (level, mw_maze_get_mark (maze, role).cell, mw_thing_for_role (role));

  /* The game would drop ground at the very start. */
  if (level->cells[0] == MW_TILE_EMPTY)
    level->cells[0] = MW_TILE_VOID;

  mw_level_face_longest_view (level);
  return level;
}
