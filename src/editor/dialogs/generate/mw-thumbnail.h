#pragma once

#include "mw-sample.h"

#include <gtk/gtk.h>

/* Shows one map of the gallery with its statistics, and a check box that selects it. */
#define MW_TYPE_THUMBNAIL (mw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MwThumbnail, mw_thumbnail, MW, THUMBNAIL, GtkFlowBoxChild)

/* An enlarged thumbnail shows the solution and has no check box. */
GtkWidget *mw_thumbnail_new (MwSample *sample, MwSampleOrder order, gboolean is_enlarged);
MwSample *mw_thumbnail_get_sample (MwThumbnail *self);
/* Returns the size in pixels that suits the picture of @sample, without its captions. */
MwPoint mw_thumbnail_get_picture_size (const MwSample *sample);
