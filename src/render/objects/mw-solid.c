#include "mw-solid.h"

#include "mw-error.h"

#include <glib/gi18n.h>

/* The base reaches this many wall widths beyond the cells. With a round number, two corners of it
 * could touch, and the mesh would not be closed there. */
#define RIM 0.937

typedef struct
{
  MwVector from, to;
  int layers; /* of the triangle on its right */
} Edge;

typedef struct
{
  MwBox bounds;
  double heights[3]; /* of no layer, of the base, and of the base with a wall */
  MwTriangleFunc func;
  gpointer data;
  GHashTable *edges; /* those that have not met their twin yet */
} Tracer;

gboolean
mw_solid_init (MwSolid *solid, const MwMap *maze, GError **error)
{
  int pieces = 0;

  if ((solid->walls = mw_outline_walls (maze, solid->cell, solid->wall, error)) == NULL
      || (solid->ground = mw_outline_ground (maze, solid->cell, RIM * solid->wall, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < solid->ground->len; i++)
    {
      const GArray *outline = solid->ground->pdata[i];

      pieces += mw_outline_get_area (&g_array_index (outline, MwVector, 0), outline->len) > 0;
    }

  if (pieces != 1)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("A solid needs cells that form one piece, and these form %d"), pieces);

  solid->bounds = mw_outline_get_bounds (solid->ground->pdata[0]);
  return TRUE;
}

void
mw_solid_clear (MwSolid *solid)
{
  g_clear_pointer (&solid->ground, g_ptr_array_unref);
  g_clear_pointer (&solid->walls, g_ptr_array_unref);
}

/* A maze's y runs downwards, so this turns a positive area into a clockwise one. */
static void
give (const Tracer *tracer, const float normal[3], const MwVector places[3],
      const double heights[3])
{
  float corners[3][3];

  for (int i = 0; i < 3; i++)
    {
      corners[i][0] = (float) (places[i].x - tracer->bounds.x);
      corners[i][1] = (float) (tracer->bounds.y + tracer->bounds.height - places[i].y);
      corners[i][2] = (float) heights[i];
    }

  tracer->func (normal, (const float (*)[3]) corners, tracer->data);
}

/* Gives the upright face below @edge, down to the height of @layers. */
static void
give_side (const Tracer *tracer, const Edge *edge, int layers)
{
  MwVector a = edge->from, b = edge->to;
  double length = mw_vector_distance (a, b);
  const float normal[] = { (float) ((b.y - a.y) / length), (float) ((b.x - a.x) / length), 0 };

  for (; layers < edge->layers; layers++)
    {
      double bottom = tracer->heights[layers], top = tracer->heights[layers + 1];

      give (tracer, normal, (MwVector[]){ b, a, a }, (double[]){ bottom, bottom, top });
      give (tracer, normal, (MwVector[]){ b, a, b }, (double[]){ bottom, top, top });
    }
}

static guint
hash_edge (gconstpointer data)
{
  const Edge *edge = data;

  return (guint) llround ((edge->from.x + 1013 * edge->from.y + 31 * edge->to.x + 7919 * edge->to.y)
                          * 1000);
}

static gboolean
are_edges_equal (gconstpointer first, gconstpointer second)
{
  const Edge *a = first, *b = second;

  return a->from.x == b->from.x && a->from.y == b->from.y && a->to.x == b->to.x
         && a->to.y == b->to.y;
}

/* Each triangle becomes a top and a bottom. Where its neighbour is higher or lower, a side joins
 * them. */
static void
give_column (const MwVector corners[3], int layers, gpointer data)
{
  const Tracer *tracer = data;
  double z = tracer->heights[layers];

  give (tracer, (float[]){ 0, 0, -1 }, corners, (double[]){ 0, 0, 0 });
  give (tracer, (float[]){ 0, 0, 1 }, (MwVector[]){ corners[0], corners[2], corners[1] },
        (double[]){ z, z, z });

  for (int i = 0; i < 3; i++)
    {
      const Edge edge = { corners[i], corners[(i + 1) % 3], layers };
      g_autofree Edge *twin = NULL;

      if (g_hash_table_steal_extended (tracer->edges, &(Edge){ edge.to, edge.from },
                                       (gpointer *) &twin, NULL))
        {
          give_side (tracer, &edge, twin->layers);
          give_side (tracer, twin, layers);
        }
      else
        g_hash_table_add (tracer->edges, g_memdup2 (&edge, sizeof edge));
    }
}

static void
give_rim (gpointer edge, gpointer unused, gpointer tracer)
{
  give_side (tracer, edge, 0);
}

gboolean
mw_solid_trace (const MwSolid *solid, MwTriangleFunc func, gpointer data, MwProgress *progress,
                GError **error)
{
  g_autoptr (GHashTable) edges = g_hash_table_new_full (hash_edge, are_edges_equal, g_free, NULL);
  Tracer tracer = {
    solid->bounds, { 0, solid->base, solid->base + solid->height }, func, data, edges
  };

  if (!mw_triangulate (solid->ground, solid->walls, 4 * solid->cell, give_column, &tracer, progress,
                       error))
    return FALSE;

  g_hash_table_foreach (edges, give_rim, &tracer);
  return TRUE;
}
