/* Text: posts, walls and cells are blocks of one width. */

#include "mw-blocks.h"
#include "mw-text.h"

#include <glib/gi18n.h>

static MwBlockStyle
get_style (const MwFormat *format, const MwOptions *options)
{
  const char *wall = mw_options_get_text (options, "wall");
  int width = (int) g_utf8_strlen (wall, -1);

  return (MwBlockStyle){
    .pitch = { width, width },
    .post = wall,
    .across = wall,
    .upright = wall,
    .floor = mw_options_get_text (options, "floor"),
    .marks = { mw_options_get_text (options, "in"), mw_options_get_text (options, "out") },
  };
}

static MwMatch
probe (const MwInput *input)
{
  return MW_MATCH_POSSIBLE;
}

static gboolean
check_wall (const char *text, GError **error)
{
  if (!mw_blocks_check_text (text, error))
    return FALSE;
  if (g_utf8_strlen (text, -1) > MW_MAX_BLOCK_WIDTH)
    return mw_fail (error, MW_ERROR_OPTION, _ ("It is longer than the limit of %d characters"),
                    MW_MAX_BLOCK_WIDTH);
  if (g_unichar_isspace (g_utf8_get_char (text))
      || g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (text + strlen (text)))))
    return mw_fail (error, MW_ERROR_OPTION, _ ("It cannot be blank, or start or end with a space"));

  return TRUE;
}

static gboolean
check_floor (const char *text, GError **error)
{
  return *text == '\0' || mw_blocks_check_text (text, error);
}

static const MwOptionSpec wall_option = {
  "wall",         N_ ("Wall"), N_ ("Its length is the width of every block"),
  MW_OPTION_TEXT, "#",         .check = check_wall
};
static const MwOptionSpec in_option = { "in",
                                        N_ ("Start Mark"),
                                        N_ ("Repeated to the width of a block"),
                                        MW_OPTION_TEXT,
                                        "i",
                                        .check = mw_blocks_check_text };
static const MwOptionSpec out_option = { "out",
                                         N_ ("End Mark"),
                                         N_ ("Repeated to the width of a block"),
                                         MW_OPTION_TEXT,
                                         "E",
                                         .check = mw_blocks_check_text };
static const MwOptionSpec floor_option = {
  "floor", N_ ("Passage"),      N_ ("Fills the passages in place of spaces"), MW_OPTION_TEXT,
  "",      .check = check_floor
};

static const MwOptionSpec *const option_specs[] = { &wall_option, &in_option, &out_option,
                                                    &floor_option, NULL };

const MwFormat mw_format_text = {
  .name = "text",
  .label = N_ ("Text"),
  .extension = ".txt",
  .kind = MW_KIND_MAZE,
  .options = option_specs,
  .probe = probe,
  .read = mw_text_read,
  .write = mw_blocks_write,
  .check_options = mw_blocks_check_options,
  .is_lossless_for = mw_blocks_are_lossless_for,
  .details = &(const MwBlockDetails){ get_style },
};
