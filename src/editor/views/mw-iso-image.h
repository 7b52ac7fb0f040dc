/* Holds the rendered image of a level in the isometric view. It is drawn in a thread, and until the
 * next one is ready, the last one is moved and scaled to match the view. */

#pragma once

#include "mw-iso.h"
#include "mw-session.h"

#include <gtk/gtk.h>

typedef struct
{
  /* The owner sets these, and then calls mw_iso_image_invalidate(). */
  GtkWidget *area;
  MwSession *session;
  MwIsoView view;
  gboolean is_fitted; /* the scale and origin of the view follow the size of the area */
  gboolean shows_route;
  MwFloors floors;

  cairo_surface_t *surface;
  MwIsoView surface_view; /* the view with which the surface was drawn */
  MwJob *job;
  gboolean is_stale;
} MwIsoImage;

void mw_iso_image_clear (MwIsoImage *self);
void mw_iso_image_invalidate (MwIsoImage *self);
/* Draws a small @change into the image at once, so that a stroke shows without delay. */
void mw_iso_image_patch (MwIsoImage *self, const MwChange *change);
/* Returns FALSE if there is no image yet. */
gboolean mw_iso_image_paint (const MwIsoImage *self, cairo_t *cr);
