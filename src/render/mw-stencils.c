/* The time that cairo takes for copies on one PDF surface grows with the square of their number, so
 * they are grouped in nested bundles. SVG has no such problem, and would repeat the pictures in
 * each bundle. */

#include "mw-stencils.h"

#include <math.h>

#define BUNDLE 32
#define DEPTH 5

typedef struct
{
  cairo_surface_t *picture;
  MwVector at;
} Copy;

struct _MwStencils
{
  cairo_t *cr;
  cairo_rectangle_t bounds;
  MwStencilDraw draw;
  gconstpointer data;
  GHashTable *pictures; /* by GBytes */
  Copy waiting[DEPTH][BUNDLE];
  int counts[DEPTH];
};

gboolean
mw_stencils_are_wanted (cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF;
}

MwStencils *
mw_stencils_new (cairo_t *cr, cairo_rectangle_t bounds, MwStencilDraw draw, gconstpointer data)
{
  MwStencils *self = g_new (MwStencils, 1);

  *self = (MwStencils){ cr, bounds, draw, data,
                        g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                               (GDestroyNotify) g_bytes_unref,
                                               (GDestroyNotify) cairo_surface_destroy) };
  return self;
}

/* The picture's corner is at the origin, the only place that all versions of cairo get right. */
static cairo_t *
begin_picture (cairo_rectangle_t bounds)
{
  g_autoptr (cairo_surface_t) picture = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){ 0, 0, ceil (bounds.width), ceil (bounds.height) });
  cairo_t *cr = cairo_create (picture);

  cairo_translate (cr, -bounds.x, -bounds.y);
  return cr;
}

static void
paint_waiting (MwStencils *self, int depth, cairo_t *cr)
{
  for (Copy *copy = self->waiting[depth]; self->counts[depth] > 0; self->counts[depth]--, copy++)
    {
      cairo_set_source_surface (cr, copy->picture, copy->at.x, copy->at.y);
      cairo_paint (cr);
      cairo_surface_destroy (copy->picture);
    }
}

static Copy
bundle (MwStencils *self, int depth)
{
  MwVector first = self->waiting[depth][0].at, last = first;

  for (const Copy *copy = self->waiting[depth]; copy < self->waiting[depth] + BUNDLE; copy++)
    {
      cairo_rectangle_t size;

      cairo_recording_surface_get_extents (copy->picture, &size);
      first = MW_VECTOR (fmin (first.x, copy->at.x), fmin (first.y, copy->at.y));
      last = MW_VECTOR (fmax (last.x, copy->at.x + size.width),
                        fmax (last.y, copy->at.y + size.height));
    }

  g_autoptr (cairo_t) cr =
      begin_picture ((cairo_rectangle_t){ first.x, first.y, last.x - first.x, last.y - first.y });

  paint_waiting (self, depth, cr);
  return (Copy){ cairo_surface_reference (cairo_get_target (cr)), first };
}

void
mw_stencils_put (MwStencils *self, gconstpointer key, gsize key_size, MwVector at)
{
  g_autoptr (GBytes) bytes = g_bytes_new (key, key_size);
  cairo_surface_t *picture = g_hash_table_lookup (self->pictures, bytes);

  if (picture == NULL)
    {
      g_autoptr (cairo_t) cr = begin_picture (self->bounds);

      self->draw (cr, key, self->data);
      picture = cairo_surface_reference (cairo_get_target (cr));
      g_hash_table_insert (self->pictures, g_bytes_ref (bytes), picture);
    }

  self->waiting[0][self->counts[0]++] =
      (Copy){ cairo_surface_reference (picture), { at.x + self->bounds.x, at.y + self->bounds.y } };
  if (cairo_surface_get_type (cairo_get_target (self->cr)) == CAIRO_SURFACE_TYPE_SVG)
    paint_waiting (self, 0, self->cr);
  for (int depth = 0; depth + 1 < DEPTH && self->counts[depth] == BUNDLE; depth++)
    self->waiting[depth + 1][self->counts[depth + 1]++] = bundle (self, depth);
}

void
mw_stencils_finish (MwStencils *self)
{
  for (int depth = DEPTH - 1; depth >= 0; depth--)
    paint_waiting (self, depth, self->cr);

  g_hash_table_unref (self->pictures);
  g_free (self);
}
