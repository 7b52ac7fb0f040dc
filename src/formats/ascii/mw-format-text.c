/* In the text format, posts, walls and cells are blocks of one width, as in “#  #”. */

#include "mw-blocks.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* Only this many lines are read to judge whether a block width fits. */
#define SAMPLED_LINES 257
/* Cells may be up to this wide between walls that are one character thick. */
#define MAX_UNEVEN_CELL 4

static MwBlockStyle
get_style (const MwFormat *format, const MwOptions *options)
{
  const char *wall = mw_options_get_text (options, "wall");
  int width = (int) g_utf8_strlen (wall, -1),
      cell_width = mw_options_get_integer (options, "cell-width");

  return (MwBlockStyle){
    .pitch = { width, cell_width > 0 ? cell_width : width },
    .post = wall,
    .across = wall,
    .upright = wall,
    .solid = wall,
    .links = mw_options_get_flag (options, "links"),
    .floor = mw_options_get_text (options, "floor"),
    .marks = { mw_options_get_text (options, "in"), mw_options_get_text (options, "out") },
  };
}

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

/* Sets @grid to the blocks that explain @lines best; if none do, to those of one character. */
static gboolean
find_grid (const GArray *lines, MwBlockGrid *grid)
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
  for (int cell = 2; cell <= MAX_UNEVEN_CELL && best <= MW_BLOCKS_HAS_GAPS; cell++)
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
  g_autofree char *separator = mw_ascii_find_separator (lines);

  for (guint y = 0; *separator == ' ' && y < lines->len; y += 2)
    if (!mw_spans_equal (mw_line_trim (mw_lines_get (lines, y)),
                         mw_line_trim (mw_lines_get (lines, 0))))
      return TRUE;

  return *separator != '\0' && (*separator != ' ' || lines->len % 2 == 0 || lines->len == 3);
}

static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  MwBlockGrid grid;

  return text->rows->len > 0 && (text->lines_up || text->rows->len == 3)
                 && !has_separators (text->rows) && find_grid (text->rows, &grid)
             ? MW_FIT_SHARED
             : MW_FIT_NONE;
}

static gboolean
read_text (MwSourceFile *source, MwProgress *progress, GError **error)
{
  MwBlockGrid grid;

  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  find_grid (source->lines, &grid);
  grid.is_chosen = source->import_options != NULL;

  MwLocation top = { grid.lines->number, 1 };

  if (grid.columns < 3)
    return mw_fail_at (
        error, top, _ ("A maze is an odd number of blocks wide, at least 3, but this one is not"));

  g_autoptr (MwBlocks) blocks = mw_blocks_read (&grid, progress, error);

  if (blocks == NULL)
    return FALSE;

  g_autofree char *shown = mw_excerpt (mw_blocks_get_corner (blocks), -1);

  if (!mw_blocks_set_text_option (source->options, "wall", mw_blocks_get_corner (blocks)))
    return mw_fail_at (error, top, _ ("“%s” cannot be a wall"), shown);
  if (grid.pitch.cell != grid.pitch.post)
    mw_options_set_integer (source->options, "cell-width", grid.pitch.cell);

  return mw_blocks_fill_source (blocks, source, error);
}

static gboolean
check_wall (const char *text, GError **error)
{
  if (!mw_blocks_check_text (text, error))
    return FALSE;
  if (g_utf8_strlen (text, -1) > MW_MAX_BLOCK_WIDTH)
    return mw_fail (error, MW_ERROR_OPTION, _ ("It is longer than the limit of %d characters"),
                    MW_MAX_BLOCK_WIDTH);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_isspace (g_utf8_get_char (at)))
      return TRUE;

  return mw_fail (error, MW_ERROR_OPTION, _ ("It cannot be blank"));
}

static gboolean
check_floor (const char *text, GError **error)
{
  return *text == '\0' || mw_blocks_check_text (text, error);
}

static const MwOptionSpec *const option_specs[] = {
  MW_TEXT_OPTION ("wall", N_ ("Wall"), N_ ("Its length is the width of every block"), "#",
                  check_wall),
  MW_TEXT_OPTION ("in", N_ ("Start Mark"), N_ ("Repeated to the width of a block"), "i",
                  mw_blocks_check_text),
  MW_TEXT_OPTION ("out", N_ ("End Mark"), N_ ("Repeated to the width of a block"), "E",
                  mw_blocks_check_text),
  &(const MwOptionSpec){ "floor", N_ ("Passage"), N_ ("Fills the passages in place of spaces"),
                         MW_OPTION_TEXT, "", .check = check_floor, .when_empty = N_ ("Space") },
  &(const MwOptionSpec){ "links", N_ ("Drawn Passages"), N_ ("As - and | between the cells"),
                         MW_OPTION_FLAG, "false" },
  &(const MwOptionSpec){ "cell-width", N_ ("Cell Width"), N_ ("0 for the width of a wall"),
                         MW_OPTION_INTEGER, "0", 0, MAX_UNEVEN_CELL },
  NULL,
};

const MwFormat mw_format_text = {
  .name = "text",
  .label = N_ ("Text"),
  .extension = ".txt",
  .kinds = MW_MAZES,
  .may_be_tile_grid = TRUE,
  .options = option_specs,
  .fits = fits,
  .read = read_text,
  .write = mw_blocks_write,
  .can_skip_read_back = mw_blocks_can_skip_read_back,
  .details = &(const MwBlockDetails){ get_style },
};
