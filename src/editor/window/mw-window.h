#pragma once

#include "mw-job.h"
#include "mw-page.h"

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* NULL on the welcome page. */
MwPage *mw_window_get_page (MwWindow *self);
MwPage *mw_window_add_map_file (MwWindow *self, MwMapFile *map_file);
/* Takes @map. @original, which may be NULL, lends its style. */
MwPage *mw_window_add_untitled (MwWindow *self, MwMap *map, MwOriginal *original);
/* Asks whether to open @level, which it takes and which is made from what @error refused. @file may
 * be NULL. */
void mw_window_offer_ascii (MwWindow *self, MwMap *level, GFile *file, const GError *error);
/* Asks about the drafts of documents that were never saved or closed, if there are any. */
void mw_window_offer_drafts (MwWindow *self);

/* Loads in the background. A file that is open already is raised. */
void mw_window_open (MwWindow *self, GFile *file);

/* Presents it. A new window first waits a moment for its file, to be laid out and drawn only once.
 */
void mw_window_present (MwWindow *self);

void mw_window_show_notice (MwWindow *self, const char *text);
/* A notice with a button that opens @file. */
void mw_window_offer_file (MwWindow *self, const char *text, GFile *file);
void mw_window_watch_job (MwWindow *self, MwJob *job, const char *text);
/* The window stays open while exports run. */
void mw_window_count_export (MwWindow *self, int change);
