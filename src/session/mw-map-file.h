#pragma once

#include "mw-document.h"
#include "mw-draft.h"

/* A document and where it is kept.
 *
 * Signals:
 *   changed (): its file or its name differs.
 */
#define MW_TYPE_MAP_FILE (mw_map_file_get_type ())
G_DECLARE_FINAL_TYPE (MwMapFile, mw_map_file, MW, MAP_FILE, GObject)

/* A document that has no file yet. Takes @map; @original, which may be NULL, lends its style. */
MwMapFile *mw_map_file_new_untitled (MwMap *map, const char *title, MwOriginal *original);
/* Takes @map, a copy of the original's. */
MwMapFile *mw_map_file_new_for_file (GFile *file, MwMap *map, MwOriginal *original);

/* Takes the draft's map. */
MwMapFile *mw_map_file_new_from_draft (MwDraft *draft);
MwDraft *mw_map_file_make_draft (MwMapFile *self);

MwDocument *mw_map_file_get_document (MwMapFile *self);
/* NULL while untitled. */
GFile *mw_map_file_get_file (MwMapFile *self);
const char *mw_map_file_get_title (MwMapFile *self);
/* How a plain Save writes it. */
MwTarget mw_map_file_get_target (MwMapFile *self);

/* What the file held when it was last read or written here, or NULL. */
GBytes *mw_map_file_get_disk_bytes (MwMapFile *self);

/* Records that the document, as of @state, was written to @file as @target, giving @bytes. */
void mw_map_file_set_saved (MwMapFile *self, GFile *file, const MwTarget *target, GBytes *bytes,
                            MwState state);
/* Makes the document what its file now is, in one step. */
void mw_map_file_reload (MwMapFile *self, MwOriginal *original);
