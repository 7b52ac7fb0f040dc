#pragma once

#include "mw-original.h"

/* A level with a tile for each tile of a grid that was read so, or that could not be read as a
 * maze. NULL for any other @attempt. */
MwMap *mw_level_from_grid (const MwOriginal *attempt, MwProgress *progress);
