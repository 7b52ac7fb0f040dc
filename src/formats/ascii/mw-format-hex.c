/* This format has one hexadecimal digit for each cell, whose bits are its walls. The start, the end
 * and the moves between them may follow after a blank line. */

#include "mw-guess.h"
#include "mw-maze-route.h"

#include <glib/gi18n.h>

static gboolean
read_row (MwMap *maze, const MwLine *line, int y, GError **error)
{
  MwSpan row = mw_line_trim (line);

  if (row.end - row.start != maze->width)
    return mw_fail_at (
        error, (MwLocation){ line->number, (int) MIN (row.end - row.start, maze->width) + 1 },
        _ ("This line has %d characters, but the first has %d"), (int) (row.end - row.start),
        maze->width);

  for (int x = 0; x < maze->width; x++)
    {
      guint8 *cell = &maze->cells[mw_map_index (maze, MW_POINT (x, y))];

      *cell = g_ascii_xdigit_value (row.start[x]);
      if ((x > 0 && (cell[-1] >> MW_SIDE_RIGHT & 1) != *cell >> MW_SIDE_LEFT)
          || (y > 0 && (cell[-maze->width] >> MW_SIDE_BOTTOM & 1) != (*cell & 1)))
        return mw_fail_at (
            error, (MwLocation){ line->number, x + 1 },
            _ ("This cell and the one before or above it disagree on the wall between them"));
    }

  return TRUE;
}

static gboolean
read_mark (MwMap *maze, const MwLine *line, MwRole role, GError **error)
{
  MwSpan numbers[2];
  MwPoint cell = { -1, -1 };

  if (mw_span_find_numbers (mw_line_get_span (line), numbers) == 2)
    cell = MW_POINT (mw_span_get_number (numbers[0]), mw_span_get_number (numbers[1]));
  if (!mw_map_contains (maze, cell))
    return mw_fail_at (error, (MwLocation){ line->number, 1 },
                       _ ("This must be X,Y of a cell in a maze of %d × %d"), maze->width,
                       maze->height);

  mw_maze_mark_cell_or_gap (maze, role, cell);
  return TRUE;
}

/* A gap in the bottom wall is a door only if the other door is on another side. */
static gboolean
check_bottom (const MwMap *maze, const MwLine *last, GError **error)
{
  int below = 0;

  for (int x = 0; x < maze->width; x++)
    below += !mw_maze_has_wall (maze, MW_POINT (x, maze->height - 1), MW_SIDE_BOTTOM);

  return below == 0 || (below == 1 && mw_maze_count_holes (maze) > 1)
         || mw_fail_ambiguous (
             error, (MwLocation){ last->number, 1 },
             _ ("The outer wall is missing below this line; the file may be cut off"));
}

/* A cell that is closed all round is solid, unless nothing has been carved yet. */
static void
find_solid_cells (MwMap *maze)
{
  gboolean is_carved = FALSE;

  for (gsize i = 0; i < mw_map_area (maze) && !is_carved; i++)
    is_carved = maze->cells[i] != MW_ALL_WALLS;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_map_get (maze, cell) == MW_ALL_WALLS && is_carved && !mw_maze_is_marked (maze, cell))
      mw_maze_set_cell_type (maze, cell, MW_CELL_SOLID);
}

static gboolean
read_marks (MwSourceFile *source, const MwLine *lines, int count, GError **error)
{
  if (count == 1)
    return mw_fail_at (error, (MwLocation){ lines->number, 1 },
                       _ ("The end is missing after the start; the file may be cut off"));

  if (count > MW_N_ROLES)
    mw_options_set (source->options, "moves", NULL, NULL);
  return read_mark (source->map, lines, MW_START, error)
         && read_mark (source->map, lines + 1, MW_END, error);
}

static gboolean
read_hex (MwSourceFile *source, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  const MwLine *lines = mw_lines_get (source->lines, 0);
  int count = (int) source->lines->len, width = (int) mw_span_count (mw_line_trim (lines)),
      height = 0;

  while (height < count && mw_line_has_only (&lines[height], MW_HEX_DIGITS))
    height++;
  if (height == 0)
    return mw_fail_at (error, (MwLocation){ lines->number, 1 },
                       _ ("A row must be a hex digit for each cell"));
  if (!mw_kind_check_size (MW_KIND_MAZE, width, height, error))
    return mw_error_locate (error, (MwLocation){ lines->number, 1 });

  source->map = mw_map_new_filled (MW_KIND_MAZE, width, height, 0);
  for (int y = 0; y < height; y++)
    if (!read_row (source->map, &lines[y], y, error)
        || !mw_progress_report (progress, y, height, error))
      return FALSE;

  int first = height + (height < count && mw_span_is_empty (mw_line_trim (&lines[height])));

  if (first < count ? !read_marks (source, lines + first, count - first, error)
                    : source->import_options == NULL
                          && !check_bottom (source->map, &lines[height - 1], error))
    return FALSE;

  for (gsize i = 0; i < source->input.length; i++)
    if (g_ascii_islower (source->input.text[i]))
      {
        mw_options_set (source->options, "lower-case", NULL, NULL);
        break;
      }

  if (first == count)
    mw_ascii_guess_doors (source);
  find_solid_cells (source->map);
  return TRUE;
}

static gboolean
write_hex (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *maze = writing->map;
  const MwMark *marks = maze->properties.marks;
  const char *digits =
      mw_options_get_flag (writing->options, "lower-case") ? "0123456789abcdef" : MW_HEX_DIGITS;
  const char *newline = writing->keep_style ? writing->source->input.newline : "\n";

  for (int y = 0; y < maze->height; y++)
    {
      MW_FOR_EACH_CELL (cell, MW_RECT (0, y, maze->width, 1))
        {
          int walls = mw_map_get (maze, cell) & MW_ALL_WALLS;

          for (MwRole role = 0; role < MW_N_ROLES; role++)
            if (marks[role].type == MW_MARK_DOOR && mw_point_equal (marks[role].cell, cell)
                && mw_maze_is_outer (maze, cell, marks[role].side))
              walls &= ~(int) MW_SIDE_BIT (marks[role].side);
          g_string_append_c (out, digits[walls]);
        }

      g_string_append (out, newline);
      if (!mw_progress_report (writing->progress, y, maze->height, error))
        return FALSE;
    }

  if (marks[MW_START].type == MW_MARK_NONE || marks[MW_END].type == MW_MARK_NONE
      || (writing->keep_style && writing->source->guessed_doors
          && mw_ascii_doors_are_guessable (maze)))
    return TRUE;

  g_autofree char *moves =
      mw_options_get_flag (writing->options, "moves") ? mw_maze_solve (maze) : NULL;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    g_string_append_printf (out, "%s%d,%d", newline, marks[role].cell.x, marks[role].cell.y);
  if (moves != NULL && *moves != '\0')
    g_string_append_printf (out, "%s%s", newline, moves);
  g_string_append (out, newline);
  return TRUE;
}

static const MwOptionSpec moves_option = { "moves", N_ ("Solution"),
                                           N_ ("A last line of compass moves"), MW_OPTION_FLAG,
                                           "false" };
static const MwOptionSpec case_option = { "lower-case", N_ ("Lower Case"),
                                          N_ ("Digits from a to f"), MW_OPTION_FLAG, "false" };
static const MwOptionSpec *const options[] = { &moves_option, &case_option, NULL };

const MwFormat mw_format_hex = {
  .name = "hex",
  .label = N_ ("Hex Digits"),
  .extension = ".txt",
  .kinds = MW_MAZES,
  .options = options,
  .is_guessed = TRUE,
  .fits = mw_guess_hex_fits,
  .find_lines = mw_guess_hex_lines,
  .read = read_hex,
  .write = write_hex,
};
