#pragma once

#include "mw-session.h"

/* The workspace is the list of open sessions, of which no two have the same file.
 *
 * Properties:
 *   unsaved: some session is modified.
 *   opening: files are being loaded.
 * Signals:
 *   added (MwSession *), removed (MwSession *): a session can be removed and added again, so
 *     whoever connects to it on "added" must disconnect on "removed".
 *   raised (MwSession *): the session should become the current tab.
 *   close-requested (MwSession *): the user wants it closed, and may have to be asked first.
 *   open-failed (MwOpenFailure *): a file that the user asked for could not be opened.
 */
#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

typedef struct
{
  GFile *file; /* NULL for piped input; for G_IO_ERROR_IS_DIRECTORY, the maps folder to open */
  const GError *error;
  MwSourceFile *attempt; /* how far reading got; NULL if the file could not be read at all */
} MwOpenFailure;

/* Returns an array of MwSession, in the order in which they were added. */
const GPtrArray *mw_workspace_get_sessions (MwWorkspace *self);
gboolean mw_workspace_contains (MwWorkspace *self, MwSession *session);
/* Returns the session, other than @except, that has @file or @real_file (see MwMapFile), or NULL.
 * Any of the three may be NULL. */
MwSession *mw_workspace_find_file (MwWorkspace *self, GFile *file, GFile *real_file,
                                   MwSession *except);
gboolean mw_workspace_has_unsaved (MwWorkspace *self);
gboolean mw_workspace_is_opening (MwWorkspace *self);

/* Adds and raises @session. Another session that has its file, now or after a save, is closed, or
 * becomes untitled if it has changes. */
void mw_workspace_add (MwWorkspace *self, MwSession *session);
/* Takes @map. @source_file, which may be NULL, supplies the style and the warnings. The session is
 * @unsaved if closing it would lose something. */
MwSession *mw_workspace_add_untitled (MwWorkspace *self, MwMap *map, MwSourceFile *source_file,
                                      gboolean unsaved);
/* Takes @map, a copy of the map in @source_file. The session is untitled if @file is NULL or only
 * an export. */
void mw_workspace_add_read (MwWorkspace *self, MwMap *map, MwSourceFile *source_file, GFile *file,
                            GFile *real_file);
/* Loads @file in the background, after those asked for before, or raises it if it is open. */
void mw_workspace_open (MwWorkspace *self, GFile *file);
/* Loads the scratch file @file in the same way, but as an untitled map, and deletes it. */
void mw_workspace_open_piped (MwWorkspace *self, GFile *file);
void mw_workspace_raise (MwWorkspace *self, MwSession *session);
/* Leaves the closing to the window, which asks about unsaved changes. */
void mw_workspace_request_close (MwWorkspace *self, MwSession *session);
/* Closes @session without asking, unless it is closed already; see mw_session_close(). */
void mw_workspace_close (MwWorkspace *self, MwSession *session);
/* Removes @session and its tab without closing it. It keeps its history and the state of its tab,
 * so mw_workspace_add() brings it back at the same position and with the same view. */
void mw_workspace_detach (MwWorkspace *self, MwSession *session);

/* Returns a floating aa{sv} with every tab that has a file, and those of earlier runs that are
 * still pending. */
GVariant *mw_workspace_serialize_tabs (MwWorkspace *self);
/* Brings the copies of pasted underlays in line with that list, in the background. Call this
 * whenever the list is stored. */
void mw_workspace_store_underlays (MwWorkspace *self);
/* Opens the tabs of such a list, or of the a(sdddu) that earlier releases stored, in the
 * background. None is raised, and a failure is only a notification. A tab whose file is missing
 * stays on the list for 30 days. */
void mw_workspace_restore_tabs (MwWorkspace *self, GVariant *tabs);

/* Starts writing every draft that is due. */
void mw_workspace_flush_drafts (MwWorkspace *self);
