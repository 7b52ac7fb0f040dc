/* These checks find traps and a lack of ammunition on the way to a finish that can be reached. */

#include "mw-analysis-result.h"
#include "mw-level-ammo.h"

#include <glib/gi18n.h>

static const MwProblemKind trap = { "trap", MW_SEVERITY_WARNING };
static const MwProblemKind low_ammo = { "low-ammo", MW_SEVERITY_WARNING };

/* Clears the cells of @stuck that are connected to @first, and returns their number. */
static int
clear_connected (const MwMap *level, guint8 *stuck, MwPoint first)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MwPoint));

  stuck[mw_map_index (level, first)] = 0;
  g_array_append_val (cells, first);

  for (guint i = 0; i < cells->len; i++)
    MW_FOR_EACH_CELL (cell,
                      mw_rect_intersect (mw_map_bounds (level),
                                         mw_rect_around (g_array_index (cells, MwPoint, i), 1)))
      if (stuck[mw_map_index (level, cell)] != 0)
        {
          stuck[mw_map_index (level, cell)] = 0;
          g_array_append_val (cells, cell);
        }

  return (int) cells->len;
}

void
mw_check_play (const MwMap *level, MwAnalysisResult *result)
{
  if (result->route->waypoints->len == 0)
    return;

  g_autofree guint8 *stuck = g_memdup2 (result->route->stuck, mw_map_area (level));
  MwShortage shortage;

  for (guint i = 0; i < mw_map_area (level); i++)
    if (stuck[i] != 0)
      {
        int count = clear_connected (level, stuck, mw_map_point (level, i));

        mw_problems_add (
            result->problems, &trap, mw_map_point (level, i),
            ngettext ("The player can get here, but not from here to the finish (%d tile)",
                      "The player can get here, but not from here to the finish (%d tiles)", count),
            count);
      }

  if (mw_route_find_lack_of_shells (level, result->route, &shortage.cell))
    mw_problems_add (result->problems, &low_ammo, shortage.cell,
                     _ ("The shells run out before this shotgun jump, unless the player leaves the "
                        "route for more"));
  else if (mw_route_find_shortage (level, result->route, &shortage))
    mw_problems_add (result->problems, &low_ammo, shortage.cell,
                     _ ("By an estimate, ammunition runs out here, at enemy %d along the route"),
                     shortage.enemies);
}
