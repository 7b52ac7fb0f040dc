/* The canvas shows a session's map from above, and passes the pointer and the keys to its toolbox.
 * It connects three parts: the camera, the input and the layers.
 *
 * Signals:
 *   hover-changed (): the pointer or the keyboard cursor has moved, or what is under it changed.
 *   draw-overlay (const MwOverlay *): the map is painted, and others may draw over it.
 */

#pragma once

#include "mw-camera.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* Call this once, before the canvas is shown. @settings decide on the grid and the overlays. */
void mw_canvas_set_session (MwCanvas *self, MwSession *session, GSettings *settings);
/* Causes "draw-overlay" to be emitted again. */
void mw_canvas_redraw_marks (MwCanvas *self);
/* While the canvas is not editable, every drag pans, and no overlay gives the solution away. */
void mw_canvas_set_editable (MwCanvas *self, gboolean editable);

MwSession *mw_canvas_get_session (MwCanvas *self);
MwCamera *mw_canvas_get_camera (MwCanvas *self);
const MwViewport *mw_canvas_get_view (MwCanvas *self);
/* These zoom around the pointer if it is over the canvas, and otherwise around the middle. */
void mw_canvas_zoom_to (MwCanvas *self, double cell);
void mw_canvas_zoom_step (MwCanvas *self, gboolean in);

/* Returns whether Space is held, which makes a drag pan. */
gboolean mw_canvas_wants_to_pan (MwCanvas *self);
/* Returns whether an edge of the map is being dragged, and gives the bounds that would result. */
gboolean mw_canvas_get_resize_bounds (MwCanvas *self, MwRect *bounds);
/* Returns whether the pointer is over the canvas, and gives its position in map coordinates. */
gboolean mw_canvas_get_hover (MwCanvas *self, MwVector *position);
