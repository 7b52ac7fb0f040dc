#pragma once

#include <gio/gio.h>

/* The game's folder of levels, from which nextMapName counts. */

/* The nearest folder above @level that is named "maps", else its own. */
GFile *mw_maps_folder_find (GFile *level);
/* The paths of the .dqm files in it, from @root: files, then each subfolder. Adds the subfolders to
 * @subfolders, an array that unrefs, unless that is NULL. Blocks. */
GPtrArray *mw_maps_folder_list (GFile *root, GPtrArray *subfolders, GCancellable *cancellable,
                                GError **error);
/* The maps folder in @folder if it has one, as a game's folder does; else @folder. */
GFile *mw_maps_folder_enter (GFile *folder);
/* The file that a nextMapName means. */
GFile *mw_maps_folder_resolve (GFile *root, const char *path);
/* The same as a path that mw_maps_folder_list() could give. NULL stays NULL. */
char *mw_maps_folder_dup_path (const char *next_map);
/* Whether the game's menu takes a file name for that of a level. */
gboolean mw_maps_folder_lists_name (const char *name);
