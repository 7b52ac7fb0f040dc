#include "mw-level-from-maze.h"

#include "mw-error.h"
#include "mw-level.h"

#include <glib/gi18n.h>

static const MwOptionSpec corridor_option = {
  "corridor",
  N_ ("Corridor Width"),
  N_ ("In tiles, when a maze becomes a level"),
  MW_OPTION_INTEGER,
  "1",
  1,
  MW_MAX_LEVEL_SIDE - 2,
};

const MwOptionSpec *const mw_level_from_maze_options[] = { &corridor_option, NULL };

static int
tile_to_lattice (int tile, int corridor)
{
  return 2 * (tile / (corridor + 1)) + (tile % (corridor + 1) != 0);
}

static void
copy_walls (const MwMap *maze, MwMap *level, int corridor)
{
  g_autofree guint8 *solid = g_malloc (mw_lattice_bounds (maze).width);

  for (int y = 1; y < level->height - 1; y++)
    {
      mw_lattice_get_row (maze, tile_to_lattice (y, corridor), solid);
      for (int x = 1; x < level->width - 1; x++)
        if (solid[tile_to_lattice (x, corridor)])
          mw_map_set (level, MW_POINT (x, y), MW_TILE_WALL);
    }
}

static void
place_marks (const MwMap *maze, MwMap *level, int corridor, GPtrArray *losses)
{
  static const guint8 things[MW_N_ROLES] = { MW_THING_START, MW_THING_FINISH };

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      int middle = (corridor + 1) / 2;
      MwPoint tile = { mark.cell.x * (corridor + 1) + middle,
                       mark.cell.y * (corridor + 1) + middle };

      if (mark.type == MW_MARK_NONE)
        continue;

      if (mw_map_get (level, tile) != MW_TILE_EMPTY && corridor > 1)
        tile.x++;

      if (mw_map_get (level, tile) == MW_TILE_EMPTY)
        mw_map_set (level, tile, things[role]);
      else if (losses != NULL)
        mw_notes_add (losses, MW_NOWHERE, _ ("The end is lost: it shares its tile with the start"));
    }
}

MwMap *
mw_level_from_maze (const MwMap *maze, const MwOptions *options, GPtrArray *losses, GError **error)
{
  int corridor = options != NULL ? mw_options_get_integer (options, "corridor") : 1;
  int width = maze->width * (corridor + 1) + 1;
  int height = maze->height * (corridor + 1) + 1;

  if (!mw_kind_check_size (MW_KIND_LEVEL, width, height, error))
    return NULL;

  MwMap *level = mw_map_new (MW_KIND_LEVEL, width, height);

  copy_walls (maze, level, corridor);
  place_marks (maze, level, corridor, losses);
  if (losses != NULL && mw_maze_count_holes (maze) > 0)
    mw_notes_add (losses, MW_NOWHERE, _ ("The holes in the outer wall are closed"));

  return level;
}
