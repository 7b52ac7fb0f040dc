#pragma once

#include "mw-journal.h"

#include <glib-object.h>

/* A document is a map with its undo history.
 *
 * Signals:
 *   changed (const MwChange *): The map has changed. Whatever shows or analyzes it listens to this.
 *   history-changed (): The steps have changed, or the state that counts as saved.
 */
#define MW_TYPE_DOCUMENT (mw_document_get_type ())
G_DECLARE_FINAL_TYPE (MwDocument, mw_document, MW, DOCUMENT, GObject)

typedef enum
{
  MW_UNDO,
  MW_REDO,
  MW_N_DIRECTIONS
} MwDirection;

/* Identifies one point in a document's history. MW_NO_STATE identifies none. */
typedef guint64 MwState;
#define MW_NO_STATE 0

/* Returns a number that is larger than any before it. States and the times of steps both come from
 * this clock, so that the actions in different histories can be put in order. */
guint64 mw_history_clock_tick (void);

/* A document uses these to keep the context of an edit, such as the selection, with each step. It
 * never looks into a context. */
typedef struct
{
  gpointer (*capture) (gpointer owner);
  void (*restore) (gpointer owner, gconstpointer context);
  /* Returns the number of bytes that @context does not share with @earlier, which may be NULL. */
  gsize (*measure) (gconstpointer context, gconstpointer earlier);
  GDestroyNotify free;
} MwContextFuncs;

/* Takes ownership of @map. */
MwDocument *mw_document_new (MwMap *map);
/* No other document of this process has the same number. */
guint64 mw_document_get_id (MwDocument *self);
/* The pointer lasts as long as the document. */
const MwMap *mw_document_get_map (MwDocument *self);

/* From now on, Undo restores the context from before a step, and Redo the one from after it. The
 * owner calls this again with NULL for @owner before it goes away. */
void mw_document_set_context_owner (MwDocument *self, const MwContextFuncs *funcs, gpointer owner);
/* Makes the current context the one that Redo restores for the step that was just committed. */
void mw_document_update_context (MwDocument *self);

/* Opens a transaction, the only way to change the map. Commit or cancel it. */
MwMap *mw_document_begin (MwDocument *self);
/* Does the same, but reopens the last step if it had this @gesture, so that a drag is one step. A
 * step that was saved, or that has undone steps after it, is never reopened. */
MwMap *mw_document_continue (MwDocument *self, guint gesture);
guint mw_document_new_gesture (MwDocument *self);
gboolean mw_document_is_editing (MwDocument *self);

/* Emits "changed" for what the open transaction has changed so far. */
void mw_document_flush (MwDocument *self);
/* Takes back the open transaction's changes, and leaves it open. */
void mw_document_rewind (MwDocument *self);
/* Returns whether anything changed. If not, there is no step. If the edit would make the map's file
 * be misread, the step also corrects that, and the user is notified. */
gboolean mw_document_commit (MwDocument *self);
void mw_document_cancel (MwDocument *self);

/* Commits one step that makes the map equal to @map, and takes ownership of @map. */
void mw_document_replace (MwDocument *self, MwMap *map);

void mw_document_undo (MwDocument *self);
void mw_document_redo (MwDocument *self);
/* Returns when the step that is next in @direction was last done or undone, or 0 without one. */
guint64 mw_document_get_step_time (MwDocument *self, MwDirection direction);
/* Returns when the last new step was committed, or 0 if none has been. */
guint64 mw_document_get_edit_time (MwDocument *self);
/* Sets the name of the newest step in the history list. */
void mw_document_name_step (MwDocument *self, const char *name);
/* Returns those names, which may be NULL, oldest first. The first @done steps are not undone. */
GPtrArray *mw_document_list_steps (MwDocument *self, guint *done);
/* Undoes or redoes until @done steps are done, and emits "changed" once. */
void mw_document_go_to_step (MwDocument *self, guint done);
/* The oldest steps are forgotten beyond this many bytes; the newest is always kept. */
void mw_document_set_history_budget (MwDocument *self, gsize bytes);

/* Lets @func change the properties that the map has in each state of its history, from the oldest
 * to the newest. This makes no step, and Undo does not take it back. If a transaction is open, its
 * result so far follows the current state, as MW_NO_STATE. */
typedef void (*MwAmendFunc) (MwState state, MwProperties *properties, gpointer data);
void mw_document_amend_history (MwDocument *self, MwAmendFunc func, gpointer data);

MwState mw_document_get_state (MwDocument *self);
MwState mw_document_get_saved_state (MwDocument *self);
void mw_document_set_saved_state (MwDocument *self, MwState state);
gboolean mw_document_is_modified (MwDocument *self);
