#include "mw-maze-generator.h"

#include "mw-grid-generator.h"
#include "mw-maze-route.h"
#include "mw-maze-solution.h"
#include "mw-shape.h"

#define N_REFERENCE_SEEDS 30
#define MAX_TRIALS 200

/* Only a plain rectangle is carved directly. Any other shape is regrown with the algorithm. */
static MwMap *
make_square_maze (const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  g_autoptr (MwMap) maze = generator->lay_out (generation, error);
  g_auto (MwRegion) corridors = { 0 };

  if (maze == NULL || !mw_shape_cut (generation, maze, error)
      || !mw_add_rooms (generation, maze, &corridors, error))
    return NULL;

  mw_place_doors (generation->options, maze);
  if (corridors.mask != NULL || !mw_maze_is_all_open (maze))
    return mw_regrow_maze (maze, &corridors, MW_REGROW_SKETCH, generator,
                           &(MwGeneration){ generation->options,
                                            { mw_random_seed (&generation->random) },
                                            generation->progress },
                           error);

  if (!generator->carve (generation, maze, error)
      || !mw_braid (generation, maze, mw_map_bounds (maze), NULL, error))
    return NULL;

  return g_steal_pointer (&maze);
}

static MwMap *
make_maze (const MwGenerator *generator, MwGeneration generation, GError **error)
{
  g_autoptr (MwMap) maze = mw_options_get_grid (generation.options) == &mw_grid_square
                                   && !mw_options_hide_picture (generation.options)
                               ? make_square_maze (generator, &generation, error)
                               : mw_make_grid_maze (generator, &generation, error);

  return maze != NULL && mw_finish_doors (&generation, maze, error) ? g_steal_pointer (&maze)
                                                                    : NULL;
}

/* A square maze is ranked by its difficulty score, and any other by its effort. */
static gboolean
rate (const MwMap *maze, double *rating, MwProgress *progress, GError **error)
{
  if (maze->kind == MW_KIND_GRID_MAZE)
    {
      g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, progress, error);

      *rating = solution != NULL ? solution->effort : 0;
      return solution != NULL;
    }

  g_autofree guint32 *distances =
      mw_maze_get_distances (maze, mw_maze_get_mark (maze, MW_START).cell, progress, error);
  g_autofree char *route =
      distances != NULL
          ? mw_maze_trace_route (maze, distances, mw_maze_get_mark (maze, MW_END).cell)
          : NULL;
  g_autofree guint8 *children = g_malloc0 (mw_map_area (maze));

  *rating = route != NULL ? mw_maze_rate_difficulty (maze, distances, route, children) : 0;
  return distances != NULL;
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

  g_autoptr (MwMap) maze = make_maze (generator, generation, error);
  return maze != NULL && rate (maze, &trial->difficulty, &unwatched, error);
}

static int
compare_trials (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Trial *a = first, *b = second;

  return (a->difficulty > b->difficulty) - (a->difficulty < b->difficulty);
}

/* The sorted mazes of some fixed seeds are the reference, and each band of difficulty spans a range
 * of them. Random seeds are tried until one falls in the band, and it replaces the generation's. */
static gboolean
find_seed_for_difficulty (const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  static const struct
  {
    int lowest, highest;
  } bands[] = { { 0, 3 }, { 12, 17 }, { 26, N_REFERENCE_SEEDS - 1 } }; /* easy, medium, hard */
  int band = mw_options_is (generation->options, "difficulty", "medium")
             + 2 * mw_options_is (generation->options, "difficulty", "hard");
  Trial references[N_REFERENCE_SEEDS];

  for (guint i = 0; i < N_REFERENCE_SEEDS; i++)
    {
      references[i].seed = i;
      if (!try_seed (generator, *generation, &references[i], error)
          || !mw_progress_report (generation->progress, i, N_REFERENCE_SEEDS + 8, error))
        return FALSE;
    }

  g_qsort_with_data (references, N_REFERENCE_SEEDS, sizeof (Trial), compare_trials, NULL);
  for (guint i = 1; i < G_N_ELEMENTS (bands); i++)
    if (references[bands[i - 1].highest].difficulty == references[bands[i].lowest].difficulty)
      return mw_options_fail (generation->options, "difficulty", error,
                              _ ("Mazes this small are too much alike to be graded"));

  Trial trial;

  for (int count = 1;; count++)
    {
      trial.seed = count < MAX_TRIALS ? mw_random_seed (&generation->random)
                                      : references[bands[band].lowest].seed;
      if (!try_seed (generator, *generation, &trial, error))
        return FALSE;
      if ((band == 0 || trial.difficulty >= references[bands[band].lowest].difficulty)
          && (band == 2 || trial.difficulty <= references[bands[band].highest].difficulty))
        break;
    }

  generation->random = (MwRandom){ trial.seed };
  return TRUE;
}

MwMap *
mw_generate_maze (const MwGenerator *generator, MwGeneration generation, GError **error)
{
  if (!mw_options_is (generation.options, "difficulty", "any")
      && !find_seed_for_difficulty (generator, &generation, error))
    return NULL;

  return make_maze (generator, generation, error);
}
