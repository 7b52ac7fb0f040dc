#include "mw-playtest.h"

#include "mw-special-move.h"

#include <glib/gi18n.h>

#define LOOK_AHEAD 12 /* waypoints */
#define ARRIVAL 12    /* units from the middle of a tile */
#define MAX_DETOURS 12
#define MAX_TRIALS 1500

typedef struct
{
  MwRun *run;
  MwRandom random;
  gint64 simulated_frames;
  GArray *avoided; /* of MwJump: the moves that failed */
  GArray *waypoints;
  guint at; /* the waypoint that the body is on or near */
} Playtest;

static const MwWaypoint *
get_waypoint (const Playtest *test, guint index)
{
  return &g_array_index (test->waypoints, MwWaypoint, index);
}

static void
play (Playtest *test, const GArray *inputs)
{
  for (guint i = 0; i < inputs->len; i++)
    mw_run_play (test->run, g_array_index (inputs, MwControls, i));
}

/* Runs towards the farthest waypoint in sight, and so cuts corners. */
static gboolean
run_to (Playtest *test, guint end, double margin)
{
  const MwWorld *world = test->run->world;
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (MwControls));
  MwBody body = *mw_run_get_last (test->run);
  float damage = body.damage;

  for (guint target = test->at, stalled = 0; !body.has_finished;
       stalled++, test->simulated_frames++)
    {
      MwVoxel position = get_waypoint (test, target)->position;
      double distance = mw_pilot_measure_distance (&body, position.cell);

      if (body.damage > damage || mw_body_get_feet (&body).z < position.height - 0.2
          || stalled > 30 * LOOK_AHEAD)
        return FALSE;
      if (target == end && distance < ARRIVAL && end + 1 < test->waypoints->len)
        break;

      /* It looks for a farther target about once per tile, and in every frame near a corner. */
      if (distance < 2 * MW_TILE_UNITS || stalled % 16 == 0)
        for (guint next = MIN (end, target + LOOK_AHEAD); next > target; next--)
          {
            MwVoxel further = get_waypoint (test, next)->position;

            if (mw_pilot_measure_distance (&body, further.cell) < LOOK_AHEAD * MW_TILE_UNITS
                && (mw_pilot_has_clear_run (&body, world, further, margin)
                    || (next == target + 1 && distance < 4)))
              {
                target = next;
                stalled = 0;
              }
          }

      MwControls controls =
          mw_pilot_run_to (&body, mw_pilot_locate (get_waypoint (test, target)->position.cell));

      mw_body_step (&body, world, controls);
      g_array_append_val (inputs, controls);
    }

  play (test, inputs);
  test->at = end;
  return TRUE;
}

/* Moves to the next waypoint, or to the one after the elevator ride that begins here. */
static gboolean
make_special_move (Playtest *test)
{
  while (mw_point_equal (get_waypoint (test, test->at)->position.cell,
                         get_waypoint (test, test->at + 1)->position.cell))
    test->at++;

  guint next = test->at + 1;
  const MwSpecialMove move =
      mw_special_move_along (test->run->world, mw_run_get_last (test->run), test->waypoints, next);
  MwMoveSolution best =
      mw_special_move_solve_easiest (&move, MAX_TRIALS, &test->random, &test->simulated_frames);

  if (best.inputs == NULL)
    return FALSE;

  play (test, best.inputs);
  g_array_unref (best.inputs);
  test->at = next + best.landing;
  return TRUE;
}

static gboolean
play_leg (Playtest *test)
{
  guint end = mw_route_find_end_of_run (test->run->world, test->waypoints, test->at);

  if (end == test->at && end + 1 < test->waypoints->len)
    return make_special_move (test);

  return run_to (test, end, 5) || run_to (test, end, 10) || run_to (test, end, 14);
}

GArray *
mw_find_route_to_finish (const MwWorld *world, MwVoxel from, const GArray *avoided,
                         MwProgress *progress, GError **error)
{
  MwVoxel finish = mw_thing_get_voxel (world->tiles, world->finish);
  g_autofree guint8 *standable = mw_level_list_standable (world->tiles);
  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (world->tiles, standable, from, MW_SEARCH_FORWARDS);

  mw_level_search_avoid (search, avoided);
  return mw_level_search_run (search, MW_SKILL_CHAINED_BLASTS, &finish, progress, error)
             ? mw_level_search_trace (search, finish)
             : NULL;
}

static gboolean
find_route (Playtest *test, MwVoxel from, MwProgress *progress, GError **error)
{
  g_clear_pointer (&test->waypoints, g_array_unref);
  test->waypoints =
      mw_find_route_to_finish (test->run->world, from, test->avoided, progress, error);
  test->at = 0;
  return test->waypoints != NULL;
}

/* Returns FALSE only when cancelled. */
static gboolean
play_level (Playtest *test, MwProgress *progress, GError **error)
{
  MwRun *run = test->run;
  MwProgress within_search = { progress != NULL ? progress->cancellable : NULL };

  if (!find_route (test, mw_thing_get_voxel (run->world->tiles, run->world->start), &within_search,
                   error))
    return FALSE;

  while (!mw_run_get_last (run)->has_finished && test->waypoints->len > 0
         && test->avoided->len <= MAX_DETOURS && test->simulated_frames < MW_PLAYTEST_MAX_FRAMES
         && mw_run_count_frames (run) < MW_MAX_RUN_FRAMES)
    {
      if (!mw_progress_report (progress, test->at, test->waypoints->len, error))
        return FALSE;
      if (play_leg (test))
        continue;

      MwJump failed = {
        get_waypoint (test, test->at)->position,
        get_waypoint (test, MIN (test->at + 1, test->waypoints->len - 1))->position
      };

      g_array_append_val (test->avoided, failed);
      if (!find_route (test, failed.from, &within_search, error))
        return FALSE;
    }

  if (!mw_run_get_last (run)->has_finished)
    run->failure = test->avoided->len == 0 && test->waypoints->len == 0
                       ? N_ ("There is no route to follow")
                   : mw_run_get_last (run)->ammo[MW_SHOTGUN] < 2
                       ? N_ ("The shotgun is empty")
                       : N_ ("The playtest got stuck here, though a player may find a way");
  return TRUE;
}

MwRun *
mw_playtest (const MwMap *level, MwProgress *progress, GError **error)
{
  g_autoptr (GArray) avoided = g_array_new (FALSE, FALSE, sizeof (MwJump));

  return mw_playtest_avoiding (level, avoided, progress, error);
}

MwRun *
mw_playtest_avoiding (const MwMap *level, GArray *avoided, MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) run = mw_run_new (level);
  Playtest test = { run, { 1 }, .avoided = avoided };
  MwPoint start;
  gboolean is_done = TRUE;

  if (run->world->finish.x < 0 || !mw_level_find_last (level, MW_THING_START, &start))
    run->failure = N_ ("There is no route to follow");
  else
    is_done = play_level (&test, progress, error);

  g_clear_pointer (&test.waypoints, g_array_unref);
  return is_done ? g_steal_pointer (&run) : NULL;
}
