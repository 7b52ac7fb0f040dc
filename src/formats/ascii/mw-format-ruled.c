/* These formats have posts with dashes and bars between them: “+--+”, “*---*”, and the “o---o” of
 * micromouse contests. */

#include "mw-blocks.h"

#include <glib/gi18n.h>

static const char *
get_post (const MwFormat *format)
{
  return ((const MwBlockDetails *) format->details)->post;
}

/* Some files leave out the posts at which no walls meet, so all rows of posts count. If they have
 * no common spacing, the first row decides. */
static int
find_spacing (const GArray *lines, int width, char post)
{
  int on_top = mw_ascii_find_spacing (mw_lines_get (lines, 0), post, width - 1), overall = on_top;

  for (guint y = 2; y < lines->len; y += 2)
    overall = mw_ascii_find_spacing (mw_lines_get (lines, y), post, overall);

  return overall > 1 ? overall : on_top;
}

static gboolean
read_ruled (MwSourceFile *source, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  char post = *get_post (source->format);
  int width = mw_ascii_measure_lines (source->lines),
      spacing = find_spacing (source->lines, width, post);

  if (spacing < 2 || spacing > MW_MAX_BLOCK_WIDTH + 1)
    return mw_fail_at (error, (MwLocation){ mw_lines_get (source->lines, 0)->number, 1 },
                       _ ("The posts of this line must be evenly spaced, with 1 to %d characters "
                          "between two, and no line may reach past them"),
                       MW_MAX_BLOCK_WIDTH);

  MwBlockGrid grid = mw_block_grid_for (source, (width - 1) / spacing * 2 + 1,
                                        (MwPitch){ 1, spacing - 1 }, MW_BLOCKS_RULED);

  grid.post = (guchar) post;

  g_autoptr (MwBlocks) blocks = mw_blocks_read (&grid, progress, error);

  mw_options_set_integer (source->options, "cell-width", grid.pitch.cell);
  return blocks != NULL && mw_blocks_fill_source (blocks, source, error);
}

static MwBlockStyle
get_style (const MwFormat *format, const MwOptions *options)
{
  return (MwBlockStyle){
    .pitch = { 1, mw_options_get_integer (options, "cell-width") },
    .post = get_post (format),
    .across = "-",
    .upright = "|",
    .solid = "#",
    .floor = "",
    .marks = { mw_options_get_text (options, "in"), mw_options_get_text (options, "out") },
    .centers_marks = TRUE,
  };
}

/* The first line starts with a post that stands alone, and has dashes or stands over bars. */
static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  if (text->rows->len == 0)
    return MW_FIT_NONE;

  MwSpan top = mw_line_trim (mw_lines_get (text->rows, 0));
  const MwLine *next = mw_lines_get (text->rows, MIN (1, text->rows->len - 1));
  g_autofree char *separator = mw_ascii_find_separator (text->rows);
  char post = *get_post (format);

  if (top.end - top.start < 3 || top.start[0] != post || top.start[1] == post
      || (*separator != '\0' && *separator != ' '))
    return MW_FIT_NONE;

  return mw_span_contains (top, '-') || mw_line_contains (next, '|')
                 || (text->rows->len > 2 && mw_line_contains (next + 1, '-'))
             ? MW_FIT_OWN
             : MW_FIT_NONE;
}

#define RULED_OPTIONS(cell_width, end)                                                \
  {                                                                                   \
    MW_CELL_WIDTH_OPTION (cell_width), MW_MARK_OPTION ("in", N_ ("Start Mark"), "S"), \
        MW_MARK_OPTION ("out", N_ ("End Mark"), end), NULL                            \
  }

static const MwOptionSpec *const plus_options[] = RULED_OPTIONS ("2", "E");
static const MwOptionSpec *const star_options[] = RULED_OPTIONS ("3", "E");
static const MwOptionSpec *const micromouse_options[] = RULED_OPTIONS ("3", "G");

#define RULED_FORMAT(post)                                                      \
  .extension = ".txt", .kinds = MW_MAZES, .fits = fits, .read = read_ruled,     \
  .write = mw_blocks_write, .can_skip_read_back = mw_blocks_can_skip_read_back, \
  .details = &(const MwBlockDetails)                                            \
  {                                                                             \
    get_style, post                                                             \
  }

const MwFormat mw_format_plus = { "plus", N_ ("Plus and Dash"), RULED_FORMAT ("+"),
                                  .options = plus_options };
const MwFormat mw_format_star = { "star", N_ ("Star and Dash"), RULED_FORMAT ("*"),
                                  .options = star_options };
const MwFormat mw_format_micromouse = { "micromouse", N_ ("Micromouse"), RULED_FORMAT ("o"),
                                        .options = micromouse_options };
