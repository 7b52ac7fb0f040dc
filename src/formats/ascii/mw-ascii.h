#pragma once

#include "mw-format.h"
#include "mw-lattice.h"

/* What the formats that draw a maze with characters share. */

/* In characters. */
#define MW_MAX_BLOCK_WIDTH 64

#define MW_CELL_WIDTH_OPTION(default_value)                                                  \
  &(const MwOptionSpec)                                                                      \
  {                                                                                          \
    "cell-width", N_ ("Cell Width"), N_ ("Characters between two posts"), MW_OPTION_INTEGER, \
        default_value, 1, MW_MAX_BLOCK_WIDTH                                                 \
  }

/* How many characters wide the even and the odd columns of the lattice are. */
typedef struct
{
  int post, cell;
} MwPitch;

/* Where column @x of the lattice starts, from 1. */
static inline int
mw_pitch_get_column (MwPitch pitch, int x)
{
  return x / 2 * (pitch.post + pitch.cell) + x % 2 * pitch.post + 1;
}

/* A bar, or a box-drawing character with an arm up or down. */
static inline gboolean
mw_is_upright (gunichar character)
{
  return character == '|' || (mw_is_box (character) && !mw_is_one_of (character, "─━═╴╶╸╺"));
}

/* The role of a letter that occurs once, or MW_N_ROLES. */
MwRole mw_ascii_get_role (gunichar letter);

/* Sets the original's lines to those of the drawing, leaving out the lines around it that are empty
 * or, unless @spaces_count, blank. */
gboolean mw_ascii_find_lines (MwOriginal *original, gboolean spaces_count, GError **error);
/* In characters, without trailing spaces. */
int mw_ascii_measure_line (const MwLine *line);
int mw_ascii_measure_lines (const GArray *lines);
/* The distance between posts in a drawing of strokes. Unless it @is_sure, one that could be two or
 * three narrow cells is taken only in what is more than a sketch; @notes, if given, names the
 * doubt. */
int mw_ascii_find_pitch (const GArray *lines, gboolean is_sure, GPtrArray *notes);
/* What stands between the tiles of all @lines, such as “,” or “ ”; else empty. */
char *mw_ascii_find_separator (const GArray *lines);
/* The greatest common divisor of @spacing and the columns, from 0, that hold @character. */
int mw_ascii_find_spacing (const MwLine *line, char character, int spacing);

/* For a drawing without marks: its first two gaps become the start and the end, with a note. */
void mw_ascii_guess_doors (MwOriginal *original);
void mw_ascii_note_guessed_doors (MwOriginal *original);
/* Whether that guess would be right for @maze. */
gboolean mw_ascii_doors_are_guessable (const MwMap *maze);
/* A file that is cut off between two rows is still a maze, but one that lies open below. */
void mw_ascii_note_open_bottom (MwOriginal *original);
void mw_ascii_note_more_goals (MwOriginal *original, MwLocation first);
/* Two drawings with a blank line between them can be a valid maze as well. */
gboolean mw_ascii_check_is_one_maze (const MwOriginal *original, GError **error);

/* Refuses to draw a file of @size bytes if it could not be read again. */
gboolean mw_ascii_check_file_size (gsize size, GError **error);

typedef struct
{
  const MwMap *maze;
  gconstpointer style;
  gboolean bare_doors; /* gaps without marks */
  MwProgress *progress;
} MwDrawing;

/* Appends a whole drawing, each line with a line feed. */
typedef gboolean (*MwDraw) (const MwDrawing *drawing, GString *out, GError **error);

/* Draws the maze. To keep an original's style, its map is drawn as well, and wherever the two
 * drawings agree the original's own characters stay. */
gboolean mw_ascii_write (const MwWriting *writing, MwDraw draw, gconstpointer style, MwPitch pitch,
                         GString *out, GError **error);
