/* Loading the GEOS library takes 7 ms, which would be a fifth of a short command. Few commands use
 * it, so it is loaded when first needed, and called through this table. */

#pragma once

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <glib.h>

#define MW_FOR_EACH_GEOS_FUNCTION(X)         \
  X (GEOSBufferWithStyle_r)                  \
  X (GEOSBuildArea_r)                        \
  X (GEOSConstrainedDelaunayTriangulation_r) \
  X (GEOSContext_setErrorMessageHandler_r)   \
  X (GEOSCoordSeq_create_r)                  \
  X (GEOSCoordSeq_getXY_r)                   \
  X (GEOSCoordSeq_setXY_r)                   \
  X (GEOSGeomGetNumPoints_r)                 \
  X (GEOSGeom_createCollection_r)            \
  X (GEOSGeom_createLineString_r)            \
  X (GEOSGeom_createLinearRing_r)            \
  X (GEOSGeom_createPolygon_r)               \
  X (GEOSGeom_destroy_r)                     \
  X (GEOSGeom_getCoordSeq_r)                 \
  X (GEOSGeom_setPrecision_r)                \
  X (GEOSGetExteriorRing_r)                  \
  X (GEOSGetGeometryN_r)                     \
  X (GEOSGetInteriorRingN_r)                 \
  X (GEOSGetNumGeometries_r)                 \
  X (GEOSGetNumInteriorRings_r)              \
  X (GEOSLineMerge_r)                        \
  X (GEOSPointOnSurface_r)                   \
  X (GEOSPolygonize_r)                       \
  X (GEOSPrepare_r)                          \
  X (GEOSPreparedGeom_destroy_r)             \
  X (GEOSPreparedIntersects_r)               \
  X (GEOSUnaryUnionPrec_r)                   \
  X (GEOS_finish_r)                          \
  X (GEOS_init_r)                            \
  X (GEOSisEmpty_r)

typedef struct
{
#define MW_GEOS_FIELD(name) __typeof__ (name) *(name);
  MW_FOR_EACH_GEOS_FUNCTION (MW_GEOS_FIELD)
} MwGeos;

/* This is valid once mw_geos_load() has succeeded. */
extern MwGeos mw_geos;

gboolean mw_geos_load (GError **error);
