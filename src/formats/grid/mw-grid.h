/* Cuts a text with one character for each tile into a grid, and gives the characters a meaning. */

#pragma once

#include "mw-points.h"

#define MW_UNKNOWN_SPOT MW_N_LATTICE_VALUES

typedef struct
{
  gunichar character;
  MwLatticeValue meaning; /* or MW_UNKNOWN_SPOT */
  guint count, count_on_border;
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

  char delimiter; /* between the tiles, or 0 if they stand in columns */
  int gap;        /* spaces after the delimiter, or between two columns */
  int repeats;    /* how often each character is written */

  MwGridHeader header;
  MwSpan numbers[2]; /* in the header: the height and the width, or one number twice */

  GArray *legend; /* of MwLegendEntry; the first stands for the tiles that short rows lack */
  guint8 *ids;    /* an index into the legend for each tile */
} MwGrid;

/* Finds the header and the rows. @separator may be "auto". */
gboolean mw_grid_find_rows (MwGrid *grid, const MwInput *input, const char *separator,
                            GError **error);
/* Finds the rows of @source, following its import options, and cuts them into tiles. */
gboolean mw_grid_init (MwGrid *grid, const MwSourceFile *source, MwProgress *progress,
                       GError **error);
void mw_grid_clear (MwGrid *grid);
/* Returns the lines of an array in brackets or of a MovingAI map, or an empty range. */
MwLineRange mw_grid_find_own_lines (const MwText *text);
gboolean mw_grid_is_size_line (const MwLine *line, int drawing_width);
MwLocation mw_grid_locate (const MwGrid *grid, MwPoint tile);

/* Gives each character the meaning that @import_options, which may be NULL, has for it, or else its
 * usual one. If a character has neither, it fails with MW_ERROR_AMBIGUOUS. */
gboolean mw_grid_interpret (MwGrid *grid, const MwOptions *import_options, GPtrArray *warnings,
                            GError **error);

gboolean mw_grid_write (const MwWriting *writing, GString *out, GError **error);

/* These add to @options, which are the read_options of mw_format_tiles. */
void mw_grid_assign (MwOptions *options, gunichar character, MwLatticeValue meaning);
/* Resolves every doubt in @legend. If no wall is known, the border's commonest character is it. */
void mw_grid_resolve_legend (const GArray *legend, MwOptions *options);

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
