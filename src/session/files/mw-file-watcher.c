#include "mw-file-watcher.h"

#include "mw-file.h"
#include "mw-job.h"
#include "mw-object.h"

/* This is long enough for a program that deletes the file and then writes it anew. */
#define SETTLE_MILLISECONDS 250

struct _MwFileWatcher
{
  GObject parent_instance;

  MwMapFile *map_file;
  GFileMonitor *monitor;
  guint timer;
  MwJob *job;
  int pauses;

  GBytes *reported; /* the changed content that has been reported already, or NULL */
  gboolean unreadable;
};

G_DEFINE_FINAL_TYPE (MwFileWatcher, mw_file_watcher, G_TYPE_OBJECT)

typedef struct
{
  MwMapFile *map_file;
  GBytes *reported, *found;
  MwSourceFile *source_file; /* NULL unless there is a change to report */
} Check;

static void
check_clear (gpointer data)
{
  Check *check = data;

  mw_map_file_unref (check->map_file);
  g_clear_pointer (&check->reported, g_bytes_unref);
  g_clear_pointer (&check->found, g_bytes_unref);
  g_clear_pointer (&check->source_file, mw_source_file_unref);
}

static gboolean
same_bytes (GBytes *a, GBytes *b)
{
  return b != NULL && g_bytes_equal (a, b);
}

static gboolean
read_file (gpointer data, MwProgress *progress, GError **error)
{
  Check *check = data;
  g_autofree char *name = g_file_get_basename (check->map_file->file);

  check->found = mw_file_read (check->map_file->file, progress, error);
  if (check->found == NULL)
    return FALSE;
  if (same_bytes (check->found, check->map_file->on_disk)
      || same_bytes (check->found, check->reported))
    return TRUE;

  MwReading reading = mw_source_file_get_reading (check->map_file->target.source_file, name);

  check->source_file = mw_source_file_import (check->found, &reading, progress, error);
  return check->source_file != NULL;
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  MwFileWatcher *self = owner;
  Check *check = data;
  gboolean was_unreadable = self->unreadable;

  self->unreadable = check->found == NULL;
  /* Once the file is back as it was, the same change must be reported again. */
  if (error == NULL && same_bytes (check->found, check->map_file->on_disk))
    g_clear_pointer (&self->reported, g_bytes_unref);
  if ((error == NULL && check->source_file == NULL) || (self->unreadable && was_unreadable))
    return;

  g_clear_pointer (&self->reported, g_bytes_unref);
  self->reported = g_steal_pointer (&check->found);

  if (error == NULL)
    g_signal_emit_by_name (self, "changed", check->source_file);
  else
    g_signal_emit_by_name (self, "broken", error);
}

static gboolean
start_check (gpointer data)
{
  MwFileWatcher *self = data;
  Check check = { mw_map_file_ref (self->map_file),
                  self->reported != NULL ? g_bytes_ref (self->reported) : NULL };

  self->timer = 0;
  mw_job_start (self, &(MwJobSpec){ read_file, on_checked, check_clear, &check, sizeof check,
                                    .slot = &self->job });
  return G_SOURCE_REMOVE;
}

static void
check_soon (MwFileWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->job, mw_job_drop);

  if (self->monitor != NULL && self->pauses == 0)
    self->timer = g_timeout_add (SETTLE_MILLISECONDS, start_check, self);
}

static void
stop (MwFileWatcher *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);

  g_clear_object (&self->monitor);
  g_clear_pointer (&self->reported, g_bytes_unref);
  self->unreadable = FALSE;
  check_soon (self);
}

static void
mw_file_watcher_dispose (GObject *object)
{
  MwFileWatcher *self = MW_FILE_WATCHER (object);

  stop (self);
  g_clear_pointer (&self->map_file, mw_map_file_unref);

  G_OBJECT_CLASS (mw_file_watcher_parent_class)->dispose (object);
}

static void
mw_file_watcher_class_init (MwFileWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_file_watcher_dispose;

  mw_class_add_signal (klass, "changed", G_TYPE_POINTER);
  mw_class_add_signal (klass, "broken", G_TYPE_POINTER);
}

static void
mw_file_watcher_init (MwFileWatcher *self)
{
}

void
mw_file_watcher_set_map_file (MwFileWatcher *self, MwMapFile *map_file)
{
  stop (self);
  mw_map_file_set (&self->map_file, map_file);
  if (map_file->real_file == NULL)
    return;

  self->monitor = g_file_monitor_file (map_file->real_file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    mw_follow (self->monitor, "changed", check_soon, self);

  /* The file may have changed before the monitor was there. */
  check_soon (self);
}

void
mw_file_watcher_pause (MwFileWatcher *self)
{
  self->pauses++;
  check_soon (self);
}

void
mw_file_watcher_resume (MwFileWatcher *self)
{
  g_return_if_fail (self->pauses > 0);

  self->pauses--;
  check_soon (self);
}
