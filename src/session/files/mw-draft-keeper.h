#pragma once

#include "mw-document.h"
#include "mw-map-file.h"

/* Keeps a recovery draft of a document for as long as it has unsaved changes. If the draft cannot
 * be written, it keeps trying. */
#define MW_TYPE_DRAFT_KEEPER (mw_draft_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MwDraftKeeper, mw_draft_keeper, MW, DRAFT_KEEPER, GObject)

MwDraftKeeper *mw_draft_keeper_new (MwDocument *document, MwMapFile *map_file);
void mw_draft_keeper_set_map_file (MwDraftKeeper *self, MwMapFile *map_file);
/* @state is the stored form of an MwTabState. Returns whether it differs from the last one. */
gboolean mw_draft_keeper_set_tab_state (MwDraftKeeper *self, GVariant *state);
/* The next draft replaces the one at @path, from which the document was restored. */
void mw_draft_keeper_replace_draft (MwDraftKeeper *self, const char *path);
/* Writes what is due without its usual delay; see mw_job_wait_for_files(). */
void mw_draft_keeper_flush (MwDraftKeeper *self);
/* Deletes the draft for good. Merely releasing @self leaves the draft for the next start. */
void mw_draft_keeper_discard (MwDraftKeeper *self);
