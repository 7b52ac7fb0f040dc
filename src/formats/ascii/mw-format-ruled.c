/* Posts with dashes and bars between them: “+--+”, and the “o---o” of micromouse contests.
 * Squeezed to one character a cell, they are read as any other blocks. */

#include "mw-blocks.h"

#include <glib/gi18n.h>

static const char *
get_post (const MwFormat *format)
{
  return ((const MwBlockDetails *) format->details)->post;
}

/* The distance of which the places of all posts in the first @count lines are multiples. */
static int
find_spacing (const GArray *lines, guint count, char post)
{
  int spacing = 0;

  for (guint y = 0; y < count; y += 2)
    spacing = mw_ascii_find_spacing (mw_lines_get (lines, y), post, spacing);

  return spacing;
}

/* The one character that says most about a block: a stray stroke, a mark, or whatever is first. */
static MwSpan
squeeze_block (MwSpan block, char post)
{
  MwSpan best = block;
  int best_rank = -1;

  for (const char *at = block.start; at < block.end; at = g_utf8_next_char (at))
    {
      gboolean starts_word = at == block.start || !g_ascii_isalnum (at[-1]);
      int rank = *at == '|' || *at == '\t' || (*at == post && starts_word) ? 4
                 : starts_word && mw_blocks_get_role (*at) != MW_N_ROLES   ? 3
                 : *at == '-'                                              ? 1
                 : mw_is_space (g_utf8_get_char (at))                      ? 0
                                                                           : 2;

      if (rank > best_rank)
        best = (MwSpan){ at, g_utf8_next_char (at) };
      best_rank = MAX (best_rank, rank);
    }

  return best;
}

/* Appends @line to @out, which has room for it, with one character a block. */
static gboolean
squeeze_line (const MwLine *line, gboolean posts, const MwBlockGrid *grid, char post, GString *out,
              GError **error)
{
  MwSpan rest = mw_line_get_span (line);

  for (int x = 0; x < grid->columns && rest.start < rest.end; x++)
    {
      MwSpan kept = squeeze_block (mw_span_take (&rest, x % 2 == 0 ? 1 : grid->pitch.cell), post);
      gboolean misplaced = x % 2 == 1 ? *kept.start == '|' || (posts && *kept.start == post)
                                      : posts && x == 0 && *kept.start != post;

      if (misplaced)
        return mw_fail_at (error,
                           (MwLocation){ line->number, mw_pitch_get_column (grid->pitch, x) },
                           _ ("This does not line up with the posts “%c” of the first line"), post);
      mw_span_append (kept, out);
    }

  return TRUE;
}

static gboolean
read_with_spacing (MwOriginal *original, int width, int spacing, MwProgress *progress,
                   GError **error)
{
  g_autoptr (GArray) lines = g_array_copy (original->lines);
  g_autoptr (GString) text = g_string_sized_new (original->input.length + 1);
  MwBlockGrid grid = { lines, (width - 1) / MAX (spacing, 1) * 2 + 1, 1, { 1, spacing - 1 } };

  if (spacing < 2 || spacing > MW_MAX_BLOCK_WIDTH + 1 || (width - 1) % spacing != 0)
    return mw_fail_at (error, (MwLocation){ mw_lines_get (lines, 0)->number, 1 },
                       _ ("The posts of this line must be evenly spaced, with 1 to %d characters "
                          "between two"),
                       MW_MAX_BLOCK_WIDTH);

  for (guint y = 0; y < lines->len; y++)
    {
      MwLine *line = &g_array_index (lines, MwLine, y);
      gsize start = text->len;

      if (!squeeze_line (line, y % 2 == 0, &grid, *get_post (original->format), text, error)
          || !mw_progress_report (progress, y, lines->len, error))
        return FALSE;
      *line = (MwLine){ text->str + start, text->len - start, 0, line->number };
    }

  g_autoptr (MwBlocks) blocks = mw_blocks_read (&grid, progress, error);

  if (blocks == NULL)
    return FALSE;

  mw_options_set_integer (original->options, "cell-width", grid.pitch.cell);
  mw_blocks_fill_original (blocks, original);
  return TRUE;
}

static gboolean
read_ruled (MwOriginal *original, MwProgress *progress, GError **error)
{
  if (!mw_ascii_find_lines (original, FALSE, error))
    return FALSE;

  const GArray *lines = original->lines;
  char post = *get_post (original->format);
  int width = mw_ascii_measure_line (mw_lines_get (lines, 0));
  int on_top = find_spacing (lines, 1, post), overall = find_spacing (lines, lines->len, post);

  /* Some leave out the posts at which no walls meet; else the first line is the measure. */
  return mw_blocks_check_outline (lines, width, error)
         && ((overall != on_top && read_with_spacing (original, width, overall, progress, NULL))
             || read_with_spacing (original, width, on_top, progress, error));
}

static MwBlockStyle
get_style (const MwFormat *format, const MwOptions *options)
{
  return (MwBlockStyle){
    .pitch = { 1, mw_options_get_integer (options, "cell-width") },
    .post = get_post (format),
    .across = "-",
    .upright = "|",
    .floor = "",
    .marks = { mw_options_get_text (options, "in"), mw_options_get_text (options, "out") },
    .centers_marks = TRUE,
  };
}

/* The first line starts with a post that stands alone, and there is a dash or a bar nearby. */
static MwMatch
probe_post (const MwInput *input, char post)
{
  MwLine line = mw_ascii_get_first_line (input);

  if (line.length < 3 || line.text[0] != post || line.text[1] == post)
    return MW_MATCH_NONE;

  gsize nearby = MIN (mw_input_end (input) - line.text, 3 * (gssize) line.length + 8);

  return memchr (line.text, '-', nearby) != NULL || memchr (line.text, '|', nearby) != NULL
             ? MW_MATCH_STRONG
             : MW_MATCH_NONE;
}

static MwMatch
probe_plus (const MwInput *input)
{
  return probe_post (input, '+');
}

static MwMatch
probe_micromouse (const MwInput *input)
{
  return probe_post (input, 'o');
}

#define MARK_OPTION(name, label, default_value)                       \
  &(const MwOptionSpec)                                               \
  {                                                                   \
    name, label, N_ ("One character"), MW_OPTION_TEXT, default_value, \
        .check = mw_blocks_check_text                                 \
  }

static const MwOptionSpec *const plus_options[] = {
  MW_CELL_WIDTH_OPTION ("2"),
  MARK_OPTION ("in", N_ ("Start Mark"), "S"),
  MARK_OPTION ("out", N_ ("End Mark"), "E"),
  NULL,
};
static const MwOptionSpec *const micromouse_options[] = {
  MW_CELL_WIDTH_OPTION ("3"),
  MARK_OPTION ("in", N_ ("Start Mark"), "S"),
  MARK_OPTION ("out", N_ ("End Mark"), "G"),
  NULL,
};

#define RULED_FORMAT(post)                                                                 \
  .extension = ".txt", .kind = MW_KIND_MAZE, .read = read_ruled, .write = mw_blocks_write, \
  .check_options = mw_blocks_check_options, .is_lossless_for = mw_blocks_are_lossless_for, \
  .details = &(const MwBlockDetails)                                                       \
  {                                                                                        \
    get_style, post                                                                        \
  }

const MwFormat mw_format_plus = {
  "plus", N_ ("Plus and Dash"), RULED_FORMAT ("+"), .options = plus_options, .probe = probe_plus,
};
const MwFormat mw_format_micromouse = {
  "micromouse",
  N_ ("Micromouse"),
  RULED_FORMAT ("o"),
  .options = micromouse_options,
  .probe = probe_micromouse,
};
