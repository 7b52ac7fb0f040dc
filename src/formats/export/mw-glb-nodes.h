/* Writes the nodes of a glTF scene: the terrain, the elevators, and a marker for each thing. */

#pragma once

#include "mw-json-print.h"
#include "mw-map.h"

/* Appends the members "nodes", "scene" and "scenes". The terrain must be mesh 0, and the elevator
 * mesh 1. */
void mw_glb_append_nodes (GString *json, const MwMap *map);
/* Refuses a level that has more things and elevators than an engine can take as nodes. */
gboolean mw_glb_check_nodes (const MwMap *map, GError **error);
