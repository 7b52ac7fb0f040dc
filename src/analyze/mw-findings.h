#pragma once

#include "mw-maze-guide.h"
#include "mw-maze-stats.h"
#include "mw-problems.h"

/* All that analysis says about one map. */
typedef struct
{
  MwProblems *problems;

  /* Of a maze. */
  MwMazeStats stats;
  MwMazeGuide *guide;
} MwFindings;

/* A check adds its problems, and may use what the findings hold besides. */
typedef void (*MwCheck) (const MwMap *map, MwFindings *findings);

/* NULL only when cancelled. */
MwFindings *mw_findings_new (const MwMap *map, MwProgress *progress, GError **error);
void mw_findings_free (MwFindings *findings);

void mw_check_maze (const MwMap *maze, MwFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFindings, mw_findings_free)
