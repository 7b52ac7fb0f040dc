#pragma once

#include "mw-document.h"
#include "mw-map-file.h"

/* Keeps a recovery draft of a document for as long as it has unsaved changes. If the draft cannot
 * be written, it keeps trying. */
#define MW_TYPE_AUTOSAVER (mw_autosaver_get_type ())
G_DECLARE_FINAL_TYPE (MwAutosaver, mw_autosaver, MW, AUTOSAVER, GObject)

MwAutosaver *mw_autosaver_new (MwDocument *document, MwMapFile *map_file);
void mw_autosaver_set_map_file (MwAutosaver *self, MwMapFile *map_file);
/* @state is the stored form of an MwTabState, and @underlay is its pasted picture or NULL.
 * Returns whether they differ from the last ones. */
gboolean mw_autosaver_set_tab_state (MwAutosaver *self, GVariant *state, GBytes *underlay);
/* The next draft replaces the one at @path, from which the document was restored. */
void mw_autosaver_replace_draft (MwAutosaver *self, const char *path);
/* Writes what is due without its usual delay; see mw_job_wait_for_files(). */
void mw_autosaver_flush (MwAutosaver *self);
/* Deletes the draft for good. Merely releasing @self leaves the draft for the next start. */
void mw_autosaver_discard (MwAutosaver *self);
