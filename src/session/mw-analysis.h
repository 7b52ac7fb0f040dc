#pragma once

#include "mw-analysis-result.h"
#include "mw-document.h"
#include "mw-job.h"
#include "mw-map-file.h"

/* Keeps the analysis result of a document up to date, in the background. A small map is analysed a
 * few times a second during a stroke, and a large one only after it.
 *
 * Properties:
 *   result, state: see the getters.
 * Signals:
 *   started (MwJob *): a job is under way, which the user may cancel.
 */
#define MW_TYPE_ANALYSIS (mw_analysis_get_type ())
G_DECLARE_FINAL_TYPE (MwAnalysis, mw_analysis, MW, ANALYSIS, GObject)

typedef enum
{
  MW_ANALYSIS_OUTDATED, /* the result is of an earlier map, and a new one will come */
  MW_ANALYSIS_CURRENT,
  MW_ANALYSIS_CANCELLED, /* there is no result until the next edit or run */
} MwAnalysisState;

MwAnalysis *mw_analysis_new (MwDocument *document, MwMapFile *map_file);
/* Analyses again only if that can make a difference. */
void mw_analysis_set_map_file (MwAnalysis *self, MwMapFile *map_file);
void mw_analysis_run_again (MwAnalysis *self);
MwAnalysisState mw_analysis_get_state (MwAnalysis *self);
/* Returns NULL at first and once cancelled. The result is valid until the property changes. It may
 * describe an earlier map, so it is only for display; see mw_analysis_use_result(). */
const MwAnalysisResult *mw_analysis_get_result (MwAnalysis *self);

/* @result is NULL if the request was dropped. */
typedef void (*MwAnalysisResultFunc) (const MwAnalysisResult *result, gpointer data);

/* Calls @func exactly once, with the result for the map as it is now: at once if that is current,
 * and otherwise when the returned job ends. The request is dropped if the map changes first, if
 * that job is cancelled, or if another request is made. The job is borrowed, and NULL if there is
 * no wait. */
MwJob *mw_analysis_use_result (MwAnalysis *self, MwAnalysisResultFunc func, gpointer data);
