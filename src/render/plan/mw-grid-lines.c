#include "mw-grid-lines.h"

#include "mw-graph.h"

#define CURVE_LINES 8

/* Returns a bit for each side of @cell that has a wall and no door. */
static guint
find_walls (const MwMap *maze, MwPoint cell)
{
  guint walls = mw_map_get (maze, cell) & ((1 << mw_grid_count_sides (maze, cell)) - 1);

  for (const MwMark *mark = maze->properties.marks; mark < maze->properties.marks + MW_N_ROLES;
       mark++)
    if (mark->type == MW_MARK_DOOR && mw_point_equal (mark->cell, cell))
      walls &= ~(1 << mark->side);

  return walls;
}

void
mw_grid_trace_walls (const MwMap *maze, MwPoint cell, MwLineFunc func, gpointer data)
{
  const MwGridInfo *grid = mw_map_get_grid (maze);
  MwCrossing crossing = mw_grid_get_crossing (maze, cell);
  MwVector points[MW_MAX_SIDE_POINTS];

  if (mw_grid_get_cell_type (maze, cell) == MW_CELL_OUTSIDE)
    return;

  for (MwSide side = 0; side < MW_N_SIDES && crossing != MW_NO_CROSSING; side++)
    if (mw_crossing_is_under (crossing, side))
      func (points, grid->get_side (maze, cell, side, points), data);

  MW_FOR_EACH_SIDE (side, find_walls (maze, cell))
    {
      MwPoint next = mw_grid_get_neighbour (maze, cell, (int) side);

      if (mw_map_index (maze, next) > mw_map_index (maze, cell)
          || mw_grid_get_cell_type (maze, next) == MW_CELL_OUTSIDE)
        func (points, grid->get_side (maze, cell, (int) side, points), data);
    }
}

/* A tube is drawn a quarter of a cell at a time. The points are given for the top right quarter,
 * from the cell's centre, and are turned clockwise so that its top lands on @side. */
static void
trace_turned (MwPoint cell, MwSide side, const MwVector *points, int count, MwLineFunc func,
              gpointer data)
{
  MwPoint up = mw_point_step (MW_POINT (0, 0), side);
  MwVector turned[CURVE_LINES + 1];

  for (int i = 0; i < count; i++)
    turned[i] = MW_VECTOR (cell.x + 0.5 - points[i].x * up.y - points[i].y * up.x,
                           cell.y + 0.5 + points[i].x * up.x - points[i].y * up.y);
  func (turned, count, data);
}

/* Gets a quarter circle that bulges to the top right, or with a negative @radius to the bottom
 * left. */
static int
get_quarter_circle (MwVector centre, double radius, MwVector *points)
{
  static const double sines[CURVE_LINES + 1] = { 0,        0.195090, 0.382683, 0.555570, 0.707107,
                                                 0.831470, 0.923880, 0.980785, 1 };

  for (int i = 0; i <= CURVE_LINES; i++)
    points[i] =
        MW_VECTOR (centre.x + radius * sines[i], centre.y - radius * sines[CURVE_LINES - i]);
  return CURVE_LINES + 1;
}

static void
trace_tubes (const MwMap *weave, MwPoint cell, MwLineFunc func, gpointer data)
{
  const double half = mw_grid_weave.passage / 2;
  MwCrossing crossing = mw_grid_get_crossing (weave, cell);
  guint walls = find_walls (weave, cell);
  MwVector points[CURVE_LINES + 1];

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_crossing_is_under (crossing, side))
      {
        walls |= MW_SIDE_BIT (side);
        for (int sign = -1; sign <= 1; sign += 2)
          trace_turned (cell, side, (MwVector[]){ { sign * half, -0.5 }, { sign * half, -half } },
                        2, func, data);
      }

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      gboolean has_top = walls >> side & 1, has_right = walls >> (side + 1) % MW_N_SIDES & 1;
      int count = 2;

      points[0] = has_top ? MW_VECTOR (0, -half) : MW_VECTOR (half, -0.5);
      points[1] = has_top ? MW_VECTOR (0.5, -half) : MW_VECTOR (half, 0);
      if (has_top && has_right)
        count = get_quarter_circle (MW_VECTOR (0, 0), half, points);
      else if (!has_top && !has_right)
        count = get_quarter_circle (MW_VECTOR (0.5, -0.5), half - 0.5, points);
      trace_turned (cell, side, points, count, func, data);
    }
}

void
mw_grid_trace_drawing (const MwMap *maze, MwPoint cell, MwLineFunc func, gpointer data)
{
  if (!mw_map_get_grid (maze)->has_crossings)
    mw_grid_trace_walls (maze, cell, func, data);
  else if (mw_grid_is_open (maze, cell))
    trace_tubes (maze, cell, func, data);
}

/* The curve crosses both sides at a right angle, so it goes on smoothly in the next cells. */
void
mw_grid_trace_way (const MwMap *maze, MwPoint cell, guint sides, MwLineFunc func, gpointer data)
{
  int first = g_bit_nth_lsf (sides, -1), last = g_bit_nth_msf (sides, -1);
  MwVector points[CURVE_LINES + 1];

  if (sides == 0)
    return;

  MwVector from = mw_grid_get_side_middle (maze, cell, first);

  MwVector to =
      first != last ? mw_grid_get_side_middle (maze, cell, last) : mw_map_get_centre (maze, cell);

  /* In a row of triangles, curves would make a straight corridor wavy. */
  if (first == last || mw_map_get_grid (maze) == &mw_grid_triangle)
    {
      func ((MwVector[]){ from, to }, 2, data);
      return;
    }
  MwVector outs[] = { mw_grid_get_side_normal (maze, cell, first),
                      mw_grid_get_side_normal (maze, cell, last) };
  /* This runs from 0 for a straight way to 1 for a U-turn, and makes the curve nearly an arc. */
  double bend = (1 + outs[0].x * outs[1].x + outs[0].y * outs[1].y) / 2;
  double reach = mw_vector_distance (from, to) * (1 + bend * bend * bend) / 3;
  MwVector near = mw_vector_advance (from, outs[0], -reach),
           far = mw_vector_advance (to, outs[1], -reach);

  for (int i = 0; i <= CURVE_LINES; i++)
    {
      double t = (double) i / CURVE_LINES;
      MwVector middle = mw_vector_mix (near, far, t);

      points[i] = mw_vector_mix (mw_vector_mix (mw_vector_mix (from, near, t), middle, t),
                                 mw_vector_mix (middle, mw_vector_mix (far, to, t), t), t);
    }

  func (points, CURVE_LINES + 1, data);
}
