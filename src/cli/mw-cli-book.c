#include "mw-book.h"
#include "mw-cli-input.h"
#include "mw-cli-io.h"
#include "mw-cli-output.h"
#include "mw-cli-progress.h"
#include "mw-cli-recipe.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 12

typedef struct
{
  char *count, *per_page, *title, *path;
  gboolean graded, no_answers;
  GStrv assignments;
} Flags;

static void
flags_clear (Flags *flags)
{
  g_free (flags->count);
  g_free (flags->per_page);
  g_free (flags->title);
  g_free (flags->path);
  g_strfreev (flags->assignments);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static void
add_flags (Flags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &flags->count,
      N_ ("Without files, generate so many mazes; by default 12"), "N" },
    { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &flags->per_page, N_ ("1, 2, 4 or 6"), "N" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &flags->title, N_ ("At the top of each page"),
      N_ ("TEXT") },
    { "graded", 0, 0, G_OPTION_ARG_NONE, &flags->graded, N_ ("Sort from easy to hard") },
    { "no-answers", 0, 0, G_OPTION_ARG_NONE, &flags->no_answers,
      N_ ("Leave out the answers at the back") },
    { "config", 'c', 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->assignments,
      N_ ("An option of the pages"), N_ ("NAME=VALUE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &flags->path,
      N_ ("The file to write; otherwise standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GString) help = g_string_new (_ ("Options of the pages:\n"));

  mw_output_describe_options (help, mw_book_options, NULL);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description (context, help->str);
}

static MwPages *
new_book (const Flags *flags, GError **error)
{
  g_autoptr (MwOptions) options = mw_options_new (mw_book_options);

  if (!mw_cli_assign (options, flags->assignments, error)
      || (flags->per_page != NULL && !mw_options_set (options, "per-page", flags->per_page, error))
      || (flags->title != NULL && !mw_options_set (options, "title", flags->title, error))
      || (flags->graded && !mw_options_set (options, "graded", NULL, error))
      || (flags->no_answers && !mw_options_set (options, "answers", "none", error)))
    return NULL;

  return mw_book_new (options);
}

static MwExit
add_generated (MwPages *book, MwCliRecipe *request, const char *count_text)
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
  if (request->recipe->generator->kind != MW_KIND_MAZE)
    {
      mw_fail (&error, MW_ERROR_OPTION, _ ("A book holds mazes, and “%s” makes levels"),
               request->recipe->generator->name);
      return mw_cli_fail (NULL, error);
    }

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
      g_autoptr (MwOriginal) original = mw_cli_load_maze (input, *path, &error);
      g_autofree char *name = mw_printable (*path, -1);

      if (original == NULL)
        return mw_cli_fail (*path, error);

      mw_book_add_maze (book, mw_map_copy (original->map), name);
    }

  return MW_EXIT_DONE;
}

static gboolean
save (MwPages *book, const char *path, GError **error)
{
  if (!mw_cli_check_spares_terminal (path, &mw_format_pdf, error)
      || !mw_cli_check_output (path, MW_RIGHT_NAMED, error)
      || !mw_book_check_filename (path, error))
    return FALSE;

  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Writing"));

  return mw_cli_write (path, MW_RIGHT_NAMED, &(MwContent){ .pages = book }, progress, error);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (Flags) flags = { 0 };
  g_auto (MwCliRecipe) request = { 0 };
  g_auto (MwCliInput) input = { 0 };
  g_autoptr (MwPages) book = NULL;
  g_autoptr (GError) error = NULL;

  add_flags (&flags, context);
  mw_cli_recipe_add_flags (&request, context, FALSE);
  if (!mw_cli_input_parse (&input, context, arguments, 0, G_MAXUINT, &error)
      || (book = new_book (&flags, &error)) == NULL)
    return mw_cli_fail (NULL, error);

  GStrv paths = *arguments + 1;

  if (*paths != NULL && (flags.count != NULL || mw_cli_recipe_has_flags (&request)))
    {
      mw_fail (&error, MW_ERROR_OPTION, _ ("Give either files or flags that generate, not both"));
      return mw_cli_fail (NULL, error);
    }

  MwExit status = *paths != NULL ? add_files (book, &input, paths)
                                 : add_generated (book, &request, flags.count);

  if (status != MW_EXIT_DONE)
    return status;
  if (!save (book, flags.path, &error))
    return mw_cli_fail (flags.path, error);

  mw_cli_warn (flags.path, book->notes);
  return MW_EXIT_DONE;
}

const MwCliCommand mw_command_book = { "book", N_ ("[FILE…]"),
                                       N_ ("Make worksheets or a puzzle book as PDF"), run };
