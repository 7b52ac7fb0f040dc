#pragma once

#include "mw-journal.h"

#include <glib-object.h>

/* A map with its history.
 *
 * Signals:
 *   changed (const MwChange *): the map differs. Everything that follows a map hangs on this.
 *   history-changed (): what can be undone, or whether it is saved, differs.
 *   adjusted (const char *): an edit was extended so that its file reads right; the text says how.
 */
#define MW_TYPE_DOCUMENT (mw_document_get_type ())
G_DECLARE_FINAL_TYPE (MwDocument, mw_document, MW, DOCUMENT, GObject)

/* Names one point in a document's history. No point is MW_NO_STATE. */
typedef guint64 MwState;
#define MW_NO_STATE 0

/* Takes @map. */
MwDocument *mw_document_new (MwMap *map);
/* The pointer lasts as long as the document. */
const MwMap *mw_document_get_map (MwDocument *self);

/* Opens a transaction, the only way to change the map. Commit or cancel it. */
MwMap *mw_document_begin (MwDocument *self);
/* The same, but carries on the last step if it had this @gesture, so that a drag is one step. A
 * step that was saved, or that has undone ones after it, is never carried on. */
MwMap *mw_document_continue (MwDocument *self, guint gesture);
guint mw_document_new_gesture (MwDocument *self);
gboolean mw_document_is_editing (MwDocument *self);

/* Announces what the open transaction has changed so far. */
void mw_document_flush (MwDocument *self);
/* Takes back the open transaction's changes, and leaves it open. */
void mw_document_rewind (MwDocument *self);
/* Returns whether anything changed. If not, there is no step. */
gboolean mw_document_commit (MwDocument *self);
void mw_document_cancel (MwDocument *self);

/* One step that makes the map exactly @map, which it takes. */
void mw_document_replace (MwDocument *self, MwMap *map);

gboolean mw_document_can_undo (MwDocument *self);
gboolean mw_document_can_redo (MwDocument *self);
void mw_document_undo (MwDocument *self);
void mw_document_redo (MwDocument *self);
/* What the newest step is to be called in a list of them. */
void mw_document_name_step (MwDocument *self, const char *name);
/* Those names, each perhaps NULL, from the oldest. The first @done are not undone. */
GPtrArray *mw_document_list_steps (MwDocument *self, guint *done);
/* Undoes or redoes until so many are, as one change. */
void mw_document_travel (MwDocument *self, guint done);
/* The oldest steps are forgotten beyond this many bytes; the newest is always kept. */
void mw_document_set_history_budget (MwDocument *self, gsize bytes);

MwState mw_document_get_state (MwDocument *self);
void mw_document_set_saved_state (MwDocument *self, MwState state);
gboolean mw_document_is_modified (MwDocument *self);
