#pragma once

#include "mw-spots.h"

/* A text with one character a tile: how it is cut up, and what its characters mean. */

#define MW_UNKNOWN_SPOT MW_N_SPOTS

typedef struct
{
  gunichar character;
  MwSpot meaning; /* or MW_UNKNOWN_SPOT */
  guint count, count_on_rim;
  MwPoint first;
  MwSpan spelling; /* as in the file, with any quotes */
} MwLegendEntry;

typedef enum
{
  MW_HEADER_NONE,
  MW_HEADER_SIZE,
  MW_HEADER_MOVINGAI
} MwGridHeader;

typedef struct
{
  const MwInput *input;
  GArray *rows; /* of MwSpan, from the first tile to the last */
  int width, height;
  gboolean is_array;

  char sign;   /* that parts the tiles, or 0 if they stand in columns */
  int gap;     /* spaces after the sign, or between two columns */
  int repeats; /* how often each character is written */

  MwGridHeader header;
  MwSpan numbers[2]; /* in the header: the height and the width, or one number twice */

  GArray *legend; /* of MwLegendEntry; the first is for what short rows lack */
  guint8 *ids;    /* a place in the legend for each tile */
} MwGrid;

/* Finds the header and the rows. @separator may be "auto". */
gboolean mw_grid_find_rows (MwGrid *grid, const MwInput *input, const char *separator,
                            GError **error);
/* The same for the input of @original, as it was asked to be read; then cuts the rows into tiles.
 */
gboolean mw_grid_init (MwGrid *grid, const MwOriginal *original, MwProgress *progress,
                       GError **error);
void mw_grid_clear (MwGrid *grid);
/* The lines of arrays in brackets, or of a MovingAI map; none if there is neither. */
MwClaim mw_grid_claim_own (const MwText *text);
gboolean mw_grid_is_size_line (const MwLine *line, int drawing_width);
MwLocation mw_grid_locate (const MwGrid *grid, MwPoint tile);

/* Gives each character a meaning: the one that @asked has for it, which may be NULL, or else the
 * usual one. Where there is none, that is a doubt. */
gboolean mw_grid_interpret (MwGrid *grid, const MwOptions *asked, GPtrArray *notes, GError **error);

gboolean mw_grid_write (const MwWriting *writing, GString *out, GError **error);

/* These add to @options, which are for the reader of tiles. */
void mw_grid_assign (MwOptions *options, gunichar character, MwSpot meaning);
/* Ends every doubt about @legend: if no wall is known, it is what is most on the rim. */
void mw_grid_settle_legend (const GArray *legend, MwOptions *options);

static inline MwLegendEntry *
mw_legend_get (const GArray *legend, guint id)
{
  return &g_array_index (legend, MwLegendEntry, id);
}

static inline MwLegendEntry *
mw_grid_get (const MwGrid *grid, MwPoint tile)
{
  return mw_legend_get (grid->legend, grid->ids[(gsize) tile.y * grid->width + tile.x]);
}

static inline MwSpan
mw_grid_get_row (const MwGrid *grid, int y)
{
  return g_array_index (grid->rows, MwSpan, y);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGrid, mw_grid_clear)
