/* The camera decides which part of a map the canvas shows, and at what size. It keeps the scroll
 * bars in step, and records its position in the session so that a new page starts from there.
 *
 * Signals:
 *   changed (): the viewport was recomputed, for any reason.
 *   moved (): the user has panned or zoomed. This follows "changed".
 */

#pragma once

#include "mw-session.h"
#include "mw-viewport.h"

#include <gtk/gtk.h>

/* This cell size, in pixels, is shown as a zoom of 100 %. */
#define MW_NATURAL_CELL_SIZE 32

#define MW_TYPE_CAMERA (mw_camera_get_type ())
G_DECLARE_FINAL_TYPE (MwCamera, mw_camera, MW, CAMERA, GObject)

/* Call this once. @widget shows the map of @session, and both must outlive the camera. */
void mw_camera_attach (MwCamera *self, GtkWidget *widget, MwSession *session);
GtkAdjustment *mw_camera_get_adjustment (MwCamera *self, GtkOrientation orientation);
void mw_camera_set_adjustment (MwCamera *self, GtkOrientation orientation,
                               GtkAdjustment *adjustment);
/* Call this when the widget has been given a size. */
void mw_camera_allocate (MwCamera *self);

/* The address stays the same for as long as the camera lives. */
const MwViewport *mw_camera_get_view (MwCamera *self);
/* Returns the size of the widget, in pixels. */
MwVector mw_camera_get_size (MwCamera *self);

/* Keeps the whole map in sight until one of the functions below is called. */
void mw_camera_fit (MwCamera *self);
/* Puts the map's top left corner at the pixel @origin. */
void mw_camera_pan_to (MwCamera *self, MwVector origin);
/* Changes the cell size around @pixel, or around the middle if that is NULL. */
void mw_camera_zoom_to (MwCamera *self, double cell, const MwVector *pixel);
void mw_camera_center_on (MwCamera *self, MwVector position);
/* Pans no further than it takes to show @cell. */
void mw_camera_reveal (MwCamera *self, MwPoint cell);
