#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Shows a session's map, and feeds its toolbox the pointer and the keys.
 *
 * Signals:
 *   view-changed (): the map was panned or zoomed.
 *   hover-changed (): the pointer moved, came or left.
 *   resize-requested (const MwRect *): an edge was dragged to make this frame.
 *   draw-overlay (const MwOverlay *): the map is painted, and others may draw over it.
 */
#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

/* What it shows, whatever its size. */
typedef struct
{
  double cell; /* 0 while the map is fitted */
  MwVector middle;
} MwCanvasPlace;

/* The cell size that is called 100 %. */
#define MW_NATURAL_CELL_SIZE 32

/* Once, before it is shown. */
void mw_canvas_set_session (MwCanvas *self, MwSession *session);
void mw_canvas_set_overlays (MwCanvas *self, MwOverlays overlays);
/* Borrows @threats, which may be NULL. */
void mw_canvas_set_threats (MwCanvas *self, const MwThreats *threats);
/* Has "draw-overlay" emitted again. */
void mw_canvas_redraw_marks (MwCanvas *self);
/* While it is not, every drag pans, and no overlay gives the way away. */
void mw_canvas_set_editable (MwCanvas *self, gboolean editable);

const MwViewport *mw_canvas_get_view (MwCanvas *self);
MwCanvasPlace mw_canvas_get_place (MwCanvas *self);
/* Before it is shown. */
void mw_canvas_set_place (MwCanvas *self, MwCanvasPlace place);
/* Keeps the map fitted until the user pans or zooms. */
void mw_canvas_fit (MwCanvas *self);
/* About the pointer if it is over the canvas, else about the middle. */
void mw_canvas_zoom_to (MwCanvas *self, double cell);
void mw_canvas_zoom_step (MwCanvas *self, gboolean in);

void mw_canvas_center_on (MwCanvas *self, MwVector position);
/* Pans no more than it takes to show @cell. */
void mw_canvas_reveal (MwCanvas *self, MwPoint cell);

/* Whether Space is held, so that a drag pans. */
gboolean mw_canvas_wants_to_pan (MwCanvas *self);
/* What the modifiers of a press mean to a tool. */

/* FALSE unless an edge is being dragged. */
gboolean mw_canvas_get_resize_frame (MwCanvas *self, MwRect *frame);
/* In map coordinates. FALSE while the pointer is elsewhere. */
gboolean mw_canvas_get_hover (MwCanvas *self, MwVector *position);
