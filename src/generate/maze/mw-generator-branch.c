/* The Maze Project's algorithm grows branches of limited length, each from a random carved cell. */

#include "mw-maze-generator.h"

#include "mw-error.h"
#include "mw-growth.h"
#include "mw-strings.h"

#include <math.h>

static gboolean
parse_branch_length (const char *text, gsize cells, gsize *length)
{
  guint64 count;
  double share;

  if (g_str_equal (text, "max"))
    *length = cells;
  else if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &count, NULL))
    *length = MIN (count, cells);
  else if (mw_number_parse_typed (text, &share) && share > 0 && share <= 1)
    *length = MAX (1, (gsize) round (share * cells));
  else
    return FALSE;

  return TRUE;
}

static gboolean
check_branch_length (const char *text, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);
  gsize length;

  return parse_branch_length (text, 1, &length)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("“%s” is not a number of cells, “max”, or a fraction such as 0.25"), shown);
}

gsize
mw_options_get_branch_length (const MwOptions *options, gsize cells)
{
  gsize length = 1;

  parse_branch_length (mw_options_get_text (options, "branch-length"), cells, &length);
  return length;
}

static gboolean
find_free_side (const MwMap *maze, MwPoint cell, MwSide first, MwSide *side)
{
  for (int turns = 0; turns < MW_N_SIDES; turns++)
    {
      *side = (first + turns) % MW_N_SIDES;
      if (mw_leads_to_free_cell (maze, cell, *side))
        return TRUE;
    }

  return FALSE;
}

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  MwRandom *random = &generation->random;
  gsize cells = mw_map_area (maze), taken = 1;
  gsize longest = mw_options_get_branch_length (generation->options, cells);
  /* A cell that has lost its last uncarved neighbour is dropped when it is picked, which keeps the
   * choice among the others uniform. */
  g_autofree guint32 *frontier = mw_malloc_cells (cells * sizeof (guint32));
  guint32 frontier_size = 1;

  frontier[0] = mw_random_below (random, cells);

  while (taken < cells)
    {
      guint32 picked = mw_random_below (random, frontier_size);
      MwPoint cell = mw_map_point (maze, frontier[picked]);
      gsize length = 0;
      MwSide side;

      for (; length < longest
             && find_free_side (maze, cell, mw_random_below (random, MW_N_SIDES), &side);
           length++)
        {
          cell = mw_carve (maze, cell, side);
          frontier[frontier_size++] = mw_map_index (maze, cell);
          if (!mw_progress_tick (generation->progress, ++taken, cells, error))
            return FALSE;
        }

      if (length == 0)
        frontier[picked] = frontier[--frontier_size];
    }

  return TRUE;
}

static const MwOptionSpec branch_length = {
  "branch-length",
  N_ ("Branch Length"),
  N_ ("Cells (10), a share of all (0.25), or max"),
  MW_OPTION_TEXT,
  "10",
  .check = check_branch_length,
  .letter = 'B',
};

static const MwOptionSpec *const branch_options[] = {
  MW_SIZE_OPTIONS (mw_option_width, mw_option_height), MW_MAZE_OPTIONS, &branch_length,
  MW_MARK_OPTIONS, NULL
};

const MwGenerator mw_generator_branch = {
  .name = "branch",
  .label = N_ ("Branch"),
  .summary = N_ ("Bushy with short branches, winding with long ones"),
  .options = branch_options,
  .lay_out = mw_lay_out_with_doors,
  .carve = carve,
  .grow = mw_grow_branch,
};
