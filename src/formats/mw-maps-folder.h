#pragma once

#include <gio/gio.h>

/* The game's folder of levels, from which nextMapName counts. */

/* The nearest folder above @level that is named "maps", else its own. */
GFile *mw_maps_folder_find (GFile *level);
/* The paths of the .dqm files in it, from @root: files, then each subfolder. Blocks. */
GPtrArray *mw_maps_folder_list (GFile *root, GCancellable *cancellable, GError **error);
