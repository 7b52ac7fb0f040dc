/* Each wall has two faces, which run along it in opposite directions. An outline follows one face
 * to its end, and goes on with the face that leaves there next in clockwise order. */

#include "mw-wall-outline.h"

#include "mw-graph.h"

typedef struct
{
  MwPoint cell;
  guint8 side;
  guint8 is_outer; /* It faces away from @cell, where there is no other cell to own it. */
  guint8 is_done;
  gint64 start, end;           /* These identify the corners. */
  float heading, back_heading; /* the angles at which it leaves its start, and its twin its end */
} Face;

typedef struct
{
  MwVector points[MW_MAX_SIDE_POINTS];
  int count;
} Line;

/* A face has its wall on the right, so it runs anticlockwise around its cell. */
static Line
get_line (const MwMap *maze, const Face *face)
{
  Line side, line;

  line.count = side.count =
      mw_map_get_grid (maze)->get_side (maze, face->cell, face->side, side.points);
  for (int i = 0; i < side.count; i++)
    line.points[i] = side.points[face->is_outer ? i : side.count - 1 - i];

  return line;
}

static gint64
identify (MwVector corner)
{
  return llround (corner.y * 1024) << 32 | llround (corner.x * 1024);
}

static float
get_heading (MwVector from, MwVector to)
{
  return (float) atan2 (to.y - from.y, to.x - from.x);
}

static void
add_face (GArray *faces, const MwMap *maze, Face face)
{
  Line line = get_line (maze, &face);
  int last = line.count - 1;

  face.start = identify (line.points[0]);
  face.end = identify (line.points[last]);
  face.heading = get_heading (line.points[0], line.points[1]);
  face.back_heading = get_heading (line.points[last], line.points[last - 1]);
  g_array_append_val (faces, face);
}

static int
compare_starts (gconstpointer first, gconstpointer second)
{
  const Face *a = first, *b = second;

  return (a->start > b->start) - (a->start < b->start);
}

/* Returns the faces that do not look into a solid cell, sorted by their starts. */
static GArray *
list_faces (const MwMap *maze)
{
  GArray *faces = g_array_new (FALSE, FALSE, sizeof (Face));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
      {
        if (!mw_grid_shows_wall (maze, cell, side))
          continue;

        if (mw_grid_is_open (maze, cell))
          add_face (faces, maze, (Face){ cell, side, FALSE });
        if (mw_grid_get_cell_type (maze, mw_grid_get_neighbour (maze, cell, side))
            == MW_CELL_OUTSIDE)
          add_face (faces, maze, (Face){ cell, side, TRUE });
      }

  g_array_sort (faces, compare_starts);
  return faces;
}

static Face *
find_next (GArray *faces, const Face *face)
{
  Face key = { .start = face->end }, *first = &g_array_index (faces, Face, 0), *best = NULL;
  Face *at = bsearch (&key, first, faces->len, sizeof key, compare_starts);
  double least = G_MAXDOUBLE;

  while (at > first && at[-1].start == key.start)
    at--;
  for (; at < first + faces->len && at->start == key.start; at++)
    {
      /* Turning back along the same wall counts as a whole circle. */
      double turn = fmod (at->heading - face->back_heading + 4 * G_PI - 0.01, 2 * G_PI);

      if (turn < least)
        {
          least = turn;
          best = at;
        }
    }

  return best;
}

static MwVector
get_direction (MwVector from, MwVector to)
{
  double length = mw_vector_distance (from, to);

  return MW_VECTOR ((to.x - from.x) / length, (to.y - from.y) / length);
}

/* Moves @line to its left by @distance. */
static Line
offset_line (Line line, double distance)
{
  Line moved = line;

  for (int i = 0; i < line.count; i++)
    {
      MwVector along =
          get_direction (line.points[MAX (i - 1, 0)], line.points[MIN (i + 1, line.count - 1)]);

      moved.points[i] = mw_vector_advance (line.points[i], MW_VECTOR (along.y, -along.x), distance);
    }

  return moved;
}

/* Where the two lines cross, cuts both off there and returns TRUE. @skipped is the number of points
 * that @after loses. */
static gboolean
trim (GArray *outline, guint first, const Line *after, int *skipped)
{
  for (guint i = outline->len - 1; i > first; i--)
    for (int k = 1; k < after->count; k++)
      {
        MwVector a = g_array_index (outline, MwVector, i - 1),
                 b = g_array_index (outline, MwVector, i);
        MwVector c = after->points[k - 1], d = after->points[k];
        double cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
        double along = (c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x);
        double other = (c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x);

        if (cross > -1e-12 || along > 0 || along < cross || other > 0 || other < cross)
          continue;

        g_array_index (g_array_set_size (outline, i + 1), MwVector, i) =
            mw_vector_mix (a, b, along / cross);
        *skipped = k;
        return TRUE;
      }

  return FALSE;
}

/* Goes round the outside of @corner, from the end of @outline towards @to. */
static void
add_round_corner (GArray *outline, MwVector corner, MwVector to)
{
  const double step = G_PI / 8;
  MwVector from = g_array_index (outline, MwVector, outline->len - 1);
  double first = get_heading (corner, from), radius = mw_vector_distance (corner, to);
  double turn = fmod (get_heading (corner, to) - first + 4 * G_PI + 1, 2 * G_PI) - 1;
  int lines = (int) ceil (turn / step - 0.01);

  for (int i = 1; i < lines; i++)
    {
      MwVector point = mw_vector_advance (
          corner, MW_VECTOR (cos (first + turn * i / lines), sin (first + turn * i / lines)),
          radius);

      g_array_append_val (outline, point);
    }
}

/* The first face is added once more at the end, so that its start is joined like any other. Its
 * first copy is then dropped, but for its joint with the second face. */
static void
trace_outline (const MwMap *maze, GArray *faces, Face *first, double thickness, GArray *outline)
{
  Line line = offset_line (get_line (maze, first), thickness / 2);
  guint line_start = 0, first_end = 0;

  g_array_append_vals (g_array_set_size (outline, 0), line.points, line.count);
  for (Face *face = first; !first->is_done;)
    {
      face = find_next (faces, face);
      face->is_done = TRUE;

      Line centre = get_line (maze, face);
      int skipped = 0;

      line = offset_line (centre, thickness / 2);
      if (mw_vector_distance (g_array_index (outline, MwVector, outline->len - 1), line.points[0])
          < thickness / 8)
        skipped = 1;
      else if (!trim (outline, line_start, &line, &skipped))
        {
          first_end = first_end > 0 ? first_end : outline->len - 1;
          add_round_corner (outline, centre.points[0], line.points[0]);
        }

      first_end = first_end > 0 ? first_end : outline->len - 1;
      line_start = outline->len - (skipped > 0);
      g_array_append_vals (outline, line.points + skipped,
                           face != first ? line.count - skipped
                                         : MAX ((int) first_end - skipped, 0));
    }

  g_array_remove_range (outline, 0, first_end);
}

gboolean
mw_grid_trace_outlines (const MwMap *maze, double thickness, MwLineFunc func, gpointer data,
                        MwProgress *progress, GError **error)
{
  g_autoptr (GArray) faces = list_faces (maze);
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (MwVector));

  for (guint i = 0; i < faces->len; i++)
    {
      if (!mw_progress_tick (progress, i, faces->len, error))
        return FALSE;
      if (g_array_index (faces, Face, i).is_done)
        continue;

      trace_outline (maze, faces, &g_array_index (faces, Face, i), thickness, outline);
      func (&g_array_index (outline, MwVector, 0), (int) outline->len, data);
    }

  return TRUE;
}
