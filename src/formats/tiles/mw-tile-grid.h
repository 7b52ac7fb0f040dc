/* Cuts a text whose tiles are characters or separated fields into a table of tokens. */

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
  gboolean is_array, has_indexes;

  char delimiter;     /* between the tiles, or 0 if they stand in columns */
  int gap;            /* spaces after the delimiter, or between two columns */
  gboolean is_double; /* A tile is one wide character, such as an emoji, or two narrow ones. */

  MwTileGridHeader header;
  MwSpan numbers[2]; /* in the header: the height and the width, or one number twice */
} MwTileGrid;

/* Finds the rows of @source, following its import options, and cuts them into tiles. */
gboolean mw_tile_grid_init (MwTileGrid *grid, const MwSourceFile *source, MwProgress *progress,
                            GError **error);
void mw_tile_grid_clear (MwTileGrid *grid);
/* Takes a tile and its separator off the front of a row, and returns how the tile is spelled. */
MwSpan mw_tile_grid_take (const MwTileGrid *grid, MwSpan *rest);
int mw_tile_grid_count (const MwTileGrid *grid, MwSpan row);

extern const MwOptionSpec *const mw_tile_grid_read_options[];

static inline MwSpan
mw_tile_grid_get_row (const MwTileGrid *grid, int y)
{
  return g_array_index (grid->rows, MwSpan, y);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTileGrid, mw_tile_grid_clear)
