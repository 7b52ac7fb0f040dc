#include "mw-cli-io.h"
#include "mw-cli-output.h"
#include "mw-cli-progress.h"
#include "mw-generator.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* The flag for a generator's option. */
typedef struct
{
  const MwOptionSpec *spec;
  char *value;
  char *help;
} OptionFlag;

typedef struct
{
  char *algorithm, *size, *seed, *in, *out;
  gboolean random, level, list;
  int count;
  GPtrArray *option_flags;
} Request;

static void
option_flag_free (gpointer data)
{
  OptionFlag *flag = data;

  g_free (flag->value);
  g_free (flag->help);
  g_free (flag);
}

static void
request_clear (Request *request)
{
  g_free (request->algorithm);
  g_free (request->size);
  g_free (request->seed);
  g_free (request->in);
  g_free (request->out);
  g_ptr_array_unref (request->option_flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static OptionFlag *
find_flag (const Request *request, const char *name)
{
  for (guint i = 0; i < request->option_flags->len; i++)
    {
      OptionFlag *flag = request->option_flags->pdata[i];

      if (g_str_equal (flag->spec->name, name))
        return flag;
    }

  return NULL;
}

static void
add_option_flag (Request *request, GOptionContext *context, const MwOptionSpec *spec)
{
  OptionFlag *flag = g_new0 (OptionFlag, 1);

  flag->spec = spec;
  flag->help = *spec->default_value != '\0'
                   ? g_strdup_printf (_ ("%s; by default %s"), _ (spec->help), spec->default_value)
                   : g_strdup (_ (spec->help));
  g_ptr_array_add (request->option_flags, flag);

  const GOptionEntry entries[] = { { spec->name, spec->letter, 0, G_OPTION_ARG_FILENAME,
                                     &flag->value, flag->help, N_ ("VALUE") },
                                   G_OPTION_ENTRY_NULL };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
add_flags (Request *request, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "algorithm", 'a', 0, G_OPTION_ARG_FILENAME, &request->algorithm,
      N_ ("How to make the maze; by default branch"), N_ ("NAME") },
    { "list", 0, 0, G_OPTION_ARG_NONE, &request->list, N_ ("List the algorithms") },
    { "random", 0, 0, G_OPTION_ARG_NONE, &request->random,
      N_ ("Draw the size, the start, the end and the odds") },
    { "level", 0, 0, G_OPTION_ARG_NONE, &request->level,
      N_ ("A two-floor dungeon instead of a maze") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &request->seed,
      N_ ("The same seed always gives the same maze"), "N" },
    { "count", 0, 0, G_OPTION_ARG_INT, &request->count,
      N_ ("So many, with seeds counting up; {} in -o stands for the seed"), "N" },
    { "size", 's', 0, G_OPTION_ARG_FILENAME, &request->size, N_ ("Width and height together"),
      N_ ("WxH") },
    { "in", 0, 0, G_OPTION_ARG_FILENAME, &request->in, N_ ("Start at a door"), N_ ("SIDE,N") },
    { "out", 0, 0, G_OPTION_ARG_FILENAME, &request->out, N_ ("End at a door"), N_ ("SIDE,N") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  for (int i = 0; mw_generators[i] != NULL; i++)
    for (const MwOptionSpec *const *spec = mw_generators[i]->options; *spec != NULL; spec++)
      if (find_flag (request, (*spec)->name) == NULL)
        add_option_flag (request, context, *spec);
}

static MwExit
list_algorithms (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; mw_generators[i] != NULL; i++)
    g_string_append_printf (text, "%-15s%s\n", mw_generators[i]->name,
                            _ (mw_generators[i]->summary));

  return mw_cli_print (text->str);
}

static const MwGenerator *
choose_generator (const Request *request, GError **error)
{
  if (request->random && request->algorithm != NULL
      && !g_str_equal (request->algorithm, mw_generator_odds.name)
      && !g_str_equal (request->algorithm, mw_generator_random.name))
    {
      mw_fail (error, MW_ERROR_OPTION, _ ("--%s does not go with the algorithm “%s”"), "random",
               request->algorithm);
      return NULL;
    }

  if (request->level
      && (request->random
          || (request->algorithm != NULL
              && !g_str_equal (request->algorithm, mw_generator_dungeon.name))))
    {
      mw_fail (error, MW_ERROR_OPTION, _ ("--%s does not go with the algorithm “%s”"), "level",
               request->random ? "random" : request->algorithm);
      return NULL;
    }

  if (request->level)
    return &mw_generator_dungeon;
  if (request->random)
    return &mw_generator_random;
  if (request->algorithm != NULL)
    return mw_generator_find (request->algorithm, error);

  return find_flag (request, "odds")->value != NULL ? &mw_generator_odds : mw_generators[0];
}

/* Gives the option @name the @value of the shorthand @flag. */
static gboolean
stand_for (Request *request, const char *flag, const char *name, const char *value, GError **error)
{
  OptionFlag *option = find_flag (request, name);

  if (option->value != NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("Give either --%s or --%s, not both"), flag, name);

  option->value = g_strdup (value);
  return TRUE;
}

static gboolean
expand_door (Request *request, const char *flag, const char *name, const char *value,
             GError **error)
{
  if (value != NULL && !g_ascii_isalpha (*value))
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s: “%s” is not a door such as left,0"), flag,
                    value);

  return value == NULL || stand_for (request, flag, name, value, error);
}

static gboolean
expand_size (Request *request, GError **error)
{
  if (request->size == NULL)
    return TRUE;

  g_auto (GStrv) sides = g_strsplit_set (request->size, "xX", -1);

  if (g_strv_length (sides) != 2)
    return mw_fail (error, MW_ERROR_OPTION, _ ("size: “%s” is not a size such as 30x10"),
                    request->size);

  return stand_for (request, "size", "width", sides[0], error)
         && stand_for (request, "size", "height", sides[1], error);
}

static MwOptions *
collect_options (Request *request, const MwGenerator *generator, GError **error)
{
  g_autoptr (MwOptions) options = mw_options_new (generator->options);

  if (request->size != NULL && mw_options_find (options, "width") == NULL)
    {
      mw_fail (error, MW_ERROR_OPTION,
               _ ("--random draws the size; give --min-size and --max-size instead"));
      return NULL;
    }

  if (!expand_size (request, error) || !expand_door (request, "in", "start", request->in, error)
      || !expand_door (request, "out", "end", request->out, error))
    return NULL;

  for (guint i = 0; i < request->option_flags->len; i++)
    {
      const OptionFlag *flag = request->option_flags->pdata[i];

      if (flag->value != NULL && mw_options_find (options, flag->spec->name) == NULL)
        {
          mw_fail (error, MW_ERROR_OPTION, _ ("--%s does not go with the algorithm “%s”"),
                   flag->spec->name, generator->name);
          return NULL;
        }
      if (flag->value != NULL && !mw_options_set (options, flag->spec->name, flag->value, error))
        return NULL;
    }

  return g_steal_pointer (&options);
}

static gboolean
check_count (const Request *request, const MwOutput *output, GError **error)
{
  gboolean to_file = output->path != NULL && !g_str_equal (output->path, "-");

  if (request->count < 1)
    return mw_fail (error, MW_ERROR_OPTION, _ ("count: It must be at least 1"));
  if (request->count > 1
      && (to_file ? strstr (output->path, "{}") == NULL : output->format->is_export))
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("count: Several maps need a file name with {} in it, given with -o"));

  return TRUE;
}

static MwMap *
generate (const MwGenerator *generator, const MwOptions *options, guint64 seed, GError **error)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Generating"));

  return mw_generate (generator, options, seed, progress, error);
}

static MwExit
write_one (const MwGenerator *generator, const MwOptions *options, guint64 seed,
           const MwOutput *output)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = generate (generator, options, seed, &error);
  g_autoptr (GString) path = g_string_new (output->path);
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  g_string_replace (path, "{}", digits, 0);
  return map != NULL ? mw_output_write (output, output->path != NULL ? path->str : NULL, map, NULL)
                     : mw_cli_fail (NULL, error);
}

static MwExit
run (GOptionContext *context, GStrv *arguments)
{
  g_auto (Request) request = { .count = 1,
                               .option_flags = g_ptr_array_new_with_free_func (option_flag_free) };
  g_auto (MwOutput) output = { 0 };
  g_autoptr (GError) error = NULL;
  guint64 seed = mw_seed_new ();

  add_flags (&request, context);
  mw_output_add_flags (&output, context);
  if (!mw_cli_parse (context, arguments, 0, 0, &error))
    return mw_cli_fail (NULL, error);
  if (request.list)
    return list_algorithms ();

  const MwGenerator *generator = choose_generator (&request, &error);
  g_autoptr (MwOptions) options =
      generator != NULL ? collect_options (&request, generator, &error) : NULL;

  if (options == NULL
      || !mw_output_resolve (
          &output, generator->kind == MW_KIND_LEVEL ? &mw_format_dqm : &mw_format_art, NULL, &error)
      || !check_count (&request, &output, &error)
      || (request.seed != NULL && !mw_seed_parse (request.seed, &seed, &error)))
    return mw_cli_fail (NULL, error);

  MwExit status = MW_EXIT_DONE;

  for (int i = 0; i < request.count && status == MW_EXIT_DONE; i++)
    status = write_one (generator, options, seed + i, &output);

  return status;
}

const MwCliCommand mw_command_gen = { "gen", NULL, N_ ("Generate a maze or a dungeon"), run };
