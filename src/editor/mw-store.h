#pragma once

#include "mw-document.h"
#include "mw-encode.h"

/* A document and where it is kept.
 *
 * Signals:
 *   changed (): its file or its name differs.
 */
#define MW_TYPE_STORE (mw_store_get_type ())
G_DECLARE_FINAL_TYPE (MwStore, mw_store, MW, STORE, GObject)

/* A document that has no file yet. Takes @map; @source, which may be NULL, lends its style. */
MwStore *mw_store_new_untitled (MwMap *map, const char *title, MwSource *source);
MwStore *mw_store_new_for_file (GFile *file, MwSource *source);

MwDocument *mw_store_get_document (MwStore *self);
/* NULL while untitled. */
GFile *mw_store_get_file (MwStore *self);
const char *mw_store_get_title (MwStore *self);
/* How a plain Save writes it. */
MwTarget mw_store_get_target (MwStore *self);

/* Records that the document, as of @state, was written to @file as @target. */
void mw_store_set_saved (MwStore *self, GFile *file, const MwTarget *target, MwState state);
