#include "mw-findings.h"

static const struct
{
  MwKinds kinds;
  MwCheck run;
} checks[] = {
#define MW_CHECK(kinds, name) { (kinds), (name) },
#include "mw-check-list.h"
#undef MW_CHECK
};

typedef gboolean (*SurveyFunc) (const MwMap *, MwFindings *, MwProgress *, GError **);

static gboolean
survey_maze (const MwMap *maze, MwFindings *findings, MwProgress *progress, GError **error)
{
  findings->solution = mw_maze_solution_new (maze, progress, error);
  return findings->solution != NULL;
}

static gboolean
survey_level (const MwMap *level, MwFindings *findings, MwProgress *progress, GError **error)
{
  findings->route = mw_level_route_new (level, progress, error);
  if (findings->route != NULL && findings->route->waypoints->len > 0)
    findings->balance = mw_balance_new (level, findings->route);
  return findings->route != NULL;
}

/* Each kind of map computes what its checks and overlays need. */
static const SurveyFunc surveys[MW_N_KINDS] = {
  [MW_KIND_MAZE] = survey_maze,
  [MW_KIND_LEVEL] = survey_level,
};

MwFindings *
mw_findings_new (const MwMap *map, MwProgress *progress, GError **error)
{
  g_autoptr (MwFindings) findings = g_new0 (MwFindings, 1);

  findings->problems = mw_problems_new ();
  if (surveys[map->kind] != NULL && !surveys[map->kind](map, findings, progress, error))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    if (mw_kind_is_in (map->kind, checks[i].kinds))
      checks[i].run (map, findings);

  mw_problems_sort (findings->problems);
  return g_steal_pointer (&findings);
}

void
mw_findings_free (MwFindings *findings)
{
  g_ptr_array_unref (findings->problems);
  g_clear_pointer (&findings->solution, mw_maze_solution_free);
  g_clear_pointer (&findings->route, mw_level_route_free);
  g_clear_pointer (&findings->balance, g_array_unref);
  g_free (findings);
}
