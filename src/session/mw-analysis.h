#pragma once

#include "mw-findings.h"
#include "mw-map-file.h"

/* Keeps a document's findings up to date, in the background.
 *
 * Signals:
 *   changed (): there are new findings.
 *   started (MwJob *job): a search is under way. If it is cancelled, the findings stay behind.
 */
#define MW_TYPE_ANALYSIS (mw_analysis_get_type ())
G_DECLARE_FINAL_TYPE (MwAnalysis, mw_analysis, MW, ANALYSIS, GObject)

MwAnalysis *mw_analysis_new (MwMapFile *map_file);
/* NULL at first. They may be a moment behind the map. */
const MwFindings *mw_analysis_get_findings (MwAnalysis *self);
gboolean mw_analysis_is_current (MwAnalysis *self);
