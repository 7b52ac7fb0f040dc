/* This format has one line for each row of cells: “_” is the wall below a cell and “|” the one
 * beside it. Some files put a dot on each post. */

#include "mw-guess.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* Fills @strokes with one byte for each character, and pads a trimmed line with spaces. */
static gboolean
read_strokes (const MwLine *line, gboolean top, int columns, int spacing, char *strokes,
              GError **error)
{
  const char *at = line->text;

  memset (strokes, ' ', columns);

  for (int x = 0; x < columns && at < mw_line_end (line); x++, at = g_utf8_next_char (at))
    if (*at == '_' ? top || x > 0 : *at == '|' && !top && x % spacing == 0)
      strokes[x] = *at;
    else if (!mw_is_space (g_utf8_get_char (at)) && !(*at == '.' && x % spacing == 0))
      {
        g_autofree char *shown = mw_excerpt (at, g_utf8_next_char (at) - at);

        return mw_fail_at (error, (MwLocation){ line->number, x + 1 },
                           _ ("“%s” cannot stand here in a maze of underscores"), shown);
      }

  for (int x = 2; x < columns; x++)
    if (x % spacing > 1 && strokes[x] != strokes[x - 1])
      return mw_fail_at (error, (MwLocation){ line->number, x + 1 },
                         _ ("A wall ends in the middle of a cell"));

  return TRUE;
}

static void
store_row (MwMap *maze, int y, int spacing, const char *above, const char *strokes)
{
  for (int x = 0, left = 0; x < maze->width; x++, left += spacing)
    maze->cells[mw_map_index (maze, MW_POINT (x, y))] =
        (above[left + 1] == '_') << MW_SIDE_TOP | (strokes[left + 1] == '_') << MW_SIDE_BOTTOM
        | (strokes[left] == '|') << MW_SIDE_LEFT
        | (strokes[left + spacing] == '|') << MW_SIDE_RIGHT;
}

static void
remember_style (MwOptions *options, const char *top, int columns, int spacing)
{
  gboolean joined = FALSE;

  for (int x = spacing; x < columns - 1; x += spacing)
    joined |= top[x] == '_';

  mw_options_set_integer (options, "cell-width", spacing - 1);
  mw_options_set (options, "joined", joined || columns == spacing + 1 ? "true" : "false", NULL);
  mw_options_set (options, "corners", top[0] == '_' || top[columns - 1] == '_' ? "true" : "false",
                  NULL);
}

static gboolean
read_underscores (MwSourceFile *source, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  const MwLine *top = mw_lines_get (source->lines, 0);
  int height = (int) source->lines->len - 1, drawn = mw_ascii_measure_lines (source->lines);
  int spacing = mw_guess_pitch (source->lines, FALSE, source->warnings);

  int width = (drawn + spacing - 2) / spacing, columns = width * spacing + 1;

  if (!mw_kind_check_size (MW_KIND_MAZE, width, height, error))
    return mw_error_locate (error, (MwLocation){ top->number, 1 });

  g_autofree char *above = g_malloc0 (columns + 1);
  g_autofree char *strokes = g_malloc0 (columns + 1);
  /* Chat programs drop the space with which a message starts. */
  int shift = spacing == 2 && *top->text == '_' && mw_ascii_measure_line (top) == columns - 2;

  memset (above, ' ', columns);
  if (!read_strokes (top, TRUE, columns - shift, spacing, above + shift, error))
    return FALSE;

  remember_style (source->options, above, columns, spacing);
  source->map = mw_map_new_filled (MW_KIND_MAZE, width, height, 0);

  for (int y = 0; y < height; y++)
    {
      if (!read_strokes (mw_lines_get (source->lines, y + 1), FALSE, columns, spacing, strokes,
                         error)
          || !mw_progress_report (progress, y, height, error))
        return FALSE;
      store_row (source->map, y, spacing, above, strokes);
      memcpy (above, strokes, columns);
    }

  int length = (int) mw_span_count (mw_line_get_span (top + height));

  if (length < columns - 1 && source->import_options == NULL)
    return mw_fail_ambiguous (error, (MwLocation){ top[height].number, length + 1 },
                              _ ("The last line is too short; the file may be cut off"));

  mw_ascii_guess_doors (source);
  mw_ascii_warn_open_bottom (source);
  return mw_ascii_check_is_one_maze (source, error);
}

static gboolean
draw (const MwDrawing *drawing, GString *out, GError **error)
{
  const MwMap *maze = drawing->maze;
  int columns = mw_lattice_bounds (maze).width;
  int cell_width = mw_options_get_integer (drawing->style, "cell-width");
  gboolean joined = mw_options_get_flag (drawing->style, "joined");
  gboolean corners = mw_options_get_flag (drawing->style, "corners");
  g_autofree guint8 *beside = g_malloc0 (columns);
  g_autofree guint8 *below = g_malloc0 (columns);

  for (int y = 0; y <= maze->height; y++)
    {
      if (y > 0)
        mw_lattice_get_row (maze, 2 * y - 1, beside);
      mw_lattice_get_row (maze, 2 * y, below);

      for (int x = 0; x < columns; x += 2)
        {
          gboolean left = x > 0 && below[x - 1] == MW_LATTICE_WALL,
                   right = x + 1 < columns && below[x + 1] == MW_LATTICE_WALL;
          gboolean filled = x == 0 || x + 1 == columns ? y == 0 && corners && (left || right)
                                                       : joined && left && right;

          g_string_append_c (out, beside[x] == MW_LATTICE_WALL ? '|' : filled ? '_' : ' ');
          for (int i = 0; i < cell_width && x + 1 < columns; i++)
            g_string_append_c (out, right ? '_' : ' ');
        }

      g_string_append_c (out, '\n');
      if (!mw_progress_report (drawing->progress, y, maze->height, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_underscores (const MwWriting *writing, GString *out, GError **error)
{
  MwPitch pitch = { 1, mw_options_get_integer (writing->options, "cell-width") };

  return mw_ascii_write (writing, draw, writing->options, pitch, out, error);
}

static const MwOptionSpec joined = { "joined", N_ ("Joined"), N_ ("No gaps between underscores"),
                                     MW_OPTION_FLAG, "true" };
static const MwOptionSpec corners = { "corners", N_ ("Corners"),
                                      N_ ("The top wall reaches over the side walls"),
                                      MW_OPTION_FLAG, "true" };
static const MwOptionSpec *const options[] = { MW_CELL_WIDTH_OPTION ("1"), &joined, &corners,
                                               NULL };

const MwFormat mw_format_underscore = {
  .name = "underscore",
  .label = N_ ("Underscores"),
  .extension = ".txt",
  .kinds = MW_MAZES,
  .options = options,
  .is_guessed = TRUE,
  .fits = mw_guess_underscore_fits,
  .find_lines = mw_guess_underscore_lines,
  .read = read_underscores,
  .write = write_underscores,
};
