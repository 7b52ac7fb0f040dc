/* Draws what a body sees, with a small plan in the corner. On a slow machine it lowers the
 * resolution and keeps the frame rate. */

#pragma once

#include "mw-route-symbols.h"

#include <gtk/gtk.h>

typedef struct
{
  MwPaintCache *cache;
  double resolution; /* the width of the image, divided by that of the widget */
} MwWalkRenderer;

/* The plan shows the path of @run, unless that is NULL. */
void mw_walk_renderer_snapshot (MwWalkRenderer *self, GtkWidget *widget, GtkSnapshot *snapshot,
                                const MwWorld *world, const MwBody *body, const MwRun *run,
                                int frame);
