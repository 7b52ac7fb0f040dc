#include "mw-stroke.h"

#include <string.h>

typedef struct
{
  MwEdit edit;
  MwStroke *stroke;
  MwStrokeDraw draw;
} StrokeEdit;

void
mw_stroke_free (MwStroke *stroke)
{
  mw_region_clear (&stroke->selection);
  g_clear_pointer (&stroke->stamp, mw_clip_unref);
  g_free (stroke->state);
  g_free (stroke->touched);
  mw_outcome_clear (&stroke->outcome);
  g_free (stroke);
}

static gboolean
run_edit (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  MwStroke *stroke = ((StrokeEdit *) edit)->stroke;

  stroke->map = map;
  stroke->progress = progress;
  ((StrokeEdit *) edit)->draw (stroke);

  edit->outcome = stroke->outcome;
  stroke->outcome = (MwOutcome){ NULL };
  return TRUE;
}

static void
clear_edit (MwEdit *edit)
{
  mw_stroke_free (((StrokeEdit *) edit)->stroke);
}

MwEdit *
mw_stroke_into_edit (MwStroke *stroke, MwStrokeDraw draw, const char *label, gsize cost)
{
  const StrokeEdit edit = { { label, cost, run_edit, clear_edit }, stroke, draw };

  stroke->document = NULL;
  stroke->map = NULL;
  return MW_EDIT_NEW (edit);
}

void
mw_stroke_rewind (MwStroke *stroke)
{
  mw_document_rewind (stroke->document);
  g_clear_pointer (&stroke->touched, g_free);
  stroke->outcome.remark = NULL;
  stroke->deferred = NULL;
}

void
mw_stroke_redraw (MwStroke *stroke, MwStrokeDraw draw, MwRect cells, gsize cost)
{
  mw_stroke_rewind (stroke);

  if (cost <= MW_QUICK_CELLS)
    {
      draw (stroke);
      return;
    }

  stroke->deferred = draw;
  stroke->deferred_cells = mw_rect_intersect (cells, mw_map_bounds (stroke->map));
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
  int pitch = mw_stroke_get_pitch (stroke);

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
  int pitch = mw_stroke_get_pitch (stroke);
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

  for (int y = box.y;
       y <= bottom && mw_progress_report (stroke->progress, y - box.y, box.height, NULL); y++)
    for (int x = box.x; x <= right;
         x += filled || y == box.y || y == bottom ? 1 : MAX (box.width - 1, 1))
      mw_stroke_dab (stroke, MW_POINT (x, y));
}
