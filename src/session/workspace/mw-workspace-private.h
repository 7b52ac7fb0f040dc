#pragma once

#include "mw-workspace.h"

struct _MwWorkspace
{
  GObject parent_instance;

  GPtrArray *sessions;

  GQueue files_to_open;
  MwJob *opening;
  gboolean adds_quietly; /* a session that is added now is not raised */
  MwSession *to_raise;   /* weak; it is raised if the last of several files fails to open */

  GPtrArray *pending_tabs; /* of MwTabState: those of an earlier run that are not open */
  /* These collect the names of such tabs that did not open, until all have been tried. */
  GString *missing_names, *unreadable_names;
  char *stored_underlays; /* the names of the copies that were last stored; NULL at first */
};

/* Opens a file of an earlier run in the background. Its tab is not raised. */
void mw_workspace_reopen (MwWorkspace *self, GFile *file);
void mw_workspace_stop_opening (MwWorkspace *self);

/* Returns NULL unless a remembered tab is waiting for @file, which may be NULL. */
MwTabState *mw_workspace_find_pending_tab (MwWorkspace *self, GFile *file);
void mw_workspace_forget_pending_tab (MwWorkspace *self, GFile *file);
/* Records that @file could not be reopened. If it @is_missing, the next start tries it again. */
void mw_workspace_record_failed_tab (MwWorkspace *self, GFile *file, gboolean is_missing);
/* Notifies the user of the tabs that have failed since the last call, if any have. */
void mw_workspace_report_failed_tabs (MwWorkspace *self);
