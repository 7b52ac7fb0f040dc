/* These checks cover a level's start, finish, pickups and enemies. */

#include "mw-analysis-result.h"
#include "mw-level-repairs.h"

#include <glib/gi18n.h>

static void
remove_thing (MwMap *level, const MwProblem *problem)
{
  mw_level_remove_thing (level, problem->cell);
}

static void
remove_surplus (MwMap *level, const MwProblem *problem)
{
  guint8 thing = mw_thing_on_floor (mw_map_get (level, problem->cell), MW_FLOOR_ONE);

  for (const MwCap *cap = mw_caps; cap < mw_caps + MW_N_CAPS; cap++)
    if (strchr (cap->things, thing) != NULL)
      {
        g_autoptr (GArray) found = mw_cap_find_things (cap, level);

        for (guint i = cap->limit; i < found->len; i++)
          mw_level_remove_thing (level, g_array_index (found, MwPoint, i));
      }
}

static const MwProblemKind no_start = { "no-start", MW_SEVERITY_ERROR };
static const MwProblemKind no_finish = { "no-finish", MW_SEVERITY_ERROR };
static const MwProblemKind no_route = { "no-route", MW_SEVERITY_ERROR };
static const MwProblemKind no_way_up = { "no-route", MW_SEVERITY_ERROR, N_ ("Add an Elevator"),
                                         mw_repair_add_elevator };
static const MwProblemKind extra_start = { "extra-start", MW_SEVERITY_WARNING, N_ ("Remove It"),
                                           .fix = remove_thing };
static const MwProblemKind extra_finish = { "extra-finish", MW_SEVERITY_WARNING, N_ ("Remove It"),
                                            .fix = remove_thing };
static const MwProblemKind too_many = { "too-many", MW_SEVERITY_WARNING, N_ ("Remove the Rest"),
                                        .fix = remove_surplus };
static const MwProblemKind unreachable = { "unreachable", MW_SEVERITY_WARNING };

static void
explain_missing_route (const MwMap *level, MwAnalysisResult *result, MwPoint finish)
{
  if (result->route->verdict == MW_VERDICT_SEALED)
    mw_problems_add (result->problems, &no_route, finish,
                     _ ("This finish is sealed off from the start: walls close every way to it"));
  else if (mw_level_lacks_way_up (level, result->route))
    mw_problems_add (result->problems, &no_way_up, finish,
                     _ ("This finish is on Floor 2, and nothing leads up there"));
  else
    mw_problems_add (result->problems, &no_route, finish,
                     _ ("No route to this finish was found: a gap or a step on the way is too "
                        "large for any jump"));
}

static void
check_start_and_finish (const MwMap *level, MwAnalysisResult *result)
{
  g_autoptr (GArray) starts = mw_level_find (level, MW_THING_START);
  g_autoptr (GArray) finishes = mw_level_find (level, MW_THING_FINISH);
  MwProblems *problems = result->problems;

  if (starts->len == 0)
    mw_problems_add (problems, &no_start, MW_NO_PLACE,
                     _ ("There is no start, so the game has nowhere to put the player"));
  if (finishes->len == 0)
    mw_problems_add (problems, &no_finish, MW_NO_PLACE,
                     _ ("There is no finish, so the level cannot end"));
  if (result->route->verdict == MW_VERDICT_NO_ROUTE || result->route->verdict == MW_VERDICT_SEALED)
    explain_missing_route (level, result, g_array_index (finishes, MwPoint, finishes->len - 1));

  for (guint i = 0; i + 1 < starts->len; i++)
    mw_problems_add (problems, &extra_start, g_array_index (starts, MwPoint, i),
                     _ ("The game ignores this start and uses the rightmost"));
  for (guint i = 0; i + 1 < finishes->len; i++)
    mw_problems_add (problems, &extra_finish, g_array_index (finishes, MwPoint, i),
                     _ ("The game ignores this finish and uses the rightmost"));
}

static void
check_reach (const MwMap *level, MwAnalysisResult *result, const GArray *pickups, guint kept)
{
  for (guint i = 0; result->route->reached != NULL && i < kept; i++)
    {
      MwVoxel voxel = mw_thing_get_voxel (level, g_array_index (pickups, MwPoint, i));

      if (!(result->route->reached[mw_map_index (level, voxel.cell)] >> voxel.height & 1))
        mw_problems_add (result->problems, &unreachable, voxel.cell,
                         _ ("No route to this pickup (%s) was found"),
                         _ (mw_thing_lookup (mw_map_get (level, voxel.cell))->name));
    }
}

void
mw_check_things (const MwMap *level, MwAnalysisResult *result)
{
  check_start_and_finish (level, result);

  for (int i = 0; i < MW_N_CAPS; i++)
    {
      g_autoptr (GArray) found = mw_cap_find_things (&mw_caps[i], level);
      int count = result->used[i] = (int) found->len, limit = mw_caps[i].limit;

      if (count > limit)
        mw_problems_add (result->problems, &too_many, g_array_index (found, MwPoint, limit),
                         _ ("%s: the game keeps %d of these %d; from this one on, column by "
                            "column, they vanish"),
                         _ (mw_caps[i].name), limit, count);
      if (i == MW_CAP_AMMO || i == MW_CAP_HEALTH)
        check_reach (level, result, found, MIN (count, limit));
    }
}
