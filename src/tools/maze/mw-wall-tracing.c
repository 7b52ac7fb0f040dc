/* Turns a freehand drag, which is never exactly on the grid, into a line of walls. The stroke's
 * kind_state is the post that the line has reached, or NULL while the stroke is only a click. */

#include "mw-maze-tools.h"

#include <math.h>

/* These distances are in cells. */
#define CLICK_SLOP 0.3 /* A press that moves no further is a click. */
#define POST_REACH 0.6 /* It is past halfway, so that a shaky hand misses crossing walls. */
#define LAST_REACH 0.4 /* A drag that ends on a wall includes that wall. */

MwPoint
mw_nearest_post (MwVector position)
{
  return MW_POINT (2 * (int) lround (position.x), 2 * (int) lround (position.y));
}

/* Returns the post at which a drag starts. If the drag runs along the wall that was pressed, that
 * is the post behind the wall, so that the wall is included. */
static MwPoint
find_first_post (MwVector start, MwVector towards)
{
  MwPoint post = mw_nearest_post (start);
  double dx = towards.x - start.x, dy = towards.y - start.y;
  gboolean across = fabs (dx) >= fabs (dy);
  double lead = across ? copysign (1, dx) * (post.x / 2.0 - start.x)
                       : copysign (1, dy) * (post.y / 2.0 - start.y);

  if (lead > CLICK_SLOP && across)
    post.x -= dx > 0 ? 2 : -2;
  else if (lead > CLICK_SLOP)
    post.y -= dy > 0 ? 2 : -2;

  return post;
}

static void
step_towards (MwStroke *stroke, MwPoint *post, MwVector position, double reach)
{
  double dx = position.x - post->x / 2.0, dy = position.y - post->y / 2.0;
  MwSide side = fabs (dx) >= fabs (dy) ? (dx > 0 ? MW_SIDE_RIGHT : MW_SIDE_LEFT)
                                       : (dy > 0 ? MW_SIDE_BOTTOM : MW_SIDE_TOP);
  MwPoint between = mw_point_step (*post, side);

  if (fmax (fabs (dx), fabs (dy)) < reach)
    return;

  mw_stroke_dab (stroke, between);
  *post = mw_point_step (between, side);
}

gboolean
mw_trace_walls (MwStroke *stroke)
{
  MwVector from = stroke->previous;
  MwPoint *post = stroke->kind_state;

  if (post == NULL)
    {
      mw_stroke_rewind (stroke);
      if (hypot (stroke->position.x - stroke->start.x, stroke->position.y - stroke->start.y)
          < CLICK_SLOP)
        return FALSE;

      post = stroke->kind_state = g_new (MwPoint, 1);
      *post = find_first_post (stroke->start, stroke->position);
      from = stroke->start;
    }

  /* The post follows the pointer in steps that are too short to miss one. */
  MwVector move = { stroke->position.x - from.x, stroke->position.y - from.y };
  int steps = (int) ceil (4 * hypot (move.x, move.y));

  for (int i = 1; i <= steps; i++)
    step_towards (stroke, post,
                  MW_VECTOR (from.x + move.x * i / steps, from.y + move.y * i / steps), POST_REACH);

  /* The last step must continue the line, or a drag that ends beside it would add a wall. */
  double dx = fabs (stroke->position.x - post->x / 2.0),
         dy = fabs (stroke->position.y - post->y / 2.0);
  gboolean across =
      fabs (stroke->position.x - stroke->start.x) >= fabs (stroke->position.y - stroke->start.y);

  if (stroke->released && (across == (dx >= dy) || fmin (dx, dy) < 0.05))
    step_towards (stroke, post, stroke->position, LAST_REACH);

  return TRUE;
}
