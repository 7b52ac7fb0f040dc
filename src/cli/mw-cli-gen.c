#include "mw-cli-kinds.h"
#include "mw-cli.h"

#include <glib/gi18n.h>

#define SEED_PLACEHOLDER "\\{(?::0?([0-9]{1,2}))?\\}" /* {} or {:3} */

static gboolean lists;
static int count = 1;

static const GOptionEntry flags[] = {
  { "list", 0, 0, G_OPTION_ARG_NONE, &lists, N_ ("List the algorithms") },
  { "count", 0, 0, G_OPTION_ARG_INT, &count,
    N_ ("So many, with seeds counting up; {} in -o stands for the seed, {:3} pads it"), "N" },
  G_OPTION_ENTRY_NULL,
};

static MwExit
list_algorithms (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; mw_generators[i] != NULL; i++)
    g_string_append_printf (text, "%-15s%s\n", mw_generators[i]->name,
                            _ (mw_generators[i]->summary));

  return mw_cli_print ("%s", text->str);
}

static gboolean
has_placeholder (const char *path)
{
  return g_regex_match_simple (SEED_PLACEHOLDER, path, G_REGEX_RAW, 0);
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
  g_autoptr (GRegex) place = g_regex_new (SEED_PLACEHOLDER, G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (place, path, -1, 0, 0, append_seed, &seed, NULL);
}

static gboolean
check_count (const MwCliOutput *output, GError **error)
{
  if (count < 1)
    return mw_fail (error, MW_ERROR_OPTION, _ ("count: It must be at least 1"));
  if (count > 1
      && (mw_cli_is_stream (output->path) ? output->format->is_export
                                          : !has_placeholder (output->path)))
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("count: Several maps need a file name with {} in it, given with -o"));

  return TRUE;
}

/* Box art cannot show marks inside cells, or cells that are not open. A terminal then gets plain
 * text, but a script still gets box art, with a warning. */
static gboolean
is_better_as_text (const MwCliOutput *output, const MwMap *map)
{
  return output->format_name == NULL && output->assignments == NULL
         && mw_cli_is_stream (output->path) && map->kind == MW_KIND_MAZE && isatty (STDOUT_FILENO)
         && (mw_maze_get_mark (map, MW_START).type == MW_MARK_CELL
             || mw_maze_get_mark (map, MW_END).type == MW_MARK_CELL || !mw_maze_is_all_open (map));
}

static MwExit
write_one (const MwCliRecipe *request, guint64 seed, const MwCliOutput *output, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_cli_recipe_make (request, seed, &error);

  if (map == NULL)
    return mw_cli_fail (request->mask, error);
  if (is_better_as_text (output, map))
    return mw_cli_output_write (&(MwCliOutput){ .format = &mw_format_text }, NULL, map, NULL);

  g_autofree char *folder =
      path != NULL && has_placeholder (output->path) ? g_path_get_dirname (path) : NULL;

  if (folder != NULL && !mw_path_make_folder (folder, 0777, &error))
    return mw_cli_fail (path, error);

  return mw_cli_output_write (output, path, map, NULL);
}

/* A file that must be kept fails the command, but the other maps are still written. */
static MwExit
write_all (const MwCliRecipe *request, const MwCliOutput *output)
{
  MwExit status = MW_EXIT_DONE, kept_status = MW_EXIT_DONE;

  for (int i = 0; i < count && status == MW_EXIT_DONE; i++)
    {
      guint64 seed = request->seed + i;
      g_autofree char *path = output->path != NULL ? fill_in_seed (output->path, seed) : NULL;
      g_autoptr (GError) error = NULL;

      if (mw_cli_check_output (path, output->right, &error))
        status = write_one (request, seed, output, path);
      else if (mw_is_replace_refused (error))
        kept_status = mw_cli_fail_with (
            path, MW_ERROR_INPUT,
            _ ("The file exists and was kept, since its name comes from a random seed"));
      else
        kept_status = mw_cli_fail (path, error);
    }

  return MAX (status, kept_status);
}

static MwExit
run (MwCli *cli)
{
  MwCliRecipe *request = &cli->request;
  MwCliOutput *output = &cli->output;
  g_autoptr (GError) error = NULL;

  if (lists)
    return list_algorithms ();

  MwExit status = mw_cli_recipe_resolve (request, NULL);

  if (status != MW_EXIT_DONE)
    return status;
  if (!mw_cli_output_resolve (
          output, mw_cli_kinds[mw_recipe_get_kind (request->recipe)].default_format, NULL, &error)
      || !check_count (output, &error))
    return mw_cli_fail (NULL, error);

  /* The user cannot know a name that comes from a random seed, so no file may be replaced. */
  if (request->seed_text == NULL && output->path != NULL && has_placeholder (output->path))
    output->right = MW_RIGHT_NONE;
  return write_all (request, output);
}

const MwCliCommand mw_command_gen = {
  .name = "gen",
  .summary = N_ ("Generate a maze or a level"),
  .run = run,
  .features = MW_CLI_GENERATES | MW_CLI_WRITES,
  .flags = flags,
  .describe = mw_cli_output_describe_formats,
};
