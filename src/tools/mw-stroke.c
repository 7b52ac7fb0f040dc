#include "mw-stroke.h"

#include "mw-lattice.h"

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
  mw_floating_unref (stroke->floating);
  g_array_unref (stroke->path);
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

/* A wall belongs to the cells on both of its sides. */
static gboolean
is_selected (const MwStroke *stroke, MwPoint spot)
{
  int pitch = mw_stroke_get_pitch (stroke);

  return mw_region_is_empty (&stroke->selection)
         || mw_region_contains (&stroke->selection, MW_POINT (spot.x / pitch, spot.y / pitch))
         || mw_region_contains (&stroke->selection, MW_POINT ((spot.x - pitch + 1) / pitch,
                                                              (spot.y - pitch + 1) / pitch));
}

int
mw_stroke_find_images (MwStroke *stroke, MwPoint spot, MwMirror mirror, MwPoint images[4])
{
  int pitch = mw_stroke_get_pitch (stroke), count = 0;
  MwPoint opposite = { stroke->axis.x * pitch + pitch - 2 - spot.x,
                       stroke->axis.y * pitch + pitch - 2 - spot.y };
  MwRect spots = get_spots (stroke);

  for (MwMirror image = 0; image <= mirror && mw_rect_contains (spots, spot); image++)
    {
      MwPoint at = { image & MW_MIRROR_ACROSS ? opposite.x : spot.x,
                     image & MW_MIRROR_DOWN ? opposite.y : spot.y };

      if ((image & mirror) == image && mw_rect_contains (spots, at) && is_selected (stroke, at))
        images[count++] = at;
    }

  stroke->has_hit |= count > 0;
  stroke->has_missed |= count == 0 && mw_rect_contains (spots, spot);
  return count;
}

void
mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint spot)
{
  MwPoint images[4];

  for (int i = 0,
           count = mw_stroke_find_images (stroke, spot, ink->single ? 0 : stroke->mirror, images);
       i < count; i++)
    ink->apply (ink, stroke, images[i]);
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

MwRegion
mw_brush_cover (MwPoint cell, int size, gboolean round)
{
  MwRect area = { cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size };

  return round ? mw_region_new_ellipse (area) : MW_REGION (area);
}

MwRegion
mw_stroke_cover (const MwStroke *stroke, MwPoint cell)
{
  return mw_brush_cover (cell, stroke->options[MW_BRUSH_SIZE], stroke->options[MW_ROUND_BRUSH]);
}

static void
dab_walls (MwStroke *stroke, const MwRegion *shape, MwPoint cell, gboolean inner)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (inner ? mw_region_contains (shape, next) && mw_map_contains (stroke->map, next)
                : !mw_region_contains (shape, next))
        mw_stroke_dab (stroke, mw_point_step (mw_lattice_from_cell (cell), side));
    }
}

/* Corners count, so that an outline can be walked along. */
static gboolean
is_on_rim (const MwRegion *shape, MwPoint cell)
{
  MW_FOR_EACH_CELL (near, mw_rect_grow (mw_rect_between (cell, cell), 1))
    if (!mw_region_contains (shape, near))
      return TRUE;

  return FALSE;
}

static void
paint_shape (MwStroke *stroke, const MwRegion *shape, gboolean inner)
{
  MwRect area = mw_rect_intersect (shape->bounds, mw_map_bounds (stroke->map));
  gboolean is_maze = stroke->map->kind == MW_KIND_MAZE;

  for (int y = 0; y < area.height && mw_progress_report (stroke->progress, y, area.height, NULL);
       y++)
    MW_FOR_EACH_CELL (cell, MW_RECT (area.x, area.y + y, area.width, 1))
      {
        if (!mw_region_contains (shape, cell))
          continue;

        if (is_maze && !stroke->ink->fills_cells)
          dab_walls (stroke, shape, cell, inner);
        else if (inner || is_on_rim (shape, cell))
          mw_stroke_dab (stroke, is_maze ? mw_lattice_from_cell (cell) : cell);
      }
}

void
mw_stroke_fill (MwStroke *stroke, const MwRegion *shape)
{
  paint_shape (stroke, shape, TRUE);
}

void
mw_stroke_outline (MwStroke *stroke, const MwRegion *shape)
{
  paint_shape (stroke, shape, FALSE);
}

void
mw_stroke_sweep (MwStroke *stroke, MwPoint from, MwPoint to)
{
  int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  g_auto (MwRegion) brush = mw_stroke_cover (stroke, MW_POINT (0, 0));

  for (int i = 0; i <= steps; i++)
    {
      double share = steps > 0 ? (double) i / steps : 0;
      MwPoint at = mw_vector_to_cell (MW_VECTOR (from.x + 0.5 + (to.x - from.x) * share,
                                                 from.y + 0.5 + (to.y - from.y) * share));
      g_auto (MwRegion) cover =
          mw_region_move_to (&brush, MW_POINT (brush.bounds.x + at.x, brush.bounds.y + at.y));

      mw_stroke_fill (stroke, &cover);
    }
}

MwRect
mw_stroke_get_band (const MwStroke *stroke)
{
  MwRect bounds = mw_map_bounds (stroke->map);

  return mw_rect_intersect (bounds, mw_rect_between (mw_vector_to_cell (stroke->start),
                                                     mw_vector_to_cell (stroke->position)));
}
