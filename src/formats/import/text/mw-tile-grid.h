/* Cuts a text with one character for each tile into a grid, and gives the characters a meaning. */

#pragma once

#include "mw-token-table.h"

typedef enum
{
  MW_HEADER_NONE,
  MW_HEADER_SIZE,
  MW_HEADER_MOVINGAI
} MwTileGridHeader;

typedef struct
{
  MwTokenTable table;
  const MwInput *input;
  GArray *rows; /* of MwSpan, from the first tile to the last */
  int width, height;
  gboolean is_array;

  char delimiter; /* between the tiles, or 0 if they stand in columns */
  int gap;        /* spaces after the delimiter, or between two columns */
  int repeats;    /* how often each character is written */

  MwTileGridHeader header;
  MwSpan numbers[2]; /* in the header: the height and the width, or one number twice */
} MwTileGrid;

/* Finds the header and the rows. @separator may be "auto". */
gboolean mw_tile_grid_find_rows (MwTileGrid *grid, const MwInput *input, const char *separator,
                                 GError **error);
/* Finds the rows of @source, following its import options, and cuts them into tiles. */
gboolean mw_tile_grid_init (MwTileGrid *grid, const MwSourceFile *source, MwProgress *progress,
                            GError **error);
void mw_tile_grid_clear (MwTileGrid *grid);
/* Returns the lines of an array in brackets or of a MovingAI map, or an empty range. */
MwLineRange mw_tile_grid_find_own_lines (const MwText *text);
gboolean mw_tile_grid_is_size_line (const MwLine *line, int drawing_width);
MwLocation mw_tile_grid_locate (const MwTileGrid *grid, MwPoint tile);

extern const MwOptionSpec *const mw_tile_grid_read_options[];

gboolean mw_tile_grid_write (const MwWriting *writing, GString *out, GError **error);

/* Returns a level with one tile for each tile of a grid. Returns NULL unless @attempt was read with
 * one cell for each tile, or is a grid that could not be read as a maze. */
MwMap *mw_level_from_tile_grid (const MwSourceFile *attempt, MwProgress *progress);

static inline MwLegendEntry *
mw_tile_grid_get (const MwTileGrid *grid, MwPoint tile)
{
  return mw_token_table_get (&grid->table, tile);
}

static inline MwSpan
mw_tile_grid_get_row (const MwTileGrid *grid, int y)
{
  return g_array_index (grid->rows, MwSpan, y);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTileGrid, mw_tile_grid_clear)
