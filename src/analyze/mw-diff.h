/* A diff says where a map differs from an earlier version of it, in parts that can be reverted. */

#pragma once

#include "mw-map.h"
#include "mw-progress.h"
#include "mw-region.h"

typedef struct
{
  MwMap *old;    /* the earlier map, resized so that its cells lie under the present ones */
  GArray *parts; /* of MwRegion, from top to bottom; changes that nearly touch form one part */
  MwPoint old_size;
  gboolean attributes_differ; /* apart from the notes, which count as changes of their tiles */
  MwRegion cells;             /* all parts together */
} MwDiff;

/* The maps must be of one kind and grid. Fails if their sizes differ and they cannot be resized. */
MwDiff *mw_diff_new (const MwMap *old, const MwMap *map, MwProgress *progress, GError **error);
MwDiff *mw_diff_ref (MwDiff *diff);
void mw_diff_unref (MwDiff *diff);

/* Returns the index of the part at or right beside @cell, or -1. */
int mw_diff_find_part (const MwDiff *diff, MwPoint cell);
/* Makes the part at @index as it was. @map must be the one that the diff was made for. */
void mw_diff_revert (const MwDiff *diff, guint index, MwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDiff, mw_diff_unref)
