#pragma once

#include "mw-maze.h"
#include "mw-progress.h"
#include "mw-random.h"

/* Which cells are connected so far: a union-find over cell indexes. */
typedef struct _MwComponents MwComponents;

/* Every cell alone. */
MwComponents *mw_components_new (gsize cells);
/* As the passages of @maze connect them. */
MwComponents *mw_components_new_for_maze (const MwMap *maze);
void mw_components_free (MwComponents *components);

guint mw_components_find (MwComponents *components, guint cell);
guint mw_components_get_size (MwComponents *components, guint cell);
/* FALSE if they were connected already. */
gboolean mw_components_join (MwComponents *components, guint a, guint b);

/* Opens walls inside @area, in random order, wherever that joins two regions. With a @pattern, a
 * maze of that area's size, only walls that are open in it are tried. */
gboolean mw_components_connect (MwComponents *components, MwMap *maze, MwRect area,
                                const MwMap *pattern, MwRandom *random, MwProgress *progress,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwComponents, mw_components_free)
