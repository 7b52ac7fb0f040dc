/* The canvas is drawn in three layers: the map, the marks (such as the selection) and the tool.
 * Moving the pointer redraws only the tool, and GTK then repaints only the area that it covers. */

#pragma once

#include "mw-canvas-input.h"
#include "mw-map-textures.h"

typedef struct
{
  /* The canvas sets these. */
  GtkWidget *widget;
  const MwCanvasInput *input;
  void (*draw_overlay) (gpointer widget, const MwOverlay *overlay); /* below the toolbox's marks */
  gboolean grid, letters;
  MwOverlays overlays;

  /* These caches are filled by the first snapshot. */
  MwMapTextures *textures;
  MwPaintCache *cache; /* for the marks and the tool */
  GskRenderNode *marks;
  gboolean was_selecting;
} MwCanvasLayers;

void mw_canvas_layers_snapshot (MwCanvasLayers *self, GtkSnapshot *snapshot);
/* A NULL @cells stands for the whole map. */
void mw_canvas_layers_invalidate_cells (MwCanvasLayers *self, const MwRect *cells);
void mw_canvas_layers_invalidate_marks (MwCanvasLayers *self);
/* Frees the caches. The layers can still be drawn afterwards. */
void mw_canvas_layers_clear (MwCanvasLayers *self);
