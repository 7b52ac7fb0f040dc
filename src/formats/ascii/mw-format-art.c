/* Box art: a box-drawing character for each post, with a line or a space between two. */

#include "mw-ascii.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define ACROSS (MW_SIDE_BIT (MW_SIDE_LEFT) | MW_SIDE_BIT (MW_SIDE_RIGHT))
#define NO_GLYPH (-1)

/* By the sides on which a glyph has arms. */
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

static MwMatch
probe (const MwInput *input)
{
  MwLine line = mw_ascii_get_first_line (input);
  MwSpan drawn = mw_line_get_span (&line);
  gboolean only_across = TRUE;
  int column = 0;

  mw_span_drop_spaces (&drawn);
  line.length = drawn.end - drawn.start;
  if (line.length == 0 || !g_utf8_validate_len (line.text, line.length, NULL))
    return MW_MATCH_NONE;

  for (const char *at = line.text; at < mw_line_end (&line); at = g_utf8_next_char (at), column++)
    {
      int arms = get_arms (at);

      if (arms == NO_GLYPH || (column % 2 == 1 && arms != 0 && arms != ACROSS))
        return MW_MATCH_NONE;
      only_across &= arms == 0 || arms == ACROSS;
    }

  /* A line that does not end properly is more likely text whose wall is that character. */
  return only_across ? MW_MATCH_REMOTE : MW_MATCH_CERTAIN;
}

/* What a trimmed line lacks is spaces. */
static gboolean
read_arms (const MwLine *line, int columns, guint8 *arms, GError **error)
{
  const char *at = line->text;

  memset (arms, 0, columns);

  for (int x = 0; x < columns && at < mw_line_end (line); x++, at = g_utf8_next_char (at))
    {
      int found = get_arms (at);

      if (found == NO_GLYPH || (x % 2 == 1 && found != 0 && found != ACROSS))
        {
          g_autofree char *shown = mw_excerpt (at, g_utf8_next_char (at) - at);

          return mw_fail_at (error, (MwLocation){ line->number, x + 1 },
                             _ ("“%s” cannot stand here in box art"), shown);
        }
      arms[x] = found;
    }

  return TRUE;
}

static gboolean
has_arm (guint8 arms, MwSide side)
{
  return (arms & MW_SIDE_BIT (side)) != 0;
}

static gboolean
check_arms_meet (const MwLine *line, const guint8 *above, const guint8 *arms, int columns,
                 gboolean last, GError **error)
{
  for (int x = 0; x < columns; x += 2)
    {
      MwLocation place = { line->number, x + 1 };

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
count_columns (const GArray *lines)
{
  int drawn = 0, shortest = G_MAXINT;

  for (guint y = 0; y < lines->len; y++)
    {
      const MwLine *line = mw_lines_get (lines, y);
      int length = (int) g_utf8_strlen (line->text, (gssize) line->length);

      drawn = MAX (drawn, mw_ascii_measure_line (line));
      shortest = MIN (shortest, length);
    }

  /* Spaces count only where they are all that shows the maze's width. */
  return (drawn < 3 ? shortest : drawn) | 1;
}

static gboolean
read_art (MwOriginal *original, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (original, TRUE, error))
    return FALSE;

  int columns = count_columns (original->lines), height = (int) original->lines->len - 1;
  MwLocation top = { mw_lines_get (original->lines, 0)->number, 1 };

  if (height == 0)
    return mw_fail_at (error, top, _ ("Box art needs at least two lines; the file may be cut off"));
  if (!mw_kind_check_size (MW_KIND_MAZE, columns / 2, height, error))
    return mw_error_locate (error, top);

  g_autofree guint8 *above = g_malloc0 (columns);
  g_autofree guint8 *arms = g_malloc0 (columns);

  original->map = mw_map_new_filled (MW_KIND_MAZE, columns / 2, height, 0);

  for (int y = 0; y <= height; y++)
    {
      const MwLine *line = mw_lines_get (original->lines, y);

      if (!read_arms (line, columns, arms, error)
          || !check_arms_meet (line, above, arms, columns, y == height, error)
          || !mw_progress_report (progress, y, height, error))
        return FALSE;
      if (y > 0)
        store_row (original->map, y - 1, above, arms);
      memcpy (above, arms, columns);
    }

  mw_ascii_guess_doors (original);
  mw_ascii_note_odd_shape (original);
  return TRUE;
}

static gboolean
draw (const MwDrawing *drawing, GString *out, GError **error)
{
  const MwMap *maze = drawing->maze;
  int columns = mw_lattice_bounds (maze).width;
  g_autofree guint8 *above = g_malloc0 (columns);
  g_autofree guint8 *row = g_malloc0 (columns);
  g_autofree guint8 *below = g_malloc0 (columns);

  for (int y = 0; y <= maze->height; y++)
    {
      memcpy (above, below, columns);
      memset (below, 0, columns);
      mw_lattice_get_row (maze, 2 * y, row);
      if (y < maze->height)
        mw_lattice_get_row (maze, 2 * y + 1, below);

      for (int x = 0; x < columns; x++)
        if (x % 2 == 1)
          g_string_append (out, glyphs[row[x] ? ACROSS : 0]);
        else
          g_string_append (out, glyphs[above[x] << MW_SIDE_TOP | below[x] << MW_SIDE_BOTTOM
                                       | (x > 0 && row[x - 1]) << MW_SIDE_LEFT
                                       | (x + 1 < columns && row[x + 1]) << MW_SIDE_RIGHT]);

      g_string_append_c (out, '\n');
      if (!mw_progress_report (drawing->progress, y, maze->height, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_art (const MwWriting *writing, GString *out, GError **error)
{
  return mw_ascii_write (writing, draw, NULL, (MwPitch){ 1, 1 }, out, error);
}

static gboolean
is_lossless_for (const MwWriting *writing)
{
  /* A door can be the whole side of a maze that is one cell wide. */
  return writing->map->width > 2 && writing->map->height > 2
         && mw_maze_count_holes (writing->map) == 0 && mw_ascii_doors_are_guessable (writing->map);
}

const MwFormat mw_format_art = {
  .name = "art",
  .label = N_ ("Box Art"),
  .extension = ".art",
  .kind = MW_KIND_MAZE,
  .probe = probe,
  .read = read_art,
  .write = write_art,
  .is_lossless_for = is_lossless_for,
};
