/* The grips are the handles on the canvas: one beside each edge of the map, which resizes it, and a
 * knob on each mirror axis, which moves that. Every @pointer here is in the widget's pixels. */

#pragma once

#include "mw-camera.h"

typedef struct
{
  MwToolbox *toolbox;
  MwCamera *camera;

  MwMirror dragged_axis; /* or 0 */
  gboolean is_resizing;
  MwSide resized_side;
  MwVector resize_start; /* in map coordinates */
} MwCanvasGrips;

/* Starts to drag the grip under @pointer, and returns whether there is one. */
gboolean mw_canvas_grips_grab (MwCanvasGrips *self, MwVector pointer);
void mw_canvas_grips_drag_axis (const MwCanvasGrips *self, MwVector pointer);
/* Returns whether an edge is being dragged, and gives the bounds that would result. */
gboolean mw_canvas_grips_get_resize_bounds (const MwCanvasGrips *self, MwVector pointer,
                                            MwRect *bounds);
/* Returns the CSS cursor name for the grip that is being dragged, or NULL if there is none. */
const char *mw_canvas_grips_get_pointer_shape (const MwCanvasGrips *self);
void mw_canvas_grips_snapshot (const MwCanvasGrips *self, GtkSnapshot *snapshot, MwColor color);
