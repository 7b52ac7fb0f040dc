#pragma once

#include "mw-autosaver.h"
#include "mw-file-watcher.h"
#include "mw-session.h"

struct _MwSession
{
  GObject parent_instance;

  MwDocument *document;
  MwMapFile *map_file;
  MwExportTarget *export_target; /* NULL until the first export to a file */
  MwToolbox *toolbox;
  MwAnalysis *analysis;
  MwUnderlay *underlay;
  MwAutosaver *autosaver;
  MwFileWatcher *watcher;

  MwTabView view;
  GPtrArray *warnings;
  char *warning_text; /* the last value of the property */
  gboolean closed;
  MwSourceFile *conflict; /* what another program has put in the file, or NULL */

  /* This says how the map was generated, and in which step. The recipe is NULL if it was not. */
  struct
  {
    MwRecipe *recipe;
    guint64 seed;
    MwState before, after;
    gboolean is_undone;
  } origin;

  /* This is set while the map is a maze in the book of another session. */
  struct
  {
    MwSession *session;
    int number;
    guint gesture;
    GObject *reload_holder;
  } book;
  MwSession *open_maze; /* the session for a maze of this book, or NULL; not owned */

  MwJob *edit_job; /* set while a long edit runs */

  /* The task is set while the session saves. */
  GTask *save_task;
  gboolean save_waits; /* for the long edit, or for the file to be released */
  guint file_holds;
};

/* Call this after a change to any part of the state of the tab. Returns whether it differs. */
gboolean mw_session_update_tab_state (MwSession *self);
void mw_session_start_watching (MwSession *self);
void mw_session_set_conflict (MwSession *self, MwSourceFile *source_file);
/* Returns whether a long edit runs, either here or in the open maze of this book. */
gboolean mw_session_awaits_edit (MwSession *self);
/* Ends the tie between the session for a maze and its book, if there is one. */
void mw_session_leave_book (MwSession *self);
/* Starts a save that has been waiting, if there is one. */
void mw_session_resume_save (MwSession *self);
