#include "mw-geometry.h"

#include <math.h>

static const char *const side_names[MW_N_SIDES] = { "top", "right", "bottom", "left" };

const char *
mw_side_to_string (MwSide side)
{
  return side_names[side];
}

gboolean
mw_side_from_string (const char *name, MwSide *side)
{
  for (*side = 0; *side < MW_N_SIDES; (*side)++)
    if (g_strcmp0 (name, side_names[*side]) == 0)
      return TRUE;

  return FALSE;
}

MwPoint
mw_vector_to_cell (MwVector position)
{
  return MW_POINT ((int) floor (position.x), (int) floor (position.y));
}

MwRect
mw_rect_between (MwPoint a, MwPoint b)
{
  return MW_RECT (MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1);
}

MwRect
mw_rect_union (MwRect a, MwRect b)
{
  if (mw_rect_is_empty (a))
    return b;
  if (mw_rect_is_empty (b))
    return a;

  int left = MIN (a.x, b.x);
  int top = MIN (a.y, b.y);

  return MW_RECT (left, top, MAX (a.x + a.width, b.x + b.width) - left,
                  MAX (a.y + a.height, b.y + b.height) - top);
}

MwRect
mw_rect_intersect (MwRect a, MwRect b)
{
  int left = MAX (a.x, b.x);
  int top = MAX (a.y, b.y);
  MwRect shared = { left, top, MIN (a.x + a.width, b.x + b.width) - left,
                    MIN (a.y + a.height, b.y + b.height) - top };

  return mw_rect_is_empty (shared) ? MW_RECT (0, 0, 0, 0) : shared;
}

MwPoint
mw_rect_clamp (MwRect rect, MwPoint point)
{
  return MW_POINT (CLAMP (point.x, rect.x, rect.x + rect.width - 1),
                   CLAMP (point.y, rect.y, rect.y + rect.height - 1));
}

MwRect
mw_rect_push_inside (MwRect rect, MwRect bounds)
{
  rect.x = CLAMP (rect.x, bounds.x, bounds.x + bounds.width - rect.width);
  rect.y = CLAMP (rect.y, bounds.y, bounds.y + bounds.height - rect.height);
  return rect;
}
