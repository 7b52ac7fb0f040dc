#include "mw-course.h"

#include "mw-playtest.h"

MwCourse *
mw_course_new (const MwMap *level, MwProgress *progress, GError **error)
{
  g_autoptr (MwCourse) course = g_new0 (MwCourse, 1);

  course->avoided = g_array_new (FALSE, FALSE, sizeof (MwJump));
  course->playtest = mw_playtest_avoiding (level, course->avoided, progress, error);
  if (course->playtest == NULL)
    return NULL;
  if (course->playtest->failure != NULL)
    return g_steal_pointer (&course);

  const MwWorld *world = course->playtest->world;

  course->waypoints = mw_find_route_to_finish (world, mw_thing_get_voxel (level, world->start),
                                               course->avoided, progress, error);
  return course->waypoints != NULL ? g_steal_pointer (&course) : NULL;
}

void
mw_course_free (MwCourse *course)
{
  g_clear_pointer (&course->playtest, mw_run_unref);
  g_clear_pointer (&course->waypoints, g_array_unref);
  g_array_unref (course->avoided);
  g_free (course);
}
