/* These helpers let a widget show a picture that was drawn with cairo. */

#pragma once

#include "mw-paint.h"

#include <adwaita.h>

/* Returns the number of device pixels for each of the widget's pixels, such as 1.25. */
double mw_widget_get_scale (gpointer widget);
/* Moves @view by less than a device pixel, so that the map is aligned with the device pixels. */
void mw_widget_align_view (gpointer widget, MwViewport *view);

/* Takes @image, which is ARGB. */
GdkTexture *mw_texture_from_image (cairo_surface_t *image);
/* Takes @image, and returns the kind of node that the renderer of @widget draws fastest. The node
 * shows the image at the origin, scaled to @size. */
GskRenderNode *mw_node_from_image (gpointer widget, cairo_surface_t *image, MwVector size);

/* Returns the default style for the current colour scheme. */
MwStyle mw_style_for_theme (void);
void mw_widget_redraw_with_theme (gpointer widget);
