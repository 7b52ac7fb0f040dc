#pragma once

#include "mw-source-file.h"

/* Returns a level with one tile for each tile of a grid. Returns NULL unless @attempt was read with
 * one cell for each tile, or is a grid that could not be read as a maze. */
MwMap *mw_level_from_grid (const MwSourceFile *attempt, MwProgress *progress);
