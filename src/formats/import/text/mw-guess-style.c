/* Judges whether a drawing is made of blocks, of posts and dashes, or of underscores. */

#include "mw-guess.h"

/* Only this many lines are read to judge whether a block width fits. */
#define SAMPLED_LINES 257

/* Returns the character that the first block repeats, or 0. */
static gunichar
find_plain_wall (const MwLine *first, int width)
{
  MwSpan rest = mw_line_trim (first);
  gunichar wall = mw_span_next (&rest);

  for (int i = 1; i < width; i++)
    if (mw_span_next (&rest) != wall)
      return 0;

  return wall;
}

static MwBlockGrid
make_grid (const GArray *lines, int width, MwPitch pitch)
{
  const MwLine *first = mw_lines_get (lines, 0);
  int period = pitch.post + pitch.cell;

  return (MwBlockGrid){ first,
                        (int) lines->len,
                        (width - pitch.post) % period == 0 ? (width - pitch.post) / period * 2 + 1
                                                           : 0,
                        pitch,
                        pitch.post == pitch.cell ? MW_BLOCKS_WHOLE : MW_BLOCKS_PLAIN,
                        find_plain_wall (first, pitch.post) };
}

static MwBlocksFit
judge (MwBlockGrid grid)
{
  grid.count = MIN (grid.count, SAMPLED_LINES);

  g_autoptr (MwBlocks) blocks =
      grid.columns >= 3 && grid.count >= 2 ? mw_blocks_read (&grid, NULL, NULL) : NULL;

  return blocks != NULL ? mw_blocks_judge (blocks) : MW_BLOCKS_NO_FIT;
}

/* Unlike judge(), this reads all lines, since a door may be in any of them. */
static gboolean
is_complete (MwBlockGrid grid)
{
  g_autoptr (MwBlocks) blocks =
      judge (grid) != MW_BLOCKS_NO_FIT ? mw_blocks_read (&grid, NULL, NULL) : NULL;

  return blocks != NULL && mw_blocks_are_complete (blocks);
}

gboolean
mw_guess_block_grid (const GArray *lines, MwBlockGrid *grid)
{
  int width = mw_ascii_measure_lines (lines);
  MwBlocksFit best = MW_BLOCKS_NO_FIT;

  *grid = make_grid (lines, width, (MwPitch){ 1, 1 });

  for (int block = 1; block <= MW_MAX_BLOCK_WIDTH && best != MW_BLOCKS_CONVINCING; block++)
    {
      MwBlockGrid even = make_grid (lines, width, (MwPitch){ block, block });
      MwBlocksFit fit = judge (even);

      if (fit > best || (fit == best && fit == MW_BLOCKS_HAS_GAPS))
        {
          *grid = even;
          best = fit;
        }
    }

  /* Any room with a wall around it would pass for one row or column of wider cells, and many a grid
   * of tiles for a shape made of them. Such a reading must therefore be the only complete one. */
  for (int cell = 2; cell <= MW_MAX_UNEVEN_CELL && best <= MW_BLOCKS_HAS_GAPS; cell++)
    {
      MwBlockGrid uneven = make_grid (lines, width, (MwPitch){ 1, cell });

      if ((uneven.columns >= 5 && uneven.count >= 5 && judge (uneven) > MW_BLOCKS_HAS_GAPS)
          || (is_complete (uneven) && !is_complete (*grid)))
        {
          *grid = uneven;
          return TRUE;
        }
    }

  return best != MW_BLOCKS_NO_FIT;
}

/* “1 0 1” and “1,0,1” would pass for a maze with every wall across, or with none. */
static gboolean
has_separators (const GArray *lines)
{
  g_autofree char *separator = mw_guess_separator (lines);

  for (guint y = 0; *separator == ' ' && y < lines->len; y += 2)
    if (!mw_spans_equal (mw_line_trim (mw_lines_get (lines, y)),
                         mw_line_trim (mw_lines_get (lines, 0))))
      return TRUE;

  return (*separator != '\0' && (*separator != ' ' || lines->len % 2 == 0 || lines->len == 3))
         || mw_guess_has_spaced_fields (lines);
}

MwFit
mw_guess_text_fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  MwBlockGrid grid;

  return text->rows->len > 0 && (text->lines_up || text->rows->len == 3)
                 && !has_separators (text->rows) && mw_guess_block_grid (text->rows, &grid)
             ? MW_FIT_SHARED
             : MW_FIT_NONE;
}

static gboolean
has_tall_cells (const GArray *lines, char post)
{
  int pitch = 0;

  for (guint y = 0; y < lines->len && pitch != 2; y++)
    if (mw_line_contains (mw_lines_get (lines, y), post)
        || mw_line_contains (mw_lines_get (lines, y), '-'))
      pitch = mw_find_common_divisor (pitch, (int) y);

  return pitch > 2 && (int) lines->len > 2 * pitch;
}

/* The first line starts with a post that stands alone, and has dashes or stands over bars. */
MwFit
mw_guess_ruled_fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  if (text->rows->len == 0)
    return MW_FIT_NONE;

  MwSpan top = mw_line_trim (mw_lines_get (text->rows, 0));
  const MwLine *next = mw_lines_get (text->rows, MIN (1, text->rows->len - 1));
  g_autofree char *separator = mw_guess_separator (text->rows);
  char post = *((const MwBlockDetails *) format->details)->post;

  if (top.end - top.start < 3 || top.start[0] != post || top.start[1] == post
      || (*separator != '\0' && *separator != ' ') || has_tall_cells (text->rows, post))
    return MW_FIT_NONE;

  /* Where the post is the side wall too, it is the wall of a grid. */
  if (text->rows->len > 1 && mw_line_contains (next, post) && !mw_line_contains (next, '|')
      && mw_line_contains (next, '-'))
    return MW_FIT_NONE;

  return mw_span_contains (top, '-') || mw_line_contains (next, '|')
                 || (text->rows->len > 2 && mw_line_contains (next + 1, '-'))
             ? MW_FIT_OWN
             : MW_FIT_NONE;
}

MwFit
mw_guess_underscore_fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  gboolean has_bar = FALSE, has_floor = FALSE;

  for (guint y = 0; y < MIN (text->rows->len, 3); y++)
    {
      const MwLine *line = mw_lines_get (text->rows, y);
      gboolean has_underscore = mw_line_contains (line, '_');

      if (y == 0 && !(has_underscore && mw_span_has_only (mw_line_get_span (line), "_. \t")))
        return MW_FIT_NONE;
      /* A second row of posts means that the file is in a format of blocks. */
      if (y == 2 && line->length > 0
          && (mw_is_one_of ((guchar) *line->text, "_.") && !has_floor
              && (*line->text == '.' || text->drawing.indent == 0)))
        return MW_FIT_NONE;

      has_bar |= mw_line_contains (line, '|');
      has_floor |= y > 0 && has_underscore;
    }

  return has_bar ? MW_FIT_OWN : MW_FIT_NONE;
}

/* Without a wall on the left, the first column is blank. */
MwLineRange
mw_guess_underscore_lines (const MwText *text)
{
  MwLineRange drawing = text->drawing;

  for (guint y = 1; y < text->rows->len && drawing.indent > 0; y++)
    if (mw_span_has_prefix (mw_line_get_span (mw_lines_get (text->rows, y)), "_"))
      return (MwLineRange){ drawing.first, drawing.end, drawing.indent - 1 };

  return drawing;
}
