/* Opens files for a workspace in the background, one after another. */

#include "mw-workspace-private.h"

#include "mw-file.h"
#include "mw-maps-folder.h"
#include "mw-scratch.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  gboolean is_restored; /* it is a tab of an earlier run, which the user has not just asked for */
  gboolean is_piped;    /* it is a scratch file with piped input */
  /* These are the import choices of a remembered tab, or NULL. */
  const MwFormat *format;
  MwOptions *options;

  GFile *real_file;          /* see MwMapFile */
  GFile *maps_folder;        /* NULL unless the file is a folder */
  MwSourceFile *source_file; /* NULL if the file could not be read at all */
  MwMap *map;                /* a copy of the source file's map */
} Opening;

static void open_next (MwWorkspace *self);

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_clear_object (&opening->real_file);
  g_clear_object (&opening->maps_folder);
  g_clear_pointer (&opening->options, mw_options_free);
  g_clear_pointer (&opening->source_file, mw_source_file_unref);
  g_clear_pointer (&opening->map, mw_map_free);
  g_free (opening);
}

static gboolean
load (gpointer data, MwProgress *progress, GError **error)
{
  Opening *opening = data;

  opening->real_file = mw_map_file_resolve (opening->file);
  /* A pipe or a device does not hold what it gave last time, and reading it might never end. */
  if (opening->is_restored && opening->real_file == NULL)
    return TRUE;

  g_autoptr (GBytes) bytes = mw_file_read (opening->file, progress, error);
  g_autofree char *name = opening->is_piped ? NULL : g_file_get_basename (opening->file);
  const MwReading reading = { name, opening->format, opening->options };

  if (opening->is_piped)
    mw_scratch_remove (opening->file);
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    opening->maps_folder = mw_maps_folder_enter (opening->file);
  if (bytes == NULL)
    return FALSE;

  opening->source_file = mw_source_file_try_read (bytes, &reading, progress, error);
  if (opening->source_file->map != NULL)
    opening->map = mw_map_copy (opening->source_file->map);

  return opening->map != NULL;
}

/* Returns whether the file is open already. */
static gboolean
raise_file (MwWorkspace *self, const Opening *opening)
{
  MwSession *session = mw_workspace_find_file (self, opening->file, opening->real_file, NULL);

  if (session == NULL)
    return FALSE;

  mw_workspace_forget_pending_tab (self, opening->file);
  if (!opening->is_restored)
    {
      g_clear_weak_pointer (&self->to_raise);
      mw_workspace_raise (self, session);
    }

  return TRUE;
}

void
mw_workspace_add_read (MwWorkspace *self, MwMap *map, MwSourceFile *source_file, GFile *file,
                       GFile *real_file)
{
  if (file == NULL || source_file->format->is_export)
    {
      mw_workspace_forget_pending_tab (self, file);
      mw_workspace_add_untitled (self, map, source_file, file == NULL);
      return;
    }

  const MwTabState *pending = mw_workspace_find_pending_tab (self, file);
  g_autoptr (MwMapFile) map_file = mw_map_file_new (
      file, real_file, source_file->bytes, &(MwTarget){ source_file->format, NULL, source_file });
  g_autoptr (MwSession) session = mw_session_new (map, map_file);

  if (pending != NULL)
    mw_session_restore_tab_state (session, pending);
  mw_session_set_warnings (session, source_file->warnings);
  mw_workspace_add (self, session);
}

static void
report_failure (MwWorkspace *self, const Opening *opening, const GError *error)
{
  GFile *file = opening->maps_folder != NULL ? opening->maps_folder : opening->file;
  gboolean was_read = opening->source_file != NULL && !mw_is_cancelled (error);

  if (opening->is_restored)
    {
      mw_workspace_record_failed_tab (self, opening->file, !was_read);
      return;
    }

  /* The remembered import choices no longer fit, so they must not decide the next try. */
  if (was_read)
    mw_workspace_forget_pending_tab (self, opening->file);
  if (!mw_is_cancelled (error))
    g_signal_emit_by_name (
        self, "open-failed",
        &(MwOpenFailure){ opening->is_piped ? NULL : file, error, opening->source_file });
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  MwWorkspace *self = owner;
  Opening *opening = data;
  guint count = self->sessions->len;

  /* The file may be open under another name, or a draft or a save may have brought it in. */
  self->adds_quietly = opening->is_restored || self->files_to_open.length > 0;
  if (!mw_is_cancelled (error) && raise_file (self, opening))
    error = NULL;
  else if (error == NULL && opening->map == NULL)
    mw_workspace_forget_pending_tab (self, opening->file);
  else if (error == NULL)
    mw_workspace_add_read (self, g_steal_pointer (&opening->map), opening->source_file,
                           opening->is_piped ? NULL : opening->file, opening->real_file);
  self->adds_quietly = FALSE;

  /* Of several files only the last is shown, since the window takes long to make a page. */
  if (error == NULL && !opening->is_restored && self->sessions->len > count)
    g_set_weak_pointer (&self->to_raise,
                        self->files_to_open.length > 0 ? self->sessions->pdata[count] : NULL);
  else if (self->to_raise != NULL && self->files_to_open.length == 0)
    {
      if (error != NULL)
        mw_workspace_raise (self, self->to_raise);
      g_clear_weak_pointer (&self->to_raise);
    }

  g_clear_object (&self->opening);
  if (error != NULL)
    report_failure (self, opening, error);

  open_next (self);
  if (self->opening == NULL)
    g_object_notify (G_OBJECT (self), "opening");
}

static void
open_next (MwWorkspace *self)
{
  while (self->opening == NULL && self->files_to_open.length > 0)
    {
      Opening *opening = g_queue_pop_head (&self->files_to_open);

      if (raise_file (self, opening))
        {
          opening_free (opening);
          continue;
        }

      const MwTabState *pending = mw_workspace_find_pending_tab (self, opening->file);
      g_autofree char *name = mw_file_get_display_name (opening->file);
      g_autofree char *label = g_strdup_printf (_ ("Opening “%s”"), name);

      if (pending != NULL && pending->import_format != NULL)
        {
          opening->format = pending->import_format;
          opening->options = mw_options_copy (pending->import_options);
        }

      self->opening = g_object_ref (
          mw_job_start (self, &(MwJobSpec){ load, on_loaded, opening_free, opening,
                                            .label = opening->is_piped ? _ ("Opening") : label }));
      g_object_notify (G_OBJECT (self), "opening");
    }

  if (self->opening == NULL)
    mw_workspace_report_failed_tabs (self);
}

static void
enqueue (MwWorkspace *self, Opening opening)
{
  g_object_ref (opening.file);
  g_queue_push_tail (&self->files_to_open, g_memdup2 (&opening, sizeof opening));
  open_next (self);
}

void
mw_workspace_open (MwWorkspace *self, GFile *file)
{
  g_return_if_fail (MW_IS_WORKSPACE (self) && G_IS_FILE (file));

  enqueue (self, (Opening){ file });
}

void
mw_workspace_open_piped (MwWorkspace *self, GFile *file)
{
  enqueue (self, (Opening){ file, .is_piped = TRUE });
}

void
mw_workspace_reopen (MwWorkspace *self, GFile *file)
{
  enqueue (self, (Opening){ file, .is_restored = TRUE });
}

void
mw_workspace_stop_opening (MwWorkspace *self)
{
  g_clear_weak_pointer (&self->to_raise);
  g_queue_clear_full (&self->files_to_open, opening_free);
  g_clear_object (&self->opening);
}
