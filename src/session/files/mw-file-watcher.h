#pragma once

#include "mw-map-file.h"

/* Notices when another program changes or deletes a map's file. It compares content, not times, so
 * our own saves and a mere touch are no change. Each change is reported once.
 *
 * Signals:
 *   changed (MwSourceFile *): the file holds this map now.
 *   broken (const GError *): the file is gone, or can no longer be loaded.
 */
#define MW_TYPE_FILE_WATCHER (mw_file_watcher_get_type ())
G_DECLARE_FINAL_TYPE (MwFileWatcher, mw_file_watcher, MW, FILE_WATCHER, GObject)

/* It watches nothing for an untitled map, a pipe or a device. */
void mw_file_watcher_set_map_file (MwFileWatcher *self, MwMapFile *map_file);
/* Pauses add up. What happens meanwhile is reported when the last one ends. */
void mw_file_watcher_pause (MwFileWatcher *self);
void mw_file_watcher_resume (MwFileWatcher *self);
