/* Helps the formats that draw a maze with characters to measure, check and write a drawing. */

#pragma once

#include "mw-format.h"
#include "mw-lattice.h"

#define MW_MAX_BLOCK_WIDTH 64
#define MW_HEX_DIGITS "0123456789ABCDEFabcdef"

/* These make entries for a format's list of options. */
#define MW_TEXT_OPTION(name, label, help, default_value, check_func) \
  (&(const MwOptionSpec){ name, label, help, MW_OPTION_TEXT, default_value, .check = (check_func) })
#define MW_CELL_WIDTH_OPTION(default_value)                                                     \
  (&(const MwOptionSpec){ "cell-width", N_ ("Cell Width"), N_ ("Characters between two posts"), \
                          MW_OPTION_INTEGER, default_value, 1, MW_MAX_BLOCK_WIDTH })

/* A pitch gives the widths, in characters, of the lattice's even and odd columns. */
typedef struct
{
  int post, cell;
} MwPitch;

/* Returns the text column, counted from 1, at which column @x of the lattice starts. */
static inline int
mw_pitch_get_column (MwPitch pitch, int x)
{
  return x / 2 * (pitch.post + pitch.cell) + x % 2 * pitch.post + 1;
}

/* Returns whether @character is a bar, or a box-drawing character with an arm up or down. */
static inline gboolean
mw_is_vertical (gunichar character)
{
  return character == '|'
         || (mw_is_box (character) && character > L'━' && character != L'═'
             && (character < L'╴' || character > L'╺' || character % 2 == 1));
}

/* Returns the mark that @letter stands for if it occurs only once, or MW_N_ROLES. */
MwRole mw_ascii_get_role (gunichar letter);

/* Sets the lines of @source to those of the drawing. Empty lines around it are left out, and so are
 * lines of spaces unless @spaces_count. */
gboolean mw_ascii_find_lines (MwSourceFile *source, gboolean spaces_count, GError **error);
/* These return a width in characters, without trailing spaces. */
int mw_ascii_measure_line (const MwLine *line);
int mw_ascii_measure_lines (const GArray *lines);

/* Makes the first two gaps in the outer wall the start and the end. Returns FALSE if it has
 * no gap. */
gboolean mw_ascii_make_gaps_doors (MwMap *maze);
/* Does the same, and adds a warning. */
void mw_ascii_guess_doors (MwSourceFile *source);
void mw_ascii_warn_guessed_doors (MwSourceFile *source);
/* If the maze has one mark and one hole, makes the hole the other mark and adds a warning. */
void mw_ascii_guess_other_door (MwSourceFile *source);
/* Returns whether mw_ascii_guess_doors() would be right for @maze. */
gboolean mw_ascii_doors_are_guessable (const MwMap *maze);
/* A file that is cut off between two rows still reads as a maze, but its bottom wall has holes. */
void mw_ascii_warn_open_bottom (MwSourceFile *source);
void mw_ascii_warn_more_goals (MwSourceFile *source, MwLocation first);
/* Refuses what looks like two drawings with a blank line between them, although it is valid. */
gboolean mw_ascii_check_is_one_maze (const MwSourceFile *source, GError **error);

/* Refuses to draw a file of @size bytes if it could not be read again. */
gboolean mw_ascii_check_file_size (gsize size, GError **error);

typedef struct
{
  const MwMap *maze;
  gconstpointer style;
  gboolean bare_doors; /* The doors are plain gaps, without marks. */
  MwProgress *progress;
} MwDrawing;

/* Appends a whole drawing, with a line feed after each line. */
typedef gboolean (*MwDraw) (const MwDrawing *drawing, GString *out, GError **error);

/* Draws the maze. To keep the style of the source file, it draws that file's map as well, and keeps
 * the file's own characters wherever the two drawings agree. */
gboolean mw_ascii_write (const MwWriting *writing, MwDraw draw, gconstpointer style, MwPitch pitch,
                         GString *out, GError **error);
