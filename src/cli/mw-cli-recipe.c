#include "mw-cli-recipe.h"

#include "mw-cli-kinds.h"
#include "mw-cli-progress.h"
#include "mw-grid.h"
#include "mw-mask.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Generators that have an option of the same name share one flag. */
typedef struct
{
  const char *name;
  char letter;
  GString *help;
  GSList *meanings; /* the untranslated texts that the help consists of */
  char *value;
} OptionFlag;

static OptionFlag *
find_flag (const MwCliRecipe *request, const char *name)
{
  for (guint i = 0; i < request->option_flags->len; i++)
    {
      OptionFlag *flag = request->option_flags->pdata[i];

      if (g_str_equal (flag->name, name))
        return flag;
    }

  return NULL;
}

/* If generators mean different things by one name, the help explains each meaning. */
static void
add_option_flag (MwCliRecipe *request, const MwGenerator *generator, const MwOptionSpec *spec)
{
  OptionFlag *flag = find_flag (request, spec->name);

  if (flag == NULL)
    {
      flag = g_new (OptionFlag, 1);
      *flag = (OptionFlag){ spec->name, spec->letter, g_string_new (NULL) };
      g_ptr_array_add (request->option_flags, flag);
    }
  else if (g_slist_find_custom (flag->meanings, spec->help, (GCompareFunc) strcmp) != NULL)
    return;
  else
    g_string_append_printf (flag->help, ". %s: ", generator->name);

  flag->meanings = g_slist_prepend (flag->meanings, (char *) spec->help);
  g_string_append (flag->help, _ (spec->help));
  if (spec->type == MW_OPTION_NUMBER)
    g_string_append_printf (flag->help, _ (", from %g to %g"), spec->min, spec->max);
  if (*spec->default_value != '\0')
    g_string_append_printf (flag->help, _ ("; by default %s"), spec->default_value);
}

void
mw_cli_recipe_add_flags (MwCliRecipe *request, GArray *flags, gboolean regenerates)
{
  const GOptionEntry for_both[] = {
    { "algorithm", 'a', 0, G_OPTION_ARG_FILENAME, &request->algorithm,
      N_ ("How to make the map; gen --list names them"), N_ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &request->seed_text,
      N_ ("The same seed always gives the same map"), "N" },
  };
  const GOptionEntry for_new[] = {
    { "random", 0, 0, G_OPTION_ARG_NONE, &request->random,
      N_ ("Draw the size, the start, the end and the odds") },
    { "level", 0, 0, G_OPTION_ARG_NONE, &request->level,
      N_ ("A two-floor dungeon instead of a maze") },
    { "size", 's', 0, G_OPTION_ARG_FILENAME, &request->size, N_ ("Width and height together"),
      N_ ("WxH") },
    { "in", 0, 0, G_OPTION_ARG_FILENAME, &request->in, N_ ("Start at a door"), N_ ("SIDE,N") },
    { "out", 0, 0, G_OPTION_ARG_FILENAME, &request->out, N_ ("End at a door"), N_ ("SIDE,N") },
    { "mask", 0, 0, G_OPTION_ARG_FILENAME, &request->mask,
      N_ ("The outline: the dark parts of a PNG, or all but the spaces of a text"), N_ ("FILE") },
    { "solution-mask", 0, 0, G_OPTION_ARG_FILENAME, &request->solution_mask,
      N_ ("A picture or a text file whose shape the solution draws"), N_ ("FILE") },
  };
  const GOptionEntry for_regenerate[] = {
    { "things-only", 0, 0, G_OPTION_ARG_NONE, &request->things_only, mw_generator_things.summary },
    { "keep-solution", 0, 0, G_OPTION_ARG_NONE, &request->keeps_solution,
      N_ ("Keep the solution of a maze, and make new walls around it") },
  };

  g_array_append_vals (flags, for_both, G_N_ELEMENTS (for_both));
  if (regenerates)
    g_array_append_vals (flags, for_regenerate, G_N_ELEMENTS (for_regenerate));
  else
    g_array_append_vals (flags, for_new, G_N_ELEMENTS (for_new));

  request->option_flags = g_ptr_array_new ();
  for (int i = 0; mw_generators[i] != NULL; i++)
    for (const MwOptionSpec *const *spec = mw_generators[i]->options; *spec != NULL; spec++)
      if (!regenerates || mw_regrow_uses_option (MW_REGROW_SOLUTION, (*spec)->name))
        add_option_flag (request, mw_generators[i], *spec);

  for (guint i = 0; i < request->option_flags->len; i++)
    {
      OptionFlag *flag = request->option_flags->pdata[i];
      const GOptionEntry entry = {
        flag->name,   flag->letter,    0,           G_OPTION_ARG_FILENAME,
        &flag->value, flag->help->str, N_ ("VALUE")
      };

      g_array_append_val (flags, entry);
    }
}

gboolean
mw_cli_recipe_has_flags (const MwCliRecipe *request)
{
  for (guint i = 0; i < request->option_flags->len; i++)
    if (((OptionFlag *) request->option_flags->pdata[i])->value != NULL)
      return TRUE;

  return request->algorithm != NULL || request->seed_text != NULL || request->size != NULL
         || request->in != NULL || request->out != NULL || request->mask != NULL
         || request->solution_mask != NULL || request->random || request->level;
}

gboolean
mw_cli_recipe_has_size (const MwCliRecipe *request)
{
  return request->size != NULL || find_flag (request, "width")->value != NULL
         || find_flag (request, "height")->value != NULL
         || find_flag (request, "rings")->value != NULL;
}

static gboolean
refuse_flag (const char *flag, const char *algorithm, GError **error)
{
  return mw_fail (error, MW_ERROR_OPTION, _ ("--%s does not go with the algorithm “%s”"), flag,
                  algorithm);
}

static const MwGenerator *
choose_generator (const MwCliRecipe *request, const MwMap *base, GError **error)
{
  if (request->algorithm != NULL
      && !(request->random && g_str_equal (request->algorithm, mw_generator_odds.name)))
    return mw_generator_find (request->algorithm, error);
  if (request->random)
    return &mw_generator_random;
  if (request->level || (base == NULL && find_flag (request, "challenge")->value != NULL))
    return &mw_generator_dungeon;
  if (request->things_only)
    return &mw_generator_things;
  if (base != NULL && mw_cli_kinds[base->kind].regenerator != NULL)
    return mw_cli_kinds[base->kind].regenerator;

  return find_flag (request, "odds")->value != NULL ? &mw_generator_odds : mw_generators[0];
}

/* A challenge decides on the enemies and the pickups itself. */
static gboolean
check_challenge (const MwCliRecipe *request, GError **error)
{
  const char *challenge = find_flag (request, "challenge")->value;
  const char *other = find_flag (request, "enemies")->value != NULL ? "enemies" : "pickups";

  return challenge == NULL || g_str_equal (challenge, "any")
         || find_flag (request, other)->value == NULL
         || mw_fail (error, MW_ERROR_OPTION, _ ("Give either --%s or --%s, not both"), "challenge",
                     other);
}

static gboolean
check_generator (const MwCliRecipe *request, const MwGenerator *generator, const MwMap *base,
                 GError **error)
{
  if (request->random && generator != &mw_generator_random)
    return refuse_flag ("random", generator->name, error);
  if (request->level && generator->kind != MW_KIND_LEVEL)
    return refuse_flag ("level", generator->name, error);
  if (request->things_only && generator != &mw_generator_things)
    return refuse_flag ("things-only", generator->name, error);
  if (request->mask != NULL && !mw_cli_kinds[generator->kind].has_shape)
    return refuse_flag ("mask", generator->name, error);
  if (request->solution_mask != NULL && !mw_cli_kinds[generator->kind].has_shape)
    return refuse_flag ("solution-mask", generator->name, error);
  if (request->keeps_solution && base != NULL && !mw_kind_is_in (base->kind, MW_ANY_MAZE))
    return mw_fail (error, MW_ERROR_OPTION, _ ("--keep-solution is for mazes, and this is %s"),
                    _ (mw_map_get_noun (base)));
  if (base != NULL && !request->keeps_solution && find_flag (request, "difficulty")->value != NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("--difficulty needs --keep-solution here"));
  if (base == NULL && !check_challenge (request, error))
    return FALSE;
  if (request->things_only && base != NULL && !mw_map_get_info (base)->has_floors)
    return mw_fail (error, MW_ERROR_OPTION, _ ("--things-only is for levels, and this is %s"),
                    _ (mw_map_get_noun (base)));

  return base == NULL || mw_regrow_can_use (generator, base->kind, MW_REGROW_AREA)
         || mw_fail (error, MW_ERROR_OPTION, _ ("The algorithm “%s” cannot regenerate %s"),
                     generator->name, _ (mw_map_get_noun (base)));
}

/* Gives the option @name the @value of the shorthand @flag. */
static gboolean
expand_flag (MwCliRecipe *request, const char *flag, const char *name, const char *value,
             GError **error)
{
  OptionFlag *option = find_flag (request, name);

  if (option->value != NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("Give either --%s or --%s, not both"), flag, name);

  option->value = g_strdup (value);
  return TRUE;
}

static gboolean
expand_door (MwCliRecipe *request, const char *flag, const char *name, const char *value,
             GError **error)
{
  if (value != NULL && !g_ascii_isalpha (*value))
    return mw_fail (error, MW_ERROR_OPTION, _ ("%s: “%s” is not a door such as left,0"), flag,
                    value);

  return value == NULL || expand_flag (request, flag, name, value, error);
}

/* The option @choice says whether the option @text or the @file of @file_flag is used. */
static gboolean
expand_shape (MwCliRecipe *request, const char *choice, const char *text, const char *file_flag,
              const char *file, GError **error)
{
  gboolean has_letters = find_flag (request, text)->value != NULL;

  if (has_letters && file != NULL)
    return mw_fail (error, MW_ERROR_OPTION, _ ("Give either --%s or --%s, not both"), file_flag,
                    text);

  return (!has_letters || expand_flag (request, text, choice, "letters", error))
         && (file == NULL || expand_flag (request, file_flag, choice, "mask", error));
}

/* Rings and crossings each belong to one grid, so they need not name it. */
static void
imply_grid (MwCliRecipe *request)
{
  OptionFlag *grid = find_flag (request, "grid");

  if (grid->value == NULL && find_flag (request, "rings")->value != NULL)
    grid->value = g_strdup (mw_grid_round.name);
  else if (grid->value == NULL && find_flag (request, "crossings")->value != NULL)
    grid->value = g_strdup (mw_grid_weave.name);
}

static gboolean
expand_shorthands (MwCliRecipe *request, GError **error)
{
  g_auto (GStrv) sides = request->size != NULL ? g_strsplit_set (request->size, "xX", -1) : NULL;

  if (sides != NULL && mw_options_find (request->recipe->options, "width") == NULL)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("--random draws the size; give --min-size and --max-size instead"));
  if (sides != NULL && g_strv_length (sides) != 2)
    return mw_fail (error, MW_ERROR_OPTION, _ ("size: “%s” is not a size such as 30x10"),
                    request->size);

  imply_grid (request);
  return (sides == NULL
          || (expand_flag (request, "size", "width", sides[0], error)
              && expand_flag (request, "size", "height", sides[1], error)))
         && expand_door (request, "in", "start", request->in, error)
         && expand_door (request, "out", "end", request->out, error)
         && expand_shape (request, "shape", "shape-text", "mask", request->mask, error)
         && expand_shape (request, "solution-shape", "solution-text", "solution-mask",
                          request->solution_mask, error);
}

static gboolean
collect_options (const MwCliRecipe *request, GError **error)
{
  for (guint i = 0; i < request->option_flags->len; i++)
    {
      const OptionFlag *flag = request->option_flags->pdata[i];

      if (flag->value != NULL && mw_options_find (request->recipe->options, flag->name) == NULL)
        return refuse_flag (flag->name, request->recipe->generator->name, error);
      if (flag->value != NULL
          && !mw_options_set (request->recipe->options, flag->name, flag->value, error))
        return FALSE;
    }

  return TRUE;
}

/* The window hides an option that does not apply. Here, it would be ignored without a word. */
static gboolean
check_flags_apply (const MwCliRecipe *request, GError **error)
{
  const MwOptions *options = request->recipe->options;

  for (guint i = 0; i < request->option_flags->len; i++)
    {
      const OptionFlag *flag = request->option_flags->pdata[i];
      const char *other =
          flag->value != NULL
              ? mw_options_find_obstacle (options, mw_options_find (options, flag->name))
              : NULL;

      if (other == NULL)
        continue;
      if (mw_options_is (options, "grid", mw_grid_round.name)
          && (g_str_equal (flag->name, "width") || g_str_equal (flag->name, "height")))
        return mw_fail (error, MW_ERROR_OPTION,
                        _ ("A round maze has no width or height; give --rings instead"));

      return mw_fail (error, MW_ERROR_OPTION, _ ("--%s does not go with --%s %s"), flag->name,
                      other, mw_options_get_text (options, other));
    }

  return TRUE;
}

/* Returns 0 if the flag was not given. */
static int
get_given_side (const MwCliRecipe *request, const char *name)
{
  return find_flag (request, name)->value != NULL
             ? mw_options_get_integer (request->recipe->options, name)
             : 0;
}

static gboolean
read_mask (const char *path, MwMap **mask, GError **error)
{
  g_autoptr (GBytes) bytes = path != NULL ? mw_cli_read (path, NULL, error) : NULL;

  return path == NULL || (bytes != NULL && (*mask = mw_mask_read (bytes, error)) != NULL);
}

static MwExit
resolve_shape (const MwCliRecipe *request)
{
  MwRecipe *recipe = request->recipe;
  g_autoptr (GError) error = NULL;
  MwPoint size = { get_given_side (request, "width"),
                   MAX (get_given_side (request, "height"), get_given_side (request, "rings")) };

  if (!check_flags_apply (request, &error))
    return mw_cli_fail (NULL, error);
  if (!read_mask (request->solution_mask, &recipe->picture, &error))
    return mw_cli_fail (request->solution_mask, error);

  return read_mask (request->mask, &recipe->mask, &error)
                 && mw_shape_choose_size (recipe->options, recipe->mask, recipe->picture, size,
                                          &error)
             ? MW_EXIT_DONE
             : mw_cli_fail (request->mask, error);
}

MwExit
mw_cli_recipe_resolve (MwCliRecipe *request, const MwMap *base)
{
  g_autoptr (GError) error = NULL;
  const MwGenerator *generator = choose_generator (request, base, &error);

  if (generator == NULL || !check_generator (request, generator, base, &error))
    return mw_cli_fail (NULL, error);

  request->recipe = mw_recipe_new (generator);
  request->recipe->base = base != NULL ? mw_map_copy (base) : NULL;
  request->seed = mw_seed_new ();
  request->recipe->how = request->keeps_solution ? MW_REGROW_SOLUTION : MW_REGROW_AREA;

  if ((base == NULL && !expand_shorthands (request, &error)) || !collect_options (request, &error)
      || (request->seed_text != NULL
          && !mw_seed_parse (request->seed_text, &request->seed, &error)))
    return mw_cli_fail (request->mask, error);

  MwExit status = base == NULL && mw_cli_kinds[generator->kind].has_shape ? resolve_shape (request)
                                                                          : MW_EXIT_DONE;

  if (status == MW_EXIT_DONE && request->seed_text == NULL && isatty (STDERR_FILENO))
    {
      g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, request->seed);

      fprintf (stderr, _ ("To get the same again, add --seed %s\n"), seed);
    }

  return status;
}

MwMap *
mw_cli_recipe_make (const MwCliRecipe *request, guint64 seed, GError **error)
{
  g_autoptr (MwCliProgress) progress = mw_cli_progress_begin (_ ("Generating"));

  return mw_recipe_make (request->recipe, seed, progress, error);
}
