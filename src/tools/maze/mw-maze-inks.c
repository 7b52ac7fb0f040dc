/* The inks of a maze paint its walls, its start and end, and the types of its cells. */

#include "mw-maze-tools.h"

#include <glib/gi18n.h>

static void
apply_wall (const MwInk *ink, MwStroke *stroke, MwPoint point)
{
  MwPoint cell;
  MwSide side;

  if (mw_lattice_to_wall (stroke->map, point, &cell, &side))
    mw_maze_set_wall (stroke->map, cell, side, ink->symbol);
}

static void
apply_mark (const MwInk *ink, MwStroke *stroke, MwPoint point)
{
  MwMark mark = mw_lattice_to_mark (stroke->map, point);
  MwRole role = ink->symbol, owner;

  if (mw_maze_find_mark (stroke->map, mark, &owner) && owner != role)
    stroke->outcome.notification = _ ("The start and the end cannot share a place");
  else if (mark.type != MW_MARK_NONE)
    mw_maze_set_mark (stroke->map, role, mark);
  else if (mw_rect_contains (mw_lattice_bounds (stroke->map), point))
    stroke->outcome.notification = _ ("The start and the end need an open cell");
}

static void
draw_wall_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, style->paper, 1);
  mw_cairo_box (cr, 0, 0.42, 0.22, 0.58, style->ink, 1);
  mw_cairo_box (cr, 0.78, 0.42, 1, 0.58, style->ink, 1);
  mw_cairo_box (cr, 0.2, 0.42, 0.8, 0.58, style->ink, ink->symbol ? 1 : 0.12);
}

static void
draw_mark_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, style->paper, 1);
  mw_cairo_enter_square (cr, MW_VECTOR (0, 0), 1.0 / 32);
  mw_paint_mark (cr, &(MwViewport){ 32 }, &(MwMap){ MW_KIND_MAZE, 1, 1 },
                 MW_CELL_MARK (MW_POINT (0, 0)), ink->symbol);
  cairo_restore (cr);
}

#define WALL_INK .on_walls = TRUE, .apply = apply_wall, .draw_icon = draw_wall_icon

const MwInk mw_ink_wall = { "wall",      N_ ("Walls"),
                            N_ ("Wall"), N_ ("Click a wall to toggle it, or drag along the grid"),
                            TRUE,        WALL_INK };
const MwInk mw_ink_passage = { "passage",          N_ ("Walls"), N_ ("Passage"),
                               N_ ("Opens walls"), FALSE,        WALL_INK };
const MwInk mw_ink_marks[MW_N_ROLES] = {
  { "start", N_ ("Marks"), N_ ("Start"), N_ ("A door on the border, or a cell inside"), MW_START,
    TRUE, .apply = apply_mark, .draw_icon = draw_mark_icon },
  { "end", N_ ("Marks"), N_ ("End"), N_ ("A door on the border, or a cell inside"), MW_END, TRUE,
    .apply = apply_mark, .draw_icon = draw_mark_icon },
};

static void
apply_cell (const MwInk *ink, MwStroke *stroke, MwPoint point)
{
  MwPoint cell = { point.x / 2, point.y / 2 };

  if (!mw_point_equal (point, mw_lattice_from_cell (cell)))
    return;

  if (ink == &mw_ink_open_cell)
    mw_maze_dig (stroke->map, cell);
  else if (mw_maze_is_marked (stroke->map, cell))
    stroke->outcome.notification = _ ("The cells of the start and the end stay open");
  else
    mw_maze_set_cell_type (stroke->map, cell,
                           ink == &mw_ink_solid ? MW_CELL_SOLID : MW_CELL_OUTSIDE);
}

static void
apply_dig (const MwInk *ink, MwStroke *stroke, MwPoint point)
{
  if (mw_maze_get_cell_type (stroke->map, MW_POINT (point.x / 2, point.y / 2)) == MW_CELL_SOLID)
    apply_cell (&mw_ink_open_cell, stroke, point);
}

static void
draw_cell_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, ink == &mw_ink_open_cell ? style->ink : style->paper, 1);

  if (ink == &mw_ink_outside)
    {
      mw_cairo_box (cr, 0.3, 0, 1, 0.7, style->ink, 1);
      mw_cairo_box (cr, 0.4, 0, 1, 0.6, mw_color_mix (style->backdrop, style->ink, 0.12), 1);
    }
  else
    mw_cairo_box (cr, 0.22, 0.22, 0.78, 0.78, ink == &mw_ink_open_cell ? style->paper : style->ink,
                  1);
}

#define CELL_INK .fills_cells = TRUE, .apply = apply_cell, .draw_icon = draw_cell_icon

const MwInk mw_ink_solid = { "solid", N_ ("Cells"), N_ ("Solid"), N_ ("Fills a cell with wall"),
                             'x',     CELL_INK };
const MwInk mw_ink_outside = {
  "outside", N_ ("Cells"), N_ ("Outside"), N_ ("Cuts a cell out of the maze, to give it a shape"),
  '-',       CELL_INK
};
const MwInk mw_ink_open_cell = {
  "floor", N_ ("Cells"), N_ ("Clear Cell"), N_ ("Opens solid and outside cells"), '.', CELL_INK
};
const MwInk mw_ink_dig = { "dig", .fills_cells = TRUE, .apply = apply_dig };

static void
draw_crossing_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, style->paper, 1);
  mw_cairo_box (cr, 0.25, 0, 0.75, 1, style->ink, 1);
  mw_cairo_box (cr, 0.33, 0, 0.67, 1, style->paper, 1);
  mw_cairo_box (cr, 0, 0.25, 1, 0.75, style->ink, 1);
  mw_cairo_box (cr, 0, 0.33, 1, 0.67, style->paper, 1);
}

const MwInk mw_ink_crossing = {
  "crossing",
  N_ ("Cells"),
  N_ ("Crossing"),
  N_ ("Click a cell to add a crossing, again to turn it, and a third time to remove it"),
  .fills_cells = TRUE,
  .draw_icon = draw_crossing_icon
};
