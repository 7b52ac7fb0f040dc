/* These functions join the parts of a maze on any grid. They write to its cells directly, and fail
 * only when cancelled. */

#pragma once

#include "mw-components.h"
#include "mw-graph.h"

/* The components are those that the passages form. */
MwComponents *mw_components_new_for_graph (const MwGraph *graph);

/* Opens walls in random order wherever that joins two regions, which is Kruskal's algorithm.
 * @locked may be NULL, or has for each cell a bit for each wall that must stay. */
gboolean mw_graph_connect (const MwGraph *graph, const guint8 *locked, MwRandom *random,
                           MwProgress *progress, GError **error);

/* Opens short runs of solid and outside cells between the parts that those keep apart. The new
 * cells have all their walls. */
gboolean mw_grid_bridge_parts (MwMap *maze, MwProgress *progress, GError **error);
