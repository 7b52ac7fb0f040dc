#pragma once

#include "mw-paint.h"

#include <adwaita.h>

/* What a widget needs to show a picture made with cairo. */

/* Device pixels to one of the widget's, such as 1.25. */
double mw_widget_get_scale (gpointer widget);
/* Moves @view by less than a device pixel, so that the map begins at the corner of one. */
void mw_widget_align_view (gpointer widget, MwViewport *view);

/* Takes @image, which is ARGB. */
GdkTexture *mw_texture_from_image (cairo_surface_t *image);
/* Takes @image too, and shows it at @size from the origin, in the way that @widget's renderer draws
 * fastest. */
GskRenderNode *mw_node_from_image (gpointer widget, cairo_surface_t *image, MwVector size);

/* The default style for the present colour scheme. */
MwStyle mw_style_for_theme (void);
void mw_widget_redraw_with_theme (gpointer widget);
