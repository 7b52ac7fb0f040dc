#include "mw-wall-tracing.h"

#include <math.h>

/* All in cells. */
#define CLICK_SLOP 0.3 /* a press that strays no further is a click */
#define POST_REACH 0.6 /* past halfway, so that a shaky hand does not catch crossing walls */
#define LAST_REACH 0.4 /* a drag that ends on a wall includes it */

MwPoint
mw_nearest_post (MwVector position)
{
  return MW_POINT (2 * (int) lround (position.x), 2 * (int) lround (position.y));
}

/* The post that a drag sets out from: behind the pressed wall if the drag runs along it. */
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
step_towards (MwStroke *stroke, MwTrace *trace, MwVector position, double reach)
{
  double dx = position.x - trace->post.x / 2.0, dy = position.y - trace->post.y / 2.0;
  MwSide side = fabs (dx) >= fabs (dy) ? (dx > 0 ? MW_SIDE_RIGHT : MW_SIDE_LEFT)
                                       : (dy > 0 ? MW_SIDE_BOTTOM : MW_SIDE_TOP);
  MwPoint between = mw_point_step (trace->post, side);

  if (fmax (fabs (dx), fabs (dy)) < reach)
    return;

  mw_stroke_dab (stroke, between);
  trace->post = mw_point_step (between, side);
}

/* Walks from post to post after the pointer, in steps too short to miss one. */
static void
follow (MwStroke *stroke, MwTrace *trace, MwVector from, MwVector to)
{
  int steps = (int) ceil (4 * hypot (to.x - from.x, to.y - from.y));

  for (int i = 1; i <= steps; i++)
    step_towards (
        stroke, trace,
        MW_VECTOR (from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps),
        POST_REACH);
}

gboolean
mw_trace_walls (MwStroke *stroke, MwTrace *trace)
{
  MwVector from = stroke->previous;

  if (!trace->under_way)
    {
      mw_stroke_rewind (stroke);
      if (hypot (stroke->position.x - stroke->start.x, stroke->position.y - stroke->start.y)
          < CLICK_SLOP)
        return FALSE;

      trace->under_way = TRUE;
      trace->post = find_first_post (stroke->start, stroke->position);
      from = stroke->start;
    }

  follow (stroke, trace, from, stroke->position);

  /* Only along the line: a drag that ends beside it adds no crossing wall. */
  double dx = fabs (stroke->position.x - trace->post.x / 2.0),
         dy = fabs (stroke->position.y - trace->post.y / 2.0);
  gboolean across =
      fabs (stroke->position.x - stroke->start.x) >= fabs (stroke->position.y - stroke->start.y);

  if (stroke->released && (across == (dx >= dy) || fmin (dx, dy) < 0.05))
    step_towards (stroke, trace, stroke->position, LAST_REACH);

  return TRUE;
}
