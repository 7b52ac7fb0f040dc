#include "mw-stroke.h"

#include "mw-grid-maze.h"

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
  g_clear_pointer (&stroke->site, mw_site_unref);
  (stroke->free_kind_state != NULL ? stroke->free_kind_state : g_free) (stroke->kind_state);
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
  stroke->outcome.notification = NULL;
  stroke->deferred = NULL;
  stroke->obstacle = (MwRect){ 0 };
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

/* A maze has one more line of walls than it has of cells. */
static MwRect
get_lattice_bounds (const MwStroke *stroke)
{
  int pitch = stroke->pitch;

  return MW_RECT (0, 0, stroke->map->width * pitch + pitch - 1,
                  stroke->map->height * pitch + pitch - 1);
}

/* A wall belongs to the cells on both of its sides. */
static gboolean
is_selected (const MwStroke *stroke, MwPoint point)
{
  int pitch = stroke->pitch;

  return mw_region_is_empty (&stroke->selection)
         || mw_region_contains (&stroke->selection, MW_POINT (point.x / pitch, point.y / pitch))
         || mw_region_contains (&stroke->selection, MW_POINT ((point.x - pitch + 1) / pitch,
                                                              (point.y - pitch + 1) / pitch));
}

int
mw_stroke_mirror_point (MwStroke *stroke, MwPoint point, MwMirror mirror, MwPoint images[4])
{
  int pitch = stroke->pitch, count = 0;
  MwPoint opposite = { stroke->axis.x * pitch + pitch - 2 - point.x,
                       stroke->axis.y * pitch + pitch - 2 - point.y };
  MwRect points = get_lattice_bounds (stroke);

  for (MwMirror image = 0; image <= mirror && mw_rect_contains (points, point); image++)
    {
      MwPoint at = { image & MW_MIRROR_ACROSS ? opposite.x : point.x,
                     image & MW_MIRROR_DOWN ? opposite.y : point.y };

      if ((image & mirror) == image && mw_rect_contains (points, at) && is_selected (stroke, at))
        images[count++] = at;
    }

  stroke->has_hit |= count > 0;
  stroke->has_missed |= count == 0 && mw_rect_contains (points, point);
  return count;
}

void
mw_stroke_dab_with (MwStroke *stroke, const MwInk *ink, MwPoint point)
{
  if (stroke->cell_painter != NULL)
    {
      stroke->cell_painter->dab (stroke, ink, point);
      return;
    }

  MwPoint images[4];
  int count = mw_stroke_mirror_point (stroke, point, ink->single ? 0 : stroke->mirror, images);

  for (int i = 0; i < count; i++)
    ink->apply (ink, stroke, images[i]);
}

void
mw_stroke_dab (MwStroke *stroke, MwPoint point)
{
  mw_stroke_dab_with (stroke, stroke->ink, point);
}

void
mw_stroke_line (MwStroke *stroke, MwPoint from, MwPoint to)
{
  int pitch = stroke->pitch;
  gint64 across = ABS (to.x - from.x) / pitch, down = ABS (to.y - from.y) / pitch;
  MwPoint direction = { CLAMP (to.x - from.x, -1, 1), CLAMP (to.y - from.y, -1, 1) };
  MwPoint point = from;

  mw_stroke_dab (stroke, point);

  for (gint64 x = 0, y = 0; x < across || y < down;)
    {
      /* These measure how far from the ideal line each possible step would end. */
      gint64 drift = x * down - y * across;
      gint64 if_across = ABS (drift + down), if_down = ABS (drift - across),
             if_both = ABS (drift + down - across);
      gboolean both = pitch == 1 && x < across && y < down && if_both <= MIN (if_across, if_down);
      gboolean go_across = both || y == down || (x < across && if_across <= if_down);
      gboolean go_down = both || !go_across;

      for (int i = 0; i < pitch; i++)
        {
          point = MW_POINT (point.x + go_across * direction.x, point.y + go_down * direction.y);
          mw_stroke_dab (stroke, point);
        }
      x += go_across;
      y += go_down;
    }
}

void
mw_stroke_box (MwStroke *stroke, MwPoint from, MwPoint to, gboolean filled)
{
  MwRect points = get_lattice_bounds (stroke);
  MwRect box = mw_rect_between (mw_rect_clamp (points, from), mw_rect_clamp (points, to));
  int right = box.x + box.width - 1, bottom = box.y + box.height - 1;

  if (mw_rect_is_empty (mw_rect_intersect (mw_rect_between (from, to), points)))
    return;

  for (int y = box.y;
       y <= bottom && mw_progress_report (stroke->progress, y - box.y, box.height, NULL); y++)
    for (int x = box.x; x <= right;
         x += filled || y == box.y || y == bottom ? 1 : MAX (box.width - 1, 1))
      mw_stroke_dab (stroke, MW_POINT (x, y));
}

MwRegion
mw_brush_new_region (MwPoint cell, int size, gboolean round)
{
  MwRect area = { cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size };

  return round ? mw_region_new_ellipse (area) : MW_REGION (area);
}

static void
dab_walls (MwStroke *stroke, const MwRegion *shape, MwPoint cell, gboolean inner)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (inner ? mw_region_contains (shape, next) && mw_map_contains (stroke->map, next)
                : !mw_region_contains (shape, next))
        mw_stroke_dab (stroke, mw_point_step (mw_stroke_cell_to_point (stroke, cell), side));
    }
}

/* Diagonal neighbours count too, so that an outline has no diagonal gaps. */
static gboolean
is_on_rim (const MwRegion *shape, MwPoint cell)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    if (!mw_region_contains (shape, near))
      return TRUE;

  return FALSE;
}

void
mw_stroke_shape (MwStroke *stroke, const MwRegion *shape, gboolean filled)
{
  MwRect area = mw_rect_intersect (shape->bounds, mw_map_bounds (stroke->map));

  for (int y = 0; y < area.height && mw_progress_report (stroke->progress, y, area.height, NULL);
       y++)
    MW_FOR_EACH_CELL (cell, MW_RECT (area.x, area.y + y, area.width, 1))
      {
        if (!mw_region_contains (shape, cell))
          continue;

        if (stroke->ink->on_walls)
          dab_walls (stroke, shape, cell, filled);
        else if (filled || is_on_rim (shape, cell))
          mw_stroke_dab (stroke, mw_stroke_cell_to_point (stroke, cell));
      }
}

MwRegion
mw_stroke_get_cover (const MwStroke *stroke, MwVector position)
{
  int size = stroke->options[MW_BRUSH_SIZE];
  gboolean is_round = stroke->options[MW_ROUND_BRUSH];

  if (stroke->cell_painter != NULL)
    return mw_grid_find_cells_in_box (
        stroke->map, (MwBox){ position.x - size / 2.0, position.y - size / 2.0, size, size },
        is_round);

  g_auto (MwRegion) brush = mw_brush_new_region (mw_vector_to_cell (position), size, is_round);

  return mw_region_crop (&brush, mw_map_bounds (stroke->map));
}

static void
sweep_by_centres (MwStroke *stroke)
{
  int steps = 1 + (int) (2 * mw_vector_distance (stroke->previous, stroke->position));

  for (int i = 0; i <= steps; i++)
    {
      g_auto (MwRegion) cover = mw_stroke_get_cover (
          stroke, mw_vector_mix (stroke->previous, stroke->position, (double) i / steps));

      stroke->cell_painter->paint_region (stroke, &cover);
    }
}

void
mw_stroke_sweep (MwStroke *stroke)
{
  if (stroke->cell_painter != NULL)
    {
      sweep_by_centres (stroke);
      return;
    }

  MwPoint from = mw_vector_to_cell (stroke->previous), to = mw_vector_to_cell (stroke->position);
  int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  g_auto (MwRegion) brush = mw_brush_new_region (MW_POINT (0, 0), stroke->options[MW_BRUSH_SIZE],
                                                 stroke->options[MW_ROUND_BRUSH]);

  for (int i = 0; i <= steps; i++)
    {
      double share = steps > 0 ? (double) i / steps : 0;
      MwPoint at = mw_vector_to_cell (MW_VECTOR (from.x + 0.5 + (to.x - from.x) * share,
                                                 from.y + 0.5 + (to.y - from.y) * share));
      g_auto (MwRegion) cover =
          mw_region_move_to (&brush, MW_POINT (brush.bounds.x + at.x, brush.bounds.y + at.y));

      mw_stroke_shape (stroke, &cover, TRUE);
    }
}

MwRect
mw_stroke_get_drag_rect (const MwStroke *stroke)
{
  MwRect bounds = mw_map_bounds (stroke->map);

  return mw_rect_intersect (bounds, mw_rect_between (mw_vector_to_cell (stroke->start),
                                                     mw_vector_to_cell (stroke->position)));
}

MwPoint
mw_stroke_clamp_to_cell (const MwStroke *stroke, MwVector position)
{
  return mw_map_clamp_cell (stroke->map, mw_map_find_cell (stroke->map, position));
}

gboolean
mw_stroke_starts_in_selection (const MwStroke *stroke)
{
  return mw_region_contains (&stroke->selection, mw_map_find_cell (stroke->map, stroke->start));
}
