/* Cuts a text with one character for each tile into a grid, and gives the characters a meaning. */

#pragma once

#include "mw-points.h"

/* This is the meaning of a character that has not been interpreted. */
#define MW_NO_MEANING MW_N_LATTICE_VALUES

typedef struct
{
  gunichar character;
  MwLatticeValue meaning; /* or MW_NO_MEANING */
  guint count, count_on_border;
  MwPoint first;
  MwSpan spelling; /* as in the file, with any quotes */
} MwLegendEntry;

typedef enum
{
  MW_HEADER_NONE,
  MW_HEADER_SIZE,
  MW_HEADER_MOVINGAI
} MwTileGridHeader;

typedef struct
{
  const MwInput *input;
  GArray *rows; /* of MwSpan, from the first tile to the last */
  int width, height;
  gboolean is_array;

  char delimiter; /* between the tiles, or 0 if they stand in columns */
  int gap;        /* spaces after the delimiter, or between two columns */
  int repeats;    /* how often each character is written */

  MwTileGridHeader header;
  MwSpan numbers[2]; /* in the header: the height and the width, or one number twice */

  GArray *legend; /* of MwLegendEntry; the first stands for the tiles that short rows lack */
  guint8 *ids;    /* an index into the legend for each tile */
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

/* Gives each character the meaning that @import_options, which may be NULL, has for it, or else its
 * usual one. If a character has neither, it fails with MW_ERROR_AMBIGUOUS. */
gboolean mw_tile_grid_interpret (MwTileGrid *grid, const MwOptions *import_options,
                                 GPtrArray *warnings, GError **error);

gboolean mw_tile_grid_write (const MwWriting *writing, GString *out, GError **error);

/* These add to @options, which are the read_options of mw_format_tiles. */
void mw_tile_grid_assign (MwOptions *options, gunichar character, MwLatticeValue meaning);
/* Assigns the known meanings of @legend. If no wall is known, the character that is most frequent
 * on the border becomes the wall. */
void mw_tile_grid_resolve_legend (const GArray *legend, MwOptions *options);

/* Returns a level with one tile for each tile of a grid. Returns NULL unless @attempt was read with
 * one cell for each tile, or is a grid that could not be read as a maze. */
MwMap *mw_level_from_tile_grid (const MwSourceFile *attempt, MwProgress *progress);

static inline MwLegendEntry *
mw_legend_get (const GArray *legend, guint id)
{
  return &g_array_index (legend, MwLegendEntry, id);
}

static inline MwLegendEntry *
mw_tile_grid_get (const MwTileGrid *grid, MwPoint tile)
{
  return mw_legend_get (grid->legend, grid->ids[(gsize) tile.y * grid->width + tile.x]);
}

static inline MwSpan
mw_tile_grid_get_row (const MwTileGrid *grid, int y)
{
  return g_array_index (grid->rows, MwSpan, y);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTileGrid, mw_tile_grid_clear)
