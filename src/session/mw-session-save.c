#include "mw-session-private.h"

#include "mw-file.h"

#include <glib/gi18n.h>

typedef struct
{
  MwMapFile *wanted; /* the file and the target */
  MwSaveFlags flags;

  MwMapFile *before;
  MwMap *snapshot;
  MwState state;

  gboolean is_own_file;
  MwMapFile *after; /* NULL if the file is a map of another kind */
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  mw_map_file_unref (saving->wanted);
  g_clear_pointer (&saving->before, mw_map_file_unref);
  g_clear_pointer (&saving->snapshot, mw_map_free);
  g_clear_pointer (&saving->after, mw_map_file_unref);
  g_free (saving);
}

/* The user may not know of a change to the session's own file, so naming that is not enough. */
static MwReplace
get_right_to_replace (const Saving *saving)
{
  if (saving->flags & MW_SAVE_DESPITE_CONFLICT)
    return MW_REPLACE_NAMED;
  if (saving->is_own_file)
    return MW_REPLACE_IF_HOLDS (saving->before->on_disk);

  return saving->flags & MW_SAVE_NAMED ? MW_REPLACE_NAMED : MW_REPLACE_NOTHING;
}

static gboolean
encode_and_write (gpointer data, MwProgress *progress, GError **error)
{
  Saving *saving = data;
  const MwMapFile *wanted = saving->wanted;
  g_autoptr (GPtrArray) losses = mw_warnings_new ();
  g_autofree char *name = g_file_get_basename (wanted->file);
  g_autoptr (MwOptions) choices = mw_options_new (wanted->target.format->read_options);
  const MwTarget target = { wanted->target.format, wanted->target.options,
                            wanted->target.source_file, name, choices };
  g_autoptr (GBytes) bytes = mw_encode (saving->snapshot, &target, losses, progress, error);

  if (bytes == NULL)
    return FALSE;

  if (losses->len > 0 && !(saving->flags & MW_SAVE_DESPITE_LOSS))
    {
      g_autofree char *list = mw_warnings_join (losses);

      return mw_fail (error, MW_ERROR_LOSSY, "%s", list);
    }

  saving->is_own_file = mw_file_is_same (wanted->file, saving->before->file);
  if (!mw_file_write (wanted->file, get_right_to_replace (saving),
                      &(MwContent){ bytes, .is_durable = TRUE }, progress, error))
    return FALSE;

  saving->after = mw_map_file_new_saved (wanted, saving->snapshot, bytes, choices, losses->len > 0);

  return TRUE;
}

/* The exported file belongs to the map under its old name. The format and options stay useful. */
static void
forget_exported_file (MwSession *self)
{
  if (self->export_target != NULL)
    mw_session_set_export_target (
        self, &(MwExportTarget){ NULL, self->export_target->format, self->export_target->options });
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  MwSession *self = owner;
  const Saving *saving = data;
  g_autoptr (GTask) task = g_steal_pointer (&self->save_task);

  if (saving->after != NULL)
    {
      if (!saving->is_own_file)
        forget_exported_file (self);
      mw_document_set_saved_state (self->document, saving->state);
      mw_session_set_map_file (self, saving->after);
    }

  mw_file_watcher_resume (self->watcher);

  if (error != NULL)
    g_task_return_error (task, g_error_copy (error));
  else
    g_task_return_boolean (task, TRUE);

  g_object_notify (G_OBJECT (self), "busy");
}

/* While the save waited, a campaign change may have rewritten, moved or removed the file. Returns
 * FALSE if the file is gone. */
static gboolean
follow_own_file (MwSession *self, Saving *saving)
{
  const MwMapFile *old = saving->before, *current = self->map_file;
  MwTarget target = saving->wanted->target;

  if (old == current || old->file == NULL || !g_file_equal (old->file, saving->wanted->file))
    return TRUE;
  if (current->file == NULL)
    return FALSE;

  if (target.source_file == old->target.source_file)
    target.source_file = current->target.source_file;

  g_autoptr (MwMapFile) wanted = mw_map_file_new (current->file, NULL, NULL, &target);

  mw_map_file_set (&saving->wanted, wanted);
  return TRUE;
}

void
mw_session_resume_save (MwSession *self)
{
  if (!self->save_waits || mw_session_awaits_edit (self) || self->file_holds > 0)
    return;

  Saving *saving = g_task_get_task_data (self->save_task);

  self->save_waits = FALSE;
  if (!follow_own_file (self, saving))
    {
      g_autoptr (GError) cancelled =
          g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED));

      on_written (self, saving, cancelled);
      return;
    }

  mw_map_file_set (&saving->before, self->map_file);
  saving->snapshot = mw_map_copy (mw_session_get_map (self));
  saving->state = mw_document_get_state (self->document);

  g_autofree char *label = g_strdup_printf (_ ("Saving “%s”"), saving->wanted->title);

  mw_job_start (self, &(MwJobSpec){ encode_and_write, on_written, .data = saving, .label = label,
                                    .writes_files = TRUE });
}

void
mw_session_save_async (MwSession *self, GFile *file, const MwTarget *target, MwSaveFlags flags,
                       GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (MW_IS_SESSION (self) && G_IS_FILE (file) && !target->format->is_export);
  g_return_if_fail (mw_format_reads (target->format, mw_session_get_map (self)->kind));

  if (self->closed || mw_session_is_saving (self))
    {
      g_task_report_new_error (self, callback, data, NULL, G_IO_ERROR,
                               self->closed ? G_IO_ERROR_CANCELLED : G_IO_ERROR_BUSY, "%s",
                               g_strerror (EBUSY));
      return;
    }

  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ mw_map_file_new (file, NULL, NULL, target), flags,
                      mw_map_file_ref (self->map_file) };
  mw_toolbox_release (self->toolbox);
  if (self->open_maze != NULL)
    mw_toolbox_release (self->open_maze->toolbox);
  self->save_task = g_task_new (self, NULL, callback, data);
  self->save_waits = TRUE;
  g_task_set_task_data (self->save_task, saving, saving_free);

  mw_file_watcher_pause (self->watcher);
  mw_session_resume_save (self);
  g_object_notify (G_OBJECT (self), "busy");
}

gboolean
mw_session_save_finish (MwSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
mw_session_is_saving (MwSession *self)
{
  return self->save_task != NULL;
}

void
mw_session_give_up_file (MwSession *self)
{
  g_autofree char *title = g_strdup_printf (_ ("Copy of %s"), self->map_file->title);
  g_autoptr (MwMapFile) untitled = mw_map_file_new_untitled (title, &self->map_file->target);

  mw_session_mark_unsaved (self);
  mw_session_set_map_file (self, untitled);
}
