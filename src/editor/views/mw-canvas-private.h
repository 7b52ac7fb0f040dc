#pragma once

#include "mw-canvas.h"
#include "mw-map-textures.h"

struct _MwCanvas
{
  GtkWidget parent_instance;

  MwSession *session;
  MwToolbox *toolbox; /* the session's */

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */

  MwViewport view;
  gboolean fitted;
  MwCanvasPlace wanted; /* until it has a size */
  gboolean grid, letters, editable;
  MwOverlays overlays;
  const MwThreats *threats;

  gboolean syncing; /* the adjustments are following the view, not leading it */

  /* Layers, which only a canvas that is shown has. */
  MwMapTextures *textures;
  MwPaintCache *cache; /* for the other two */
  GskRenderNode *marks;
  gboolean was_selecting;

  /* Input. */
  gboolean hovering;
  MwVector pointer; /* in pixels */
  gboolean space_held, panning;
  MwVector pan_grip; /* from the map's corner to the pointer */
  double pinch_start_cell, scroll_rest;
  gboolean dragging;
  guint edge_scroller;
  gint64 edge_scrolled_at;
  char *spoken;

  MwMirror dragged_axis;
  gboolean resizing;
  MwSide resized_side;
  MwVector resize_start;
};

void mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void mw_canvas_redraw_cells (MwCanvas *self, const MwRect *cells);
void mw_canvas_redraw_map (MwCanvas *self);
void mw_canvas_drop_layers (MwCanvas *self);

void mw_canvas_init_input (MwCanvas *self);
/* As the user's choice, which ends fitting. */
void mw_canvas_move_view (MwCanvas *self, MwViewport view);
void mw_canvas_announce_hover (MwCanvas *self);
/* Tells the stroke in progress where the pointer now is on the map. */
void mw_canvas_continue_stroke (MwCanvas *self);
void mw_canvas_update_pointer_shape (MwCanvas *self);

void mw_canvas_init_keys (MwCanvas *self);
void mw_canvas_speak_cursor (MwCanvas *self);

/* The mirror axis whose handle is under the pointer, or 0. */
MwMirror mw_canvas_find_axis (MwCanvas *self);
void mw_canvas_drag_axis (MwCanvas *self);
/* The grip under the pointer. */
gboolean mw_canvas_find_grip (MwCanvas *self, MwSide *side);
/* These two return whether there is, or was, a resize. */
gboolean mw_canvas_begin_resize (MwCanvas *self);
gboolean mw_canvas_cancel_resize (MwCanvas *self);
void mw_canvas_end_resize (MwCanvas *self);
void mw_canvas_snapshot_grips (MwCanvas *self, GtkSnapshot *snapshot, MwColor ink);
