/* The legend names the symbols that a level's overlays show. It lies over the canvas, and takes no
 * clicks. */

#pragma once

#include "mw-route-symbols.h"

#include <adwaita.h>

GtkWidget *mw_route_legend_new (void);
/* @symbols has a bit for each MwRouteSymbol. */
void mw_route_legend_set_symbols (GtkWidget *legend, guint symbols);
