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

MwBox
mw_figure_get_mark_box (const MwMap *maze, const MwViewport *view, MwRole role, double size)
{
  MwMark mark = mw_maze_get_mark (maze, role);
  MwVector middle = mw_viewport_to_pixel (view, mw_grid_get_mark_position (maze, mark));
  gboolean is_hub = mw_map_get_grid (maze)->has_rings && mark.cell.y == 0;
  /* A square maze's wall of an odd width has its spare pixel after the grid line. */
  double shift = maze->kind == MW_KIND_MAZE ? (int) view->wall % 2 / 2.0 : 0;

  if (mark.type == MW_MARK_DOOR)
    middle = mw_vector_advance (middle, mw_grid_get_side_normal (maze, mark.cell, mark.side),
                                (size + view->wall) / 2);
  else
    size = fmin (
        size, fmax (view->cell * (is_hub ? 1.7 : mw_map_get_grid (maze)->passage) - view->wall, 1));

  return (MwBox){ middle.x + shift - size / 2, middle.y + shift - size / 2, size, size };
}

void
mw_figure_paint_halos (cairo_t *cr, const MwMap *maze, const MwViewport *view, double size)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      if (mw_maze_get_mark (maze, role).type != MW_MARK_CELL)
        continue;

      MwBox box = mw_figure_get_mark_box (maze, view, role, size);

      if (box.width < size / 2)
        mw_cairo_circle (cr, box.x + box.width / 2, box.y + box.height / 2, size / 2);
      mw_cairo_fill (cr, 0xcccccc, 1);
    }
}

void
mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view, const MwLook *look,
                       double size)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type == MW_MARK_NONE || !mw_look_draws_mark (look, role))
        continue;

      MwBox box = mw_figure_get_mark_box (maze, view, role, size);

      mw_cairo_enter_square (cr, MW_VECTOR (box.x, box.y), box.width);
      mw_cairo_color (cr, look->style.ink, 1);
      if (look->pictures[role] != NULL)
        mw_mark_picture_paint (look->pictures[role], cr);
      else if (look->marks == MW_MARKS_LETTERS)
        draw_letter (cr, role);
      else if (role == MW_END && mark.type == MW_MARK_CELL)
        mw_cairo_star (cr, 0.5, 0.54, 0.48);
      else
        draw_arrow (cr, find_heading (maze, mark, role));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}
