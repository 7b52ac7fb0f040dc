#pragma once

#include <gio/gio.h>

/* The maps folder holds the game's levels. The path in nextMapName is relative to it. */

/* Returns the nearest folder above @level that is named "maps", or else the level's own folder. */
GFile *mw_maps_folder_find (GFile *level);
/* Returns the paths of the .dqm files relative to @root, sorted by folder. If @subfolders is not
 * NULL, it receives a reference to each subfolder. This blocks. */
GPtrArray *mw_maps_folder_list (GFile *root, GPtrArray *subfolders, GCancellable *cancellable,
                                GError **error);
/* Returns the maps folder in @folder if it has one, as the game's folder does, or else @folder. */
GFile *mw_maps_folder_enter (GFile *folder);
/* Returns the file that a nextMapName refers to. */
GFile *mw_maps_folder_resolve (GFile *root, const char *path);
/* Returns whether the game's menu takes a file called @name for a level. */
gboolean mw_maps_folder_lists_name (const char *name);
