/* Frames of the walk-through at 1280 × 720, looking around at places along a level's route. */

#include "bench-support.h"
#include "mw-first-person.h"
#include "mw-level-route.h"

#define FRAMES 240

static void
measure (const char *name, const MwMap *level)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
  g_autoptr (MwWorld) world = mw_world_new (level);
  MwBody body = mw_body_at_start (world);
  double times[FRAMES];

  for (guint frame = 0; frame < FRAMES; frame++)
    {
      MwVoxel at =
          g_array_index (route->waypoints, MwWaypoint, frame * route->waypoints->len / FRAMES)
              .position;
      double start = bench_now ();

      body.position = mw_vec3_in_cell (at.cell, (float) at.height + 0.075F);
      body.controls.yaw = frame * 21.2;
      cairo_surface_destroy (
          mw_first_person_render (world, &body, MW_LIGHT_FOR_EDITING, 1280, 720));
      times[frame] = bench_now () - start;
    }

  bench_report (
      name, bench_percentile (times, FRAMES, 50), 12, "ms",
      keep (g_strdup_printf ("95th percentile %.1f ms", bench_percentile (times, FRAMES, 95))));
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
