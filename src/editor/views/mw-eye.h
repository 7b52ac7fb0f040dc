#pragma once

#include "mw-route-marks.h"

#include <gtk/gtk.h>

/* Draws what a body sees, with a small plan in the corner. A slow machine gets fewer pixels, not
 * fewer frames. */
typedef struct
{
  MwPaintCache *cache;
  double sharpness; /* the image's pixels to each of the widget's, across */
} MwEye;

#define MW_EYE_INIT ((MwEye){ mw_paint_cache_new (), 1 })

/* The plan shows the path of @run, unless that is NULL. */
void mw_eye_snapshot (MwEye *eye, GtkWidget *widget, GtkSnapshot *snapshot, const MwWorld *world,
                      const MwBody *body, const MwRun *run);
