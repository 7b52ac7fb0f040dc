/* Reloads a session's file, or reports a conflict, when another program changes it. */

#include "mw-session-private.h"

#include "mw-object.h"

#include <glib/gi18n.h>

void
mw_session_set_conflict (MwSession *self, MwSourceFile *source_file)
{
  g_autoptr (MwSourceFile) old = self->conflict;

  self->conflict = source_file != NULL ? mw_source_file_ref (source_file) : NULL;
  if ((old == NULL) != (source_file == NULL))
    g_object_notify (G_OBJECT (self), "conflict");
}

static void
load (MwSession *self, MwSourceFile *source_file)
{
  g_autoptr (MwMapFile) map_file =
      mw_map_file_new (self->map_file->file, self->map_file->real_file, source_file->bytes,
                       &(MwTarget){ source_file->format, NULL, source_file });

  mw_toolbox_release (self->toolbox);
  mw_session_cancel_edit (self);

  MwState before = mw_document_get_state (self->document);

  mw_document_replace (self->document, mw_map_copy (source_file->map));
  if (mw_document_get_state (self->document) != before)
    mw_document_name_step (self->document, _ ("Changed on the Disk"));
  mw_document_set_saved_state (self->document, mw_document_get_state (self->document));
  mw_session_set_map_file (self, map_file);
  mw_session_set_warnings (self, source_file->warnings);
}

/* Warns that the map in the session is now the only copy. @cause may be NULL. */
static void
keep_map (MwSession *self, const char *reason, const GError *cause)
{
  g_autoptr (GPtrArray) warnings = mw_warnings_new ();

  mw_warnings_add (warnings, MW_NOWHERE, "%s", reason);
  if (cause != NULL)
    g_ptr_array_add (warnings, g_error_copy (cause));

  mw_session_set_conflict (self, NULL);
  mw_session_set_warnings (self, warnings);
  mw_session_mark_unsaved (self);
}

/* @cause is NULL if the file now holds another kind of map. */
static void
on_file_broken (MwSession *self, const GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    keep_map (self, _ ("The file has been deleted or moved; save to keep this map"), NULL);
  else
    keep_map (self, _ ("Another program has changed the file, and it can no longer be loaded here"),
              cause);
}

static void
on_file_changed (MwSession *self, MwSourceFile *source_file)
{
  if (!mw_map_can_replace (source_file->map, mw_session_get_map (self)))
    on_file_broken (self, NULL);
  else if (mw_session_is_modified (self) || mw_document_is_editing (self->document))
    mw_session_set_conflict (self, source_file);
  else
    load (self, source_file);
}

void
mw_session_start_watching (MwSession *self)
{
  self->watcher = g_object_new (MW_TYPE_FILE_WATCHER, NULL);
  mw_file_watcher_set_map_file (self->watcher, self->map_file);

  mw_follow (self->watcher, "changed", on_file_changed, self);
  mw_follow (self->watcher, "broken", on_file_broken, self);
}

gboolean
mw_session_has_conflict (MwSession *self)
{
  return self->conflict != NULL;
}

void
mw_session_reload (MwSession *self)
{
  if (self->conflict != NULL)
    load (self, self->conflict);
}

void
mw_session_keep_changes (MwSession *self)
{
  if (self->conflict != NULL)
    mw_session_mark_unsaved (self);

  mw_session_set_conflict (self, NULL);
}

static void
on_holder_disposed (gpointer watcher, GObject *holder)
{
  mw_file_watcher_resume (watcher);
  g_object_unref (watcher);
}

void
mw_session_hold_reloads (MwSession *self, gpointer holder)
{
  mw_file_watcher_pause (self->watcher);
  g_object_weak_ref (holder, on_holder_disposed, g_object_ref (self->watcher));
}
