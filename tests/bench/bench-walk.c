/* Frames of the walk-through at 1280 × 720, looking around at places along a level's route. */

#include "mw-eye.h"
#include "mw-level-route.h"
#include "test-support.h"

#define FRAMES 240

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
measure (const char *name, const MwMap *level)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
  g_autoptr (MwWorld) world = mw_world_new (level);
  MwBody body = mw_body_at_start (world);
  gint64 times[FRAMES];

  for (guint frame = 0; frame < FRAMES; frame++)
    {
      MwFooting at =
          g_array_index (route->waypoints, MwWaypoint, frame * route->waypoints->len / FRAMES)
              .footing;
      gint64 start = g_get_monotonic_time ();

      body.feet = (MwPosition){ at.cell.x + 0.5, at.cell.y + 0.5, at.height };
      body.heading = frame * 0.37;
      cairo_surface_destroy (mw_eye_render (world, &body, 1280, 720));
      times[frame] = g_get_monotonic_time () - start;
    }

  qsort (times, FRAMES, sizeof *times, compare_times);
  gint64 median = times[FRAMES / 2], slow = times[FRAMES * 95 / 100];

  g_print ("%s: median %.1f ms, 95th percentile %.1f ms\n", name, (double) median / 1000,
           (double) slow / 1000);
}

int
main (void)
{
  g_autoptr (MwMap) dungeon = generate ("dungeon", "width=128;height=128", 1);
  g_autoptr (MwMap) hall = mw_map_new (MW_KIND_LEVEL, 128, 128);

  mw_map_set (hall, MW_POINT (1, 1), MW_THING_START);
  mw_map_set (hall, MW_POINT (126, 126), MW_THING_FINISH);
  measure ("dungeon", dungeon);
  measure ("open hall", hall);
  return 0;
}
