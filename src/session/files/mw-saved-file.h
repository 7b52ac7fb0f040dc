/* Works out how a file that has just been saved is read and written from now on. */

#pragma once

#include "mw-map-file.h"

/* @map has been written as @bytes to the file and the target of @wanted. @had_losses says whether
 * the encoder warned. If the file would no longer open as it was written, the result has import
 * choices with which it does. This can take as long as reading the file twice. */
MwMapFile *mw_map_file_new_saved (const MwMapFile *wanted, const MwMap *map, GBytes *bytes,
                                  gboolean had_losses);
