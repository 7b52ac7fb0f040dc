/* Places that all lead to each other form a group, and one of them stands for it. If that one keeps
 * all that it leads to and all that leads to it, so does every other place of the group. */

#include "mw-level-links.h"

#include "mw-level-search.h"
#include "mw-level.h"

typedef struct
{
  MwVoxel origin;
  MwSkill skill;
  guint8 *ahead, *behind; /* masks of the places that it leads to, and that lead to it */
} Group;

struct _MwLevelLinks
{
  gsize area;
  guint8 *stays; /* a mask */
  GArray *groups;
};

static guint8 *
search (const MwMap *level, const guint8 *standable, const Group *group, MwSearchMode mode)
{
  g_autoptr (MwLevelSearch) found = mw_level_search_new (level, standable, group->origin, mode);

  mw_level_search_run (found, group->skill, NULL, NULL, NULL);
  return mw_level_search_dup_mask (found, TRUE);
}

static void
group_clear (gpointer group)
{
  g_free (((Group *) group)->ahead);
  g_free (((Group *) group)->behind);
}

static void
add_groups (MwLevelLinks *links, const MwMap *level, const guint8 *standable, MwSkill skill)
{
  g_autofree guint8 *left = g_memdup2 (links->stays, links->area);

  for (gsize first = 0; first < links->area; first++)
    while (left[first] != 0)
      {
        Group group = { { mw_map_point (level, first), g_bit_nth_lsf (left[first], -1) }, skill };

        group.ahead = search (level, standable, &group, MW_SEARCH_FORWARDS);
        group.behind = search (level, standable, &group, MW_SEARCH_BACKWARDS);
        for (gsize i = 0; i < links->area; i++)
          left[i] &= ~(group.ahead[i] & group.behind[i]);
        g_array_append_val (links->groups, group);
      }
}

MwLevelLinks *
mw_level_links_new (const MwMap *level, const MwRegion *area)
{
  g_autofree guint8 *standable = mw_level_list_standable (level);
  MwLevelLinks *links = g_new (MwLevelLinks, 1);

  *links = (MwLevelLinks){ mw_map_area (level), g_memdup2 (standable, mw_map_area (level)),
                           g_array_new (FALSE, FALSE, sizeof (Group)) };
  g_array_set_clear_func (links->groups, group_clear);
  MW_FOR_EACH_IN_REGION (cell, area)
    {
      const MwTile *thing = mw_thing_lookup (mw_map_get (level, cell));

      if (thing == NULL || !thing->unique)
        links->stays[mw_map_index (level, cell)] = 0;
    }

  for (MwSkill skill = MW_SKILL_WALK; skill <= MW_SKILL_CHAINED_BLASTS; skill++)
    add_groups (links, level, standable, skill);
  return links;
}

void
mw_level_links_free (MwLevelLinks *links)
{
  g_array_unref (links->groups);
  g_free (links->stays);
  g_free (links);
}

gboolean
mw_level_links_hold (const MwLevelLinks *links, const MwMap *changed)
{
  g_autofree guint8 *standable = mw_level_list_standable (changed);
  g_autofree guint8 *entered = g_malloc0 (links->area), *leads_on = g_malloc0 (links->area);
  guint8 lost = 0;

  for (gsize i = 0; i < links->area; i++)
    lost |= links->stays[i] & ~standable[i];

  for (guint k = 0; k < links->groups->len && lost == 0; k++)
    {
      const Group *group = &g_array_index (links->groups, Group, k);
      g_autofree guint8 *ahead = search (changed, standable, group, MW_SEARCH_FORWARDS);
      g_autofree guint8 *behind = search (changed, standable, group, MW_SEARCH_BACKWARDS);

      for (gsize i = 0; i < links->area; i++)
        {
          lost |=
              links->stays[i] & ((group->ahead[i] & ~ahead[i]) | (group->behind[i] & ~behind[i]));
          entered[i] |= ahead[i];
          leads_on[i] |= behind[i];
        }
    }

  for (gsize i = 0; i < links->area; i++)
    lost |= entered[i] & ~leads_on[i];
  return lost == 0;
}
