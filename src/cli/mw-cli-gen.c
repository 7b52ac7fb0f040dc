#include "mw-cli-kinds.h"
#include "mw-cli-progress.h"
#include "mw-cli.h"

#include <glib/gi18n.h>

#define SEED_PLACEHOLDER "\\{(?::0?([0-9]{1,2}))?\\}" /* {} or {:3} */
/* Each map that is made ahead takes memory, which for the largest is 90 MiB. */
#define MAX_THREADS 8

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

/* Box art cannot show marks inside cells, so such a maze gets plain text unless a format was
 * chosen. Box art also loses which cells are not open, but it still shows their outline to a
 * script. */
static gboolean
is_better_as_text (const MwCliOutput *output, const MwMap *map)
{
  return output->format_name == NULL && output->assignments == NULL
         && mw_cli_is_stream (output->path) && map->kind == MW_KIND_MAZE
         && (mw_maze_get_mark (map, MW_START).type == MW_MARK_CELL
             || mw_maze_get_mark (map, MW_END).type == MW_MARK_CELL
             || (isatty (STDOUT_FILENO) && !mw_maze_is_all_open (map)));
}

/* An item is one map of a batch. Threads make several at once, and they are written in order. */
typedef struct
{
  guint64 seed;
  char *path;
  GError *failure; /* of generating it */
  MwCliEncoded encoded;
  GAsyncQueue *done; /* gets one entry when the thread has finished */
} Item;

static Item *
item_new (const MwCli *cli, guint64 seed)
{
  const Item item = { seed, cli->output.path != NULL ? fill_in_seed (cli->output.path, seed) : NULL,
                      .done = g_async_queue_new () };

  return g_memdup2 (&item, sizeof item);
}

static void
item_free (Item *item)
{
  g_free (item->path);
  g_clear_error (&item->failure);
  mw_cli_encoded_clear (&item->encoded);
  g_async_queue_unref (item->done);
  g_free (item);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Item, item_free)

static void
make (const MwCli *cli, Item *item, MwProgress *progress)
{
  const MwCliOutput text = { .format = &mw_format_text };
  g_autoptr (MwMap) map =
      mw_recipe_make (cli->request.recipe, item->seed, progress, &item->failure);

  if (map != NULL)
    mw_cli_output_encode (is_better_as_text (&cli->output, map) ? &text : &cli->output, item->path,
                          map, NULL, progress, &item->encoded);
}

static void
make_in_thread (gpointer item, gpointer cli)
{
  g_autoptr (GAsyncQueue) done = g_async_queue_ref (((Item *) item)->done);

  make (cli, item, NULL);
  g_async_queue_push (done, item);
}

/* Without a @pool, this makes the map itself. */
static void
wait_for (const MwCli *cli, Item *item, GThreadPool *pool)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Generating"));

  if (pool == NULL)
    make (cli, item, progress);
  else
    {
      mw_progress_report (progress, (gint64) (item->seed - cli->request.seed), count, NULL);
      g_async_queue_pop (item->done);
    }
}

static MwExit
write_item (const MwCli *cli, Item *item)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = item->path != NULL && has_placeholder (cli->output.path)
                                ? g_path_get_dirname (item->path)
                                : NULL;

  if (item->failure != NULL)
    return mw_cli_fail (cli->request.mask, item->failure);
  if (folder != NULL && !mw_path_make_folder (folder, 0777, &error))
    return mw_cli_fail (item->path, error);

  return mw_cli_output_save (&cli->output, item->path, &item->encoded);
}

static MwExit
report_kept (const char *path, const GError *error)
{
  return mw_is_replace_refused (error) ? mw_cli_fail_with (
             path, MW_ERROR_INPUT,
             _ ("The file exists and was kept, since its name comes from a random seed"))
                                       : mw_cli_fail (path, error);
}

/* A file that must be kept fails the command, but the other maps are still written. */
static MwExit
write_all (MwCli *cli)
{
  guint threads = MIN (g_get_num_processors (), MAX_THREADS);
  GThreadPool *pool =
      count > 1 ? g_thread_pool_new (make_in_thread, cli, (int) threads, FALSE, NULL) : NULL;
  MwExit status = MW_EXIT_DONE, kept_status = MW_EXIT_DONE;
  GQueue ahead = G_QUEUE_INIT;

  for (int written = 0, started = 0; written < count && status == MW_EXIT_DONE; written++)
    {
      for (; started < count && ahead.length < 2 * threads; started++)
        {
          g_queue_push_tail (&ahead, item_new (cli, cli->request.seed + started));
          if (pool != NULL)
            g_thread_pool_push (pool, g_queue_peek_tail (&ahead), NULL);
        }

      g_autoptr (Item) item = g_queue_pop_head (&ahead);
      g_autoptr (GError) error = NULL;
      gboolean may_write = mw_cli_check_output (item->path, cli->output.right, &error);

      if (may_write || pool != NULL)
        wait_for (cli, item, pool);
      if (may_write)
        status = write_item (cli, item);
      else
        kept_status = report_kept (item->path, error);
    }

  if (pool != NULL)
    g_thread_pool_free (pool, TRUE, TRUE);
  g_queue_clear_full (&ahead, (GDestroyNotify) item_free);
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
  return write_all (cli);
}

const MwCliCommand mw_command_gen = {
  .name = "gen",
  .summary = N_ ("Generate a maze or a level"),
  .run = run,
  .features = MW_CLI_GENERATES | MW_CLI_WRITES,
  .flags = flags,
  .describe = mw_cli_output_describe_formats,
};
