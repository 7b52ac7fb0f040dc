/* A slice is what the first-person view sees in one compass direction, from straight down to
 * straight up. A slope is the rise for each step in that direction. */

#pragma once

#include "mw-body.h"
#include "mw-materials.h"

typedef struct
{
  float low, high;          /* slopes */
  const MwTexture *texture; /* NULL for the sky */
  float plane;              /* from the eye, along its axis */
  guint8 axis;              /* 0 and 1 as on the plan, 2 upwards */
  gboolean is_marked;
} MwFacet;

/* Appends an MwFacet to @facets for each range of slopes, from the lowest up, leaving no gap. */
void mw_slice_cast (const MwWorld *world, const MwBody *body, MwVector direction, GArray *facets);
