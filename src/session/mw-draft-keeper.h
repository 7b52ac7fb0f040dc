#pragma once

#include "mw-map-file.h"

/* Keeps a draft of a document for as long as it has unsaved changes.
 *
 * Signals:
 *   notice (const char *): drafts have begun to fail.
 */
#define MW_TYPE_DRAFT_KEEPER (mw_draft_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MwDraftKeeper, mw_draft_keeper, MW, DRAFT_KEEPER, GObject)

MwDraftKeeper *mw_draft_keeper_new (MwMapFile *map_file);
/* Takes over the draft that the document was restored from. */
void mw_draft_keeper_adopt (MwDraftKeeper *self, const char *path);
/* The user has given the changes up. Merely going away leaves the draft for the next start. */
void mw_draft_keeper_discard (MwDraftKeeper *self);
