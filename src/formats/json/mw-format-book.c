/* Writes a book as JSON with one maze a line, so that version control shows which maze changed. */

#include "mw-book-file.h"
#include "mw-json-print.h"

#include <glib/gi18n.h>

/* Begins the next member or element on a line of its own. */
static void
begin_line (GString *out, int depth)
{
  g_string_append_printf (out, "%s\n%*s", strchr ("[{", out->str[out->len - 1]) != NULL ? "" : ",",
                          depth, "");
}

static gboolean
append_maze (GString *out, const MwMap *maze, GError **error)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_format_json.options);
  g_autoptr (GPtrArray) ignored = mw_warnings_new ();
  g_autoptr (GString) json = g_string_new (NULL);

  if (!mw_json_write (&(MwWriting){ &mw_format_json, maze, options, .losses = ignored }, json,
                      error))
    return FALSE;

  g_string_append (out, g_strchomp (json->str));
  return TRUE;
}

/* A book lists every option, so that its pages do not depend on the defaults of a release. */
static void
append_book_options (GString *out, const MwOptions *options)
{
  g_string_append (out, "\"options\":{");
  for (const MwOptionSpec *const *spec = mw_book_options; *spec != NULL; spec++)
    {
      begin_line (out, 2);
      g_string_append_printf (out, "\"%s\":", (*spec)->name);
      mw_json_append_text (out, mw_options_get_text (options, (*spec)->name));
    }
  g_string_append_c (out, '}');
}

static gboolean
append_recipe (GString *out, const MwBookSection *section, GError **error)
{
  const MwRecipe *recipe = section->recipe;

  mw_json_append (out, "'recipe':{'algorithm':'%s','options':{", recipe->generator->name);
  for (const MwOptionSpec *const *spec = recipe->generator->options; *spec != NULL; spec++)
    if (!mw_options_is (recipe->options, (*spec)->name, (*spec)->default_value))
      mw_json_append_text (mw_json_append_key (out, (*spec)->name),
                           mw_options_get_text (recipe->options, (*spec)->name));
  mw_json_append (out, "}");

  if (section->last_size.y > 0)
    mw_json_append (out, "'last-size':'%dx%d'", section->last_size.x, section->last_size.y);
  if ((recipe->mask != NULL && !append_maze (mw_json_append_key (out, "mask"), recipe->mask, error))
      || (recipe->picture != NULL
          && !append_maze (mw_json_append_key (out, "picture"), recipe->picture, error)))
    return FALSE;

  mw_json_append (out, "}");
  return TRUE;
}

/* The JSON of a square maze has no place for the holes in its outer wall. */
static void
append_holes (GString *out, const MwMap *maze)
{
  if (maze->kind != MW_KIND_MAZE || mw_maze_count_holes (maze) == 0)
    return;

  mw_json_append (out, "'holes':[");
  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      if (!mw_maze_has_wall (maze, wall.cell, wall.side))
        mw_json_append (out, "%d", i);
    }
  mw_json_append (out, "]");
}

static gboolean
append_section (GString *out, const MwBookSection *section, MwProgress *progress, GError **error)
{
  begin_line (out, 2);
  mw_json_append_text (g_string_append (out, "{\"heading\":"), section->heading);
  mw_json_append (out, "'per-page':%d", section->per_page);
  if (section->recipe != NULL && !append_recipe (out, section, error))
    return FALSE;

  mw_json_append (out, "'mazes':[");
  for (guint i = 0; i < section->mazes->len; i++)
    {
      const MwBookMaze *entry = section->mazes->pdata[i];

      begin_line (out, 3);
      mw_json_append_text (g_string_append (out, "{\"title\":"), entry->title);
      if (!mw_progress_report (progress, i, section->mazes->len, error)
          || !append_maze (mw_json_append_key (out, "maze"), entry->maze, error))
        return FALSE;

      append_holes (out, entry->maze);
      mw_json_append (out, "}");
    }

  mw_json_append (out, "]}");
  return TRUE;
}

static gboolean
write_book (const MwWriting *writing, GString *out, GError **error)
{
  const MwBook *book = mw_map_get_book (writing->map);

  g_string_append_printf (out, "{\"mazebook\":%d,\n ", MW_BOOK_VERSION);
  append_book_options (out, book->options);
  g_string_append (out, ",\n \"sections\":[");
  for (guint i = 0; i < book->sections->len; i++)
    if (!append_section (out, book->sections->pdata[i], writing->progress, error))
      return FALSE;

  g_string_append (out, "]}\n");
  return TRUE;
}

/* A damaged file with a book's name gets a book's errors, and is not read as something else. */
static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  const char *end = mw_input_end (&text->whole),
             *start = mw_json_skip_space (text->whole.text, end);

  return is_named
                 || (start < end && *start == '{'
                     && mw_span_has_prefix ((MwSpan){ mw_json_skip_space (start + 1, end), end },
                                            "\"mazebook\""))
             ? MW_FIT_OWN
             : MW_FIT_NONE;
}

const MwFormat mw_format_book = {
  .name = "mazebook",
  .label = N_ ("Maze Book"),
  .extension = ".mazebook",
  .kinds = MW_BOOKS,
  .fits = fits,
  .read = mw_book_file_read,
  .write = write_book,
};
