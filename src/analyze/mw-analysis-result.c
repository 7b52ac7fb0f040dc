#include "mw-analysis-result.h"

static const struct
{
  MwKinds kinds;
  MwCheck run;
} checks[] = {
#define MW_CHECK(kinds, name) { (kinds), (name) },
#include "mw-check-list.h"
#undef MW_CHECK
};

typedef gboolean (*SurveyFunc) (const MwMap *, MwAnalysisResult *, MwProgress *, GError **);

static gboolean
survey_maze (const MwMap *maze, MwAnalysisResult *result, MwProgress *progress, GError **error)
{
  result->solution = mw_maze_solution_new (maze, progress, error);
  return result->solution != NULL;
}

static gboolean
survey_level (const MwMap *level, MwAnalysisResult *result, MwProgress *progress, GError **error)
{
  result->route = mw_level_route_new (level, progress, error);
  return result->route != NULL;
}

/* Each kind of map computes what its checks and overlays need. */
static const SurveyFunc surveys[MW_N_KINDS] = {
  [MW_KIND_MAZE] = survey_maze,
  [MW_KIND_LEVEL] = survey_level,
  [MW_KIND_GRID_MAZE] = survey_maze,
};

MwAnalysisResult *
mw_analysis_result_new (const MwMap *map, MwProgress *progress, GError **error)
{
  g_autoptr (MwAnalysisResult) result = g_new0 (MwAnalysisResult, 1);

  result->problems = mw_problems_new ();
  if (surveys[map->kind] != NULL && !surveys[map->kind](map, result, progress, error))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    if (mw_kind_is_in (map->kind, checks[i].kinds))
      checks[i].run (map, result);

  mw_problems_sort (result->problems);
  return g_steal_pointer (&result);
}

void
mw_analysis_result_free (MwAnalysisResult *result)
{
  g_ptr_array_unref (result->problems);
  g_clear_pointer (&result->solution, mw_maze_solution_free);
  g_clear_pointer (&result->route, mw_level_route_free);
  g_clear_pointer (&result->shortcut, mw_shortcut_free);
  g_free (result);
}
