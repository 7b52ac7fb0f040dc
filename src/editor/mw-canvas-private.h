#pragma once

#include "mw-canvas.h"

struct _MwCanvas
{
  GtkWidget parent_instance;

  MwWorkbench *workbench;
  MwPaintCache *cache;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */

  MwView view;
  gboolean fitted;
  gboolean grid, letters;
  gboolean syncing; /* the adjustments are following the view, not leading it */

  /* Input. */
  gboolean hovering;
  MwVector pointer; /* in pixels */
  gboolean space_held, panning;
  MwVector pan_grip; /* from the map's corner to the pointer */
  double pinch_start_cell, scroll_rest;
};

void mw_canvas_init_input (MwCanvas *self);
/* As the user's choice, which ends fitting. */
void mw_canvas_move_view (MwCanvas *self, MwView view);
void mw_canvas_announce_hover (MwCanvas *self);
/* Tells the stroke in progress where the pointer now is on the map. */
void mw_canvas_continue_stroke (MwCanvas *self);
