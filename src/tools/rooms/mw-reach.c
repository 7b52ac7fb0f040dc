#include "mw-reach.h"

#include <glib/gi18n.h>

static guint
count_things_found (const MwMap *level, const MwLevelSearch *search)
{
  g_autofree guint8 *found = mw_level_search_dup_mask (search, TRUE);
  guint count = 0;

  for (gsize i = 0; i < mw_map_area (level); i++)
    count += found[i] != 0 && mw_thing_lookup (level->cells[i]) != NULL;

  return count;
}

MwReach *
mw_reach_new (const MwMap *level, MwSkill skill, MwProgress *progress)
{
  MwReach *reach = g_new0 (MwReach, 1);
  MwPoint start, finish;

  reach->route = g_array_new (FALSE, FALSE, sizeof (MwWaypoint));
  if (!mw_level_find_last (level, MW_THING_START, &start))
    return reach;

  g_autofree guint8 *standable = mw_level_list_standable (level);
  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (level, standable, mw_thing_get_voxel (level, start), MW_SEARCH_FORWARDS);

  mw_level_search_run (search, MW_SKILL_WALK, NULL, progress, NULL);
  reach->things_on_foot = count_things_found (level, search);
  if (!mw_level_find_last (level, MW_THING_FINISH, &finish))
    return reach;

  MwVoxel goal = mw_thing_get_voxel (level, finish);

  mw_level_search_run (search, skill, &goal, progress, NULL);
  g_array_unref (reach->route);
  reach->route = mw_level_search_trace (search, goal);
  reach->skill = mw_route_get_skill (reach->route);
  return reach;
}

void
mw_reach_free (MwReach *reach)
{
  g_array_unref (reach->route);
  g_free (reach);
}

const char *
mw_reach_explain_loss (const MwReach *before, const MwMap *level, gboolean may_lose_things,
                       MwProgress *progress)
{
  g_autoptr (MwReach) after = mw_reach_new (level, before->skill, progress);

  if (before->route->len > 0 && after->route->len == 0)
    return before->skill == MW_SKILL_WALK
               ? _ ("The finish could no longer be reached on foot")
               : _ ("The finish could no longer be reached with the same kind of jump");
  if (!may_lose_things && after->things_on_foot < before->things_on_foot)
    return _ ("Some things could no longer be reached on foot");

  return NULL;
}
