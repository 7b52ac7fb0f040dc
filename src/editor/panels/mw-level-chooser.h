#pragma once

#include "mw-map-file.h"

#include <adwaita.h>

/* A button that lists the levels in a document's maps folder.
 *
 * Signals:
 *   chosen (const char *): the path of one, as nextMapName wants it.
 */
#define MW_TYPE_LEVEL_CHOOSER (mw_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelChooser, mw_level_chooser, MW, LEVEL_CHOOSER, AdwBin)

/* @store must outlive it. */
void mw_level_chooser_set_map_file (MwLevelChooser *self, MwMapFile *map_file);
