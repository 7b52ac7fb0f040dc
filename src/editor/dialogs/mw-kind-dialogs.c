#include "mw-kind-dialogs.h"

#include "mw-grid-maze.h"
#include "mw-maze-generator.h"
#include "mw-tiles.h"

#include <glib/gi18n.h>

#define ONLY_WITH_ROWS .only_with = "grid=square|hexagon|triangle|weave"
#define WIDTH(help, initial, min, max)                                                \
  &(const MwOptionSpec)                                                               \
  {                                                                                   \
    "width", N_ ("Width"), help, MW_OPTION_INTEGER, initial, min, max, ONLY_WITH_ROWS \
  }
#define HEIGHT(help, initial, min, max)                                                 \
  &(const MwOptionSpec)                                                                 \
  {                                                                                     \
    "height", N_ ("Height"), help, MW_OPTION_INTEGER, initial, min, max, ONLY_WITH_ROWS \
  }

static const MwOptionSpec walled = { "walled", N_ ("Start With Every Wall"),
                                     N_ ("To carve passages out of"), MW_OPTION_FLAG, "false" };
static const MwOptionSpec empty = { "empty", N_ ("Start With Nothing"),
                                    N_ ("To draw rooms and corridors into"), MW_OPTION_FLAG,
                                    "false" };

static const MwOptionSpec *const new_maze_options[] = {
  &mw_option_grid,
  WIDTH (N_ ("Cells across"), "16", 1, MW_MAX_MAZE_SIDE),
  HEIGHT (N_ ("Cells down"), "12", 1, MW_MAX_MAZE_SIDE),
  &mw_option_rings,
  &walled,
  NULL,
};
static const MwOptionSpec *const new_level_options[] = {
  WIDTH (N_ ("The game takes up to 128 tiles"), "24", 2, MW_MAX_LEVEL_SIDE),
  HEIGHT (N_ ("The game takes up to 128 tiles"), "16", 2, MW_MAX_LEVEL_SIDE),
  &empty,
  NULL,
};

static MwMap *
new_maze (const MwOptions *options, GError **error)
{
  const MwGridInfo *grid = mw_options_get_grid (options);
  MwPoint size = mw_options_get_size (options);
  gboolean is_walled = mw_options_get_flag (options, walled.name);

  if (!mw_grid_check_size (grid, size, error))
    return NULL;
  if (grid == &mw_grid_square && !is_walled)
    return mw_map_new (MW_KIND_MAZE, size.x, size.y);

  MwMap *maze = mw_grid_maze_new (grid, size);

  if (!is_walled)
    mw_grid_set_all_walls (maze, FALSE);
  return maze;
}

static MwMap *
new_level (const MwOptions *options, GError **error)
{
  MwMap *level = mw_map_new (MW_KIND_LEVEL, mw_options_get_integer (options, "width"),
                             mw_options_get_integer (options, "height"));

  if (mw_options_get_flag (options, empty.name))
    memset (level->cells, MW_TILE_VOID, mw_map_area (level));
  return level;
}

const MwKindDialogs mw_kind_dialogs[MW_N_KINDS] = {
  [MW_KIND_MAZE] = {
    .new_heading = N_ ("New Maze"),
    .new_options = new_maze_options,
    .create = new_maze,
    .resize_options = { WIDTH (N_ ("Cells across"), "1", 1, MW_MAX_MAZE_SIDE),
                        HEIGHT (N_ ("Cells down"), "1", 1, MW_MAX_MAZE_SIDE) },
    .cuts_start = N_ ("The start would be cut off."),
    .cuts_end = N_ ("The end would be cut off."),
    .cuts_both = N_ ("The start and the end would be cut off."),
    .save_formats = { &mw_format_json, &mw_format_text },
    .help_page = "mazes",
    .edit_menu = "edit-menu",
    .context_menu = "context-menu",
    .opens_as = MW_MAZES | MW_LEVELS,
    .options_key = "generate-maze-options",
    .picture_options = { "width=12", "height=9", "min-size=7", "max-size=10" },
  },
  [MW_KIND_LEVEL] = {
    .new_heading = N_ ("New Level"),
    .new_options = new_level_options,
    .create = new_level,
    .resize_options = { WIDTH (N_ ("Tiles across"), "1", 1, MW_MAX_LEVEL_SIDE),
                        HEIGHT (N_ ("Tiles down"), "1", 1, MW_MAX_LEVEL_SIDE) },
    .cuts_start = N_ ("The start would be cut off."),
    .cuts_end = N_ ("The finish would be cut off."),
    .cuts_both = N_ ("The start and the finish would be cut off."),
    .save_formats = { &mw_format_dqm },
    .help_page = "levels",
    .edit_menu = "level-edit-menu",
    .context_menu = "level-context-menu",
    .opens_as = MW_LEVELS,
    .options_key = "generate-level-options",
    .picture_options = { "width=28", "height=21", "enemies=0", "pickups=0" },
  },
  [MW_KIND_GRID_MAZE] = {
    .new_heading = N_ ("New Maze"),
    .new_options = new_maze_options,
    .create = new_maze,
    .save_formats = { &mw_format_json },
    .help_page = "grids",
    .edit_menu = "grid-edit-menu",
    .context_menu = "grid-context-menu",
    .opens_as = MW_GRID_MAZES,
  },
  [MW_KIND_BOOK] = {
    .save_formats = { &mw_format_book },
    .help_page = "books",
    .edit_menu = "book-edit-menu",
  },
};
