/* inotify does not say who opened a file. So a watch keeps the file open, and this program reads it
 * through that descriptor, which causes neither an open nor a close event. */

#include "mw-read-watch.h"

#include "mw-stream.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/inotify.h>
#include <unistd.h>

/* Opening a pipe without O_NONBLOCK would wait for a writer, and could not be cancelled. */
#define OPEN_FLAGS (O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

typedef struct
{
  GSource source;
  int events;
  int file;
  GMutex offset_lock;  /* Only one thread at a time may read the file. */
  gboolean was_opened; /* A read that began before the watch does not count. */
} ReadWatch;

/* While a thread holds this for reading, no watch begins or ends. */
static GRWLock watches_lock;
static GSList *watches;

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  ReadWatch *watch = (ReadWatch *) source;
  struct inotify_event event;

  while (read (watch->events, &event, sizeof event) == sizeof event)
    {
      watch->was_opened |= (event.mask & IN_OPEN) != 0;
      if (watch->was_opened && (event.mask & IN_CLOSE_NOWRITE))
        {
          callback (data);
          return G_SOURCE_REMOVE;
        }
    }

  return G_SOURCE_CONTINUE;
}

static void
finalize (GSource *source)
{
  ReadWatch *watch = (ReadWatch *) source;

  g_rw_lock_writer_lock (&watches_lock);
  watches = g_slist_remove (watches, watch);
  g_rw_lock_writer_unlock (&watches_lock);

  g_mutex_clear (&watch->offset_lock);
  if (watch->events >= 0)
    close (watch->events);
  if (watch->file >= 0)
    close (watch->file);
}

GSource *
mw_read_watch_new (const char *path)
{
  static GSourceFuncs functions = { .dispatch = dispatch, .finalize = finalize };
  g_autoptr (GSource) source = g_source_new (&functions, sizeof (ReadWatch));
  ReadWatch *watch = (ReadWatch *) source;

  g_mutex_init (&watch->offset_lock);
  watch->events = inotify_init1 (IN_CLOEXEC | IN_NONBLOCK);
  watch->file = g_open (path, OPEN_FLAGS, 0);
  if (watch->events < 0 || watch->file < 0)
    return NULL;

  g_rw_lock_writer_lock (&watches_lock);
  watches = g_slist_prepend (watches, watch);
  g_rw_lock_writer_unlock (&watches_lock);

  if (inotify_add_watch (watch->events, path, IN_OPEN | IN_CLOSE_NOWRITE) < 0)
    return NULL;

  g_source_add_unix_fd (source, watch->events, G_IO_IN);
  return g_steal_pointer (&source);
}

static ReadWatch *
find_watch (const char *path)
{
  GStatBuf named, held;

  if (watches == NULL || g_stat (path, &named) != 0)
    return NULL;

  for (GSList *at = watches; at != NULL; at = at->next)
    if (fstat (((ReadWatch *) at->data)->file, &held) == 0 && held.st_dev == named.st_dev
        && held.st_ino == named.st_ino)
      return at->data;

  return NULL;
}

GBytes *
mw_read_watch_read_unnoticed (const char *path, MwProgress *progress, GError **error)
{
  g_autoptr (GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new (&watches_lock);
  ReadWatch *watch = find_watch (path);

  if (watch != NULL)
    {
      G_GNUC_UNUSED g_autoptr (GMutexLocker) reading = g_mutex_locker_new (&watch->offset_lock);

      lseek (watch->file, 0, SEEK_SET);
      return mw_descriptor_read (watch->file, progress, error);
    }

  int descriptor = g_open (path, OPEN_FLAGS, 0);

  if (descriptor < 0)
    {
      mw_fail_with_errno (error);
      return NULL;
    }

  g_clear_pointer (&locker, g_rw_lock_reader_locker_free);

  GBytes *bytes = mw_descriptor_read (descriptor, progress, error);

  close (descriptor);
  return bytes;
}
