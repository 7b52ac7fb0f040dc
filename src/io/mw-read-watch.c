#include "mw-read-watch.h"

#include <sys/inotify.h>
#include <unistd.h>

typedef struct
{
  GSource source;
  int descriptor;
} ReadWatch;

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  callback (data);
  return G_SOURCE_REMOVE;
}

static void
finalize (GSource *source)
{
  close (((ReadWatch *) source)->descriptor);
}

GSource *
mw_read_watch_new (const char *path)
{
  static GSourceFuncs functions = { .dispatch = dispatch, .finalize = finalize };
  int descriptor = inotify_init1 (IN_CLOEXEC);

  if (descriptor < 0)
    return NULL;

  GSource *source = g_source_new (&functions, sizeof (ReadWatch));

  ((ReadWatch *) source)->descriptor = descriptor;
  g_source_add_unix_fd (source, descriptor, G_IO_IN);
  if (inotify_add_watch (descriptor, path, IN_CLOSE_NOWRITE) < 0)
    g_clear_pointer (&source, g_source_unref);

  return source;
}
