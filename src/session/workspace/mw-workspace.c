#include "mw-workspace-private.h"

#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

static void
mw_workspace_finalize (GObject *object)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  mw_workspace_stop_opening (self);
  g_ptr_array_unref (self->sessions);
  g_ptr_array_unref (self->pending_tabs);
  g_string_free (self->missing_names, TRUE);
  g_string_free (self->unreadable_names, TRUE);
  g_free (self->stored_underlays);

  G_OBJECT_CLASS (mw_workspace_parent_class)->finalize (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_workspace_finalize;

  mw_class_add_getter (klass, "unsaved", G_TYPE_BOOLEAN, G_CALLBACK (mw_workspace_has_unsaved));
  mw_class_add_getter (klass, "opening", G_TYPE_BOOLEAN, G_CALLBACK (mw_workspace_is_opening));
  mw_class_add_signal (klass, "added", MW_TYPE_SESSION);
  mw_class_add_signal (klass, "removed", MW_TYPE_SESSION);
  mw_class_add_signal (klass, "raised", MW_TYPE_SESSION);
  mw_class_add_signal (klass, "close-requested", MW_TYPE_SESSION);
  mw_class_add_signal (klass, "open-failed", G_TYPE_POINTER);
}

static void
mw_workspace_init (MwWorkspace *self)
{
  self->pending_tabs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_tab_state_free);
  self->missing_names = g_string_new (NULL);
  self->unreadable_names = g_string_new (NULL);
  self->sessions = g_ptr_array_new_with_free_func (g_object_unref);
}

const GPtrArray *
mw_workspace_get_sessions (MwWorkspace *self)
{
  return self->sessions;
}

gboolean
mw_workspace_contains (MwWorkspace *self, MwSession *session)
{
  return g_ptr_array_find (self->sessions, session, NULL);
}

MwSession *
mw_workspace_find_file (MwWorkspace *self, GFile *file, GFile *real_file, MwSession *except)
{
  for (guint i = 0; i < self->sessions->len; i++)
    {
      const MwMapFile *map_file = mw_session_get_map_file (self->sessions->pdata[i]);

      if (self->sessions->pdata[i] != except
          && (mw_map_file_is_at (map_file, file) || mw_map_file_is_at (map_file, real_file)))
        return self->sessions->pdata[i];
    }

  return NULL;
}

gboolean
mw_workspace_has_unsaved (MwWorkspace *self)
{
  for (guint i = 0; i < self->sessions->len; i++)
    if (mw_session_is_modified (self->sessions->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
mw_workspace_is_opening (MwWorkspace *self)
{
  return self->opening != NULL;
}

static void
notify_unsaved (MwWorkspace *self)
{
  g_object_notify (G_OBJECT (self), "unsaved");
}

static void
claim_file (MwWorkspace *self, GParamSpec *unused, MwSession *session)
{
  const MwMapFile *map_file = mw_session_get_map_file (session);
  MwSession *other = mw_workspace_find_file (self, map_file->file, map_file->real_file, session);

  mw_workspace_forget_pending_tab (self, map_file->file);
  if (other == NULL)
    return;

  mw_toolbox_release (mw_session_get_toolbox (other));
  if (!mw_session_is_modified (other) && !mw_session_is_busy (other))
    {
      mw_workspace_close (self, other);
      return;
    }

  mw_session_give_up_file (other);
  mw_notify_user (_ ("The other tab’s changes are kept as “%s”"), mw_session_get_title (other));
}

void
mw_workspace_add (MwWorkspace *self, MwSession *session)
{
  g_return_if_fail (MW_IS_WORKSPACE (self) && MW_IS_SESSION (session));
  g_return_if_fail (!mw_workspace_contains (self, session));

  g_ptr_array_add (self->sessions, g_object_ref (session));
  mw_follow (session, "notify::modified", notify_unsaved, self);
  mw_follow (session, "notify::file", claim_file, self);

  g_signal_emit_by_name (self, "added", session);
  if (!self->adds_quietly)
    mw_workspace_raise (self, session);
  claim_file (self, NULL, session);
  notify_unsaved (self);
}

static gboolean
has_title (MwWorkspace *self, const char *title)
{
  for (guint i = 0; i < self->sessions->len; i++)
    if (g_str_equal (mw_session_get_title (self->sessions->pdata[i]), title))
      return TRUE;

  return FALSE;
}

MwSession *
mw_workspace_add_untitled (MwWorkspace *self, MwMap *map, MwSourceFile *source_file,
                           gboolean unsaved)
{
  const char *untitled = _ (mw_map_get_info (map)->untitled);
  g_autoptr (GString) title = g_string_new (untitled);
  const MwTarget target = source_file != NULL && !source_file->format->is_export
                              ? (MwTarget){ source_file->format, NULL, source_file }
                              : (MwTarget){ mw_format_for_kind (map->kind) };

  for (int number = 2; has_title (self, title->str); number++)
    g_string_printf (title, "%s %d", untitled, number);

  g_autoptr (MwMapFile) map_file = mw_map_file_new_untitled (title->str, &target);
  g_autoptr (MwSession) session = mw_session_new (map, map_file);

  if (unsaved)
    mw_session_mark_unsaved (session);
  if (source_file != NULL)
    mw_session_set_warnings (session, source_file->warnings);

  mw_workspace_add (self, session);
  return session;
}

void
mw_workspace_raise (MwWorkspace *self, MwSession *session)
{
  g_signal_emit_by_name (self, "raised", session);
}

void
mw_workspace_detach (MwWorkspace *self, MwSession *session)
{
  G_GNUC_UNUSED g_autoptr (MwSession) held = g_object_ref (session);

  if (!g_ptr_array_remove (self->sessions, session))
    return;

  g_signal_handlers_disconnect_by_data (session, self);
  g_signal_emit_by_name (self, "removed", session);
  notify_unsaved (self);
}

void
mw_workspace_request_close (MwWorkspace *self, MwSession *session)
{
  g_signal_emit_by_name (self, "close-requested", session);
}

void
mw_workspace_close (MwWorkspace *self, MwSession *session)
{
  if (!mw_workspace_contains (self, session))
    return;

  mw_session_close (session);
  mw_workspace_detach (self, session);
}

void
mw_workspace_flush_drafts (MwWorkspace *self)
{
  for (guint i = 0; i < self->sessions->len; i++)
    mw_session_flush_draft (self->sessions->pdata[i]);
}
