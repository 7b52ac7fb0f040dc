#include "mw-sample.h"

#include <glib/gi18n.h>

MwSample *
mw_sample_new (MwRecipe *recipe, guint64 seed)
{
  MwSample *sample = g_atomic_rc_box_new (MwSample);

  *sample = (MwSample){ mw_recipe_ref (recipe), seed, .moves = -1 };
  return sample;
}

MwSample *
mw_sample_ref (MwSample *sample)
{
  return g_atomic_rc_box_acquire (sample);
}

static void
clear (gpointer data)
{
  MwSample *sample = data;

  mw_recipe_unref (sample->recipe);
  g_clear_pointer (&sample->map, mw_map_free);
  g_clear_pointer (&sample->analysis_result, mw_analysis_result_free);
  g_free (sample->difficulty_text);
  g_free (sample->detail_text);
}

void
mw_sample_unref (gpointer sample)
{
  g_atomic_rc_box_release_full (sample, clear);
}

static void
measure_maze (MwSample *sample)
{
  const MwMazeSolution *solution = sample->analysis_result->solution;
  int decisions = solution->decisions;

  sample->moves = solution->stats.solution_length;
  sample->difficulty = solution->effort;
  if (sample->moves < 0)
    return;

  sample->difficulty_text =
      g_strdup_printf ("%s %.0f", mw_effort_get_star_text (solution->effort), solution->effort);
  sample->detail_text =
      g_strdup_printf (ngettext ("%d decision", "%d decisions", decisions), decisions);
}

static void
measure_level (MwSample *sample)
{
  int enemies =
      sample->analysis_result->used[MW_CAP_GRUNTS] + sample->analysis_result->used[MW_CAP_KNIGHTS];

  sample->moves = (int) sample->analysis_result->route->waypoints->len - 1;
  sample->difficulty = enemies;
  sample->difficulty_text = g_strdup_printf (ngettext ("%d enemy", "%d enemies", enemies), enemies);
}

/* A kind that is not listed has no statistics to show or to sort by. */
static void (*const measures[MW_N_KINDS]) (MwSample *sample) = {
  [MW_KIND_MAZE] = measure_maze,
  [MW_KIND_LEVEL] = measure_level,
  [MW_KIND_GRID_MAZE] = measure_maze,
};

gboolean
mw_sample_make (MwSample *sample, MwProgress *progress, GError **error)
{
  sample->map = mw_recipe_make (sample->recipe, sample->seed, progress, error);
  sample->analysis_result =
      sample->map != NULL ? mw_analysis_result_new (sample->map, progress, error) : NULL;
  if (sample->analysis_result != NULL && measures[sample->map->kind] != NULL)
    measures[sample->map->kind](sample);

  return sample->analysis_result != NULL;
}

double
mw_sample_rank (const MwSample *sample, MwSampleOrder order)
{
  const double ranks[] = { 0, -sample->difficulty, sample->difficulty, -sample->moves };

  return ranks[order];
}

char *
mw_sample_describe (const MwSample *sample, MwSampleOrder order)
{
  int moves = sample->moves;
  g_autofree char *length = moves < 0
                                ? g_strdup (_ ("No route found"))
                                : g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);

  if (order == MW_LONGEST_FIRST || sample->difficulty_text == NULL)
    return g_strjoin (" · ", length, sample->difficulty_text, NULL);

  return g_strjoin (" · ", sample->difficulty_text,
                    sample->detail_text != NULL ? sample->detail_text : length, NULL);
}

char *
mw_sample_dup_name (const MwSample *sample)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sample->seed);
  g_autofree char *size = mw_map_describe_size (sample->map);

  return g_strdup_printf (_ ("Seed %s · %s"), seed, size);
}
