/* Box art has a box-drawing character for each post, with a line or a space between two posts. In
 * the tall style the cells have lines of their own, and are read as blocks. */

#include "mw-guess.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define ACROSS (MW_SIDE_BIT (MW_SIDE_LEFT) | MW_SIDE_BIT (MW_SIDE_RIGHT))
#define NO_GLYPH (-1)
#define BAR 0x2502

/* The index has a bit for each side on which the glyph has an arm. */
static const char glyphs[16][4] = { " ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                    "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼" };

static int
get_arms (const char *character)
{
  if (mw_is_space (g_utf8_get_char (character)))
    return 0;

  for (int arms = 1; arms < 16 && *character == glyphs[1][0]; arms++)
    if (memcmp (character, glyphs[arms], 3) == 0)
      return arms;

  return NO_GLYPH;
}

/* A first line without a corner is more likely the text format with that character as its wall. */
static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  MwSpan top = text->rows->len > 0 ? mw_line_trim (mw_lines_get (text->rows, 0)) : (MwSpan){ 0 };
  int posts = 0, others = 0, length = 0;

  for (const char *at = top.start; at < top.end; at = g_utf8_next_char (at), length++)
    {
      int arms = get_arms (at);

      posts += arms > 0 && arms != ACROSS;
      others += arms == NO_GLYPH && (!g_ascii_isalpha (*at) || at == top.start);
    }

  /* Blocks whose wall is a bar or a cross have posts side by side. */
  return posts > 0 && others == 0 && 2 * posts <= length + 1 ? MW_FIT_OWN : MW_FIT_NONE;
}

static gboolean
has_arm (guint8 arms, MwSide side)
{
  return (arms & MW_SIDE_BIT (side)) != 0;
}

static gboolean
has_arm_down_at (const MwLine *line, int column)
{
  MwSpan rest = mw_line_get_span (line);

  mw_span_take (&rest, column);
  return !mw_span_is_empty (rest) && get_arms (rest.start) > 0
         && has_arm (get_arms (rest.start), MW_SIDE_BOTTOM);
}

static int
count_spaces (const MwLine *line, int width)
{
  MwSpan rest = mw_line_get_span (line);
  int spaces = 0;

  for (int x = 0; x < width; x++)
    spaces += mw_span_next (&rest) == ' ' && x % 2 == 1;

  return spaces;
}

/* If the outer wall is open and no text surrounds the maze, blank space is cells without walls. */
static MwLineRange
find_lines (const MwText *text)
{
  const GArray *rows = text->rows;
  int width = mw_ascii_measure_lines (rows), gaps = 0;
  MwLineRange all = { 0, text->lines->len };

  for (guint i = 0; i < text->lines->len; i++)
    if ((i < text->drawing.first || i >= text->drawing.end)
        && !mw_line_is_blank (mw_lines_get (text->lines, i)))
      return text->drawing;

  if (rows->len == 0 || text->commented.end > 0
      || (text->drawing.indent == 0 && rows->len == all.end)
      || mw_guess_pitch (rows, FALSE, NULL) > 2)
    return text->drawing;

  for (guint y = 0; y + 1 < rows->len; y++)
    gaps += !has_arm_down_at (mw_lines_get (rows, y), 0)
            + !has_arm_down_at (mw_lines_get (rows, y), width - 1);
  gaps += count_spaces (mw_lines_get (rows, 0), width)
          + count_spaces (mw_lines_get (rows, rows->len - 1), width);

  return (gaps > 2 || rows->len == 1 || width < 3) && text->drawing.indent % 2 == 0 ? all
                                                                                    : text->drawing;
}

/* A line that has been trimmed is read as if it ended in spaces. */
static gboolean
read_arms (const MwLine *line, int columns, int pitch, guint8 *arms, GError **error)
{
  const char *at = line->text;

  memset (arms, 0, columns);

  for (int x = 0; x <= columns / 2 * pitch && at < mw_line_end (line);
       x++, at = g_utf8_next_char (at))
    {
      int found = get_arms (at), point = x / pitch * 2 + (x % pitch != 0);

      if (found == NO_GLYPH || (point % 2 == 1 && found != 0 && found != ACROSS)
          || (x % pitch > 1 && found != arms[point]))
        {
          g_autofree char *shown = mw_excerpt (at, g_utf8_next_char (at) - at);

          return mw_fail_at (error, (MwLocation){ line->number, x + 1 },
                             _ ("“%s” cannot stand here in box art"), shown);
        }
      arms[point] = found;
    }

  return TRUE;
}

static gboolean
check_arms_meet (const MwLine *line, const guint8 *above, const guint8 *arms, int columns,
                 int pitch, gboolean last, GError **error)
{
  for (int x = 0; x < columns; x += 2)
    {
      MwLocation place = { line->number, x / 2 * pitch + 1 };

      if (has_arm (arms[x], MW_SIDE_TOP) != has_arm (above[x], MW_SIDE_BOTTOM)
          || has_arm (arms[x], MW_SIDE_LEFT) != (x > 0 && arms[x - 1] != 0)
          || has_arm (arms[x], MW_SIDE_RIGHT) != (x + 1 < columns && arms[x + 1] != 0))
        return mw_fail_at (error, place, _ ("The lines of this post do not meet their neighbours"));
      if (last && has_arm (arms[x], MW_SIDE_BOTTOM))
        return mw_fail_at (error, place,
                           _ ("A wall runs down from the last line; the file may be cut off"));
    }

  return TRUE;
}

static void
store_row (MwMap *maze, int y, const guint8 *above, const guint8 *below)
{
  for (int x = 0; x < maze->width; x++)
    maze->cells[mw_map_index (maze, MW_POINT (x, y))] =
        (above[2 * x + 1] != 0) << MW_SIDE_TOP | (below[2 * x + 1] != 0) << MW_SIDE_BOTTOM
        | has_arm (above[2 * x], MW_SIDE_BOTTOM) << MW_SIDE_LEFT
        | has_arm (above[2 * x + 2], MW_SIDE_BOTTOM) << MW_SIDE_RIGHT;
}

static int
count_columns (const GArray *lines, int pitch)
{
  int drawn = 0, shortest = G_MAXINT;

  for (guint y = 0; y < lines->len; y++)
    {
      const MwLine *line = mw_lines_get (lines, y);
      int length = (int) g_utf8_strlen (line->text, (gssize) line->length);

      drawn = MAX (drawn, mw_ascii_measure_line (line));
      shortest = MIN (shortest, length);
    }

  /* Trailing spaces count only if nothing else shows the maze's width. */
  return ((drawn < 3 ? shortest : drawn) + pitch - 2) / pitch * 2 + 1;
}

static gboolean
read_posts (MwSourceFile *source, int pitch, MwProgress *progress, GError **error)
{
  int columns = count_columns (source->lines, pitch), height = (int) source->lines->len - 1;
  MwLocation top = { mw_lines_get (source->lines, 0)->number, 1 };

  if (height == 0)
    return mw_fail_at (error, top, _ ("Box art needs at least two lines; the file may be cut off"));
  if (!mw_kind_check_size (MW_KIND_MAZE, columns / 2, height, error))
    return mw_error_locate (error, top);

  g_autofree guint8 *above = g_malloc0 (columns);
  g_autofree guint8 *arms = g_malloc0 (columns);

  source->map = mw_map_new_filled (MW_KIND_MAZE, columns / 2, height, 0);

  for (int y = 0; y <= height; y++)
    {
      const MwLine *line = mw_lines_get (source->lines, y);

      if (!read_arms (line, columns, pitch, arms, error)
          || !check_arms_meet (line, above, arms, columns, pitch, y == height, error)
          || !mw_progress_report (progress, y, height, error))
        return FALSE;
      if (y > 0)
        store_row (source->map, y - 1, above, arms);
      memcpy (above, arms, columns);
    }

  mw_ascii_guess_doors (source);
  return mw_ascii_check_is_one_maze (source, error);
}

/* Returns whether no odd line has a horizontal wall, and sets @has_marks if they hold marks. */
static gboolean
has_cell_lines (const GArray *lines, gboolean *has_marks)
{
  for (guint y = 1; y < lines->len; y += 2)
    for (MwSpan rest = mw_line_trim (mw_lines_get (lines, y)); !mw_span_is_empty (rest);)
      {
        gunichar character = mw_span_next (&rest);

        if (mw_is_box (character) && character != BAR)
          return *has_marks = FALSE;
        *has_marks |= character != ' ' && character != BAR;
      }

  return lines->len > 1;
}

/* Narrow cells without marks look like twice as many rows of posts. Those would have a loop round
 * each blank post of the odd lines, and walls across in none of them but in the others. */
static gboolean
has_rows_of_narrow_cells (const GArray *lines)
{
  gboolean has_blank_post = FALSE, has_wall_across = FALSE;

  for (guint y = 1; y + 1 < lines->len; y++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));

      for (int x = 0; !mw_span_is_empty (rest); x++)
        {
          gboolean is_blank = mw_span_next (&rest) == ' ';

          has_blank_post |= y % 2 == 1 && x % 2 == 0 && x > 0 && is_blank;
          has_wall_across |= y % 2 == 0 && x % 2 == 1 && !is_blank;
        }
    }

  return lines->len % 2 == 1 && lines->len > 5 && has_blank_post && has_wall_across;
}

static gboolean
has_margin (const GArray *lines)
{
  gboolean is_indented = TRUE;

  for (guint y = 0; y < lines->len; y++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, y));

      is_indented &= mw_span_next (&rest) == ' ';
    }

  return is_indented || mw_line_is_blank (mw_lines_get (lines, 0))
         || mw_line_is_blank (mw_lines_get (lines, lines->len - 1));
}

static gboolean
read_art (MwSourceFile *source, MwProgress *progress, GError **error)
{
  gboolean has_marks = FALSE;

  if (!mw_ascii_find_lines (source, TRUE, error))
    return FALSE;

  gboolean is_tall = has_cell_lines (source->lines, &has_marks);
  int pitch = mw_guess_pitch (source->lines, has_marks, source->warnings);

  if (has_margin (source->lines))
    mw_warnings_add (source->warnings, (MwLocation){ 1, 1 },
                     _ ("The outer wall is open, so the blank space around the drawing is read as "
                        "cells; remove it from the file if it is only a margin"));

  mw_options_set_integer (source->options, "cell-width", pitch - 1);
  if (!is_tall || (pitch == 2 && !has_marks && !has_rows_of_narrow_cells (source->lines)))
    return read_posts (source, pitch, progress, error);

  MwBlockGrid grid = mw_block_grid_for (source, count_columns (source->lines, pitch),
                                        (MwPitch){ 1, pitch - 1 }, MW_BLOCKS_PLAIN);
  g_autoptr (MwBlocks) blocks = mw_blocks_read (&grid, progress, error);

  mw_options_set (source->options, "tall", NULL, NULL);
  return blocks != NULL && mw_blocks_fill_source (blocks, source, error);
}

/* Appends @width characters: @look for a wall, and otherwise spaces around any visible mark. */
static void
append_point (const MwDrawing *drawing, MwLatticeValue point, const char *look, int width,
              GString *out)
{
  gboolean is_mark = point >= MW_LATTICE_START && !drawing->bare_doors
                     && mw_options_get_flag (drawing->style, "tall");

  for (int i = 0; i < width; i++)
    if (is_mark && i == (width - 1) / 2)
      g_string_append_unichar (out, g_utf8_get_char (mw_options_get_text (
                                        drawing->style, point == MW_LATTICE_START ? "in" : "out")));
    else
      g_string_append (out, point == MW_LATTICE_WALL ? look : " ");
}

static gboolean
draw (const MwDrawing *drawing, GString *out, GError **error)
{
  const MwMap *maze = drawing->maze;
  int columns = mw_lattice_bounds (maze).width,
      width = mw_options_get_integer (drawing->style, "cell-width");
  gboolean is_tall = mw_options_get_flag (drawing->style, "tall");
  g_autofree guint8 *above = g_malloc0 (columns);
  g_autofree guint8 *row = g_malloc0 (columns + 1);
  g_autofree guint8 *below = g_malloc0 (columns);

  for (int y = 0; y <= maze->height; y++)
    {
      memcpy (above, below, columns);
      memset (below, 0, columns);
      mw_lattice_get_marked_row (maze, 2 * y, row);
      if (y < maze->height)
        mw_lattice_get_marked_row (maze, 2 * y + 1, below);

      for (int x = 0; x < columns; x++)
        if (x % 2 == 1)
          append_point (drawing, row[x], glyphs[ACROSS], width, out);
        else
          g_string_append (out, glyphs[(above[x] == MW_LATTICE_WALL) << MW_SIDE_TOP
                                       | (below[x] == MW_LATTICE_WALL) << MW_SIDE_BOTTOM
                                       | (x > 0 && row[x - 1] == MW_LATTICE_WALL) << MW_SIDE_LEFT
                                       | (row[x + 1] == MW_LATTICE_WALL) << MW_SIDE_RIGHT]);
      g_string_append_c (out, '\n');

      for (int x = 0; x < columns && is_tall && y < maze->height; x++)
        append_point (drawing, below[x], x % 2 == 1 ? "█" : "│", x % 2 == 1 ? width : 1, out);
      if (is_tall && y < maze->height)
        g_string_append_c (out, '\n');

      if (!mw_progress_report (drawing->progress, y, maze->height, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_art (const MwWriting *writing, GString *out, GError **error)
{
  return mw_ascii_write (writing, draw, writing->options,
                         (MwPitch){ 1, mw_options_get_integer (writing->options, "cell-width") },
                         out, error);
}

/* Without a wall beside the first column, the cells could be taken for wider ones, and without one
 * below the first row for taller ones. */
static gboolean
can_skip_read_back (const MwWriting *writing)
{
  const MwMap *maze = writing->map;
  gboolean shows_width = FALSE, shows_height = FALSE;

  for (int y = 0; y < maze->height; y++)
    shows_width |= mw_maze_has_wall (maze, MW_POINT (0, y), MW_SIDE_RIGHT);
  for (int x = 0; x < maze->width; x++)
    shows_height |= mw_maze_has_wall (maze, MW_POINT (x, 0), MW_SIDE_BOTTOM);

  return shows_width && shows_height && mw_writing_is_large_and_plain (writing)
         && mw_ascii_doors_are_guessable (maze);
}

static const MwOptionSpec tall = { "tall", N_ ("Tall"),
                                   N_ ("Cells have lines of their own, which can hold marks"),
                                   MW_OPTION_FLAG, "false" };
static const MwOptionSpec *const options[] = { MW_CELL_WIDTH_OPTION ("1"), &tall,
                                               MW_MARK_OPTION ("in", N_ ("Start Mark"), "S"),
                                               MW_MARK_OPTION ("out", N_ ("End Mark"), "E"), NULL };

const MwFormat mw_format_art = {
  .name = "art",
  .label = N_ ("Box Art"),
  .extension = ".art",
  .kinds = MW_MAZES,
  .options = options,
  .fits = fits,
  .find_lines = find_lines,
  .read = read_art,
  .write = write_art,
  .can_skip_read_back = can_skip_read_back,
};
