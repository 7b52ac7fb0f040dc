/* A navigator finds a simulated player's way. It surveys the level ground that the player stands
 * on, and heads for the place where the route leaves that ground. So it needs no memory of how the
 * player got there, and a player who was pushed off course simply goes on from the new place. */

#pragma once

#include "mw-course.h"
#include "mw-special-move.h"

#define MW_NOT_ON_THIS_GROUND G_MAXUINT16

typedef struct
{
  const MwCourse *course;
  const MwWorld *world;
  GArray *route, *avoided; /* At first these are like the course's. */
  const char *failure;     /* untranslated: why it has given up; or NULL */

  /* These are from the last survey. */
  MwVoxel place;
  guint16 *steps;  /* for each tile, from that place */
  GArray *ground;  /* of MwPoint: the tiles that have steps */
  guint exit;      /* the last waypoint of the route on this ground */
  double progress; /* from 0 at the start to 1 at the finish */

  GArray *path; /* of MwPoint, backwards from the destination */
} MwNavigator;

void mw_navigator_init (MwNavigator *navigator, const MwCourse *course);
void mw_navigator_clear (MwNavigator *navigator);

/* Surveys the ground under @body, and heads for the exit. Returns FALSE if it stands on none. */
gboolean mw_navigator_survey (MwNavigator *navigator, const MwBody *body);
/* Heads for @cell instead, which must be on the surveyed ground. */
void mw_navigator_head_for (MwNavigator *navigator, MwPoint cell);
/* Returns the point to run to, which cuts corners where that is safe. */
MwVector mw_navigator_get_target (MwNavigator *navigator, const MwBody *body);

/* Returns whether @body is at the exit, and needs a jump, a drop or an elevator to go on. */
gboolean mw_navigator_needs_special_move (const MwNavigator *navigator, const MwBody *body);
/* Returns the MwControls for that move, or NULL after deciding on another route. The move goes
 * wrong with the chance @clumsiness. */
GArray *mw_navigator_plan_special_move (MwNavigator *navigator, const MwBody *body,
                                        double clumsiness, MwRandom *random);
/* Returns how many shells the shotgun jumps on the rest of the route will take. */
int mw_navigator_count_shells (const MwNavigator *navigator);

static inline guint
mw_navigator_get_steps (const MwNavigator *navigator, MwVoxel place)
{
  return place.height == navigator->place.height
             ? navigator->steps[mw_map_index (navigator->world->tiles, place.cell)]
             : MW_NOT_ON_THIS_GROUND;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwNavigator, mw_navigator_clear)
