#include "mw-cut.h"

#include "mw-grid-lines.h"
#include "mw-lattice.h"

#define TRACED 0x80 /* The top edge of this lattice point has been traced. */

typedef struct
{
  const MwCut *cut;
  MwRect bounds;
  guint8 *points;
  MwCutLineFunc line_func;
  gpointer data;
  GPtrArray *outlines;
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
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (MwVector));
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

  g_ptr_array_add (tracer->outlines, corners);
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
  tracer->line_func (scaled, count, FALSE, tracer->data);
}

/* Moves @shape, which may be NULL, from the corner of the cells to that of the cut. */
static GPtrArray *
move_into_place (const MwCut *cut, GPtrArray *shape)
{
  for (guint i = 0; shape != NULL && i < shape->len; i++)
    for (guint k = 0; k < ((GArray *) shape->pdata[i])->len; k++)
      {
        MwVector *corner = &g_array_index ((GArray *) shape->pdata[i], MwVector, k);

        *corner = MW_VECTOR (corner->x + cut->wall / 2, corner->y + cut->wall / 2);
      }

  return shape;
}

static gboolean
trace_grid_maze (Tracer *tracer, const MwMap *maze, MwProgress *progress, GError **error)
{
  const MwCut *cut = tracer->cut;

  if (cut->is_outline)
    {
      tracer->outlines =
          move_into_place (cut, mw_outline_walls (maze, cut->cell, cut->wall, error));
      return tracer->outlines != NULL;
    }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      if (cell.x == 0 && !mw_progress_report (progress, cell.y, maze->height, error))
        return FALSE;
      mw_grid_trace_drawing (maze, cell, pass_on_in_millimetres, tracer);
    }

  return TRUE;
}

/* The lattice gives the outlines directly, so a square maze may have any size. */
static gboolean
trace_square_maze (Tracer *tracer, const MwMap *maze, MwProgress *progress, GError **error)
{
  const MwCut *cut = tracer->cut;
  MwRect bounds = tracer->bounds = mw_lattice_bounds (maze);
  g_autofree guint8 *points = g_malloc0 (mw_rect_area (bounds));

  tracer->points = points;
  tracer->outlines = mw_shape_new ();
  for (int y = 0; y < bounds.height; y++)
    {
      mw_lattice_get_row (maze, y, get_point (tracer, MW_POINT (0, y)));
      mw_lattice_open_rooms (maze, y, get_point (tracer, MW_POINT (0, y)));
    }

  MW_FOR_EACH_CELL (point, bounds)
    {
      if (point.x == 0 && !mw_progress_report (progress, point.y, bounds.height, error))
        return FALSE;

      if (cut->is_outline && *get_point (tracer, point) == MW_LATTICE_WALL
          && !is_wall (tracer, mw_point_step (point, MW_SIDE_TOP)))
        trace_outline (tracer, point);
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
        if (!cut->is_outline && point.x % 2 == 0 && point.y % 2 == 0)
          trace_centre_line (tracer, point, side);
    }

  return TRUE;
}

typedef struct
{
  double area;
  const GArray *corners;
} Ranked;

static int
compare_areas (gconstpointer first, gconstpointer second)
{
  const Ranked *a = first, *b = second;

  return (a->area > b->area) - (a->area < b->area);
}

/* An outline that lies inside another is smaller, and so is cut while its piece is still held. */
static void
give_smallest_first (const GPtrArray *shape, MwCutLineFunc line_func, gpointer data)
{
  g_autoptr (GArray) ranks = g_array_sized_new (FALSE, FALSE, sizeof (Ranked), shape->len);

  for (guint i = 0; i < shape->len; i++)
    {
      const GArray *corners = shape->pdata[i];
      const Ranked ranked = {
        fabs (mw_outline_get_area (&g_array_index (corners, MwVector, 0), corners->len)), corners
      };

      g_array_append_val (ranks, ranked);
    }

  g_array_sort (ranks, compare_areas);
  for (guint i = 0; i < ranks->len; i++)
    {
      const GArray *corners = g_array_index (ranks, Ranked, i).corners;

      line_func (&g_array_index (corners, MwVector, 0), corners->len, TRUE, data);
    }
}

gboolean
mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func, gpointer data,
              MwProgress *progress, GError **error)
{
  Tracer tracer = { cut, .line_func = line_func, .data = data };
  gboolean is_traced = (maze->kind == MW_KIND_GRID_MAZE ? trace_grid_maze : trace_square_maze) (
      &tracer, maze, progress, error);
  g_autoptr (GPtrArray) outlines = tracer.outlines;

  if (is_traced && outlines != NULL)
    give_smallest_first (outlines, line_func, data);
  return is_traced;
}

gboolean
mw_cut_trace_plate (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func, gpointer data,
                    GError **error)
{
  g_autoptr (GPtrArray) plate =
      move_into_place (cut, mw_outline_ground (maze, cut->cell, cut->wall / 2, error));

  if (plate != NULL)
    give_smallest_first (plate, line_func, data);
  return plate != NULL;
}
