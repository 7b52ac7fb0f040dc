#include "mw-generator-private.h"

#include "mw-error.h"
#include "mw-groundwork.h"
#include "mw-maze-solution.h"
#include "mw-regrow.h"
#include "mw-shape.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define YARDSTICKS 30
#define MAX_DRAWS 200

const MwGenerator *const mw_generators[] = {
#define MW_GENERATOR(name) &(name),
#include "mw-generator-list.h"
#undef MW_GENERATOR
  NULL,
};

const MwGenerator *
mw_generator_find (const char *name, GError **error)
{
  g_autofree char *shown = mw_excerpt (name, -1);
  g_autoptr (GString) known = g_string_new (NULL);

  for (int i = 0; mw_generators[i] != NULL; i++)
    {
      if (g_str_equal (mw_generators[i]->name, name))
        return mw_generators[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", mw_generators[i]->name);
    }

  mw_fail (error, MW_ERROR_OPTION, _ ("There is no algorithm “%s”; choose from: %s"), shown,
           known->str);
  return NULL;
}

/* Only a plain rectangle is carved directly. Into any other, the algorithm's pattern is fitted. */
static MwMap *
make (const MwGenerator *generator, MwGeneration generation, GError **error)
{
  g_autoptr (MwMap) map = generator->lay_out (&generation, error);
  g_auto (MwRegion) corridors = { 0 };

  if (map == NULL)
    return NULL;

  if (map->kind == MW_KIND_MAZE)
    {
      if (!mw_shape_cut (&generation, map, error)
          || !mw_add_rooms (&generation, map, &corridors, error))
        return NULL;
      if (corridors.mask != NULL || !mw_maze_is_plain (map))
        return mw_regrow (map, &corridors, MW_REGROW_SKETCH, generator, generation.options,
                          mw_random_draw_seed (&generation.random), generation.progress, error);
    }

  if (!generator->carve (&generation, map, error))
    return NULL;

  if (map->kind == MW_KIND_LEVEL)
    mw_level_enclose (map, &MW_REGION (mw_map_bounds (map)));
  else if (!mw_braid (&generation, map, mw_map_bounds (map), error))
    return NULL;

  return g_steal_pointer (&map);
}

typedef struct
{
  guint64 seed;
  double difficulty;
} Trial;

static gboolean
try_seed (const MwGenerator *generator, MwGeneration generation, Trial *trial, GError **error)
{
  MwProgress unwatched = { generation.progress != NULL ? generation.progress->cancellable : NULL };

  generation.random = (MwRandom){ trial->seed };
  generation.progress = &unwatched;

  g_autoptr (MwMap) maze = make (generator, generation, error);
  g_autoptr (MwMazeSolution) solution =
      maze != NULL ? mw_maze_solution_new (maze, &unwatched, error) : NULL;

  trial->difficulty = solution != NULL ? solution->difficulty : 0;
  return solution != NULL;
}

static int
compare_trials (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Trial *a = first, *b = second;

  return (a->difficulty > b->difficulty) - (a->difficulty < b->difficulty);
}

/* The mazes of some fixed seeds, sorted, are the yardstick: a band reaches from one of them to
 * another. Seeds are then drawn until one falls into it, and that one replaces the generation's. */
static gboolean
seek_difficulty (const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  static const struct
  {
    int lowest, highest;
  } bands[] = { { 0, 3 }, { 12, 17 }, { 26, YARDSTICKS - 1 } };
  int band = mw_options_is (generation->options, "difficulty", "medium")
             + 2 * mw_options_is (generation->options, "difficulty", "hard");
  Trial known[YARDSTICKS];

  for (guint i = 0; i < YARDSTICKS; i++)
    {
      known[i].seed = i;
      if (!try_seed (generator, *generation, &known[i], error)
          || !mw_progress_report (generation->progress, i, YARDSTICKS + 8, error))
        return FALSE;
    }

  g_qsort_with_data (known, YARDSTICKS, sizeof (Trial), compare_trials, NULL);
  for (guint i = 1; i < G_N_ELEMENTS (bands); i++)
    if (known[bands[i - 1].highest].difficulty == known[bands[i].lowest].difficulty)
      return mw_options_fail (generation->options, "difficulty", error,
                              _ ("Mazes this small are too much alike to be graded"));

  Trial trial;

  for (int draws = 1;; draws++)
    {
      trial.seed = draws < MAX_DRAWS ? mw_random_draw_seed (&generation->random)
                                     : known[bands[band].lowest].seed;
      if (!try_seed (generator, *generation, &trial, error))
        return FALSE;
      if ((band == 0 || trial.difficulty >= known[bands[band].lowest].difficulty)
          && (band == 2 || trial.difficulty <= known[bands[band].highest].difficulty))
        break;
    }

  generation->random = (MwRandom){ trial.seed };
  return TRUE;
}

MwMap *
mw_generate (const MwGenerator *generator, const MwOptions *options, const MwMap *mask,
             guint64 seed, MwProgress *progress, GError **error)
{
  MwGeneration generation = { options, { seed }, progress, mask };

  if (generator->kind == MW_KIND_MAZE && !mw_options_is (options, "difficulty", "any")
      && !seek_difficulty (generator, &generation, error))
    return NULL;

  return make (generator, generation, error);
}

guint64
mw_seed_new (void)
{
  return g_random_int_range (0, 1000000000);
}

gboolean
mw_seed_parse (const char *text, guint64 *seed, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL)
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("seed: “%s” is not a whole number from 0 to 18446744073709551615"), shown);
}
