#include "mw-iso-image.h"

#include <math.h>

/* A change of more cells than this takes too long to draw between two frames. */
#define MAX_PATCH_CELLS 400
/* A fitted level takes this much of the view, which leaves room for the slab that it stands on. */
#define FIT_SHARE 0.92

typedef struct
{
  MwIsoImage *owner;
  MwMap *level;
  MwIsoView view;
  MwStyle style;
  MwLevelRoute route; /* only its size and waypoints */
  cairo_surface_t *surface;
} Drawing;

static void
drawing_clear (gpointer data)
{
  Drawing *drawing = data;

  mw_map_free (drawing->level);
  g_clear_pointer (&drawing->route.waypoints, g_array_unref);
  g_clear_pointer (&drawing->surface, cairo_surface_destroy);
}

static gboolean
draw (gpointer data, MwProgress *progress, GError **error)
{
  Drawing *drawing = data;
  g_autoptr (cairo_t) cr = cairo_create (drawing->surface);

  drawing->style.progress = progress;
  drawing->style.route = drawing->route.waypoints != NULL ? &drawing->route : NULL;
  mw_iso_paint (cr, drawing->level, &drawing->view, &drawing->style);
  return TRUE;
}

static void
on_drawn (gpointer area, gpointer data, const GError *error)
{
  Drawing *drawing = data;
  MwIsoImage *self = drawing->owner;

  g_clear_pointer (&self->surface, cairo_surface_destroy);
  self->surface = g_steal_pointer (&drawing->surface);
  self->surface_view = drawing->view;
  gtk_widget_queue_draw (self->area);
  if (self->is_stale)
    mw_iso_image_invalidate (self);
}

/* A running job is left to finish, or a stream of changes would never show an image. */
void
mw_iso_image_invalidate (MwIsoImage *self)
{
  int width = gtk_widget_get_width (self->area), height = gtk_widget_get_height (self->area),
      scale_factor = gtk_widget_get_scale_factor (self->area);

  self->is_stale = TRUE;
  gtk_widget_queue_draw (self->area);
  if (self->job != NULL || !gtk_widget_get_mapped (self->area) || width <= 0 || height <= 0)
    return;

  const MwMap *level = mw_session_get_map (self->session);
  const MwAnalysisResult *analysis_result =
      mw_analysis_get_result (mw_session_get_analysis (self->session));
  MwVector size = mw_iso_measure (level, 1);

  if (self->is_fitted)
    self->view = mw_iso_center (self->view.turns,
                                fmin (FIT_SHARE * fmin (width / size.x, height / size.y), 64),
                                width, height);

  self->view.scenic = TRUE;

  Drawing drawing = { self,
                      mw_map_copy (level),
                      self->view,
                      { .overlays = self->shows_route ? MW_OVERLAY_LEVEL_ROUTE : 0,
                        .floors = self->floors } };

  if (analysis_result != NULL)
    drawing.route = (MwLevelRoute){ .waypoints = g_array_ref (analysis_result->route->waypoints),
                                    .width = analysis_result->route->width,
                                    .height = analysis_result->route->height };
  drawing.surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale_factor, height * scale_factor);
  cairo_surface_set_device_scale (drawing.surface, scale_factor, scale_factor);

  self->is_stale = FALSE;
  mw_job_start (self->area, &(MwJobSpec){ draw, on_drawn, drawing_clear, &drawing, sizeof drawing,
                                          .slot = &self->job });
}

void
mw_iso_image_patch (MwIsoImage *self, const MwChange *change)
{
  if (self->surface == NULL || self->is_stale || self->job != NULL || change->regridded
      || (gsize) change->area.width * change->area.height > MAX_PATCH_CELLS)
    {
      mw_iso_image_invalidate (self);
      return;
    }

  const MwMap *level = mw_session_get_map (self->session);
  MwRect patch = mw_iso_get_extent (level, &self->surface_view, change->area);
  g_autoptr (cairo_t) cr = cairo_create (self->surface);

  cairo_rectangle (cr, patch.x, patch.y, patch.width, patch.height);
  cairo_clip (cr);
  mw_iso_paint (cr, level, &self->surface_view, &(MwStyle){ .floors = self->floors });
  gtk_widget_queue_draw (self->area);
}

gboolean
mw_iso_image_paint (const MwIsoImage *self, cairo_t *cr)
{
  if (self->surface == NULL)
    return FALSE;

  mw_cairo_enter_square (cr, self->view.origin, self->view.scale / self->surface_view.scale);
  cairo_set_source_surface (cr, self->surface, -self->surface_view.origin.x,
                            -self->surface_view.origin.y);
  cairo_paint (cr);
  cairo_restore (cr);
  return TRUE;
}

void
mw_iso_image_clear (MwIsoImage *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}
