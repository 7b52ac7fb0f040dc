#include "mw-removed-tab.h"

struct _MwRemovedTab
{
  MwSession *session;
  GFile *file;
  gboolean is_detached;

  /* An untitled copy had these before it gave up its file. */
  MwMapFile *map_file;
  MwState saved_state;
};

MwRemovedTab *
mw_removed_tab_new (MwWorkspace *workspace, MwSession *session, GFile *file)
{
  MwRemovedTab *tab = g_new (MwRemovedTab, 1);

  mw_toolbox_release (mw_session_get_toolbox (session));
  *tab = (MwRemovedTab){
    .session = g_object_ref (session),
    .file = g_object_ref (file),
    .is_detached = !mw_session_is_modified (session) && !mw_session_is_busy (session),
    .map_file = mw_map_file_ref (mw_session_get_map_file (session)),
    .saved_state = mw_document_get_saved_state (mw_session_get_document (session)),
  };

  if (tab->is_detached)
    {
      mw_session_hold_file (session);
      mw_workspace_detach (workspace, session);
    }
  else
    mw_session_give_up_file (session);

  return tab;
}

void
mw_removed_tab_free (MwRemovedTab *tab)
{
  if (tab->is_detached)
    mw_session_close (tab->session);

  g_object_unref (tab->session);
  g_object_unref (tab->file);
  mw_map_file_unref (tab->map_file);
  g_free (tab);
}

void
mw_removed_tab_bring_back (MwRemovedTab *tab, MwWorkspace *workspace, GPtrArray *new_files)
{
  if (!g_ptr_array_find_with_equal_func (new_files, tab->file, (GEqualFunc) g_file_equal, NULL))
    return;

  if (tab->is_detached)
    {
      tab->is_detached = FALSE;
      mw_session_release_file (tab->session);
      mw_workspace_add (workspace, tab->session);
    }
  else if (!mw_session_is_closed (tab->session) && mw_session_get_file (tab->session) == NULL)
    {
      mw_session_set_map_file (tab->session, tab->map_file);
      mw_document_set_saved_state (mw_session_get_document (tab->session), tab->saved_state);
      mw_workspace_raise (workspace, tab->session);
    }
}
