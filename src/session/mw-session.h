#pragma once

#include "mw-analysis.h"
#include "mw-book.h"
#include "mw-campaign-change.h"
#include "mw-draft.h"
#include "mw-recipe.h"
#include "mw-tab-state.h"
#include "mw-toolbox.h"
#include "mw-underlay.h"

/* A session is one open map with its file, tools, analysis, underlay, draft and file watcher. It
 * never asks the user anything; where that is needed, it fails or sets a property.
 *
 * Properties:
 *   title, file, origin, modified: see the getters.
 *   warnings: the warnings about the file as one text, or NULL.
 *   busy: it is saving, or a long edit runs in it or in the open maze of its book.
 *   editing: it is running a long edit, and takes no other.
 *   conflict: another program has changed the file, and there are changes here too.
 * Signals:
 *   show-area (const MwRect *): views should scroll these cells into sight.
 *   tab-state-changed (): mw_session_dup_tab_state() gives something else now.
 *   saved-file-changed (): mw_session_get_map_file() does, as after a save or a reload.
 */
#define MW_TYPE_SESSION (mw_session_get_type ())
G_DECLARE_FINAL_TYPE (MwSession, mw_session, MW, SESSION, GObject)

/* Takes @map, which counts as saved. */
MwSession *mw_session_new (MwMap *map, MwMapFile *map_file);
/* Takes the map of @draft, whose file is replaced by the session's own drafts. */
MwSession *mw_session_new_from_draft (MwDraft *draft);
/* Gives up unsaved changes and their draft. Whoever still holds the session may go on using it, to
 * no effect. */
void mw_session_close (MwSession *self);
gboolean mw_session_is_closed (MwSession *self);

/* These last as long as the session. */
MwDocument *mw_session_get_document (MwSession *self);
const MwMap *mw_session_get_map (MwSession *self);
MwToolbox *mw_session_get_toolbox (MwSession *self);
MwSelection *mw_session_get_selection (MwSession *self);
MwAnalysis *mw_session_get_analysis (MwSession *self);
MwUnderlay *mw_session_get_underlay (MwSession *self);

/* These last until the next save or reload. */
MwMapFile *mw_session_get_map_file (MwSession *self);
GFile *mw_session_get_file (MwSession *self);
const char *mw_session_get_title (MwSession *self);

gboolean mw_session_is_modified (MwSession *self);
gboolean mw_session_is_busy (MwSession *self);
/* Until the next save, no point of its history counts as saved. */
void mw_session_mark_unsaved (MwSession *self);
/* Replaces the warnings about the file. @warnings may be NULL. */
void mw_session_set_warnings (MwSession *self, const GPtrArray *warnings);
void mw_session_show_area (MwSession *self, MwRect area);
/* Puts the cursor on @cell and brings it into sight. */
void mw_session_reveal_cell (MwSession *self, MwPoint cell);
/* Calls mw_analysis_use_result(), and shows the user any wait. Whatever acts on an analysis
 * result must get it in this way. */
void mw_session_use_analysis_result (MwSession *self, MwAnalysisResultFunc func, gpointer data);
void mw_session_flush_draft (MwSession *self);

/* Records that the map as it is now was generated. Undoing back to @before, which may be
 * MW_NO_STATE, takes that back. */
void mw_session_set_origin (MwSession *self, MwRecipe *recipe, guint64 seed, MwState before);
/* Returns the recipe that generated the map, or NULL. @seed may be NULL. */
const MwRecipe *mw_session_get_origin (MwSession *self, guint64 *seed);

/* Returns the last export to a file, or NULL. It is valid until the next one is set. */
const MwExportTarget *mw_session_get_export_target (MwSession *self);
/* Keeps a copy of @target, which may be NULL. */
void mw_session_set_export_target (MwSession *self, const MwExportTarget *target);

/* The state of its tab. */

MwTabState *mw_session_dup_tab_state (MwSession *self);
/* Call this before the session is added to a workspace. The import choices of @state are not
 * applied here: they decide how the file is read, and come with the map file. */
void mw_session_restore_tab_state (MwSession *self, const MwTabState *state);
/* The window reports the view here, and a new page starts from it. */
MwTabView mw_session_get_view (MwSession *self);
void mw_session_set_view (MwSession *self, MwTabView view);
/* Puts an array of MwSession in the order of their tabs. */
void mw_sessions_sort_by_position (GPtrArray *sessions);

/* Editing. */

/* Takes @edit and makes it one step. A cheap edit is done when this returns; any other runs on a
 * snapshot in a thread. The user is notified of a failure. */
void mw_session_edit (MwSession *self, MwEdit *edit);
/* Does the same, and calls @done if and when the edit has been committed. */
typedef void (*MwEditedFunc) (const MwEdit *edit);
void mw_session_edit_full (MwSession *self, MwEdit *edit, MwEditedFunc done);
gboolean mw_session_is_editing (MwSession *self);
/* Takes effect at once. Returns whether there was a long edit. */
gboolean mw_session_cancel_edit (MwSession *self);

/* Books. */

/* Opens a transaction on the book, as mw_document_continue() does, or returns NULL during a long
 * edit. The second function commits it under @name. */
MwBook *mw_session_begin_book_step (MwSession *self, guint gesture);
void mw_session_end_book_step (MwSession *self, const char *name);
/* Returns a session for maze @number, which has neither a file nor drafts. Until it is closed, the
 * book follows each of its changes, all as one step. */
MwSession *mw_session_open_book_maze (MwSession *self, int number);

/* Saving. */

typedef enum
{
  MW_SAVE_DESPITE_LOSS = 1 << 0,
  MW_SAVE_DESPITE_CONFLICT = 1 << 1, /* The user has agreed to replace whatever the file holds. */
  MW_SAVE_NAMED = 1 << 2 /* The user named the file. Without this, another file must not exist. */
} MwSaveFlags;

/* Saves the map as it is once any long edit has ended; later edits stay unsaved. Afterwards @file
 * and @target are the session's own. The format must read this kind of map. */
void mw_session_save_async (MwSession *self, GFile *file, const MwTarget *target, MwSaveFlags flags,
                            GAsyncReadyCallback callback, gpointer data);
/* MW_ERROR_LOSSY, whose message lists the losses, G_IO_ERROR_WRONG_ETAG and G_IO_ERROR_EXISTS are
 * for the user to decide. Nothing was written then. */
gboolean mw_session_save_finish (MwSession *self, GAsyncResult *result, GError **error);
gboolean mw_session_is_saving (MwSession *self);
/* This makes the session forget its warnings and any conflict. */
void mw_session_set_map_file (MwSession *self, MwMapFile *map_file);
/* Makes the session untitled and unsaved, because its file is gone or is now another session's. */
void mw_session_give_up_file (MwSession *self);

/* Changes by other programs. Without changes here, the file is reloaded as a step. */

gboolean mw_session_has_conflict (MwSession *self);
/* These end the conflict, if there still is one. */
void mw_session_reload (MwSession *self);
void mw_session_keep_changes (MwSession *self);
/* Such changes wait until @holder, a GObject that relies on the map as it is, is disposed. */
void mw_session_hold_reloads (MwSession *self, gpointer holder);

/* Changes to a campaign. */

/* Returns whether the map is a level with a file, which is what a campaign consists of. */
gboolean mw_session_has_level_file (MwSession *self);
/* Until the file is released, the session neither saves nor watches it. Holds add up. */
void mw_session_hold_file (MwSession *self);
void mw_session_release_file (MwSession *self);
/* Adopts the link and the name that @change has given to @level. That is no step in the history,
 * and edits that were unsaved stay so. */
void mw_session_follow_campaign_change (MwSession *self, const MwCampaignChange *change,
                                        MwCampaignChange *inverse, const MwOpenLevel *level);
