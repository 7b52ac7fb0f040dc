/* Writes a grid of tiles, and makes a level of one. */

#pragma once

#include "mw-tile-grid.h"

gboolean mw_tile_grid_write (const MwWriting *writing, GString *out, GError **error);
/* Writes nothing and returns FALSE unless the source is a table of wall bits of this size. */
gboolean mw_wall_bits_write (const MwWriting *writing, GString *out);

/* Returns a level with one tile for each tile of a grid. Returns NULL unless @attempt was read with
 * one cell for each tile, or is a grid that could not be read as a maze. */
MwMap *mw_level_from_tile_grid (const MwSourceFile *attempt, MwProgress *progress);
