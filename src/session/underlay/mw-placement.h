/* A placement says where each column and row of an underlay lies on the map, after all the resizes,
 * flips and rotations that the map has had. It never changes, so it can be shared. */

#pragma once

#include "mw-map-motion.h"

typedef struct
{
  gboolean is_reversed; /* The picture runs against the map along this axis. */
  int count;
  gint32 *lines; /* the map's column or row for each of the picture's; MW_NO_CELL once deleted */
} MwPlacementAxis;

typedef struct
{
  gboolean is_transposed;  /* The picture's columns are rows of the map. */
  MwPlacementAxis axes[2]; /* for the picture's columns and for its rows */
} MwPlacement;

/* Puts each cell of a picture with this many @cells on the same cell of the map. */
MwPlacement *mw_placement_new (MwPoint cells);
MwPlacement *mw_placement_ref (MwPlacement *self);
void mw_placement_unref (MwPlacement *self);

/* These return the placement after @motion, and the one before it. */
MwPlacement *mw_placement_move (const MwPlacement *self, const MwMapMotion *motion);
MwPlacement *mw_placement_move_back (const MwPlacement *self, const MwMapMotion *motion);
/* Converts a lattice @point of the picture to one of the map. Returns FALSE if it was deleted. */
gboolean mw_placement_locate (const MwPlacement *self, MwPoint *point);

/* Returns a floating (b(bai)(bai)). */
GVariant *mw_placement_to_variant (const MwPlacement *self);
/* Returns NULL if @value is not such a placement. */
MwPlacement *mw_placement_new_from_variant (GVariant *value);

static inline MwPoint
mw_placement_get_cells (const MwPlacement *self)
{
  return MW_POINT (self->axes[0].count, self->axes[1].count);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlacement, mw_placement_unref)
