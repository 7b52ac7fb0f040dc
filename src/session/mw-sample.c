#include "mw-sample.h"

#include <glib/gi18n.h>

MwSample *
mw_sample_new (MwRecipe *recipe, guint64 seed)
{
  MwSample *sample = g_atomic_rc_box_new (MwSample);

  *sample = (MwSample){ mw_recipe_ref (recipe), seed };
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
  g_clear_pointer (&sample->findings, mw_findings_free);
}

void
mw_sample_unref (gpointer sample)
{
  g_atomic_rc_box_release_full (sample, clear);
}

gboolean
mw_sample_make (MwSample *sample, MwProgress *progress, GError **error)
{
  sample->map = mw_recipe_make (sample->recipe, sample->seed, progress, error);
  sample->findings = sample->map != NULL ? mw_findings_new (sample->map, progress, error) : NULL;
  return sample->findings != NULL;
}

/* Returns -1 if there is no route. */
static int
count_moves (const MwFindings *findings)
{
  return findings->solution != NULL ? findings->solution->stats.solution_length
                                    : (int) findings->route->waypoints->len - 1;
}

static int
count_enemies (const MwFindings *findings)
{
  return findings->used[MW_CAP_GRUNTS] + findings->used[MW_CAP_KNIGHTS];
}

double
mw_sample_rank (const MwSample *sample, MwSampleOrder order)
{
  const MwFindings *findings = sample->findings;
  double difficulty =
      findings->solution != NULL ? findings->solution->difficulty : count_enemies (findings);
  const double ranks[] = { 0, -difficulty, difficulty, -count_moves (findings) };

  return ranks[order];
}

char *
mw_sample_describe (const MwSample *sample, MwSampleOrder order)
{
  const MwFindings *findings = sample->findings;
  const MwMazeSolution *solution = findings->solution;
  int moves = count_moves (findings), enemies = count_enemies (findings);
  g_autofree char *length = moves < 0
                                ? g_strdup (_ ("No route found"))
                                : g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
  g_autofree char *difficulty =
      solution != NULL ? g_strdup_printf (_ ("Difficulty %.1f"), solution->difficulty)
                       : g_strdup_printf (ngettext ("%d enemy", "%d enemies", enemies), enemies);
  g_autofree char *decisions =
      solution != NULL ? g_strdup_printf (
          ngettext ("%d decision", "%d decisions", solution->decisions), solution->decisions)
                       : NULL;

  if (moves < 0 && solution != NULL)
    return g_steal_pointer (&length);
  if (order == MW_LONGEST_FIRST)
    return g_strjoin (" · ", length, difficulty, NULL);

  return g_strjoin (" · ", difficulty, decisions != NULL ? decisions : length, NULL);
}

char *
mw_sample_dup_name (const MwSample *sample)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sample->seed);

  return g_strdup_printf (_ ("Seed %s · %d × %d"), seed, sample->map->width, sample->map->height);
}
