#pragma once

#include "mw-analysis.h"
#include "mw-draft-keeper.h"
#include "mw-first-person-view.h"
#include "mw-play-bar.h"

#include <adwaita.h>

/* One tab: a document with its canvas and panels.
 *
 * Signals:
 *   changed (): something that the window's title or actions show differs.
 */
#define MW_TYPE_PAGE (mw_page_get_type ())
G_DECLARE_FINAL_TYPE (MwPage, mw_page, MW, PAGE, AdwBin)

MwPage *mw_page_new (MwMapFile *map_file, GSettings *settings);

MwMapFile *mw_page_get_map_file (MwPage *self);
MwDocument *mw_page_get_document (MwPage *self);
const MwMap *mw_page_get_map (MwPage *self);
MwWorkbench *mw_page_get_workbench (MwPage *self);
MwCanvas *mw_page_get_canvas (MwPage *self);

MwAnalysis *mw_page_get_analysis (MwPage *self);
MwPlayBar *mw_page_get_play_bar (MwPage *self);
MwDraftKeeper *mw_page_get_draft_keeper (MwPage *self);

/* The isometric view of a level, beside its plan. */
gboolean mw_page_shows_3d (MwPage *self);
void mw_page_show_3d (MwPage *self, gboolean shown);

/* NULL while the plan is shown. */
MwFirstPersonView *mw_page_get_walk (MwPage *self);
/* From the start if @cell is NULL. */
void mw_page_start_walk (MwPage *self, const MwPoint *cell);
/* The plan then shows where the walk ended. */
void mw_page_end_walk (MwPage *self);

gboolean mw_page_is_saving (MwPage *self);
void mw_page_set_saving (MwPage *self, gboolean saving);

/* Above the canvas, until it is closed. */
void mw_page_show_notes (MwPage *self, const GPtrArray *notes);
