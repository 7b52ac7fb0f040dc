#include "mw-level-route.h"

#include <glib/gi18n.h>

#define NO_PARENT G_MAXUINT32

typedef struct
{
  guint32 parent; /* in the list of visits */
  guint32 cell : 24, height : 7, jumped : 1;
} Visit;

/* Walks as far as it can before each jump, so that a route has few of them. */
typedef struct
{
  MwTerrain terrain;
  gboolean backwards; /* it finds where the origin can be reached from */
  guint8 *open;       /* the footings that are not visited yet */
  gsize open_count;
  GArray *visits;
  guint walked; /* visits before this one have been walked from */
} Search;

static void
search_clear (Search *search)
{
  g_free (search->open);
  g_array_unref (search->visits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static MwFooting
get_footing (const Search *search, guint index)
{
  Visit visit = g_array_index (search->visits, Visit, index);

  return (MwFooting){ mw_map_point (search->terrain.level, visit.cell), visit.height };
}

static void
add_visit (Search *search, MwFooting footing, guint32 parent, gboolean jumped)
{
  Visit visit = { parent, mw_map_index (search->terrain.level, footing.cell), footing.height,
                  jumped };

  search->open[visit.cell] &= ~(1U << footing.height);
  search->open_count--;
  g_array_append_val (search->visits, visit);
}

static guint8 *
list_footings (const MwMap *level)
{
  guint8 *footings = g_malloc0 (mw_map_area (level));
  MwTerrain terrain;

  mw_terrain_init (&terrain, level);
  for (gsize i = 0; i < mw_map_area (level); i++)
    footings[i] = terrain.stands[level->cells[i]];

  return footings;
}

/* Among the footings in @mask, which include @origin. */
static Search
begin_search (const MwMap *level, const guint8 *mask, MwFooting origin, gboolean backwards)
{
  Search search = { .backwards = backwards,
                    .open = g_memdup2 (mask, mw_map_area (level)),
                    .visits = g_array_new (FALSE, FALSE, sizeof (Visit)) };

  mw_terrain_init (&search.terrain, level);
  for (gsize i = 0; i < mw_map_area (level); i++)
    for (guint heights = mask[i]; heights != 0; heights &= heights - 1)
      search.open_count++;

  add_visit (&search, origin, NO_PARENT, FALSE);
  return search;
}

static gboolean
can_move (const Search *search, MwFooting here, MwFooting there, MwSkill skill)
{
  MwFooting from = search->backwards ? there : here, to = search->backwards ? here : there;

  return skill == MW_SKILL_WALK ? mw_can_walk (&search->terrain, from, to)
                                : mw_can_jump (&search->terrain, from, to, skill);
}

/* No move rises by more than this, which rules most places out at a glance. */
static guint
get_heights_in_reach (const Search *search, int height, MwSkill skill)
{
  int rise = skill == MW_SKILL_CHAINED_BLASTS ? 2 : 1;

  return search->backwards ? ~0U << MAX (height - rise, 0) : (2U << (height + rise)) - 1;
}

/* Visits the nearest open footing that one move reaches; when walking, all of them. */
static gboolean
move_from (Search *search, guint index, MwSkill skill)
{
  static const int reaches[MW_N_SKILLS] = { 1, 4, 6, MW_MAX_JUMP_REACH };
  const MwMap *level = search->terrain.level;
  MwFooting here = get_footing (search, index), nearest = here;
  int reach = reaches[skill], least = G_MAXINT;
  MwRect area =
      mw_rect_intersect (mw_map_bounds (level), MW_RECT (here.cell.x - reach, here.cell.y - reach,
                                                         2 * reach + 1, 2 * reach + 1));
  guint heights = get_heights_in_reach (search, here.height, skill);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint open = search->open[y * level->width + x] & heights;
        int distance =
            (x - here.cell.x) * (x - here.cell.x) + (y - here.cell.y) * (y - here.cell.y);

        for (MwFooting there = { { x, y }, 0 }; open >> there.height != 0 && distance < least;
             there.height++)
          {
            if (!(open >> there.height & 1) || !can_move (search, here, there, skill))
              continue;

            if (skill == MW_SKILL_WALK)
              add_visit (search, there, index, FALSE);
            else
              {
                nearest = there;
                least = distance;
              }
          }
      }

  if (least != G_MAXINT)
    add_visit (search, nearest, index, TRUE);

  return least != G_MAXINT;
}

static void
walk (Search *search)
{
  while (search->walked < search->visits->len)
    move_from (search, search->walked++, MW_SKILL_WALK);
}

static gboolean
explore (Search *search, MwSkill skill, MwProgress *progress, GError **error)
{
  walk (search);

  for (guint i = 0; skill != MW_SKILL_WALK && i < search->visits->len && search->open_count > 0;
       i++)
    {
      while (move_from (search, i, skill))
        walk (search);
      if (!mw_progress_tick (progress, i, search->visits->len + search->open_count, error))
        return FALSE;
    }

  return TRUE;
}

static guint8 *
list_visited (const Search *search, const guint8 *mask)
{
  guint8 *visited = g_malloc (mw_map_area (search->terrain.level));

  for (gsize i = 0; i < mw_map_area (search->terrain.level); i++)
    visited[i] = mask[i] & ~search->open[i];

  return visited;
}

static void
trace (const Search *search, MwFooting finish, GArray *waypoints)
{
  guint32 index = 0, length = 0;

  while (!mw_point_equal (get_footing (search, index).cell, finish.cell)
         || get_footing (search, index).height != finish.height)
    index++;
  for (guint32 at = index; at != NO_PARENT; at = g_array_index (search->visits, Visit, at).parent)
    length++;

  g_array_set_size (waypoints, length);
  for (; length > 0; index = g_array_index (search->visits, Visit, index).parent)
    g_array_index (waypoints, MwWaypoint, --length) =
        (MwWaypoint){ get_footing (search, index),
                      g_array_index (search->visits, Visit, index).jumped };
}

static gboolean
find_dead_ends (MwLevelRoute *route, const MwMap *level, MwFooting finish, MwProgress *progress,
                GError **error)
{
  g_auto (Search) search = begin_search (level, route->reached, finish, TRUE);

  if (!explore (&search, MW_SKILL_CHAINED_BLASTS, progress, error))
    return FALSE;

  route->stuck = g_steal_pointer (&search.open);
  return TRUE;
}

static gboolean
search_from (MwLevelRoute *route, const MwMap *level, MwPoint start, MwProgress *progress,
             GError **error)
{
  g_auto (Search) search =
      begin_search (level, route->footings, mw_footing_of_thing (level, start), FALSE);
  MwFooting finish = { { 0, 0 }, 0 };

  if (mw_level_find_last (level, MW_THING_FINISH, &finish.cell))
    {
      finish = mw_footing_of_thing (level, finish.cell);
      route->verdict = MW_VERDICT_NO_ROUTE;
    }

  for (MwSkill skill = 0; skill < MW_N_SKILLS; skill++)
    {
      /* Once the verdict is known, only the widest skill still matters. */
      if (route->verdict != MW_VERDICT_NO_ROUTE)
        skill = MW_SKILL_CHAINED_BLASTS;
      if (!explore (&search, skill, progress, error))
        return FALSE;
      if (route->verdict == MW_VERDICT_NO_ROUTE
          && !(search.open[mw_map_index (level, finish.cell)] >> finish.height & 1))
        route->verdict = (MwVerdict) skill;
    }

  route->reached = list_visited (&search, route->footings);
  if (route->verdict >= MW_VERDICT_NO_ROUTE)
    return TRUE;

  trace (&search, finish, route->waypoints);
  return find_dead_ends (route, level, finish, progress, error);
}

MwLevelRoute *
mw_level_route_new (const MwMap *level, MwProgress *progress, GError **error)
{
  g_autoptr (MwLevelRoute) route = g_new (MwLevelRoute, 1);
  MwPoint start, finish;
  gboolean has_start = mw_level_find_last (level, MW_THING_START, &start);

  *route = (MwLevelRoute){ MW_VERDICT_INCOMPLETE, g_array_new (FALSE, FALSE, sizeof (MwWaypoint)),
                           level->width, level->height, list_footings (level) };

  if (has_start != mw_level_find_last (level, MW_THING_FINISH, &finish))
    route->verdict = has_start ? MW_VERDICT_NO_FINISH : MW_VERDICT_NO_START;

  if (has_start && !search_from (route, level, start, progress, error))
    return NULL;

  return g_steal_pointer (&route);
}

void
mw_level_route_free (MwLevelRoute *route)
{
  g_array_unref (route->waypoints);
  g_free (route->footings);
  g_free (route->reached);
  g_free (route->stuck);
  g_free (route);
}

guint8 *
mw_level_find_walkable (const MwMap *level, MwFooting start)
{
  g_autofree guint8 *footings = list_footings (level);
  g_auto (Search) search = begin_search (level, footings, start, FALSE);

  walk (&search);
  return list_visited (&search, footings);
}

guint32 *
mw_level_count_moves (const MwMap *level, MwFooting start, MwSkill skill)
{
  g_autofree guint8 *footings = list_footings (level);
  g_auto (Search) search = begin_search (level, footings, start, FALSE);
  guint32 *moves = g_new0 (guint32, mw_map_area (level));

  explore (&search, skill, NULL, NULL);

  g_autofree guint32 *by_visit = g_new0 (guint32, search.visits->len);

  for (guint i = 0; i < search.visits->len; i++)
    {
      Visit visit = g_array_index (search.visits, Visit, i);

      by_visit[i] = visit.parent != NO_PARENT ? by_visit[visit.parent] + 1 : 1;
      if (moves[visit.cell] == 0)
        moves[visit.cell] = by_visit[i];
    }

  return moves;
}

const char *
mw_verdict_describe (MwVerdict verdict)
{
  static const char *const texts[] = {
    N_ ("Can be finished on foot"),
    N_ ("Can be finished with a jump"),
    N_ ("Can be finished with a shotgun jump"),
    N_ ("Can be finished with chained shotgun jumps"),
    N_ ("No route found"),
    N_ ("Needs a start and a finish"),
    N_ ("Needs a start"),
    N_ ("Needs a finish"),
  };

  return _ (texts[verdict]);
}
