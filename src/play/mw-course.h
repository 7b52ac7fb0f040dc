/* A course is what all simulated players know of a level before they start: a route that the
 * playtest could follow. It never changes, so threads can share it. */

#pragma once

#include "mw-level-search.h"
#include "mw-run.h"

typedef struct
{
  MwRun *playtest; /* If it has a failure, the course has no waypoints. */
  GArray *avoided; /* of MwJump: the moves that did not work in the playtest */
  GArray *waypoints;
} MwCourse;

/* Returns NULL only when cancelled. */
MwCourse *mw_course_new (const MwMap *level, MwProgress *progress, GError **error);
void mw_course_free (MwCourse *course);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCourse, mw_course_free)
