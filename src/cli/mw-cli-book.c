#include "mw-book-making.h"
#include "mw-book-pages.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 12

static char *count_text, *sizes, *per_page, *title, *heading, *output;
static gboolean graded, no_answers;
static GStrv assignments;

static const GOptionEntry flags[] = {
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
    N_ ("Without files, generate so many mazes; by default 12"), "N" },
  { "sizes", 0, 0, G_OPTION_ARG_FILENAME, &sizes,
    N_ ("Let them grow, as in 8x10..25x32, or 4..12 rings"), N_ ("FIRST..LAST") },
  { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &per_page, N_ ("1, 2, 4 or 6"), "N" },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("On the title page, or else on each page"),
    N_ ("TEXT") },
  { "heading", 0, 0, G_OPTION_ARG_FILENAME, &heading, N_ ("Above the mazes that are added"),
    N_ ("TEXT") },
  { "graded", 0, 0, G_OPTION_ARG_NONE, &graded, N_ ("Sort from easy to hard") },
  { "no-answers", 0, 0, G_OPTION_ARG_NONE, &no_answers, N_ ("Leave out the answers at the back") },
  { "config", 'c', 0, G_OPTION_ARG_FILENAME_ARRAY, &assignments, N_ ("An option of the pages"),
    N_ ("NAME=VALUE") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The .pdf or .mazebook file to write; otherwise PDF to standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static char *
describe_options (void)
{
  GString *help = g_string_new (_ ("Options of the pages:\n"));

  mw_cli_output_describe_options (help, mw_new_book_options, NULL);
  return g_string_free (help, FALSE);
}

/* This holds the book that is being made, and what the flags say about it. */
typedef struct
{
  MwMap *map;
  MwBook *book;
  MwOptions *options; /* those of the book, and for adding mazes */
  gboolean writes_pdf;
} Making;

static void
making_clear (Making *making)
{
  mw_map_free (making->map);
  mw_options_free (making->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Making, making_clear)

static void
copy_book_options (MwOptions *to, const MwOptions *from)
{
  for (const MwOptionSpec *const *spec = mw_book_options; *spec != NULL; spec++)
    mw_options_set (to, (*spec)->name, mw_options_get_text (from, (*spec)->name), NULL);
}

/* The flags override @base, which are the options of a book. */
static gboolean
apply_flags (Making *making, const MwOptions *base, GError **error)
{
  MwOptions *options = making->options;

  copy_book_options (options, base);
  if (!mw_cli_set_options (options, assignments, error)
      || (per_page != NULL && !mw_options_set (options, "per-page", per_page, error))
      || (title != NULL && !mw_options_set (options, "title", title, error))
      || (graded && !mw_options_set (options, "graded", NULL, error))
      || (no_answers && !mw_options_set (options, "answers", "none", error)))
    return FALSE;

  if (mw_options_is (options, "paper", "local"))
    mw_options_set (options, "paper", mw_get_local_paper (), NULL);
  copy_book_options (making->book->options, options);
  return TRUE;
}

static MwBookSection *
add_section (const Making *making)
{
  g_autofree char *text = g_utf8_make_valid (heading != NULL ? heading : "", -1);

  return mw_book_add_section (making->book, text,
                              mw_options_get_integer (making->options, "per-page"));
}

static gboolean
apply_sizes (MwBookSection *section, const MwCliRecipe *request, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (sizes, "..", 2);
  MwPoint first;

  if (mw_cli_recipe_has_size (request)
      || mw_options_find (section->recipe->options, "width") == NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("Give either --%s or --%s, not both"), "sizes",
                    mw_cli_recipe_has_size (request) ? "size" : "random");
  if (g_strv_length (ends) != 2)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("--sizes needs a first and a last size, as in 8x10..25x32"));
  if (!mw_book_parse_size (ends[0], &first, error)
      || !mw_book_parse_size (ends[1], &section->last_size, error))
    return FALSE;

  mw_recipe_set_size (section->recipe, first);
  return TRUE;
}

static gboolean
generate (const Making *making, const MwCliRecipe *request, int count, GError **error)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Generating"));
  MwBookSection *section = add_section (making);

  section->recipe = mw_recipe_ref (request->recipe);
  return mw_book_check_generator (request->recipe->generator, error)
         && (sizes == NULL || apply_sizes (section, request, error))
         && mw_book_check_section (making->map, section, error)
         && mw_book_section_generate (section, count, request->seed, progress, error);
}

static MwExit
add_generated (const Making *making, MwCliRecipe *request)
{
  g_autoptr (GError) error = NULL;
  gint64 count = DEFAULT_COUNT;

  if (count_text != NULL && !g_ascii_string_to_signed (count_text, 10, 0, G_MAXINT, &count, NULL))
    count = 0;
  if (!mw_book_check_count (count, &error))
    return mw_cli_fail (NULL, error);

  MwExit status = mw_cli_recipe_resolve (request, NULL);

  if (status != MW_EXIT_DONE)
    return status;

  return generate (making, request, (int) count, &error) ? MW_EXIT_DONE : mw_cli_fail (NULL, error);
}

/* Mazes that follow each other share @section, which starts as NULL. */
static gboolean
add_maze (const Making *making, const MwMap *maze, MwBookSection **section, GError **error)
{
  MwBookMaze *entry = mw_book_maze_new (maze, "", NULL, error);

  if (entry == NULL)
    return FALSE;

  *section = *section != NULL ? *section : add_section (making);
  g_ptr_array_add ((*section)->mazes, entry);
  return entry->has_solution || !making->writes_pdf
         || mw_options_is (making->options, "answers", "none")
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("There is no answer for %s: it has no way from a start to an end"),
                     _ ("this maze"));
}

static gboolean
is_per_page_given (void)
{
  for (GStrv at = assignments; at != NULL && *at != NULL; at++)
    if (g_str_has_prefix (*at, "per-page="))
      return TRUE;

  return per_page != NULL;
}

/* The first book among the files gives the options. Sections keep their number of mazes a page,
 * unless a flag gives one. */
static MwExit
add_files (Making *making, const MwCliInput *input, GStrv paths)
{
  g_autoptr (GError) error = NULL;
  MwBookSection *section = NULL;
  gboolean has_book = FALSE;

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (MwSourceFile) source = mw_cli_load (input, *path, &error);
      const MwBook *other = source != NULL ? mw_map_get_book (source->map) : NULL;

      if (source == NULL || (other == NULL && !add_maze (making, source->map, &section, &error))
          || (other != NULL && !has_book && !apply_flags (making, other->options, &error)))
        return mw_cli_fail (*path, error);

      if (other != NULL)
        {
          mw_book_add_sections_of (making->book, other);
          section = NULL;
          has_book = TRUE;
          if (!making->writes_pdf)
            mw_cli_allow_overwriting_input (*path);
        }
      if (!mw_book_check_count (MAX (mw_book_count_mazes (making->book), 1), &error))
        return mw_cli_fail (NULL, error);
    }

  for (guint i = 0; i < making->book->sections->len && is_per_page_given (); i++)
    ((MwBookSection *) making->book->sections->pdata[i])->per_page =
        mw_options_get_integer (making->options, "per-page");
  return MW_EXIT_DONE;
}

static gboolean
save (const Making *making, GError **error)
{
  if (!mw_cli_check_output (output, MW_RIGHT_NAMED, error))
    return FALSE;
  /* A file with another extension may be a map that was meant as an input. */
  if (making->writes_pdf && mw_format_for_filename (output) != NULL
      && mw_format_for_filename (output) != &mw_format_pdf)
    return mw_fail (error, MW_ERROR_OPTION, _ ("Name a file that ends in .pdf or .mazebook"));

  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Writing"));
  g_autoptr (MwPages) pages = making->writes_pdf ? mw_book_pages_new (making->map) : NULL;
  g_autoptr (GBytes) bytes =
      pages == NULL ? mw_encode (making->map, &(MwTarget){ &mw_format_book }, NULL, progress, error)
                    : NULL;

  if ((pages == NULL && bytes == NULL)
      || !mw_cli_write (output, MW_RIGHT_NAMED,
                        &(MwContent){ bytes, pages, .is_durable = bytes != NULL }, progress, error))
    return FALSE;

  g_clear_pointer (&progress, mw_cli_progress_end);
  if (pages != NULL)
    mw_cli_warn (output, pages->warnings);
  return TRUE;
}

static MwExit
run (MwCli *cli)
{
  GStrv paths = cli->arguments;
  const MwFormat *named = mw_format_for_filename (output);
  g_autoptr (GError) error = NULL;
  g_auto (Making) making = { mw_book_new (NULL), NULL, mw_options_new (mw_new_book_options),
                             named != &mw_format_book };

  making.book = mw_map_edit_book (making.map);
  if (!apply_flags (&making, making.book->options, &error)
      || !mw_cli_check_terminal (output, &mw_format_pdf, &error))
    return mw_cli_fail (NULL, error);

  if (*paths != NULL
      && (count_text != NULL || sizes != NULL || mw_cli_recipe_has_flags (&cli->request)))
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION,
                             _ ("Give either files or flags that generate, not both"));

  MwExit status = *paths != NULL ? add_files (&making, &cli->input, paths)
                                 : add_generated (&making, &cli->request);

  if (status != MW_EXIT_DONE)
    return status;
  if (mw_options_get_flag (making.options, "graded"))
    mw_book_sort (making.book);

  return save (&making, &error) ? MW_EXIT_DONE : mw_cli_fail (output, error);
}

const MwCliCommand mw_command_book = {
  .name = "book",
  .usage = N_ ("[FILE…]"),
  .summary = N_ ("Make a puzzle book, to keep or as PDF"),
  .run = run,
  .n_arguments = { 0, G_MAXUINT },
  .kinds = MW_ANY_MAZE | MW_BOOKS,
  .features = MW_CLI_GENERATES,
  .flags = flags,
  .describe = describe_options,
};
