#include "mw-stroke.h"

#include <string.h>

void
mw_stroke_rewind (MwStroke *stroke)
{
  mw_document_rewind (stroke->document);
  g_clear_pointer (&stroke->touched, g_free);
  stroke->refusal = NULL;
}

gboolean
mw_stroke_touch (MwStroke *stroke, MwPoint cell)
{
  if (stroke->touched == NULL)
    stroke->touched = g_malloc0 (mw_map_area (stroke->map));

  guint8 *touched = &stroke->touched[mw_map_index (stroke->map, cell)];
  gboolean first = !*touched;

  *touched = TRUE;
  return first;
}

/* A lattice has one more line than cells. */
static MwRect
get_spots (const MwStroke *stroke)
{
  int pitch = stroke->kind_tools->pitch;

  return MW_RECT (0, 0, stroke->map->width * pitch + pitch - 1,
                  stroke->map->height * pitch + pitch - 1);
}

void
mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint spot)
{
  MwRect spots = get_spots (stroke);
  MwMirror mirror = ink->single ? 0 : stroke->mirror;

  for (MwMirror image = 0; image <= mirror && mw_rect_contains (spots, spot); image++)
    if ((image & mirror) == image)
      ink->apply (ink, stroke,
                  MW_POINT (image & MW_MIRROR_ACROSS ? spots.width - 1 - spot.x : spot.x,
                            image & MW_MIRROR_DOWN ? spots.height - 1 - spot.y : spot.y));
}

void
mw_stroke_dab (MwStroke *stroke, MwPoint spot)
{
  mw_stroke_dab_with (stroke, stroke->ink, spot);
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

void
mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to)
{
  int pitch = stroke->kind_tools->pitch;
  gint64 across = ABS (to.x - from.x) / pitch, down = ABS (to.y - from.y) / pitch;
  MwPoint direction = { sign (to.x - from.x), sign (to.y - from.y) };
  MwPoint spot = from;

  mw_stroke_dab (stroke, spot);

  for (gint64 x = 0, y = 0; x < across || y < down;)
    {
      /* How far from the true line each kind of step would end. */
      gint64 drift = x * down - y * across;
      gint64 if_across = ABS (drift + down), if_down = ABS (drift - across),
             if_both = ABS (drift + down - across);
      gboolean both = pitch == 1 && x < across && y < down && if_both <= MIN (if_across, if_down);
      gboolean go_across = both || y == down || (x < across && if_across <= if_down);
      gboolean go_down = both || !go_across;

      for (int i = 0; i < pitch; i++)
        {
          spot = MW_POINT (spot.x + go_across * direction.x, spot.y + go_down * direction.y);
          mw_stroke_dab (stroke, spot);
        }
      x += go_across;
      y += go_down;
    }
}

void
mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled)
{
  MwRect spots = get_spots (stroke);
  MwRect box = mw_rect_between (mw_rect_clamp (spots, from), mw_rect_clamp (spots, to));
  int right = box.x + box.width - 1, bottom = box.y + box.height - 1;

  if (mw_rect_is_empty (mw_rect_intersect (mw_rect_between (from, to), spots)))
    return;

  for (int y = box.y; y <= bottom; y++)
    for (int x = box.x; x <= right;
         x += filled || y == box.y || y == bottom ? 1 : MAX (box.width - 1, 1))
      mw_stroke_dab (stroke, MW_POINT (x, y));
}

typedef struct
{
  const MwStroke *stroke;
  MwSpreads spreads;
  guint8 *reached;
  GArray *runs; /* of MwRect: those that the flood has yet to leave upwards and downwards */
} Flood;

static inline gboolean
can_enter (const Flood *flood, MwPoint from, MwSide side)
{
  const MwMap *map = flood->stroke->map;
  MwPoint next = mw_point_step (from, side);

  return mw_map_contains (map, next) && !flood->reached[mw_map_index (map, next)]
         && flood->spreads (flood->stroke, from, side);
}

/* Whole runs of a row at once keep the flood in the cache, and its list short. */
static void
reach_run (Flood *flood, MwPoint cell)
{
  MwPoint first = cell, last = cell;

  while (can_enter (flood, first, MW_SIDE_LEFT))
    first.x--;
  while (can_enter (flood, last, MW_SIDE_RIGHT))
    last.x++;

  MwRect run = { first.x, cell.y, last.x - first.x + 1, 1 };

  memset (flood->reached + mw_map_index (flood->stroke->map, first), TRUE, run.width);
  g_array_append_val (flood->runs, run);
}

guint8 *
mw_stroke_find_region (const MwStroke *stroke, MwPoint cell, MwSpreads spreads)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (MwRect));
  Flood flood = { stroke, spreads, g_malloc0 (mw_map_area (stroke->map)), runs };

  reach_run (&flood, cell);

  while (runs->len > 0)
    {
      MwRect run = g_array_index (runs, MwRect, runs->len - 1);

      g_array_remove_index_fast (runs, runs->len - 1);
      for (MwPoint from = { run.x, run.y }; from.x < run.x + run.width; from.x++)
        {
          if (can_enter (&flood, from, MW_SIDE_TOP))
            reach_run (&flood, mw_point_step (from, MW_SIDE_TOP));
          if (can_enter (&flood, from, MW_SIDE_BOTTOM))
            reach_run (&flood, mw_point_step (from, MW_SIDE_BOTTOM));
        }
    }

  return flood.reached;
}
