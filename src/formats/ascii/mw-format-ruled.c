/* These formats have posts with dashes and bars between them: “+--+”, “*---*”, and the “o---o” of
 * micromouse contests. */

#include "mw-guess.h"

#include <glib/gi18n.h>

static const char *
get_post (const MwFormat *format)
{
  return ((const MwBlockDetails *) format->details)->post;
}

static gboolean
read_ruled (MwSourceFile *source, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  char post = *get_post (source->format);
  int width = mw_ascii_measure_lines (source->lines),
      spacing = mw_guess_post_spacing (source->lines, width, post);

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

#define RULED_OPTIONS(cell_width, end)                                                \
  {                                                                                   \
    MW_CELL_WIDTH_OPTION (cell_width), MW_MARK_OPTION ("in", N_ ("Start Mark"), "S"), \
        MW_MARK_OPTION ("out", N_ ("End Mark"), end), NULL                            \
  }

static const MwOptionSpec *const plus_options[] = RULED_OPTIONS ("2", "E");
static const MwOptionSpec *const star_options[] = RULED_OPTIONS ("3", "E");
static const MwOptionSpec *const micromouse_options[] = RULED_OPTIONS ("3", "G");

#define RULED_FORMAT(post)                                                                 \
  .extension = ".txt", .is_guessed = TRUE, .kinds = MW_MAZES, .fits = mw_guess_ruled_fits, \
  .read = read_ruled, .write = mw_blocks_write,                                            \
  .can_skip_read_back = mw_blocks_can_skip_read_back, .details = &(const MwBlockDetails)   \
  {                                                                                        \
    get_style, post                                                                        \
  }

const MwFormat mw_format_plus = { "plus", N_ ("Plus and Dash"), RULED_FORMAT ("+"),
                                  .options = plus_options };
const MwFormat mw_format_star = { "star", N_ ("Star and Dash"), RULED_FORMAT ("*"),
                                  .options = star_options };
const MwFormat mw_format_micromouse = { "micromouse", N_ ("Micromouse"), RULED_FORMAT ("o"),
                                        .options = micromouse_options };
