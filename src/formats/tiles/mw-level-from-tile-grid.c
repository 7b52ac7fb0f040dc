/* Makes a level from a tile grid, whether or not the grid is a valid maze. */

#include "mw-format-tiles.h"
#include "mw-level-from-maze.h"
#include "mw-source-file.h"

MwMap *
mw_level_from_tile_grid (const MwSourceFile *attempt, MwProgress *progress)
{
  if (attempt->map != NULL)
    return attempt->is_tile_a_cell ? mw_level_from_tiles (attempt->map) : NULL;
  if (attempt->format == NULL || !attempt->format->may_be_tile_grid)
    return NULL;

  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) as_tiles = mw_source_file_try_read (
      attempt->bytes, &(MwReading){ .format = &mw_format_tiles }, progress, &error);

  if (as_tiles->legend == NULL || g_error_matches (error, MW_ERROR, MW_ERROR_UNKNOWN_FORMAT))
    return NULL;

  g_autoptr (MwOptions) options = mw_options_new (mw_format_tiles.read_options);

  mw_legend_assign_all (as_tiles->legend, options);
  mw_options_set (options, "grid", "tiles", NULL);

  g_autoptr (MwSourceFile) grid = mw_source_file_import (
      attempt->bytes, &(MwReading){ NULL, &mw_format_tiles, options }, progress, NULL);

  return grid != NULL ? mw_level_from_tiles (grid->map) : NULL;
}
