#include "mw-cut.h"

#include "mw-lattice.h"
#include "mw-wall-outline.h"

#define TRACED 0x80 /* The top edge of this lattice point has been traced. */

typedef struct
{
  const MwCut *cut;
  MwRect bounds;
  guint8 *points;
  MwCutLineFunc line_func;
  gpointer data;
} Tracer;

static guint8 *
get_point (const Tracer *tracer, MwPoint point)
{
  return tracer->points + (gsize) point.y * tracer->bounds.width + point.x;
}

static gboolean
is_wall (const Tracer *tracer, MwPoint point)
{
  return mw_rect_contains (tracer->bounds, point)
         && (*get_point (tracer, point) & ~TRACED) == MW_LATTICE_WALL;
}

/* Returns where a column or a row of the lattice begins. */
static double
locate (const MwCut *cut, int point)
{
  int cells = point / 2;

  return cells * cut->cell + point % 2 * cut->wall;
}

/* Follows the edges of lattice points with the wall on its right, from the top edge of @first. */
static void
trace_outline (const Tracer *tracer, MwPoint first)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (MwVector));
  MwPoint point = first;
  MwSide edge = MW_SIDE_TOP;

  do
    {
      MwSide heading = (edge + 1) % MW_N_SIDES;
      MwPoint ahead = mw_point_step (point, heading), across = mw_point_step (ahead, edge);
      MwVector end = { locate (tracer->cut, point.x + (edge <= MW_SIDE_RIGHT)),
                       locate (tracer->cut,
                               point.y + (edge == MW_SIDE_RIGHT || edge == MW_SIDE_BOTTOM)) };

      *get_point (tracer, point) |= edge == MW_SIDE_TOP ? TRACED : 0;
      if (!is_wall (tracer, ahead) || is_wall (tracer, across))
        g_array_append_val (corners, end);

      if (!is_wall (tracer, ahead))
        edge = heading;
      else if (!is_wall (tracer, across))
        point = ahead;
      else
        {
          point = across;
          edge = mw_side_opposite (heading);
        }
    }
  while (!mw_point_equal (point, first) || edge != MW_SIDE_TOP);

  tracer->line_func (&g_array_index (corners, MwVector, 0), corners->len, TRUE, tracer->data);
}

/* Returns whether a wall with an exposed face goes from @post to the next one towards @side. */
static gboolean
has_visible_wall (const Tracer *tracer, MwPoint post, MwSide side)
{
  MwPoint wall = mw_point_step (post, side);

  return is_wall (tracer, wall)
         && !(is_wall (tracer, mw_point_step (wall, (side + 1) % MW_N_SIDES))
              && is_wall (tracer, mw_point_step (wall, (side + 3) % MW_N_SIDES)));
}

static void
trace_centre_line (const Tracer *tracer, MwPoint first, MwSide side)
{
  const MwCut *cut = tracer->cut;
  MwPoint last = first;

  if (has_visible_wall (tracer, first, mw_side_opposite (side))
      || !has_visible_wall (tracer, first, side))
    return;

  while (has_visible_wall (tracer, last, side))
    last = mw_point_step (mw_point_step (last, side), side);

  const MwVector ends[] = {
    { locate (cut, first.x) + cut->wall / 2, locate (cut, first.y) + cut->wall / 2 },
    { locate (cut, last.x) + cut->wall / 2, locate (cut, last.y) + cut->wall / 2 }
  };

  tracer->line_func (ends, G_N_ELEMENTS (ends), FALSE, tracer->data);
}

MwVector
mw_cut_get_size (const MwCut *cut, const MwMap *maze)
{
  MwVector extent = mw_map_get_extent (maze);

  return MW_VECTOR (extent.x * cut->cell + cut->wall, extent.y * cut->cell + cut->wall);
}

static void
pass_on_in_millimetres (const MwVector *points, int count, gpointer data)
{
  const Tracer *tracer = data;
  const MwCut *cut = tracer->cut;
  g_autofree MwVector *scaled = g_new (MwVector, count);

  for (int i = 0; i < count; i++)
    scaled[i] = mw_vector_advance (MW_VECTOR (cut->wall / 2, cut->wall / 2), points[i], cut->cell);
  tracer->line_func (scaled, count, cut->is_outline, tracer->data);
}

static gboolean
trace_grid_maze (Tracer *tracer, const MwMap *maze, MwProgress *progress, GError **error)
{
  if (tracer->cut->is_outline)
    return mw_grid_trace_outlines (maze, tracer->cut->wall / tracer->cut->cell,
                                   pass_on_in_millimetres, tracer, progress, error);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      if (cell.x == 0 && !mw_progress_report (progress, cell.y, maze->height, error))
        return FALSE;
      mw_grid_trace_drawing (maze, cell, pass_on_in_millimetres, tracer);
    }

  return TRUE;
}

gboolean
mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func, gpointer data,
              MwProgress *progress, GError **error)
{
  if (maze->kind == MW_KIND_GRID_MAZE)
    return trace_grid_maze (&(Tracer){ cut, .line_func = line_func, .data = data }, maze, progress,
                            error);

  MwRect bounds = mw_lattice_bounds (maze);
  g_autofree guint8 *points = g_malloc0 (mw_rect_area (bounds));
  const Tracer tracer = { cut, bounds, points, line_func, data };

  for (int y = 0; y < bounds.height; y++)
    {
      mw_lattice_get_row (maze, y, get_point (&tracer, MW_POINT (0, y)));
      mw_lattice_open_rooms (maze, y, get_point (&tracer, MW_POINT (0, y)));
    }

  MW_FOR_EACH_CELL (point, bounds)
    {
      if (point.x == 0 && !mw_progress_report (progress, point.y, bounds.height, error))
        return FALSE;

      if (cut->is_outline && *get_point (&tracer, point) == MW_LATTICE_WALL
          && !is_wall (&tracer, mw_point_step (point, MW_SIDE_TOP)))
        trace_outline (&tracer, point);
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
        if (!cut->is_outline && point.x % 2 == 0 && point.y % 2 == 0)
          trace_centre_line (&tracer, point, side);
    }

  return TRUE;
}
