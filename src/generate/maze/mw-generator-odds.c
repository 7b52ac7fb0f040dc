/* The algorithm of @y0urstruly/maze is a depth-first search from the end, which a weighted coin
 * steers towards the start or away from it. */

#include "mw-maze-generator.h"

#include "mw-error.h"
#include "mw-growth.h"
#include "mw-strings.h"

/* A visit is one cell of the search path. The path can be as long as the maze, so this is small. */
typedef struct
{
  guint8 order;       /* four sides of two bits, sorted by distance */
  guint8 chosen : 4;  /* a bit for each side */
  guint8 attempt : 4; /* 0 to 3 go through @order, 4 to 7 go clockwise, 8 is done */
} Visit;

typedef struct
{
  MwMap *maze;
  MwRandom *random;
  guint32 numerator, denominator;
  gsize pending; /* sides that the coin chose, but that were not tried yet */
} Search;

static gboolean
toss (Search *search)
{
  return mw_random_below (search->random, search->denominator) < search->numerator;
}

static guint8
sort_sides (MwPoint cell, MwPoint start, gboolean nearest_first)
{
  int keys[MW_N_SIDES];
  guint8 order = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);
      int dx = next.x - start.x, dy = next.y - start.y;

      keys[side] = (nearest_first ? 1 : -1) * (dx * dx + dy * dy);
    }

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      int rank = 0;

      for (MwSide other = 0; other < MW_N_SIDES; other++)
        rank += keys[other] < keys[side] || (keys[other] == keys[side] && other < side);
      order |= side << 2 * rank;
    }

  return order;
}

static Visit
enter (Search *search, MwPoint cell)
{
  Visit visit = { 0 };

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_leads_to_free_cell (search->maze, cell, side) && toss (search))
      {
        visit.chosen |= MW_SIDE_BIT (side);
        search->pending++;
      }

  visit.order = sort_sides (cell, mw_maze_get_mark (search->maze, MW_START).cell, toss (search));
  return visit;
}

static MwSide
side_of_attempt (Visit visit, int attempt)
{
  return attempt < MW_N_SIDES ? visit.order >> 2 * attempt & 3 : attempt - MW_N_SIDES;
}

static gboolean
choose_side (Search *search, Visit *visit, MwPoint cell, MwSide *side)
{
  while (visit->attempt < 2 * MW_N_SIDES)
    {
      gboolean leftover = visit->attempt >= MW_N_SIDES;

      *side = side_of_attempt (*visit, visit->attempt++);

      gboolean chosen = !leftover && (visit->chosen & MW_SIDE_BIT (*side)) != 0;

      search->pending -= chosen;
      if ((leftover || chosen || search->pending == 0)
          && mw_leads_to_free_cell (search->maze, cell, *side))
        return TRUE;
    }

  return FALSE;
}

gboolean
mw_carve_with_odds (MwGeneration *generation, MwMap *maze, MwOdds odds, GError **error)
{
  Search search = { maze, &generation->random, odds.numerator, odds.denominator };
  g_autofree Visit *path = g_new (Visit, mw_map_area (maze));
  MwPoint cell = mw_maze_get_mark (maze, MW_END).cell;
  gsize depth = 0;

  path[0] = enter (&search, cell);

  for (gsize taken = 1; taken < mw_map_area (maze);)
    {
      MwSide side;

      if (choose_side (&search, &path[depth], cell, &side))
        {
          cell = mw_carve (maze, cell, side);
          path[++depth] = enter (&search, cell);
          if (!mw_progress_tick (generation->progress, ++taken, mw_map_area (maze), error))
            return FALSE;
        }
      else
        {
          g_assert (depth > 0);
          depth--;
          cell = mw_point_step (
              cell, mw_side_opposite (side_of_attempt (path[depth], path[depth].attempt - 1)));
        }
    }

  return TRUE;
}

static gboolean
check_odds (const char *text, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);
  int numerator, denominator;

  return (mw_pair_parse (text, "/", &numerator, &denominator) && numerator > 0
          && numerator < denominator)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("“%s” is not a fraction such as 2/11, above 0 and below 1"), shown);
}

MwOdds
mw_options_get_odds (const MwOptions *options)
{
  int numerator = 1, denominator = 2;

  mw_pair_parse (mw_options_get_text (options, "odds"), "/", &numerator, &denominator);
  return (MwOdds){ numerator, denominator };
}

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  return mw_carve_with_odds (generation, maze, mw_options_get_odds (generation->options), error);
}

static const MwOptionSpec width = MW_WIDTH_OPTION ("20");
static const MwOptionSpec height = MW_HEIGHT_OPTION ("20");
static const MwOptionSpec odds_option = {
  "odds",         N_ ("Odds"), N_ ("From 1/10 (long) to 9/10 (short)"),
  MW_OPTION_TEXT, "2/11",      .check = check_odds
};

static const MwOptionSpec *const odds_options[] = { MW_SIZE_OPTIONS (width, height),
                                                    MW_MAZE_OPTIONS, &odds_option, MW_MARK_OPTIONS,
                                                    NULL };

const MwGenerator mw_generator_odds = {
  .name = "odds",
  .label = N_ ("Odds"),
  .summary = N_ ("Low odds give a long solution, high odds a short one"),
  .options = odds_options,
  .lay_out = mw_lay_out_with_corners,
  .carve = carve,
  .grow = mw_grow_odds,
};
