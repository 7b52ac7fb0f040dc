/* Turns the pointer, touch and key events on the canvas into strokes, panning and zooming. */

#pragma once

#include "mw-canvas-grips.h"

typedef struct
{
  /* These are borrowed from the canvas. */
  GtkWidget *widget;
  MwSession *session;
  MwToolbox *toolbox;
  MwCamera *camera;
  void (*hover_func) (gpointer widget);

  MwCanvasGrips grips;
  MwVector pointer; /* in pixels */
  gboolean is_editable, is_hovering, is_dragging, is_panning, is_space_held;
  MwVector pan_offset;     /* from the map's corner to the pointer */
  double pinch_start_cell; /* the cell size when the pinch began */
  double scroll_remainder; /* the fraction of a wheel notch that has not zoomed yet */
  guint autoscroll_id;
  gint64 autoscroll_time;
} MwCanvasInput;

/* Adds event controllers to @widget. @hover_func is called when the pointer has moved or left. */
void mw_canvas_input_init (MwCanvasInput *self, GtkWidget *widget, MwSession *session,
                           MwCamera *camera, void (*hover_func) (gpointer widget));
/* Returns the pointer's position in map coordinates. */
MwVector mw_canvas_input_get_position (const MwCanvasInput *self);
/* Call this when the map has moved under the pointer, so that a stroke follows. */
void mw_canvas_input_continue_stroke (MwCanvasInput *self);
void mw_canvas_input_update_pointer_shape (MwCanvasInput *self);
