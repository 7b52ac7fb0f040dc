/* Guesses where a text has its drawing, in which style it is, and how wide its parts are. */

#pragma once

#include "mw-blocks.h"
#include "mw-tile-grid.h"

/* These take a code fence or a comment sign off the lines of @text, and then find the drawing. */
void mw_text_skip_prefixes (MwText *text);
void mw_text_find_drawing (MwText *text);

/* Refuses a tiny maze in much other text, and warns of numbers beside it that may be its marks. */
gboolean mw_check_surrounding_text (MwSourceFile *source, GError **error);

/* These serve the tables of the formats. */
MwFit mw_guess_text_fits (const MwFormat *format, const MwText *text, gboolean is_named);
MwFit mw_guess_ruled_fits (const MwFormat *format, const MwText *text, gboolean is_named);
MwFit mw_guess_underscore_fits (const MwFormat *format, const MwText *text, gboolean is_named);
MwFit mw_guess_hex_fits (const MwFormat *format, const MwText *text, gboolean is_named);
MwLineRange mw_guess_underscore_lines (const MwText *text);
MwLineRange mw_guess_hex_lines (const MwText *text);

/* Sets @grid to the blocks that explain @lines best; if none do, to those of one character. */
gboolean mw_guess_block_grid (const GArray *lines, MwBlockGrid *grid);
/* Returns the distance between the characters @post in a drawing that is @width wide. */
int mw_guess_post_spacing (const GArray *lines, int width, char post);
/* Returns the distance between the posts of a line drawing. Unless @is_sure, only many walls prove
 * that a wide cell is not several narrow ones. If they are too few, it warns in any @warnings. */
int mw_guess_pitch (const GArray *lines, gboolean is_sure, GPtrArray *warnings);
/* Returns the text between the tiles of @lines, such as “,” or “ ”. It may be empty. */
char *mw_guess_separator (const GArray *lines);
/* Returns whether the rows are numbers or words of several characters, with spaces between them. */
gboolean mw_guess_has_spaced_fields (const GArray *lines);

/* Finds the header and the rows. @separator may be "auto". */
gboolean mw_tile_grid_find_rows (MwTileGrid *grid, const MwInput *input, const char *separator,
                                 GError **error);
MwFit mw_tile_grid_fits (const MwFormat *format, const MwText *text, gboolean is_named);
MwLineRange mw_tile_grid_find_lines (const MwText *text);
/* Sets the map of @source, and @grid unless the file is a list of cells. */
gboolean mw_tile_grid_read (MwTileGrid *grid, MwSourceFile *source, MwProgress *progress,
                            GError **error);

/* These return whether they have set the map of @source. The first reads tokens that are not tiles,
 * but wall bits, half blocks or strokes. The others read lists of cells, as text or as bytes. */
gboolean mw_read_indirect_table (const MwTokenTable *table, MwSourceFile *source);
gboolean mw_read_cell_lines (MwSourceFile *source);
gboolean mw_read_cell_bytes (MwSourceFile *source);

static inline int
mw_find_common_divisor (int a, int b)
{
  while (b != 0)
    {
      int rest = a % b;

      a = b;
      b = rest;
    }

  return a;
}
