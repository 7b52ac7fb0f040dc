#include "mw-outlines.h"

#include "mw-error.h"
#include "mw-geos.h"
#include "mw-grid-lines.h"

#include <glib/gi18n.h>

#define LINES_PER_QUARTER_CIRCLE 3
#define PRECISION 0.001

/* This is one computation. It owns its geometries, and skips the steps after a failed one. */
typedef struct
{
  GEOSContextHandle_t context;
  GPtrArray *parts; /* the geometries for the next collection */
  GEOSGeometry *result;
  char *failure;
  double cell;
} Work;

static void
note_failure (const char *message, void *work)
{
  if (((Work *) work)->failure == NULL)
    ((Work *) work)->failure = g_strdup (message);
}

static gboolean
work_init (Work *work, double cell, GError **error)
{
  if (!mw_geos_load (error))
    return FALSE;
  *work = (Work){ mw_geos.GEOS_init_r (), g_ptr_array_new (), .cell = cell };
  mw_geos.GEOSContext_setErrorMessageHandler_r (work->context, note_failure, work);
  return TRUE;
}

static void
set_result (Work *work, GEOSGeometry *result)
{
  if (work->result != NULL)
    mw_geos.GEOSGeom_destroy_r (work->context, work->result);
  work->result = result;
}

/* Replaces the result by what the GEOS function makes of it. */
#define APPLY(work, function, ...) \
  set_result ((work), (work)->result != NULL ? function ((work)->context, __VA_ARGS__) : NULL)

static gboolean
work_finish (Work *work, GError **error)
{
  g_autofree char *failure = work->failure;

  set_result (work, NULL);
  g_ptr_array_unref (work->parts);
  mw_geos.GEOS_finish_r (work->context);
  return failure == NULL
         || mw_fail (error, MW_ERROR_LIMIT, _ ("The outlines could not be worked out: %s"),
                     failure);
}

/* With a cell size, the points are in cells. Two cells work out a shared corner in different ways,
 * so it is rounded to be the same. */
static GEOSCoordSequence *
new_sequence (const Work *work, const MwVector *points, guint count, gboolean is_closed)
{
  const double steps = 1 << 16;
  GEOSCoordSequence *sequence = mw_geos.GEOSCoordSeq_create_r (work->context, count + is_closed, 2);

  for (guint i = 0; i < count + is_closed; i++)
    {
      MwVector point = points[i % count];

      if (work->cell > 0)
        point = MW_VECTOR (round (point.x * steps) / steps * work->cell,
                           round (point.y * steps) / steps * work->cell);
      mw_geos.GEOSCoordSeq_setXY_r (work->context, sequence, i, point.x, point.y);
    }

  return sequence;
}

static void
add_line (const MwVector *points, int count, gpointer data)
{
  Work *work = data;

  g_ptr_array_add (work->parts, mw_geos.GEOSGeom_createLineString_r (
                                    work->context, new_sequence (work, points, count, FALSE)));
}

static void
add_cell (Work *work, const MwMap *maze, MwPoint cell)
{
  MwVector points[MW_MAX_OUTLINE_POINTS];
  GEOSCoordSequence *sequence =
      new_sequence (work, points, mw_grid_get_outline (maze, cell, points), TRUE);

  g_ptr_array_add (
      work->parts,
      mw_geos.GEOSGeom_createPolygon_r (
          work->context, mw_geos.GEOSGeom_createLinearRing_r (work->context, sequence), NULL, 0));
}

/* Makes the parts, and the result if there is one, the new result. */
static void
collect (Work *work)
{
  if (work->result != NULL)
    g_ptr_array_add (work->parts, work->result);
  work->result =
      mw_geos.GEOSGeom_createCollection_r (work->context, GEOS_GEOMETRYCOLLECTION,
                                           (GEOSGeometry **) work->parts->pdata, work->parts->len);
  g_ptr_array_set_size (work->parts, 0);
}

double
mw_outline_get_area (const MwVector *corners, guint count)
{
  double area = 0;

  for (guint i = 0, before = count - 1; i < count; before = i++)
    area += corners[before].x * corners[i].y - corners[i].x * corners[before].y;
  return area / 2;
}

/* Appends the corners of @ring, in the order in which they enclose an area with @sign. */
static void
append_ring (const Work *work, const GEOSGeometry *ring, int sign, GArray *corners)
{
  const GEOSCoordSequence *sequence = mw_geos.GEOSGeom_getCoordSeq_r (work->context, ring);
  guint count = mw_geos.GEOSGeomGetNumPoints_r (work->context, ring) - 1, first = corners->len;
  MwVector *added = &g_array_index (g_array_set_size (corners, first + count), MwVector, first);

  /* GEOS usually gives a ring the other way round. */
  for (guint i = 0; i < count; i++)
    mw_geos.GEOSCoordSeq_getXY_r (work->context, sequence, count - i, &added[i].x, &added[i].y);
  if (mw_outline_get_area (added, count) * sign < 0)
    for (guint i = 0; i < count; i++)
      mw_geos.GEOSCoordSeq_getXY_r (work->context, sequence, i, &added[i].x, &added[i].y);
}

/* Widens the result by @distance, and ends the work. Sharp corners are rounded. */
static GPtrArray *
widen (Work *work, const MwMap *maze, double distance, GError **error)
{
  gboolean is_square = mw_map_get_grid (maze) == &mw_grid_square;
  g_autoptr (GPtrArray) shape = mw_shape_new ();

  APPLY (work, mw_geos.GEOSBufferWithStyle_r, work->result, distance, LINES_PER_QUARTER_CIRCLE,
         is_square ? GEOSBUF_CAP_SQUARE : GEOSBUF_CAP_ROUND,
         mw_map_get_grid (maze) == &mw_grid_triangle ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE,
         1.5);
  APPLY (work, mw_geos.GEOSGeom_setPrecision_r, work->result, PRECISION, 0);

  for (int i = 0; work->result != NULL && !mw_geos.GEOSisEmpty_r (work->context, work->result)
                  && i < mw_geos.GEOSGetNumGeometries_r (work->context, work->result);
       i++)
    {
      const GEOSGeometry *piece = mw_geos.GEOSGetGeometryN_r (work->context, work->result, i);

      for (int hole = -1; hole < mw_geos.GEOSGetNumInteriorRings_r (work->context, piece); hole++)
        {
          GArray *outline = g_array_new (FALSE, FALSE, sizeof (MwVector));

          append_ring (work,
                       hole < 0 ? mw_geos.GEOSGetExteriorRing_r (work->context, piece)
                                : mw_geos.GEOSGetInteriorRingN_r (work->context, piece, hole),
                       hole < 0 ? 1 : -1, outline);
          g_ptr_array_add (shape, outline);
        }
    }

  return work_finish (work, error) ? g_steal_pointer (&shape) : NULL;
}

GPtrArray *
mw_outline_walls (const MwMap *maze, double cell, double wall, GError **error)
{
  Work work;

  if (mw_grid_count_cells (maze) > MW_MAX_OUTLINED_CELLS)
    {
      mw_fail (error, MW_ERROR_LIMIT, _ ("The limit for the outlines of %s is %d cells"),
               _ (mw_map_get_noun (maze)), MW_MAX_OUTLINED_CELLS);
      return NULL;
    }

  if (!work_init (&work, cell, error))
    return NULL;

  MW_FOR_EACH_CELL (place, mw_map_bounds (maze))
    mw_grid_trace_walls (maze, place, add_line, &work);
  collect (&work);
  APPLY (&work, mw_geos.GEOSLineMerge_r, work.result);

  MW_FOR_EACH_CELL (place, mw_map_bounds (maze))
    if (mw_grid_get_cell_type (maze, place) == MW_CELL_SOLID)
      add_cell (&work, maze, place);
  collect (&work);
  return widen (&work, maze, wall / 2, error);
}

GPtrArray *
mw_outline_ground (const MwMap *maze, double cell, double rim, GError **error)
{
  MwVector points[MW_MAX_SIDE_POINTS];
  Work work;

  if (!work_init (&work, cell, error))
    return NULL;

  MW_FOR_EACH_CELL (place, mw_map_bounds (maze))
    for (int side = 0; mw_grid_get_cell_type (maze, place) != MW_CELL_OUTSIDE
                       && side < mw_grid_count_sides (maze, place);
         side++)
      if (mw_grid_get_cell_type (maze, mw_grid_get_neighbour (maze, place, side))
          == MW_CELL_OUTSIDE)
        add_line (points, mw_map_get_grid (maze)->get_side (maze, place, side, points), &work);

  collect (&work);
  APPLY (&work, mw_geos.GEOSBuildArea_r, work.result);
  return widen (&work, maze, rim, error);
}

static void
add_outlines (Work *work, const GPtrArray *shape)
{
  for (guint i = 0; i < shape->len; i++)
    {
      const GArray *outline = shape->pdata[i];

      g_ptr_array_add (work->parts,
                       mw_geos.GEOSGeom_createLineString_r (
                           work->context, new_sequence (work, &g_array_index (outline, MwVector, 0),
                                                        outline->len, TRUE)));
    }
}

MwBox
mw_outline_get_bounds (const GArray *outline)
{
  MwVector least = g_array_index (outline, MwVector, 0), most = least;

  for (guint i = 1; i < outline->len; i++)
    {
      MwVector corner = g_array_index (outline, MwVector, i);

      least = MW_VECTOR (fmin (least.x, corner.x), fmin (least.y, corner.y));
      most = MW_VECTOR (fmax (most.x, corner.x), fmax (most.y, corner.y));
    }

  return (MwBox){ least.x, least.y, most.x - least.x, most.y - least.y };
}

static void
add_cut (Work *work, MwBox bounds, double y, GArray *cuts)
{
  add_line ((MwVector[]){ { bounds.x - 1, y }, { bounds.x + bounds.width + 1, y } }, 2, work);
  g_array_append_val (cuts, y);
}

/* GEOS is slow to triangulate a long outline, and may fail on one with holes. So lines cut the
 * shapes into strips, and at least one of them crosses each outline. */
static void
add_cuts (Work *work, const GPtrArray *outlines, MwBox bounds, double strip)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 1; i * strip < bounds.height; i++)
    add_cut (work, bounds, bounds.y + i * strip, cuts);

  for (guint i = 0; i < outlines->len; i++)
    {
      MwBox box = mw_outline_get_bounds (outlines->pdata[i]);
      gboolean is_crossed = FALSE;

      for (guint k = 0; k < cuts->len && !is_crossed; k++)
        is_crossed =
            fabs (g_array_index (cuts, double, k) - box.y - box.height / 2) < 0.45 * box.height;
      if (!is_crossed)
        add_cut (work, bounds, box.y + box.height / 2, cuts);
    }
}

/* This tells quickly whether a point is inside a shape. */
typedef struct
{
  GEOSGeometry *area;
  const GEOSPreparedGeometry *index;
} Locator;

static Locator
new_locator (Work *work, const GPtrArray *shape)
{
  add_outlines (work, shape);
  collect (work);
  APPLY (work, mw_geos.GEOSBuildArea_r, work->result);

  GEOSGeometry *area = g_steal_pointer (&work->result);

  return (Locator){ area, area != NULL ? mw_geos.GEOSPrepare_r (work->context, area) : NULL };
}

static void
give_face (const Work *work, const GEOSGeometry *polygon, const Locator locators[2],
           MwFaceFunc func, gpointer data)
{
  GEOSGeometry *inside = mw_geos.GEOSPointOnSurface_r (work->context, polygon);
  GEOSGeometry *triangles = mw_geos.GEOSConstrainedDelaunayTriangulation_r (work->context, polygon);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (MwVector));
  int layers = 0;

  for (int i = 0; i < 2 && work->failure == NULL; i++)
    layers += mw_geos.GEOSPreparedIntersects_r (work->context, locators[i].index, inside) == 1;
  for (int i = 0; layers > 0 && i < mw_geos.GEOSGetNumGeometries_r (work->context, triangles); i++)
    append_ring (work,
                 mw_geos.GEOSGetExteriorRing_r (
                     work->context, mw_geos.GEOSGetGeometryN_r (work->context, triangles, i)),
                 1, corners);
  for (guint i = 0; i < corners->len; i += 3)
    func (&g_array_index (corners, MwVector, i), layers, data);

  mw_geos.GEOSGeom_destroy_r (work->context, inside);
  mw_geos.GEOSGeom_destroy_r (work->context, triangles);
}

gboolean
mw_triangulate (const GPtrArray *lower, const GPtrArray *upper, double strip, MwFaceFunc func,
                gpointer data, MwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) outlines = g_ptr_array_new ();
  gboolean goes_on = TRUE;
  Work work;

  if (!work_init (&work, 0, error))
    return FALSE;

  const Locator locators[] = { new_locator (&work, lower), new_locator (&work, upper) };

  g_ptr_array_extend (outlines, (GPtrArray *) lower, NULL, NULL);
  g_ptr_array_extend (outlines, (GPtrArray *) upper, NULL, NULL);
  add_outlines (&work, outlines);
  add_cuts (&work, outlines, mw_outline_get_bounds (lower->pdata[0]), strip);
  collect (&work);
  APPLY (&work, mw_geos.GEOSUnaryUnionPrec_r, work.result, PRECISION);
  APPLY (&work, mw_geos.GEOSPolygonize_r, (const GEOSGeometry *[]){ work.result }, 1);

  int count = work.result != NULL ? mw_geos.GEOSGetNumGeometries_r (work.context, work.result) : 0;

  for (int i = 0; i < count && work.failure == NULL && goes_on; i++)
    {
      goes_on = mw_progress_report (progress, i, count, error);
      if (goes_on)
        give_face (&work, mw_geos.GEOSGetGeometryN_r (work.context, work.result, i), locators, func,
                   data);
    }

  for (guint i = 0; i < G_N_ELEMENTS (locators); i++)
    {
      mw_geos.GEOSPreparedGeom_destroy_r (work.context, locators[i].index);
      mw_geos.GEOSGeom_destroy_r (work.context, locators[i].area);
    }

  return work_finish (&work, goes_on ? error : NULL) && goes_on;
}
