#include "mw-navigator.h"

#include "mw-playtest.h"

#include <glib/gi18n.h>

#define LOOK_AHEAD 6 /* tiles */
#define WALL_MARGIN 5
#define ARRIVAL 12
#define MAX_DETOURS 3
#define MAX_TRIALS 600

void
mw_navigator_init (MwNavigator *navigator, const MwCourse *course)
{
  const MwWorld *world = course->playtest->world;

  *navigator = (MwNavigator){
    course,
    world,
    g_array_copy (course->waypoints),
    g_array_copy (course->avoided),
    .steps = mw_malloc_cells_filled (mw_map_area (world->tiles) * sizeof (guint16), 0xff),
    .ground = mw_cell_list_new (),
    .path = mw_cell_list_new (),
  };
}

void
mw_navigator_clear (MwNavigator *navigator)
{
  g_array_unref (navigator->route);
  g_array_unref (navigator->avoided);
  g_array_unref (navigator->ground);
  g_array_unref (navigator->path);
  g_free (navigator->steps);
}

static const MwWaypoint *
get_waypoint (const MwNavigator *navigator, guint index)
{
  return &g_array_index (navigator->route, MwWaypoint, index);
}

static gboolean
is_level_ground (const MwWorld *world, MwPoint cell, int height)
{
  return (mw_world_get_standing_heights (world, cell) >> height & 1)
         && !mw_world_has_elevator (world, cell);
}

/* At an edge, the middle of the body can be over the next tile. */
static gboolean
find_footing (const MwWorld *world, const MwBody *body, MwVoxel *place)
{
  static const MwVector corners[] = { { 0, 0 }, { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };
  MwPosition feet = mw_body_get_feet (body);
  int height = (int) lround (feet.z);
  gboolean is_level = height >= 0 && height < MW_N_HEIGHTS && fabs (feet.z - height) < 0.03;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (corners) && body->is_grounded; i++)
    {
      MwVector corner = corners[i % G_N_ELEMENTS (corners)];
      MwPoint cell =
          mw_vector_to_cell (MW_VECTOR (feet.x + 0.05 * corner.x, feet.y + 0.05 * corner.y));
      gboolean wants_elevator = i >= G_N_ELEMENTS (corners);

      *place = (MwVoxel){ cell, wants_elevator ? 0 : height };
      if (wants_elevator ? mw_world_has_elevator (world, cell)
                         : is_level && is_level_ground (world, cell, height))
        return TRUE;
    }

  return FALSE;
}

static void
measure_ground (MwNavigator *navigator)
{
  const MwMap *level = navigator->world->tiles;
  GArray *ground = navigator->ground;

  MW_FOR_EACH_POINT (cell, ground)
    navigator->steps[mw_map_index (level, *cell)] = MW_NOT_ON_THIS_GROUND;

  g_array_append_val (g_array_set_size (ground, 0), navigator->place.cell);
  navigator->steps[mw_map_index (level, navigator->place.cell)] = 0;
  if (mw_world_has_elevator (navigator->world, navigator->place.cell))
    return;

  for (guint i = 0; i < ground->len; i++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint from = g_array_index (ground, MwPoint, i), next = mw_point_step (from, side);

        if (mw_map_contains (level, next)
            && navigator->steps[mw_map_index (level, next)] == MW_NOT_ON_THIS_GROUND
            && is_level_ground (navigator->world, next, navigator->place.height))
          {
            navigator->steps[mw_map_index (level, next)] =
                navigator->steps[mw_map_index (level, from)] + 1;
            g_array_append_val (ground, next);
          }
      }
}

/* On an elevator, the exit is the end of the ride. */
static gboolean
find_exit (MwNavigator *navigator)
{
  gboolean rides = mw_world_has_elevator (navigator->world, navigator->place.cell);

  for (navigator->exit = navigator->route->len; navigator->exit-- > 0;)
    {
      MwVoxel place = get_waypoint (navigator, navigator->exit)->position;

      if (rides ? mw_point_equal (place.cell, navigator->place.cell)
                : mw_navigator_get_steps (navigator, place) != MW_NOT_ON_THIS_GROUND)
        return TRUE;
    }

  navigator->exit = 0;
  return FALSE;
}

static gboolean
find_new_route (MwNavigator *navigator)
{
  g_array_unref (navigator->route);
  navigator->route =
      mw_find_route_to_finish (navigator->world, navigator->place, navigator->avoided, NULL, NULL);
  return find_exit (navigator);
}

gboolean
mw_navigator_survey (MwNavigator *navigator, const MwBody *body)
{
  MwVoxel place;

  if (navigator->failure != NULL || !find_footing (navigator->world, body, &place))
    return FALSE;

  if (navigator->ground->len == 0 || !mw_voxel_equal (place, navigator->place))
    {
      navigator->place = place;
      measure_ground (navigator);
    }
  if (!find_exit (navigator) && !find_new_route (navigator))
    {
      navigator->failure = N_ ("Players end up here, and no way leads on to the finish");
      return FALSE;
    }

  MwPoint exit = get_waypoint (navigator, navigator->exit)->position.cell;

  mw_navigator_head_for (navigator, exit);

  double remaining = navigator->route->len - 1 - navigator->exit + navigator->path->len - 1;

  navigator->progress = MAX (0, 1 - remaining / navigator->course->waypoints->len);
  return TRUE;
}

void
mw_navigator_head_for (MwNavigator *navigator, MwPoint cell)
{
  const MwMap *level = navigator->world->tiles;
  MwSide side = 0;

  g_array_append_val (g_array_set_size (navigator->path, 0), cell);
  for (guint steps = navigator->steps[mw_map_index (level, cell)]; steps-- > 0;)
    {
      /* Turning where it can makes a staircase, which lies near the straight line. */
      do
        side = (side + 1) % MW_N_SIDES;
      while (!mw_map_contains (level, mw_point_step (cell, side))
             || navigator->steps[mw_map_index (level, mw_point_step (cell, side))] != steps);

      cell = mw_point_step (cell, side);
      g_array_append_val (navigator->path, cell);
    }
}

MwVector
mw_navigator_get_target (MwNavigator *navigator, const MwBody *body)
{
  const MwPoint *path = &g_array_index (navigator->path, MwPoint, 0);
  guint nearest = navigator->path->len - 1;

  for (guint i = nearest - MIN (nearest, LOOK_AHEAD); i < nearest; i++)
    if (mw_pilot_has_clear_run (body, navigator->world,
                                (MwVoxel){ path[i], navigator->place.height }, WALL_MARGIN))
      return mw_pilot_locate (path[i]);

  /* From the middle of a tile, the next one can always be reached. */
  return mw_pilot_locate (
      path[nearest - (nearest > 0 && mw_pilot_measure_distance (body, path[nearest]) < 6)]);
}

gboolean
mw_navigator_needs_special_move (const MwNavigator *navigator, const MwBody *body)
{
  MwPoint exit = get_waypoint (navigator, navigator->exit)->position.cell;

  return navigator->exit + 1 < navigator->route->len
         && mw_point_equal (g_array_index (navigator->path, MwPoint, 0), exit)
         && (mw_world_has_elevator (navigator->world, exit)
             || mw_pilot_measure_distance (body, exit) < ARRIVAL);
}

GArray *
mw_navigator_plan_special_move (MwNavigator *navigator, const MwBody *body, double clumsiness,
                                MwRandom *random)
{
  const MwWaypoint *to = get_waypoint (navigator, navigator->exit + 1);
  MwBody unhurt = *body;
  MwSpecialMove move =
      mw_special_move_along (navigator->world, &unhurt, navigator->route, navigator->exit + 1);
  gint64 frames = 0;

  /* The search would take the damage so far for that of the move. */
  unhurt.health = MW_FULL_HEALTH;
  unhurt.damage = 0;
  move.takes_first = TRUE;
  move.slips = to->skill > MW_SKILL_WALK && mw_random_fraction (random) < clumsiness * to->skill;

  MwMoveSolution solution = mw_special_move_solve_easiest (&move, MAX_TRIALS, random, &frames);

  if (solution.inputs != NULL)
    return solution.inputs;

  g_array_append_vals (navigator->avoided, &(MwJump){ to[-1].position, to->position }, 1);
  if (to->skill >= MW_SKILL_BLAST && body->ammo[MW_SHOTGUN] < 2)
    navigator->failure = N_ ("Players have no shells left for the shotgun jump here");
  else if (navigator->avoided->len > navigator->course->avoided->len + MAX_DETOURS
           || !find_new_route (navigator))
    navigator->failure = N_ ("Players do not manage the jump here");

  return NULL;
}

int
mw_navigator_count_shells (const MwNavigator *navigator)
{
  static const int shells[MW_N_SKILLS] = { [MW_SKILL_BLAST] = 2, [MW_SKILL_CHAINED_BLASTS] = 6 };
  int count = 0;

  for (guint i = navigator->exit + 1; i < navigator->route->len; i++)
    count += shells[get_waypoint (navigator, i)->skill];

  return count;
}
