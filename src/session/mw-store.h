#pragma once

#include "mw-document.h"
#include "mw-draft.h"

/* A document and where it is kept.
 *
 * Signals:
 *   changed (): its file or its name differs.
 */
#define MW_TYPE_STORE (mw_store_get_type ())
G_DECLARE_FINAL_TYPE (MwStore, mw_store, MW, STORE, GObject)

/* A document that has no file yet. Takes @map; @source, which may be NULL, lends its style. */
MwStore *mw_store_new_untitled (MwMap *map, const char *title, MwSource *source);
/* Takes @map, a copy of the source's. */
MwStore *mw_store_new_for_file (GFile *file, MwMap *map, MwSource *source);

/* Takes the draft's map. */
MwStore *mw_store_new_from_draft (MwDraft *draft);
MwDraft *mw_store_make_draft (MwStore *self);

MwDocument *mw_store_get_document (MwStore *self);
/* NULL while untitled. */
GFile *mw_store_get_file (MwStore *self);
const char *mw_store_get_title (MwStore *self);
/* How a plain Save writes it. */
MwTarget mw_store_get_target (MwStore *self);

/* What the file held when it was last read or written here, or NULL. */
GBytes *mw_store_get_disk_bytes (MwStore *self);

/* Records that the document, as of @state, was written to @file as @target, giving @bytes. */
void mw_store_set_saved (MwStore *self, GFile *file, const MwTarget *target, GBytes *bytes,
                         MwState state);
/* Makes the document what its file now is, in one step. */
void mw_store_reload (MwStore *self, MwSource *source);
