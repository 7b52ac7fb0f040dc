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
draw_arrow (cairo_t *cr, MwVector heading)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_transform (cr, &(cairo_matrix_t){ -heading.y, heading.x, -heading.x, -heading.y, 0, 0 });
  cairo_translate (cr, -0.5, -0.5);
  MW_CAIRO_POLYGON (cr, 0.5, 0.05, 0.9, 0.52, 0.62, 0.52, 0.62, 0.95, 0.38, 0.95, 0.38, 0.52, 0.1,
                    0.52);
}

static MwVector
find_heading (const MwMap *maze, MwMark mark, MwRole role)
{
  if (mark.type == MW_MARK_DOOR)
    return mw_vector_advance (MW_VECTOR (0, 0),
                              mw_grid_get_side_normal (maze, mark.cell, mark.side),
                              role == MW_START ? -1 : 1);

  for (int side = 0; side < mw_grid_count_sides (maze, mark.cell); side++)
    if (!mw_grid_has_wall (maze, mark.cell, side) && mw_grid_is_inner (maze, mark.cell, side))
      return mw_grid_get_side_normal (maze, mark.cell, side);

  return MW_VECTOR (1, 0);
}

void
mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view, MwColor ink,
                       gboolean as_letters)
{
  /* A square maze's wall of an odd width has its spare pixel after the grid line. */
  double shift = maze->kind == MW_KIND_MAZE ? (int) view->wall % 2 / 2.0 : 0;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type == MW_MARK_NONE)
        continue;

      MwVector position = mw_grid_get_mark_position (maze, mark);
      double size = fmax (view->cell * mw_map_get_grid (maze)->passage - view->wall, 1);

      if (mark.type == MW_MARK_DOOR)
        {
          position = mw_vector_advance (position,
                                        mw_grid_get_side_normal (maze, mark.cell, mark.side), 0.5);
          size = view->cell - view->wall;
        }

      MwVector middle = mw_viewport_to_pixel (view, position);

      mw_cairo_enter_square (
          cr, MW_VECTOR (middle.x + shift - size / 2, middle.y + shift - size / 2), size);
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
