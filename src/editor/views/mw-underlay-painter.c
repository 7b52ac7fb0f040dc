#include "mw-underlay-painter.h"

/* A run is a number of the picture's columns or rows that still lie side by side on the map. */
typedef struct
{
  int first, length; /* on the map */
  /* These convert a position in the picture's cells to one on the map. */
  int direction, offset;
} Run;

/* Finds the first run at or after the line @index, and moves @index past it. */
static gboolean
next_run (const MwPlacementAxis *axis, int *index, Run *run)
{
  int direction = axis->is_reversed ? -1 : 1, start = *index, end;

  while (start < axis->count && axis->lines[start] == MW_NO_CELL)
    start++;
  if (start == axis->count)
    return FALSE;

  for (end = start + 1; end < axis->count && axis->lines[end] == axis->lines[end - 1] + direction;)
    end++;

  *run = (Run){ MIN (axis->lines[start], axis->lines[end - 1]), end - start, direction,
                axis->lines[start] + axis->is_reversed - direction * start };
  *index = end;
  return TRUE;
}

/* Cairo's units are the map's cells, with the axes swapped if the placement is transposed. */
static void
paint_piece (cairo_t *cr, const MwUnderlayState *state, cairo_surface_t *image, const Run *across,
             const Run *down, gboolean inverts)
{
  MwPoint cells = mw_placement_get_cells (state->placement);

  cairo_save (cr);
  cairo_rectangle (cr, across->first, down->first, across->length, down->length);
  cairo_clip (cr);
  cairo_translate (cr, across->offset, down->offset);
  cairo_scale (cr, (double) across->direction * cells.x / cairo_image_surface_get_width (image),
               (double) down->direction * cells.y / cairo_image_surface_get_height (image));

  cairo_push_group (cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  if (inverts)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DIFFERENCE);
      mw_cairo_color (cr, MW_WHITE, 1);
      cairo_paint (cr);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, state->strength);
  cairo_restore (cr);
}

static void
paint_picture (cairo_t *cr, const MwUnderlayState *state, cairo_surface_t *image, const MwMap *map,
               const MwViewport *view, gboolean inverts)
{
  const MwPlacement *placement = state->placement;
  Run across, down;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, view->origin.x, view->origin.y);
  cairo_scale (cr, view->cell, view->cell);
  cairo_rectangle (cr, 0, 0, map->width, map->height);
  cairo_clip (cr);
  if (placement->is_transposed)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });

  for (int row = 0; next_run (&placement->axes[1], &row, &down);)
    for (int column = 0; next_run (&placement->axes[0], &column, &across);)
      paint_piece (cr, state, image, &across, &down, inverts);
  cairo_restore (cr);
}

/* A ring leaves the wall itself in sight, and stays large enough to be found on a small map. */
static void
mark_doubts (cairo_t *cr, MwUnderlay *underlay, const MwViewport *view)
{
  g_autoptr (GArray) doubts = mw_underlay_list_doubts (underlay);
  double radius = MAX (0.45 * view->cell, 5), left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (guint i = 0; i < doubts->len; i++)
    {
      MwPoint point = g_array_index (doubts, MwPoint, i);
      MwVector at = mw_viewport_to_pixel (view, MW_VECTOR (point.x / 2.0, point.y / 2.0));

      if (at.x < left - 2 * radius || at.x > right + 2 * radius || at.y < top - 2 * radius
          || at.y > bottom + 2 * radius)
        continue;

      mw_cairo_circle (cr, at.x, at.y, radius);
      mw_cairo_fill_preserve (cr, MW_DOUBT_COLOR, 0.2);
      mw_cairo_stroke (cr, MW_DOUBT_COLOR, 1, 2);
    }
}

void
mw_underlay_paint (MwUnderlay *underlay, cairo_t *cr, const MwMap *map, const MwViewport *view,
                   const MwStyle *style)
{
  const MwUnderlayState *state = mw_underlay_get_state (underlay);
  const MwUnderlayImage *image = mw_underlay_get_image (underlay);

  if (image == NULL || state->strength == 0)
    return;

  /* Dark lines on white and light walls on black would cancel each other out. */
  gboolean inverts =
      !mw_map_get_info (map)->has_floors && image->is_dark != (style->paper < style->ink);

  paint_picture (cr, state, image->surface, map, view, inverts);
  mark_doubts (cr, underlay, view);
}
