#include "mw-level-search.h"

/* A visit is a standing position that was reached, with the move that led to it. */
typedef struct
{
  guint32 parent; /* an index into the visits; the first visit is its own parent */
  guint32 cell : 24, height : 3, skill : 2, bend_count : 3;
  gint16 bends[MW_MAX_BENDS][2];
} Visit;

struct _MwLevelSearch
{
  MwTerrain terrain;
  MwSearchMode mode;
  const guint8 *mask;
  const GArray *avoided;
  guint8 *open; /* the standing positions that are not visited yet */
  gsize open_count;
  GArray *visits;
  guint32 *visit_numbers; /* by height and cell */
  MwJumpSearch *jump_searches[MW_N_SKILLS];
  guint expanded[MW_N_SKILLS]; /* the number of visits already expanded, for each skill */
};

guint8 *
mw_level_list_standable (const MwMap *level)
{
  guint8 *standable = g_malloc0 (mw_map_area (level));
  const MwTerrain terrain = mw_terrain_of (level);

  for (gsize i = 0; i < mw_map_area (level); i++)
    standable[i] = terrain.stands[level->cells[i]];

  return standable;
}

static MwVoxel
get_position (const MwLevelSearch *search, guint number)
{
  const Visit *visit = &g_array_index (search->visits, Visit, number);

  return (MwVoxel){ mw_map_point (search->terrain.level, visit->cell), visit->height };
}

static guint32 *
get_visit_number (const MwLevelSearch *search, MwVoxel position)
{
  return &search->visit_numbers[position.height * mw_map_area (search->terrain.level)
                                + mw_map_index (search->terrain.level, position.cell)];
}

static gboolean
is_open (const MwLevelSearch *search, MwVoxel position)
{
  return (search->open[mw_map_index (search->terrain.level, position.cell)] >> position.height & 1)
         != 0;
}

/* Records that @move has reached a new position, unless that move is to be avoided. */
static void
add_visit (MwLevelSearch *search, const MwJump *move, MwSkill skill)
{
  Visit visit = { *get_visit_number (search, move->from),
                  mw_map_index (search->terrain.level, move->to.cell), move->to.height, skill,
                  move->bend_count };

  for (guint i = 0; search->avoided != NULL && i < search->avoided->len; i++)
    if (mw_voxel_equal (g_array_index (search->avoided, MwJump, i).from, move->from)
        && mw_voxel_equal (g_array_index (search->avoided, MwJump, i).to, move->to))
      return;

  for (int i = 0; i < move->bend_count; i++)
    {
      visit.bends[i][0] = (gint16) move->bends[i].x;
      visit.bends[i][1] = (gint16) move->bends[i].y;
    }

  *get_visit_number (search, move->to) = search->visits->len;
  search->open[visit.cell] &= ~(1U << visit.height);
  search->open_count--;
  g_array_append_val (search->visits, visit);
}

MwLevelSearch *
mw_level_search_new (const MwMap *level, const guint8 *mask, MwVoxel origin, MwSearchMode mode)
{
  MwLevelSearch *search = g_new (MwLevelSearch, 1);

  *search = (MwLevelSearch){ mw_terrain_of (level), mode, mask };
  search->open = g_memdup2 (mask, mw_map_area (level));
  search->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  search->visit_numbers = g_new0 (guint32, MW_N_HEIGHTS * mw_map_area (level));

  for (gsize i = 0; i < mw_map_area (level); i++)
    for (guint heights = mask[i]; heights != 0; heights &= heights - 1)
      search->open_count++;

  add_visit (search, &(MwJump){ origin, origin }, MW_SKILL_WALK);
  return search;
}

void
mw_level_search_free (MwLevelSearch *search)
{
  for (MwSkill skill = 0; skill < MW_N_SKILLS; skill++)
    g_clear_pointer (&search->jump_searches[skill], mw_jump_search_free);
  g_free (search->open);
  g_free (search->visit_numbers);
  g_array_unref (search->visits);
  g_free (search);
}

void
mw_level_search_avoid (MwLevelSearch *search, const GArray *moves)
{
  search->avoided = moves;
}

static void
walk_from (MwLevelSearch *search, MwVoxel here)
{
  /* The order is row by row, and must stay: the dungeon of a seed depends on it. */
  static const MwPoint steps[] = { { 0, -1 }, { -1, 0 }, { 0, 0 }, { 1, 0 }, { 0, 1 } };
  const MwMap *level = search->terrain.level;
  gboolean backwards = search->mode == MW_SEARCH_BACKWARDS;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      MwVoxel there = { mw_point_add (here.cell, steps[i]) };

      for (guint open = mw_map_contains (level, there.cell)
                            ? search->open[mw_map_index (level, there.cell)]
                            : 0;
           open != 0; open >>= 1, there.height++)
        if ((open & 1)
            && mw_can_walk (&search->terrain, backwards ? there : here, backwards ? here : there))
          add_visit (search, &(MwJump){ here, there }, MW_SKILL_WALK);
    }
}

static gboolean
try_jump (MwLevelSearch *search, MwSkill skill)
{
  MwJump found;

  if (search->jump_searches[skill] == NULL)
    search->jump_searches[skill] =
        mw_jump_search_new (&search->terrain, skill, search->mode, search->open);
  while (search->expanded[skill] < search->visits->len)
    mw_jump_search_add (search->jump_searches[skill],
                        get_position (search, search->expanded[skill]++));

  if (!mw_jump_search_next (search->jump_searches[skill], &found))
    return FALSE;

  add_visit (search, &found, skill);
  return TRUE;
}

gboolean
mw_level_search_run (MwLevelSearch *search, MwSkill skill, const MwVoxel *goal,
                     MwProgress *progress, GError **error)
{
  guint *walked = &search->expanded[MW_SKILL_WALK];

  while (search->open_count > 0 && (goal == NULL || is_open (search, *goal)))
    {
      /* When no route will be traced, only the best skill is tried, since it covers the others. */
      MwSkill tried =
          search->mode != MW_SEARCH_FORWARDS ? MAX (skill, MW_SKILL_JUMP) : MW_SKILL_JUMP;

      if (*walked < search->visits->len)
        walk_from (search, get_position (search, (*walked)++));
      else
        while (tried <= skill && !try_jump (search, tried))
          tried++;

      if (tried > skill && *walked == search->visits->len)
        break;
      if (!mw_progress_tick (progress, *walked, search->visits->len + search->open_count, error))
        return FALSE;
    }

  return TRUE;
}

guint8 *
mw_level_search_dup_mask (const MwLevelSearch *search, gboolean found)
{
  guint8 *mask = g_memdup2 (search->open, mw_map_area (search->terrain.level));

  for (gsize i = 0; found && i < mw_map_area (search->terrain.level); i++)
    mask[i] ^= search->mask[i];

  return mask;
}

GArray *
mw_level_search_trace (const MwLevelSearch *search, MwVoxel goal)
{
  const Visit *visits = &g_array_index (search->visits, Visit, 0);
  GArray *waypoints = g_array_new (FALSE, TRUE, sizeof (MwWaypoint));
  guint32 number = *get_visit_number (search, goal), length = !is_open (search, goal);

  for (guint32 at = number; at != 0; at = visits[at].parent)
    length++;

  for (g_array_set_size (waypoints, length); length > 0; number = visits[number].parent)
    {
      MwWaypoint *waypoint = &g_array_index (waypoints, MwWaypoint, --length);

      *waypoint = (MwWaypoint){ get_position (search, number), visits[number].skill,
                                visits[number].bend_count };
      for (int i = 0; i < waypoint->bend_count; i++)
        waypoint->bends[i] = MW_POINT (visits[number].bends[i][0], visits[number].bends[i][1]);
    }

  return waypoints;
}

MwSkill
mw_route_get_skill (const GArray *waypoints)
{
  MwSkill skill = MW_SKILL_WALK;

  for (guint i = 0; i < waypoints->len; i++)
    skill = MAX (skill, g_array_index (waypoints, MwWaypoint, i).skill);

  return skill;
}

guint32 *
mw_level_count_moves (const MwMap *level, MwVoxel start, MwSkill skill)
{
  g_autofree guint8 *standable = mw_level_list_standable (level);
  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (level, standable, start, MW_SEARCH_FORWARDS);
  guint32 *moves = g_new0 (guint32, mw_map_area (level));

  mw_level_search_run (search, skill, NULL, NULL, NULL);

  g_autofree guint32 *by_visit = g_new0 (guint32, search->visits->len);

  for (guint i = 0; i < search->visits->len; i++)
    {
      const Visit *visit = &g_array_index (search->visits, Visit, i);

      by_visit[i] = by_visit[visit->parent] + 1;
      if (moves[visit->cell] == 0)
        moves[visit->cell] = by_visit[i];
    }

  return moves;
}

MwRect
mw_waypoint_get_bounds (const MwWaypoint *to)
{
  MwRect bounds = mw_rect_between (to[-1].position.cell, to->position.cell);

  for (int i = 0; i < to->bend_count; i++)
    bounds = mw_rect_union (bounds, mw_rect_between (to->bends[i], to->bends[i]));

  return bounds;
}
