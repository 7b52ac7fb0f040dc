#pragma once

#include "mw-generator.h"
#include "mw-grid.h"

#include <glib/gi18n.h>

/* The maze generators share these options and functions. */

/* These implement mw_generate() and mw_regrow() for mazes. */
MwMap *mw_generate_maze (const MwGenerator *generator, MwGeneration generation, GError **error);
MwMap *mw_regrow_maze (const MwMap *maze, const MwRegion *region, MwRegrow how,
                       const MwGenerator *generator, MwGeneration *generation, GError **error);

#define MW_WITH_ROWS "grid=square|hexagon|triangle|weave"
#define MW_WIDTH_OPTION(cells)                                                                 \
  {                                                                                            \
    "width", N_ ("Width"), N_ ("Cells across"), MW_OPTION_INTEGER, cells, 1, MW_MAX_MAZE_SIDE, \
        .letter = 'W', .only_with = MW_WITH_ROWS                                               \
  }
#define MW_HEIGHT_OPTION(cells)                                                                \
  {                                                                                            \
    "height", N_ ("Height"), N_ ("Cells down"), MW_OPTION_INTEGER, cells, 1, MW_MAX_MAZE_SIDE, \
        .letter = 'H', .only_with = MW_WITH_ROWS                                               \
  }

extern const MwOptionSpec mw_option_grid, mw_option_width, mw_option_height, mw_option_rings,
    mw_option_crossings, mw_option_doors, mw_option_start, mw_option_end, mw_option_shape,
    mw_option_shape_text, mw_option_solution_shape, mw_option_solution_text, mw_option_difficulty,
    mw_option_braid, mw_option_rooms;

/* Every maze generator takes these options, after those of the grid and the size. */
#define MW_MAZE_OPTIONS                                                                     \
  &mw_option_crossings, &mw_option_shape, &mw_option_shape_text, &mw_option_solution_shape, \
      &mw_option_solution_text, &mw_option_difficulty, &mw_option_braid, &mw_option_rooms
/* All but the one that draws its own size and marks take these too. */
#define MW_SIZE_OPTIONS(width, height) &mw_option_grid, &(width), &(height), &mw_option_rings
#define MW_MARK_OPTIONS &mw_option_doors, &mw_option_start, &mw_option_end

/* Returns the square grid if there is no such option. */
const MwGridInfo *mw_options_get_grid (const MwOptions *options);
/* Returns the size for mw_grid_maze_new(). */
MwPoint mw_options_get_size (const MwOptions *options);
gboolean mw_options_hide_picture (const MwOptions *options);
/* Returns whether the options give a place for the start or the end. */
gboolean mw_options_name_marks (const MwOptions *options);
/* Moves the marks of a maze on any grid to those places. */
gboolean mw_place_named_marks (const MwOptions *options, MwMap *maze, GError **error);
gsize mw_options_get_branch_length (const MwOptions *options, gsize cells);

typedef struct
{
  guint32 numerator, denominator;
} MwOdds;

MwOdds mw_options_get_odds (const MwOptions *options);
/* Draws odds between the options "lowest-odds" and "highest-odds". */
MwOdds mw_draw_odds (MwGeneration *generation);

/* This list is for an algorithm that has no options of its own. */
extern const MwOptionSpec *const mw_common_options[];

/* Both follow the size, start and end options. By default, the first puts doors at random rows on
 * the left and the right, and the second marks the top left and bottom right cells. */
MwMap *mw_lay_out_with_doors (MwGeneration *generation, GError **error);
MwMap *mw_lay_out_with_corners (MwGeneration *generation, GError **error);

gboolean mw_carve_with_odds (MwGeneration *generation, MwMap *maze, MwOdds odds, GError **error);

/* Opens the rooms that the option "rooms" asks for, with doors. Sets @rest to all other cells. */
gboolean mw_add_rooms (MwGeneration *generation, MwMap *maze, MwRegion *rest, GError **error);

/* Opens the share of the dead ends in @area that the option "braid" asks for. @locked may be
 * NULL, or has for each cell a bit for each wall that must stay. */
gboolean mw_braid (MwGeneration *generation, MwMap *maze, MwRect area, const guint8 *locked,
                   GError **error);

/* Opens an inner wall of a maze that no document holds, and returns the cell behind it. */
static inline MwPoint
mw_carve (MwMap *maze, MwPoint cell, MwSide side)
{
  MwPoint next = mw_point_step (cell, side);

  maze->cells[mw_map_index (maze, cell)] &= ~MW_SIDE_BIT (side);
  maze->cells[mw_map_index (maze, next)] &= ~MW_SIDE_BIT (mw_side_opposite (side));
  return next;
}

/* Returns whether the cell beyond @side exists and is still uncarved. */
static inline gboolean
mw_leads_to_free_cell (const MwMap *maze, MwPoint cell, MwSide side)
{
  MwPoint next = mw_point_step (cell, side);

  return mw_map_contains (maze, next) && mw_map_get (maze, next) == MW_ALL_WALLS;
}

/* Returns a bit for each side that leads to an uncarved cell. */
static inline guint
mw_find_free_sides (const MwMap *maze, MwPoint cell)
{
  guint sides = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    sides |= mw_leads_to_free_cell (maze, cell, side) << side;

  return sides;
}

/* Maps a random @number to one of @sides, which must not be 0. */
static inline MwSide
mw_pick_side (guint32 number, guint sides)
{
  /* This uses tables, because a branch on a random number is mispredicted half of the time. */
  static const guint8 counts[16] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };
  static const guint8 members[16][MW_N_SIDES] = {
    { 0 }, { 0 },    { 1 },    { 0, 1 },    { 2 },    { 0, 2 },    { 1, 2 },    { 0, 1, 2 },
    { 3 }, { 0, 3 }, { 1, 3 }, { 0, 1, 3 }, { 2, 3 }, { 0, 2, 3 }, { 1, 2, 3 }, { 0, 1, 2, 3 },
  };

  return members[sides][(guint64) number * counts[sides] >> 32];
}

static inline MwSide
mw_random_side (MwRandom *random, guint sides)
{
  return mw_pick_side (mw_random_next (random), sides);
}
