#include "mw-reach.h"

#include <glib/gi18n.h>

/* A mended route may pass this many tiles from what has changed. */
#define DETOUR 12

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

static gboolean
is_near (const MwWaypoint *waypoint, MwRect changed)
{
  return !mw_rect_is_empty (
      mw_rect_intersect (mw_rect_grow (mw_waypoint_get_bounds (waypoint), 1), changed));
}

/* Gets the start or the finish, which may have moved, if @waypoint is in the changed area. */
static MwVoxel
get_end (const MwMap *level, const MwWaypoint *waypoint, MwRect changed, guint8 thing)
{
  MwPoint cell = waypoint->position.cell;

  if (!mw_rect_contains (changed, cell))
    return waypoint->position;

  mw_level_find_last (level, thing, &cell);
  return mw_thing_get_voxel (level, cell);
}

/* Looks for a detour from where the old route enters the changed area to where it leaves it. */
static gboolean
can_mend_route (const MwReach *before, const MwMap *level, MwRect changed)
{
  const MwWaypoint *first = &g_array_index (before->route, MwWaypoint, 0),
                   *last = first + before->route->len - 1;

  while (first < last && !is_near (first + 1, changed))
    first++;
  while (first < last && !is_near (last, changed))
    last--;

  MwVoxel origin = get_end (level, first, changed, MW_THING_START),
          goal = get_end (level, last, changed, MW_THING_FINISH);
  MwRect area =
      mw_rect_union (mw_rect_grow (changed, DETOUR), mw_rect_between (origin.cell, goal.cell));
  g_autofree guint8 *standable = mw_level_list_standable (level);

  if (first == last)
    return TRUE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (!mw_rect_contains (area, cell))
      standable[mw_map_index (level, cell)] = 0;

  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (level, standable, origin, MW_SEARCH_FORWARDS);

  mw_level_search_run (search, before->skill, &goal, NULL, NULL);

  g_autoptr (GArray) detour = mw_level_search_trace (search, goal);

  return detour->len > 0;
}

const char *
mw_reach_explain_loss (const MwReach *before, const MwMap *level, MwRect changed,
                       gboolean may_lose_things, MwProgress *progress)
{
  gboolean is_mended = before->skill > MW_SKILL_WALK && !mw_rect_is_empty (changed)
                       && can_mend_route (before, level, changed);
  g_autoptr (MwReach) after =
      mw_reach_new (level, is_mended ? MW_SKILL_WALK : before->skill, progress);

  if (before->route->len > 0 && after->route->len == 0 && !is_mended)
    return before->skill == MW_SKILL_WALK
               ? _ ("The finish could no longer be reached on foot")
               : _ ("The finish could no longer be reached with the same kind of jump");
  if (!may_lose_things && after->things_on_foot < before->things_on_foot)
    return _ ("Some things could no longer be reached on foot");

  return NULL;
}
