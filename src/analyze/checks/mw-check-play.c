/* These checks find traps and a lack of ammunition on the way to a finish that can be reached. */

#include "mw-analysis-result.h"
#include "mw-flood.h"
#include "mw-level-ammo.h"

#include <glib/gi18n.h>

static const MwProblemKind trap = { "trap", MW_SEVERITY_WARNING };
static const MwProblemKind low_ammo = { "low-ammo", MW_SEVERITY_WARNING };

void
mw_check_play (const MwMap *level, MwAnalysisResult *result)
{
  if (result->route->waypoints->len == 0)
    return;

  g_autofree guint8 *stuck = g_memdup2 (result->route->stuck, mw_map_area (level));
  g_autoptr (GArray) cells = mw_cell_list_new ();
  MwShortage shortage;

  MW_FOR_EACH_CELL (first, mw_map_bounds (level))
    if (mw_mask_take_component (stuck, mw_map_bounds (level), first, TRUE, cells))
      {
        int count = (int) cells->len;

        mw_problems_add (
            result->problems, &trap, first,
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
