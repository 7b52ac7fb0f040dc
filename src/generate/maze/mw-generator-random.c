/* This generator picks a random size, start, end and odds, and then runs the odds algorithm. */

#include "mw-maze-generator.h"

#include "mw-error.h"
#include "mw-growth.h"

#include <math.h>

#define ODDS_DENOMINATOR 1000000

static gboolean
reaches (int dx, int dy, double distance)
{
  return dx * dx + dy * dy >= distance * distance;
}

static gboolean
check_ranges (const MwOptions *options, GError **error)
{
  int largest = mw_options_get_integer (options, "max-size");

  if (mw_options_get_integer (options, "min-size") > largest)
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s cannot be above %s"),
                    mw_options_get_title (options, "min-size"),
                    mw_options_get_title (options, "max-size"));
  if (mw_options_get_number (options, "lowest-odds")
      > mw_options_get_number (options, "highest-odds"))
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s cannot be above %s"),
                    mw_options_get_title (options, "lowest-odds"),
                    mw_options_get_title (options, "highest-odds"));
  if (!reaches (largest - 1, largest - 1, mw_options_get_number (options, "min-dist")))
    return mw_options_fail (options, "min-dist", error,
                            _ ("No two cells of a maze of %d × %d are that far apart"), largest,
                            largest);

  return TRUE;
}

typedef gboolean (*CellTest) (const MwMap *maze, MwPoint cell, MwPoint from, double distance);

static gboolean
has_far_corner (const MwMap *maze, MwPoint cell, MwPoint from, double distance)
{
  return reaches (MAX (cell.x, maze->width - 1 - cell.x), MAX (cell.y, maze->height - 1 - cell.y),
                  distance);
}

static gboolean
is_far (const MwMap *maze, MwPoint cell, MwPoint from, double distance)
{
  return reaches (cell.x - from.x, cell.y - from.y, distance);
}

/* Counts the cells that pass, because trial and error could take for ever. At least one must
 * pass. */
static MwPoint
random_cell (MwRandom *random, const MwMap *maze, CellTest passes, MwPoint from, double distance)
{
  guint32 count = 0;

  for (guint i = 0; i < mw_map_area (maze); i++)
    count += passes (maze, mw_map_point (maze, i), from, distance);

  for (guint i = 0, skip = mw_random_below (random, count);; i++)
    if (passes (maze, mw_map_point (maze, i), from, distance) && skip-- == 0)
      return mw_map_point (maze, i);
}

static MwMap *
lay_out (MwGeneration *generation, GError **error)
{
  MwRandom *random = &generation->random;
  int smallest = mw_options_get_integer (generation->options, "min-size");
  int largest = mw_options_get_integer (generation->options, "max-size");
  double distance = mw_options_get_number (generation->options, "min-dist");
  int narrowest = smallest, lowest = smallest;

  if (!check_ranges (generation->options, error))
    return NULL;

  /* Only sizes with room for the distance are picked. */
  while (!reaches (narrowest - 1, largest - 1, distance))
    narrowest++;
  int width = mw_random_between (random, narrowest, largest);

  while (!reaches (width - 1, lowest - 1, distance))
    lowest++;
  int height = mw_random_between (random, lowest, largest);

  MwMap *maze = mw_map_new_filled (MW_KIND_MAZE, width, height, MW_ALL_WALLS);
  MwPoint start = random_cell (random, maze, has_far_corner, MW_POINT (0, 0), distance);
  MwPoint end = random_cell (random, maze, is_far, start, distance);

  mw_maze_set_mark (maze, MW_START, MW_CELL_MARK (start));
  mw_maze_set_mark (maze, MW_END, MW_CELL_MARK (end));
  return maze;
}

static int
get_numerator (const MwOptions *options, const char *name)
{
  return (int) round (mw_options_get_number (options, name) * ODDS_DENOMINATOR);
}

MwOdds
mw_draw_odds (MwGeneration *generation)
{
  int numerator =
      mw_random_between (&generation->random, get_numerator (generation->options, "lowest-odds"),
                         get_numerator (generation->options, "highest-odds"));

  return (MwOdds){ numerator, ODDS_DENOMINATOR };
}

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  return mw_carve_with_odds (generation, maze, mw_draw_odds (generation), error);
}

static const MwOptionSpec min_size = {
  "min-size", N_ ("Smallest Side"), N_ ("The fewest cells across or down"), MW_OPTION_INTEGER, "10",
  1,          MW_MAX_MAZE_SIDE
};
static const MwOptionSpec max_size = {
  "max-size", N_ ("Largest Side"), N_ ("The most cells across or down"), MW_OPTION_INTEGER, "25",
  1,          MW_MAX_MAZE_SIDE
};
static const MwOptionSpec min_dist = { "min-dist",
                                       N_ ("Least Distance"),
                                       N_ ("From start to end, in a straight line"),
                                       MW_OPTION_NUMBER,
                                       "5",
                                       0,
                                       2 * MW_MAX_MAZE_SIDE };
static const MwOptionSpec lowest_odds = { "lowest-odds",
                                          N_ ("Lowest Odds"),
                                          N_ ("Low odds give a long solution"),
                                          MW_OPTION_NUMBER,
                                          "0.1",
                                          0.001,
                                          0.999 };
static const MwOptionSpec highest_odds = { "highest-odds",
                                           N_ ("Highest Odds"),
                                           N_ ("High odds give a short solution"),
                                           MW_OPTION_NUMBER,
                                           "0.9",
                                           0.001,
                                           0.999 };

static const MwOptionSpec *const options[] = { &mw_option_grid, &min_size,        &max_size,
                                               MW_MAZE_OPTIONS, &min_dist,        &lowest_odds,
                                               &highest_odds,   &mw_option_doors, NULL };

const MwGenerator mw_generator_random = {
  .name = "random",
  .label = N_ ("Random"),
  .summary = N_ ("A surprise: size, start, end and odds are all drawn"),
  .options = options,
  .lay_out = lay_out,
  .carve = carve,
  .grow = mw_grow_random_odds,
  .whole_map_only = TRUE,
};
