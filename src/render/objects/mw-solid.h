/* A solid is a maze's walls standing on a base, for a 3D printer. Lengths are in millimetres. */

#pragma once

#include "mw-outlines.h"

typedef struct
{
  double cell, wall;
  double base, height; /* the thickness of the base, and how far the walls rise above it */

  GPtrArray *ground, *walls; /* shapes */
  MwBox bounds;
} MwSolid;

/* x runs to the right, y to the top of the maze and z up. The corners of a triangle run
 * anticlockwise when it is seen from outside. */
typedef void (*MwTriangleFunc) (const float normal[3], const float corners[3][3], gpointer data);

/* Works out the shapes and the bounds from the four lengths. */
gboolean mw_solid_init (MwSolid *solid, const MwMap *maze, GError **error);
void mw_solid_clear (MwSolid *solid);
/* Gives a closed mesh: each edge belongs to two triangles, which run along it in opposite ways. */
gboolean mw_solid_trace (const MwSolid *solid, MwTriangleFunc func, gpointer data,
                         MwProgress *progress, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSolid, mw_solid_clear)
