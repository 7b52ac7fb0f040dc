#pragma once

#include "mw-json-print.h"
#include "mw-map.h"

enum
{
  MW_GLB_TERRAIN_MESH,
  MW_GLB_ELEVATOR_MESH
};

/* Adds glTF's "nodes", "scenes" and "scene" for @map. */
void mw_glb_put_nodes (JsonBuilder *json, const MwMap *map);
