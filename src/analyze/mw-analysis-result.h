#pragma once

#include "mw-level-caps.h"
#include "mw-level-route.h"
#include "mw-level-shortcut.h"
#include "mw-maze-solution.h"
#include "mw-problems.h"

/* Holds everything that the analysis of one map found. */
typedef struct
{
  MwProblems *problems;

  MwMazeSolution *solution; /* only for a maze */

  /* The rest is only for a level. */
  MwLevelRoute *route;
  MwShortcut *shortcut; /* NULL if there is none, or if none was looked for */
  int used[MW_N_CAPS];
} MwAnalysisResult;

/* A check adds its problems to @result, whose solution or route is already computed. */
typedef void (*MwCheck) (const MwMap *map, MwAnalysisResult *result);

/* Returns NULL only when cancelled. */
MwAnalysisResult *mw_analysis_result_new (const MwMap *map, MwProgress *progress, GError **error);
void mw_analysis_result_free (MwAnalysisResult *result);

/* Fixes each invalid attribute, and removes the unknown ones if @removes_unknown. */
void mw_level_fix_attributes (MwMap *level, gboolean removes_unknown);

#define MW_CHECK(kinds, name) void name (const MwMap *map, MwAnalysisResult *result);
#include "mw-check-list.h"
#undef MW_CHECK

/* The problems of a maze in which nothing has been drawn yet are not worth showing. */
static inline gboolean
mw_analysis_result_is_blank (const MwAnalysisResult *result)
{
  return result->solution != NULL && result->solution->stage == MW_MAZE_BLANK;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwAnalysisResult, mw_analysis_result_free)
