#pragma once

#include "mw-trace.h"

#include <gtk/gtk.h>

/* Shows a picture with four corners that the user moves by pointer or keyboard, under a magnifier.
 * It emits "moved" after each move. The corners always make a convex shape. */
#define MW_TYPE_CORNER_EDITOR (mw_corner_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwCornerEditor, mw_corner_editor, MW, CORNER_EDITOR, GtkWidget)

#define MW_CORNER_EDITOR_IMAGE_SIDE 2048

/* Takes @image, which shows a picture of @size pixels at any scale, or is NULL. The lines between
 * the @cells are drawn over it. */
void mw_corner_editor_set_picture (MwCornerEditor *self, cairo_surface_t *image, MwPoint size,
                                   const MwVector corners[4], MwPoint cells);
/* Takes @image, which may be NULL, and stretches it over the picture. */
void mw_corner_editor_set_overlay (MwCornerEditor *self, cairo_surface_t *image);
MwTraceGrid mw_corner_editor_get_grid (MwCornerEditor *self);
/* Returns where a pixel of the picture is in the widget. */
MwVector mw_corner_editor_locate (MwCornerEditor *self, MwVector pixel);
