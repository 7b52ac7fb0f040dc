#pragma once

#include "mw-route-marks.h"

#include <adwaita.h>

/* Names the marks that a level's overlays show. It lies over the plan, and takes no clicks. */
GtkWidget *mw_route_legend_new (void);
/* @marks has a bit for each MwRouteMark. */
void mw_route_legend_show (GtkWidget *legend, guint marks);
