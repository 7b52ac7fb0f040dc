#include "mw-book.h"
#include "mw-cli-kinds.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 12

static char *count_text, *per_page, *title, *output;
static gboolean graded, no_answers;
static GStrv assignments;

static const GOptionEntry flags[] = {
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
    N_ ("Without files, generate so many mazes; by default 12"), "N" },
  { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &per_page, N_ ("1, 2, 4 or 6"), "N" },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("At the top of each page"), N_ ("TEXT") },
  { "graded", 0, 0, G_OPTION_ARG_NONE, &graded, N_ ("Sort from easy to hard") },
  { "no-answers", 0, 0, G_OPTION_ARG_NONE, &no_answers, N_ ("Leave out the answers at the back") },
  { "config", 'c', 0, G_OPTION_ARG_FILENAME_ARRAY, &assignments, N_ ("An option of the pages"),
    N_ ("NAME=VALUE") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write; otherwise standard output"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static char *
describe_options (void)
{
  GString *help = g_string_new (_ ("Options of the pages:\n"));

  mw_cli_output_describe_options (help, mw_book_options, NULL);
  return g_string_free (help, FALSE);
}

static MwPages *
new_book (GError **error)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_book_options);

  if (!mw_cli_set_options (options, assignments, error)
      || (per_page != NULL && !mw_options_set (options, "per-page", per_page, error))
      || (title != NULL && !mw_options_set (options, "title", title, error))
      || (graded && !mw_options_set (options, "graded", NULL, error))
      || (no_answers && !mw_options_set (options, "answers", "none", error)))
    return NULL;

  return mw_book_new (options);
}

static MwExit
add_generated (MwPages *book, MwCliRecipe *request)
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

  const MwGenerator *generator = request->recipe->generator;

  if (!mw_kind_is_in (generator->kind, mw_command_book.kinds))
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION, _ ("A book holds mazes, and “%s” makes %s"),
                             generator->name, _ (mw_cli_kinds[generator->kind].plural));

  mw_book_add_seeds (book, request->recipe, request->seed, (int) count);
  return MW_EXIT_DONE;
}

static MwExit
add_files (MwPages *book, const MwCliInput *input, GStrv paths)
{
  g_autoptr (GError) error = NULL;

  if (!mw_book_check_count (g_strv_length (paths), &error))
    return mw_cli_fail (NULL, error);

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (MwSourceFile) source_file = mw_cli_load (input, *path, &error);
      g_autofree char *name = mw_printable (*path, -1);

      if (source_file == NULL)
        return mw_cli_fail (*path, error);

      mw_book_add_maze (book, mw_map_copy (source_file->map), name);
    }

  return MW_EXIT_DONE;
}

static gboolean
save (MwPages *book, const char *path, GError **error)
{
  if (!mw_cli_check_terminal (path, &mw_format_pdf, error)
      || !mw_cli_check_output (path, MW_RIGHT_NAMED, error)
      || !mw_format_check_book_name (path, error))
    return FALSE;

  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Writing"));

  return mw_cli_write (path, MW_RIGHT_NAMED, &(MwContent){ .pages = book }, progress, error);
}

static MwExit
run (MwCli *cli)
{
  GStrv paths = cli->arguments;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwPages) book = new_book (&error);

  if (book == NULL)
    return mw_cli_fail (NULL, error);
  if (*paths != NULL && (count_text != NULL || mw_cli_recipe_has_flags (&cli->request)))
    return mw_cli_fail_with (NULL, MW_ERROR_OPTION,
                             _ ("Give either files or flags that generate, not both"));

  MwExit status =
      *paths != NULL ? add_files (book, &cli->input, paths) : add_generated (book, &cli->request);

  if (status != MW_EXIT_DONE)
    return status;
  if (!save (book, output, &error))
    return mw_cli_fail (output, error);

  mw_cli_warn (output, book->warnings);
  return MW_EXIT_DONE;
}

const MwCliCommand mw_command_book = {
  .name = "book",
  .usage = N_ ("[FILE…]"),
  .summary = N_ ("Make worksheets or a puzzle book as PDF"),
  .run = run,
  .n_arguments = { 0, G_MAXUINT },
  .kinds = MW_ANY_MAZE,
  .features = MW_CLI_GENERATES,
  .flags = flags,
  .describe = describe_options,
};
