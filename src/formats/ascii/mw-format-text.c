/* In the text format, posts, walls and cells are blocks of one width, as in “#  #”. */

#include "mw-guess.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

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

static gboolean
read_text (MwSourceFile *source, MwProgress *progress, GError **error)
{
  MwBlockGrid grid;

  if (!mw_ascii_find_lines (source, FALSE, error))
    return FALSE;

  mw_guess_block_grid (source->lines, &grid);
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
                         MW_OPTION_INTEGER, "0", 0, MW_MAX_UNEVEN_CELL },
  NULL,
};

const MwFormat mw_format_text = {
  .name = "text",
  .label = N_ ("Text"),
  .extension = ".txt",
  .kinds = MW_MAZES,
  .may_be_tile_grid = TRUE,
  .options = option_specs,
  .is_guessed = TRUE,
  .fits = mw_guess_text_fits,
  .read = read_text,
  .write = mw_blocks_write,
  .can_skip_read_back = mw_blocks_can_skip_read_back,
  .details = &(const MwBlockDetails){ get_style },
};
