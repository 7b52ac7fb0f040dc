/* The legend names the marks that a level's overlays show. It lies over the canvas, and takes no
 * clicks. */

#pragma once

#include "mw-route-symbols.h"

#include <adwaita.h>

GtkWidget *mw_route_legend_new (void);
/* @marks has a bit for each MwRouteSymbol. */
void mw_route_legend_set_marks (GtkWidget *legend, guint marks);
