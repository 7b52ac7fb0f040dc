/* Offsets and triangulates the shapes of a maze with the GEOS library.
 *
 * A shape is an array of outlines, and an outline is a GArray of MwVector that does not repeat its
 * first corner. Outlines do not cross. One around a piece has a positive area, and those around its
 * holes, which follow it, a negative area. Lengths are in millimetres from the corner of the maze's
 * cells. */

#pragma once

#include "mw-grid.h"
#include "mw-progress.h"

/* GEOS cannot be interrupted, and needs a few seconds for so many cells. */
#define MW_MAX_OUTLINED_CELLS 20000
/* Where cells are not square, walls of more than this share of a passage would overlap. */
#define MW_MAX_WALL_SHARE 0.6

static inline GPtrArray *
mw_shape_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

double mw_outline_get_area (const MwVector *corners, guint count);
MwBox mw_outline_get_bounds (const GArray *outline);

/* Returns the walls and the solid cells of @maze, whose grid has no crossings. */
GPtrArray *mw_outline_walls (const MwMap *maze, double cell, double wall, GError **error);
/* Returns all that is within @rim of the cells that belong to @maze. */
GPtrArray *mw_outline_ground (const MwMap *maze, double cell, double rim, GError **error);

/* @corners enclose a positive area, which belongs to as many shapes as @layers says. */
typedef void (*MwFaceFunc) (const MwVector corners[3], int layers, gpointer data);

/* Covers @lower, which is one piece, with triangles that meet corner to corner. Each is inside
 * @upper or outside it, and is about @strip high at most. */
gboolean mw_triangulate (const GPtrArray *lower, const GPtrArray *upper, double strip,
                         MwFaceFunc func, gpointer data, MwProgress *progress, GError **error);
