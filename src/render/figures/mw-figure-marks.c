#include "mw-figure-marks.h"

#include "mw-cairo-text.h"

#include <glib/gi18n.h>

/* This function and the next draw in the unit square. */
static void
draw_letter (cairo_t *cr, MwRole role)
{
  /* Translators: one letter each, in a printed maze. */
  const char *letter = role == MW_START ? C_ ("start", "S") : C_ ("end", "E");
  const MwTextStyle style = MW_TEXT_BOLD | MW_TEXT_CENTERED;
  double height = mw_cairo_text (NULL, letter, 0.9, style, MW_VECTOR (0, 0), 2).y;

  mw_cairo_text (cr, letter, 0.9, style, MW_VECTOR (-0.5, (1 - height) / 2), 2);
}

static void
draw_arrow (cairo_t *cr, MwSide heading)
{
  mw_cairo_enter_side (cr, heading);
  MW_CAIRO_POLYGON (cr, 0.5, 0.05, 0.9, 0.52, 0.62, 0.52, 0.62, 0.95, 0.38, 0.95, 0.38, 0.52, 0.1,
                    0.52);
  cairo_restore (cr);
}

static MwSide
find_heading (const MwMap *maze, MwMark mark, MwRole role)
{
  if (mark.type == MW_MARK_DOOR)
    return role == MW_START ? mw_side_opposite (mark.side) : mark.side;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_can_step (maze, mark.cell, side))
      return side;

  return MW_SIDE_RIGHT;
}

void
mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view, MwColor ink,
                       gboolean as_letters)
{
  double size = view->cell - view->wall, inset = (view->wall + (int) view->wall % 2) / 2;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint cell = mark.type == MW_MARK_DOOR ? mw_point_step (mark.cell, mark.side) : mark.cell;
      MwVector corner = mw_viewport_to_pixel (view, MW_VECTOR (cell.x, cell.y));

      if (mark.type == MW_MARK_NONE)
        continue;

      mw_cairo_enter_square (cr, MW_VECTOR (corner.x + inset, corner.y + inset), size);
      mw_cairo_color (cr, ink, 1);
      if (as_letters)
        draw_letter (cr, role);
      else if (role == MW_END && mark.type == MW_MARK_CELL)
        mw_cairo_star (cr, 0.5, 0.54, 0.48);
      else
        draw_arrow (cr, find_heading (maze, mark, role));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}
