/* Text: every post, wall and cell is one block of characters. */

#include "mw-picture.h"
#include "mw-source.h"
#include "mw-text.h"

#include <glib/gi18n.h>

typedef struct
{
  int block_width;
  char *blocks[2]; /* open and solid */
  char *marks[MW_N_ROLES];
} Style;

static void
style_clear (Style *style)
{
  for (int i = 0; i < 2; i++)
    {
      g_free (style->blocks[i]);
      g_free (style->marks[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Style, style_clear)

static char *
repeat_to_width (const char *text, int width)
{
  GString *block = g_string_new (NULL);

  for (const char *at = text; width-- > 0;
       at = *g_utf8_next_char (at) != '\0' ? g_utf8_next_char (at) : text)
    g_string_append_unichar (block, g_utf8_get_char (at));

  return g_string_free (block, FALSE);
}

/* @mark, if given, stands for both marks. */
static Style
get_style (const MwOptions *options, const char *mark)
{
  const char *wall = mw_options_get_text (options, "wall");
  int width = (int) g_utf8_strlen (wall, -1);

  return (Style){
    width,
    { repeat_to_width (" ", width), g_strdup (wall) },
    { repeat_to_width (mark != NULL ? mark : mw_options_get_text (options, "in"), width),
      repeat_to_width (mark != NULL ? mark : mw_options_get_text (options, "out"), width) },
  };
}

enum
{
  FIRST_MARK = 2
};

/* Returns whether a mark is in the row. The start wins a cell that both share. */
static gboolean
put_marks (const MwMap *maze, int y, guint8 *row)
{
  gboolean marked = FALSE;

  for (int role = MW_END; role >= MW_START; role--)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint spot = mw_lattice_from_mark (mark);

      if (mark.type != MW_MARK_NONE && spot.y == y)
        {
          row[spot.x] = FIRST_MARK + role;
          marked = TRUE;
        }
    }

  return marked;
}

static gboolean
draw (const MwMap *maze, const Style *style, GString *out, MwProgress *progress, GError **error)
{
  MwRect lattice = mw_lattice_bounds (maze);
  const char *texts[] = { style->blocks[0], style->blocks[1], style->marks[MW_START],
                          style->marks[MW_END] };
  gsize wall_size = strlen (style->blocks[1]);

  if ((wall_size * lattice.width + 1) * lattice.height > MW_MAX_FILE_SIZE)
    return mw_fail (error, MW_ERROR_LIMIT,
                    _ ("With this wall the file could pass the limit of %d MiB"),
                    (int) (MW_MAX_FILE_SIZE >> 20));

  g_autofree guint8 *row = g_malloc (lattice.width);

  for (int y = 0; y < lattice.height; y++)
    {
      mw_lattice_get_row (maze, y, row);

      if (!put_marks (maze, y, row) && wall_size == 1)
        {
          for (int x = 0; x < lattice.width; x++)
            row[x] = *texts[row[x]];
          g_string_append_len (out, (const char *) row, lattice.width);
        }
      else
        for (int x = 0; x < lattice.width; x++)
          g_string_append (out, texts[row[x]]);

      g_string_append_c (out, '\n');
      if (!mw_progress_report (progress, y, lattice.height, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_text (const MwWriting *writing, GString *out, GError **error)
{
  g_auto (Style) style = get_style (writing->options, NULL);

  if (!writing->keep_style)
    return draw (writing->map, &style, out, writing->progress, error);

  /* Bare gaps may no longer tell once a door has moved, so then the marks are written out: a mark
   * that no drawing has makes their places differ. */
  const MwMap *original = writing->source->map;
  gboolean same_doors = mw_properties_equal (&original->properties, &writing->map->properties)
                        && mw_maze_count_holes (writing->map) == 0;
  g_auto (Style) old_style = get_style (writing->options, same_doors ? NULL : "\1");
  g_autoptr (GString) before = mw_picture_keeps_size (writing) ? g_string_new (NULL) : NULL;
  g_autoptr (GString) after = g_string_new (NULL);

  if (!draw (writing->map, &style, after, writing->progress, error)
      || (before != NULL && !draw (original, &old_style, before, writing->progress, error)))
    return FALSE;

  mw_picture_merge (writing->source, before, after, style.block_width, out);
  return TRUE;
}

/* The surest test of a set of strings is to draw a maze with them and read it. */
static gboolean
check_options (const MwOptions *options, GError **error)
{
  g_autoptr (MwMap) sample = mw_map_new (MW_KIND_MAZE, 3, 2);
  g_auto (Style) style = get_style (options, NULL);
  GString *text = g_string_new (NULL);

  mw_maze_set_wall (sample, MW_POINT (1, 0), MW_SIDE_BOTTOM, TRUE);
  mw_maze_set_mark (sample, MW_START, mw_maze_door_at (sample, MW_SIDE_LEFT, 0));
  mw_maze_set_mark (sample, MW_END, mw_maze_door_at (sample, MW_SIDE_RIGHT, 1));
  draw (sample, &style, text, NULL, NULL);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  g_autoptr (MwSource) reread = mw_source_read (bytes, mw_format_text.extension, NULL, NULL);

  return (reread != NULL && mw_map_equal (reread->map, sample))
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("With these strings for wall, in and out the maze could not be read back; "
                        "all three must differ, and in cannot start with E, F, G or B, nor out "
                        "with i, S or A"));
}

static gboolean
surely_holds (const MwWriting *writing)
{
  const MwMark *marks = writing->map->properties.marks;

  return !writing->keep_style && g_str_equal (mw_options_get_text (writing->options, "in"), "i")
         && g_str_equal (mw_options_get_text (writing->options, "out"), "E")
         && mw_maze_count_holes (writing->map) == 0
         && !mw_mark_equal (marks[MW_START], marks[MW_END]);
}

static MwMatch
probe (const MwInput *input)
{
  return MW_MATCH_POSSIBLE;
}

static gboolean
check_string (const char *text, GError **error)
{
  if (*text == '\0')
    return mw_fail (error, MW_ERROR_OPTION, _ ("It cannot be empty"));

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      return mw_fail (error, MW_ERROR_OPTION,
                      _ ("It cannot hold a line break or another control character"));

  return TRUE;
}

static gboolean
check_wall (const char *text, GError **error)
{
  if (!check_string (text, error))
    return FALSE;
  if (g_utf8_strlen (text, -1) > MW_MAX_BLOCK_WIDTH)
    return mw_fail (error, MW_ERROR_OPTION, _ ("It is longer than the limit of %d characters"),
                    MW_MAX_BLOCK_WIDTH);
  if (g_unichar_isspace (g_utf8_get_char (text))
      || g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (text + strlen (text)))))
    return mw_fail (error, MW_ERROR_OPTION, _ ("It cannot be blank, or start or end with a space"));

  return TRUE;
}

static const MwOptionSpec wall_option = {
  "wall",         N_ ("Wall"), N_ ("Its length is the width of every block"),
  MW_OPTION_TEXT, "#",         .check = check_wall
};
static const MwOptionSpec in_option = {
  "in", N_ ("Start Mark"),    N_ ("Repeated to the width of a block"), MW_OPTION_TEXT,
  "i",  .check = check_string
};
static const MwOptionSpec out_option = {
  "out", N_ ("End Mark"),      N_ ("Repeated to the width of a block"), MW_OPTION_TEXT,
  "E",   .check = check_string
};

static const MwOptionSpec *const option_specs[] = { &wall_option, &in_option, &out_option, NULL };

const MwFormat mw_format_text = {
  .name = "text",
  .label = N_ ("Text"),
  .extension = ".txt",
  .kind = MW_KIND_MAZE,
  .options = option_specs,
  .probe = probe,
  .read = mw_text_read,
  .write = write_text,
  .check_options = check_options,
  .surely_holds = surely_holds,
};
