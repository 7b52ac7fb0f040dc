#pragma once

#include "mw-maze.h"
#include "mw-progress.h"
#include "mw-random.h"

/* A union-find that tracks which cells are connected. It is an array with an entry for each cell:
 * the index of the cell's parent, or for a root minus the size of its component. */
typedef gint32 MwComponents;

/* Each cell starts as its own component. */
MwComponents *mw_components_new (gsize cells);
/* The components are those that the passages of @maze form. */
MwComponents *mw_components_new_for_maze (const MwMap *maze);

guint mw_components_find (MwComponents *links, guint cell);
guint mw_components_get_size (MwComponents *links, guint cell);
/* Returns FALSE if the cells were connected already. */
gboolean mw_components_join (MwComponents *links, guint a, guint b);

/* Opens walls inside @area, in random order, wherever that joins two regions. With a @pattern, a
 * maze of that area's size, only walls that are open in it are tried. */
gboolean mw_components_connect (MwComponents *links, MwMap *maze, MwRect area, const MwMap *pattern,
                                MwRandom *random, MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwComponents, g_free)
