#pragma once

#include "mw-level-balance.h"
#include "mw-level-caps.h"
#include "mw-level-route.h"
#include "mw-maze-solution.h"
#include "mw-problems.h"

/* All that analysis says about one map. */
typedef struct
{
  MwProblems *problems;

  /* Of a maze. */

  MwMazeSolution *solution;

  /* Of a level. */
  MwLevelRoute *route;
  MwBalance *balance; /* NULL without a route */
  int used[MW_N_CAPS];
} MwFindings;

/* A check adds its problems, and may use what the findings hold besides. */
typedef void (*MwCheck) (const MwMap *map, MwFindings *findings);

/* NULL only when cancelled. */
MwFindings *mw_findings_new (const MwMap *map, MwProgress *progress, GError **error);
void mw_findings_free (MwFindings *findings);

/* Applies the fix of each attribute that is bad. */
void mw_level_mend_attributes (MwMap *level, gboolean removes_unknown);

#define MW_CHECK(kinds, name) void name (const MwMap *map, MwFindings *findings);
#include "mw-check-list.h"
#undef MW_CHECK

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFindings, mw_findings_free)
