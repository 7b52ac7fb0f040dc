#include "mw-cut.h"

#include "mw-lattice.h"

#define TRACED 0x80 /* the top edge of this spot */

typedef struct
{
  const MwCut *cut;
  MwRect bounds;
  guint8 *spots;
  MwCutLine hear;
  gpointer data;
} Tracer;

static guint8 *
get_spot (const Tracer *tracer, MwPoint spot)
{
  return tracer->spots + (gsize) spot.y * tracer->bounds.width + spot.x;
}

static gboolean
is_wall (const Tracer *tracer, MwPoint spot)
{
  return mw_rect_contains (tracer->bounds, spot)
         && (*get_spot (tracer, spot) & ~TRACED) == MW_SPOT_WALL;
}

/* Where a column or a row of spots begins. */
static double
locate (const MwCut *cut, int spot)
{
  int cells = spot / 2;

  return cells * cut->cell + spot % 2 * cut->wall;
}

/* Goes along the edges of spots with the wall on its right, from the top edge of @first. */
static void
trace_outline (const Tracer *tracer, MwPoint first)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (MwVector));
  MwPoint spot = first;
  MwSide edge = MW_SIDE_TOP;

  do
    {
      MwSide heading = (edge + 1) % MW_N_SIDES;
      MwPoint ahead = mw_point_step (spot, heading), across = mw_point_step (ahead, edge);
      MwVector end = { locate (tracer->cut, spot.x + (edge <= MW_SIDE_RIGHT)),
                       locate (tracer->cut,
                               spot.y + (edge == MW_SIDE_RIGHT || edge == MW_SIDE_BOTTOM)) };

      *get_spot (tracer, spot) |= edge == MW_SIDE_TOP ? TRACED : 0;
      if (!is_wall (tracer, ahead) || is_wall (tracer, across))
        g_array_append_val (corners, end);

      if (!is_wall (tracer, ahead))
        edge = heading;
      else if (!is_wall (tracer, across))
        spot = ahead;
      else
        {
          spot = across;
          edge = mw_side_opposite (heading);
        }
    }
  while (!mw_point_equal (spot, first) || edge != MW_SIDE_TOP);

  tracer->hear (&g_array_index (corners, MwVector, 0), corners->len, tracer->data);
}

/* Whether a wall with a face to see goes from @post to the next one towards @side. */
static gboolean
runs_on (const Tracer *tracer, MwPoint post, MwSide side)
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

  if (runs_on (tracer, first, mw_side_opposite (side)) || !runs_on (tracer, first, side))
    return;

  while (runs_on (tracer, last, side))
    last = mw_point_step (mw_point_step (last, side), side);

  const MwVector ends[] = {
    { locate (cut, first.x) + cut->wall / 2, locate (cut, first.y) + cut->wall / 2 },
    { locate (cut, last.x) + cut->wall / 2, locate (cut, last.y) + cut->wall / 2 }
  };

  tracer->hear (ends, G_N_ELEMENTS (ends), tracer->data);
}

MwVector
mw_cut_get_size (const MwCut *cut, const MwMap *maze)
{
  return MW_VECTOR (maze->width * cut->cell + cut->wall, maze->height * cut->cell + cut->wall);
}

gboolean
mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLine hear, gpointer data,
              MwProgress *progress, GError **error)
{
  MwRect bounds = mw_lattice_bounds (maze);
  g_autofree guint8 *spots = g_malloc0 (mw_rect_area (bounds));
  const Tracer tracer = { cut, bounds, spots, hear, data };

  for (int y = 0; y < bounds.height; y++)
    {
      mw_lattice_get_row (maze, y, get_spot (&tracer, MW_POINT (0, y)));
      mw_lattice_open_rooms (maze, y, get_spot (&tracer, MW_POINT (0, y)));
    }

  MW_FOR_EACH_CELL (spot, bounds)
    {
      if (spot.x == 0 && !mw_progress_report (progress, spot.y, bounds.height, error))
        return FALSE;

      if (cut->is_outline && *get_spot (&tracer, spot) == MW_SPOT_WALL
          && !is_wall (&tracer, mw_point_step (spot, MW_SIDE_TOP)))
        trace_outline (&tracer, spot);
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
        if (!cut->is_outline && spot.x % 2 == 0 && spot.y % 2 == 0)
          trace_centre_line (&tracer, spot, side);
    }

  return TRUE;
}
