#include "mw-analysis-result.h"

#include <glib/gi18n.h>

static const MwProblemKind no_start = { "no-start", MW_SEVERITY_ERROR, N_ ("Place Start and End"),
                                        mw_repair_spread_marks };
static const MwProblemKind no_finish = { "no-finish", MW_SEVERITY_ERROR, N_ ("Place Start and End"),
                                         mw_repair_spread_marks };
static const MwProblemKind only_no_start = { "no-start", MW_SEVERITY_ERROR, N_ ("Place the Start"),
                                             mw_repair_place_missing_mark };
static const MwProblemKind only_no_finish = { "no-finish", MW_SEVERITY_ERROR, N_ ("Place the End"),
                                              mw_repair_place_missing_mark };
static const MwProblemKind no_route = { "no-route", MW_SEVERITY_ERROR, N_ ("Connect Everything"),
                                        mw_repair_connect };
static const MwProblemKind unreachable = { "unreachable", MW_SEVERITY_WARNING,
                                           N_ ("Connect Everything"), mw_repair_connect };
static const MwProblemKind open_border = { "open-border", MW_SEVERITY_WARNING,
                                           N_ ("Close the Border"), mw_repair_close_border };
static const MwProblemKind loops = { "loops", MW_SEVERITY_WARNING, N_ ("Remove Loops"),
                                     mw_repair_remove_loops };

static void
check_route (const MwMap *maze, MwAnalysisResult *result)
{
  MwMark start = mw_maze_get_mark (maze, MW_START), end = mw_maze_get_mark (maze, MW_END);

  if (start.type == MW_MARK_NONE)
    mw_problems_add (result->problems, end.type == MW_MARK_NONE ? &no_start : &only_no_start,
                     MW_NO_PLACE, _ ("The maze has no start"));
  if (end.type == MW_MARK_NONE)
    mw_problems_add (result->problems, start.type == MW_MARK_NONE ? &no_finish : &only_no_finish,
                     MW_NO_PLACE, _ ("The maze has no end"));
  if (start.type != MW_MARK_NONE && end.type != MW_MARK_NONE
      && result->solution->stats.solution_length == MW_NO_SOLUTION)
    mw_problems_add (result->problems, &no_route, end.cell,
                     _ ("There is no way from the start to the end"));
}

static void
check_regions (const MwMap *maze, MwAnalysisResult *result)
{
  const guint8 *heat = result->solution->heat;
  guint first = 0, type_bits = MW_CELL_TYPES << mw_map_get_grid (maze)->type_shift;
  int count = 0;

  for (guint i = 0; i < mw_map_area (maze); i++)
    if (heat[i] == MW_CUT_OFF && (maze->cells[i] & type_bits) == 0 && count++ == 0)
      first = i;

  if (count > 0)
    mw_problems_add (result->problems, &unreachable, mw_map_point (maze, first),
                     ngettext ("%d cell is cut off", "%d cells are cut off", count), count);
}

void
mw_check_border (const MwMap *maze, MwAnalysisResult *result)
{
  int holes = mw_maze_count_holes (maze);

  for (int i = 0; holes > 0; i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      if (mw_maze_has_wall (maze, wall.cell, wall.side))
        continue;

      mw_problems_add (
          result->problems, &open_border, wall.cell,
          ngettext ("The outer wall has %d hole", "The outer wall has %d holes", holes), holes);
      return;
    }
}

void
mw_check_maze (const MwMap *maze, MwAnalysisResult *result)
{
  check_route (maze, result);
  check_regions (maze, result);
}

void
mw_check_loops (const MwMap *maze, MwAnalysisResult *result)
{
  int count = result->solution->stats.loops;

  if (count > 0)
    mw_problems_add (result->problems, &loops, MW_NO_PLACE,
                     ngettext ("The maze has %d loop", "The maze has %d loops", count), count);
}
