#pragma once

#include "mw-maze.h"
#include "mw-progress.h"
#include "mw-random.h"

/* Which cells are connected so far: a union-find over cell indexes. */
typedef struct _MwRegions MwRegions;

/* Every cell alone. */
MwRegions *mw_regions_new (gsize cells);
/* As the passages of @maze connect them. */
MwRegions *mw_regions_new_for_maze (const MwMap *maze);
void mw_regions_free (MwRegions *regions);

guint mw_regions_find (MwRegions *regions, guint cell);
guint mw_regions_get_size (MwRegions *regions, guint cell);
/* FALSE if they were connected already. */
gboolean mw_regions_join (MwRegions *regions, guint a, guint b);

/* Opens walls inside @area, in random order, wherever that joins two regions. With a @pattern, a
 * maze of that area's size, only walls that are open in it are tried. */
gboolean mw_regions_connect (MwRegions *regions, MwMap *maze, MwRect area, const MwMap *pattern,
                             MwRandom *random, MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRegions, mw_regions_free)
