#include "mw-overlay.h"

#include "mw-cairo-text.h"
#include "mw-notes.h"
#include "mw-paint-private.h"
#include "mw-pen.h"

#include <math.h>

/* These sizes are in pixels. */
#define MIN_DETAIL 4.0
#define LABEL_SIZE 13.0
#define LABEL_PADDING 6.0
#define MAX_LABEL_WIDTH 420.0
#define MIN_NOTE_SIZE 9.0

void
mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells)
{
  MwVector corner = mw_viewport_to_pixel (overlay->view, MW_VECTOR (cells.x, cells.y));

  cairo_rectangle (overlay->cr, floor (corner.x), floor (corner.y),
                   ceil (cells.width * overlay->view->cell),
                   ceil (cells.height * overlay->view->cell));
}

static gboolean
has_square_cells (const MwOverlay *overlay)
{
  return overlay->map == NULL || mw_map_get_grid (overlay->map)->max_sides == MW_N_SIDES;
}

void
mw_overlay_add_side (const MwOverlay *overlay, MwPoint cell, int side)
{
  MwVector points[MW_MAX_SIDE_POINTS];

  mw_add_polyline (overlay->cr, overlay->view, points,
                   mw_map_get_grid (overlay->map)->get_side (overlay->map, cell, side, points));
}

void
mw_overlay_show_wall (const MwOverlay *overlay, MwPoint cell, int side, gboolean builds)
{
  double width = MAX (overlay->view->cell / 7, 3);

  cairo_save (overlay->cr);
  cairo_set_line_cap (overlay->cr, CAIRO_LINE_CAP_ROUND);
  mw_overlay_add_side (overlay, cell, side);
  mw_cairo_stroke_preserve (overlay->cr, builds ? MW_ACCENT : MW_REFUSED, 1, width + 3);
  mw_cairo_stroke (overlay->cr, builds ? MW_ACCENT : overlay->style->paper, 1, width);
  cairo_restore (overlay->cr);
}

void
mw_overlay_add_cell (const MwOverlay *overlay, MwPoint cell)
{
  MwVector points[MW_MAX_OUTLINE_POINTS];

  if (has_square_cells (overlay))
    {
      mw_overlay_add_cells (overlay, mw_rect_around (cell, 0));
      return;
    }

  mw_add_polyline (overlay->cr, overlay->view, points,
                   mw_grid_get_outline (overlay->map, cell, points));
  cairo_close_path (overlay->cr);
}

void
mw_overlay_show_bounds (const MwOverlay *overlay, const MwMap *map, MwRect bounds)
{
  MwRect kept = mw_rect_intersect (bounds, mw_map_bounds (map));

  cairo_save (overlay->cr);
  cairo_set_fill_rule (overlay->cr, CAIRO_FILL_RULE_EVEN_ODD);
  mw_overlay_add_cells (overlay, mw_map_bounds (map));
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, MW_REFUSED, 0.5);
  mw_overlay_add_cells (overlay, bounds);
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, MW_ACCENT, 0.25);
  cairo_restore (overlay->cr);
  mw_overlay_outline (overlay, bounds);
}

static void
stroke_outline (cairo_t *cr)
{
  mw_cairo_stroke_preserve (cr, MW_WHITE, 0.9, 4);
  mw_cairo_stroke (cr, MW_ACCENT, 1, 2);
}

void
mw_overlay_outline (const MwOverlay *overlay, MwRect cells)
{
  mw_overlay_add_cells (overlay, cells);
  stroke_outline (overlay->cr);
}

void
mw_overlay_outline_cell (const MwOverlay *overlay, MwPoint cell)
{
  mw_overlay_add_cell (overlay, cell);
  stroke_outline (overlay->cr);
}

/* Tiny cells are sampled, so that the path never has more parts than the screen has pixels. */
static int
get_step (const MwOverlay *overlay)
{
  return (int) ceil (MIN_DETAIL / overlay->view->cell);
}

static MwRect
get_visible (const MwOverlay *overlay, const MwRegion *region)
{
  return mw_rect_intersect (
      region->bounds,
      mw_rect_grow (mw_paint_get_clip (overlay->cr, overlay->view, overlay->view->cell), 1));
}

/* Adds the sides between @region and the rest of a maze whose cells are not square. As a path to
 * fill, each side becomes a shape that reaches down to the bottom of the maze. What these shapes
 * cover outside the region cancels out, so only the region's edge costs any time. */
static void
add_grid_edges (const MwOverlay *overlay, const MwRegion *region, gboolean to_fill)
{
  const MwMap *maze = overlay->map;
  double bottom = mw_map_get_extent (maze).y;
  MwVector points[MW_MAX_SIDE_POINTS + 2];

  MW_FOR_EACH_IN_REGION (cell, region)
    for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
      {
        if (mw_region_contains (region, mw_grid_get_neighbour (maze, cell, side)))
          continue;

        int count = mw_map_get_grid (maze)->get_side (maze, cell, side, points);

        points[count] = MW_VECTOR (points[count - 1].x, bottom);
        points[count + 1] = MW_VECTOR (points[0].x, bottom);
        mw_add_polyline (overlay->cr, overlay->view, points, count + (to_fill ? 2 : 0));
      }
}

static void
add_region (const MwOverlay *overlay, const MwRegion *region)
{
  if (!has_square_cells (overlay))
    {
      add_grid_edges (overlay, region, TRUE);
      return;
    }
  MwRect area = get_visible (overlay, region);
  int step = get_step (overlay);

  if (region->mask == NULL)
    mw_overlay_add_cells (overlay, region->bounds);

  for (int y = area.y; y < area.y + area.height && region->mask != NULL; y += step)
    for (int x = area.x; x < area.x + area.width; x += step)
      {
        int first = x;

        while (x < area.x + area.width && mw_region_contains (region, MW_POINT (x, y)))
          x += step;
        if (x > first)
          mw_overlay_add_cells (overlay, MW_RECT (first, y, x - first, step));
      }
}

static void
add_edges (const MwOverlay *overlay, const MwRegion *region)
{
  if (!has_square_cells (overlay))
    {
      add_grid_edges (overlay, region, FALSE);
      return;
    }
  MW_FOR_EACH_CELL (cell, get_visible (overlay, region))
    for (MwSide side = 0; side < MW_N_SIDES && mw_region_contains (region, cell); side++)
      {
        if (mw_region_contains (region, mw_point_step (cell, side)))
          continue;

        MwVector from =
            mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x + (side == MW_SIDE_RIGHT),
                                                            cell.y + (side == MW_SIDE_BOTTOM)));
        MwVector to =
            mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x + (side != MW_SIDE_LEFT),
                                                            cell.y + (side != MW_SIDE_TOP)));

        mw_cairo_line (overlay->cr, from.x, from.y, to.x, to.y);
      }
}

void
mw_overlay_outline_region (const MwOverlay *overlay, const MwRegion *region)
{
  if (mw_region_is_empty (region))
    return;

  cairo_save (overlay->cr);
  cairo_set_line_cap (overlay->cr,
                      has_square_cells (overlay) ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  if (region->mask == NULL && has_square_cells (overlay))
    mw_overlay_add_cells (overlay, region->bounds);
  else if (get_step (overlay) == 1)
    add_edges (overlay, region);
  stroke_outline (overlay->cr);
  cairo_restore (overlay->cr);
}

void
mw_overlay_show_region (const MwOverlay *overlay, const MwRegion *region)
{
  gboolean has_outline =
      (region->mask == NULL && has_square_cells (overlay)) || get_step (overlay) == 1;

  if (mw_region_is_empty (region))
    return;

  add_region (overlay, region);
  mw_cairo_fill (overlay->cr, MW_ACCENT, has_outline ? 0.22 : 0.5);
  mw_overlay_outline_region (overlay, region);
}

void
mw_overlay_tint_region (const MwOverlay *overlay, const MwRegion *region, MwColor color)
{
  add_region (overlay, region);
  mw_cairo_fill (overlay->cr, color, get_step (overlay) == 1 ? 0.35 : 0.7);
  if (get_step (overlay) == 1)
    add_edges (overlay, region);
  mw_cairo_stroke (overlay->cr, color, 1, 1.5);
}

void
mw_overlay_show_line (const MwOverlay *overlay, MwPoint from, MwPoint to)
{
  MwVector first = mw_viewport_get_middle (overlay->view, from),
           last = mw_viewport_get_middle (overlay->view, to);

  mw_overlay_add_cells (overlay, mw_rect_around (from, 0));
  mw_overlay_add_cells (overlay, mw_rect_around (to, 0));
  mw_cairo_line (overlay->cr, first.x, first.y, last.x, last.y);
  stroke_outline (overlay->cr);
}

void
mw_overlay_show_label (const MwOverlay *overlay, MwPoint cell, const char *text)
{
  cairo_t *cr = overlay->cr;
  MwVector middle = mw_viewport_get_middle (overlay->view, cell), sight = overlay->size;
  double width = MIN (MAX_LABEL_WIDTH, sight.x - 4 * LABEL_PADDING);
  MwVector size = mw_cairo_text (NULL, text, LABEL_SIZE, MW_TEXT_TWO_LINES, middle, width);
  double distance = overlay->view->cell / 2 + 3 * LABEL_PADDING;
  MwVector corner = { middle.x - size.x / 2, middle.y - distance - size.y };

  if (width <= 0)
    return;

  if (corner.y < 2 * LABEL_PADDING)
    corner.y = middle.y + distance + 2 * LABEL_PADDING;
  corner.x = MAX (MIN (corner.x, sight.x - size.x - 2 * LABEL_PADDING), 2 * LABEL_PADDING);
  corner.y = MAX (MIN (corner.y, sight.y - size.y - 2 * LABEL_PADDING), 2 * LABEL_PADDING);

  mw_cairo_rounded (cr, corner.x - LABEL_PADDING, corner.y - LABEL_PADDING,
                    corner.x + size.x + LABEL_PADDING, corner.y + size.y + LABEL_PADDING,
                    LABEL_PADDING);
  mw_cairo_fill (cr, MW_BLACK, 0.82);
  cairo_set_source_rgb (cr, 1, 1, 1);
  mw_cairo_text (cr, text, LABEL_SIZE, MW_TEXT_TWO_LINES, corner, width);
}

void
mw_overlay_show_notes (const MwOverlay *overlay, const MwMap *level)
{
  const MwAttributes *attributes = level->properties.attributes;
  double size = MAX (0.55 * overlay->view->cell, MIN_NOTE_SIZE);
  cairo_t *cr = overlay->cr;
  MwPoint cell;

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    if (mw_attribute_is_note (attributes->pdata[i], &cell) && mw_map_contains (level, cell))
      {
        MwVector corner = mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x + 1, cell.y));

        mw_cairo_enter_square (cr, MW_VECTOR (corner.x - size, corner.y), size);
        mw_cairo_box (cr, 0, 0, 1, 1, 0x63452c, 1);
        mw_cairo_box (cr, 0.08, 0.08, 0.92, 0.92, 0xf9f06b, 1);
        mw_cairo_box (cr, 0.25, 0.32, 0.75, 0.42, 0x63452c, 1);
        mw_cairo_box (cr, 0.25, 0.58, 0.6, 0.68, 0x63452c, 1);
        cairo_restore (cr);
      }
}

void
mw_overlay_cross_out (const MwOverlay *overlay, MwPoint cell)
{
  cairo_t *cr = overlay->cr;

  mw_cairo_enter_square (cr, mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x, cell.y)),
                         overlay->view->cell);
  mw_cairo_box (cr, 0, 0, 1, 1, MW_REFUSED, 0.55);
  mw_cairo_line (cr, 0.22, 0.22, 0.78, 0.78);
  mw_cairo_line (cr, 0.78, 0.22, 0.22, 0.78);
  mw_cairo_stroke (cr, MW_WHITE, 1, 0.12);
  cairo_restore (cr);
}

void
mw_overlay_paint_clip (const MwOverlay *overlay, const MwClip *clip, MwPoint corner, double alpha)
{
  MwViewport view = { overlay->view->cell,
                      mw_viewport_to_pixel (overlay->view, MW_VECTOR (corner.x, corner.y)),
                      .scale = overlay->view->scale };
  MwStyle style = *overlay->style;

  style.overlays = 0;
  cairo_save (overlay->cr);
  /* The group would otherwise be as large as the view. Marks reach past the cells. */
  mw_overlay_add_cells (
      &(MwOverlay){ overlay->cr, &view },
      mw_rect_grow (mw_map_bounds (clip->map), 1 + (int) (MW_PAINT_OVERHANG / view.cell)));
  cairo_clip (overlay->cr);
  if (clip->shape.mask != NULL)
    {
      add_region (&(MwOverlay){ overlay->cr, &view }, &clip->shape);
      cairo_clip (overlay->cr);
    }

  cairo_push_group (overlay->cr);
  mw_paint_map (overlay->cr, clip->map, &view, &style, overlay->cache);
  cairo_pop_group_to_source (overlay->cr);
  cairo_paint_with_alpha (overlay->cr, alpha);
  cairo_restore (overlay->cr);
}
