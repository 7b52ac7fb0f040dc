#include "mw-cli-io.h"
#include "mw-cli-output.h"
#include "mw-cli-recipe.h"
#include "mw-stream.h"

#include <glib/gi18n.h>

#define SEED_PLACE "\\{(?::0?([0-9]{1,2}))?\\}" /* {} or {:3} */

static MwExit
list_algorithms (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; mw_generators[i] != NULL; i++)
    g_string_append_printf (text, "%-15s%s\n", mw_generators[i]->name,
                            _ (mw_generators[i]->summary));

  return mw_cli_print (text->str);
}

static gboolean
has_seed_place (const char *path)
{
  return g_regex_match_simple (SEED_PLACE, path, G_REGEX_RAW, 0);
}

static gboolean
append_seed (const GMatchInfo *match, GString *path, gpointer seed)
{
  g_autofree char *width = g_match_info_fetch (match, 1);

  g_string_append_printf (path, "%0*" G_GUINT64_FORMAT,
                          width != NULL ? (int) g_ascii_strtoll (width, NULL, 10) : 0,
                          *(guint64 *) seed);
  return FALSE;
}

static char *
fill_in_seed (const char *path, guint64 seed)
{
  g_autoptr (GRegex) place = g_regex_new (SEED_PLACE, G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (place, path, -1, 0, 0, append_seed, &seed, NULL);
}

static gboolean
make_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0777) == 0 || mw_fail_with_errno (error);
}

static gboolean
check_count (int count, const MwOutput *output, GError **error)
{
  if (count < 1)
    return mw_fail (error, MW_ERROR_OPTION, _ ("count: It must be at least 1"));
  if (count > 1
      && (mw_cli_is_stream (output->path) ? output->format->is_export
                                          : !has_seed_place (output->path)))
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("count: Several maps need a file name with {} in it, given with -o"));

  return TRUE;
}

/* Only for people: a script goes on getting box art, with a warning. */
static gboolean
is_better_as_text (const MwOutput *output, const MwMap *map)
{
  return output->format_name == NULL && output->assignments == NULL
         && mw_cli_is_stream (output->path) && map->kind == MW_KIND_MAZE && isatty (STDOUT_FILENO)
         && (mw_maze_get_mark (map, MW_START).type == MW_MARK_CELL
             || mw_maze_get_mark (map, MW_END).type == MW_MARK_CELL || !mw_maze_is_plain (map));
}

static MwExit
write_one (const MwCliRecipe *request, guint64 seed, const MwOutput *output, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_cli_recipe_make (request, seed, &error);

  if (map == NULL)
    return mw_cli_fail (request->mask, error);
  if (is_better_as_text (output, map))
    return mw_output_write (&(MwOutput){ .format = &mw_format_text }, NULL, map, NULL);

  if (path != NULL && has_seed_place (output->path) && !make_folder (path, &error))
    return mw_cli_fail (path, error);

  return mw_output_write (output, path, map, NULL);
}

/* A file that must be kept fails the command, but the other maps are still written. */
static MwExit
write_all (const MwCliRecipe *request, int count, const MwOutput *output)
{
  MwExit status = MW_EXIT_DONE, kept_status = MW_EXIT_DONE;

  for (int i = 0; i < count && status == MW_EXIT_DONE; i++)
    {
      guint64 seed = request->seed + i;
      g_autofree char *path = output->path != NULL ? fill_in_seed (output->path, seed) : NULL;
      g_autoptr (GError) error = NULL;

      if (mw_cli_check_output (path, mw_output_get_right (output), &error))
        {
          status = write_one (request, seed, output, path);
          continue;
        }

      if (mw_is_replace_refused (error))
        {
          g_clear_error (&error);
          mw_fail (&error, MW_ERROR_INPUT,
                   _ ("The file exists and was kept, since its name comes from a random seed"));
        }
      kept_status = mw_cli_fail (path, error);
    }

  return MAX (status, kept_status);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (MwCliRecipe) request = { 0 };
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean lists = FALSE;
  int count = 1;
  const GOptionEntry entries[] = {
    { "list", 0, 0, G_OPTION_ARG_NONE, &lists, N_ ("List the algorithms") },
    { "count", 0, 0, G_OPTION_ARG_INT, &count,
      N_ ("So many, with seeds counting up; {} in -o stands for the seed, {:3} pads it"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  mw_cli_recipe_add_flags (&request, context, FALSE);
  mw_output_add_flags (&output, context);
  if (!mw_cli_parse (context, arguments, 0, 0, &error))
    return mw_cli_fail (NULL, error);
  if (lists)
    return list_algorithms ();

  MwExit status = mw_cli_recipe_resolve (&request, NULL);

  if (status != MW_EXIT_DONE)
    return status;
  if (!mw_output_resolve (&output,
                          request.recipe->generator->kind == MW_KIND_LEVEL ? &mw_format_dqm
                                                                           : &mw_format_art,
                          NULL, &error)
      || !check_count (count, &output, &error))
    return mw_cli_fail (NULL, error);

  output.has_random_name =
      request.seed_text == NULL && output.path != NULL && has_seed_place (output.path);
  return write_all (&request, count, &output);
}

const MwCliCommand mw_command_gen = { "gen", NULL, N_ ("Generate a maze or a level"), run };
