#include "mw-launcher.h"

#include "mw-object.h"
#include "mw-process.h"
#include "mw-quickload.h"
#include "mw-read-watch.h"

struct _MwLauncher
{
  GObject parent_instance;

  GCancellable *waiting; /* while the command runs */
  GSource *read_watch;   /* until the level has been read */
};

G_DEFINE_FINAL_TYPE (MwLauncher, mw_launcher, G_TYPE_OBJECT)

static guint crashed_signal, untidy_signal;

static void
stop_watching (MwLauncher *self)
{
  if (self->read_watch != NULL)
    g_source_destroy (self->read_watch);
  g_clear_pointer (&self->read_watch, g_source_unref);
}

static void
tidy_if_done (MwLauncher *self)
{
  g_autoptr (GError) error = NULL;

  if (self->waiting == NULL && self->read_watch == NULL && !mw_quickload_restore (&error))
    g_signal_emit (self, untidy_signal, 0, error);
}

static gboolean
on_level_read (gpointer self)
{
  stop_watching (self);
  tidy_if_done (self);
  return G_SOURCE_REMOVE;
}

static void
on_command_ended (GObject *command, GAsyncResult *result, gpointer data)
{
  MwLauncher *self = data;

  /* Cancelled because the launcher is gone. */
  if (!g_subprocess_wait_finish (G_SUBPROCESS (command), result, NULL))
    return;

  g_clear_object (&self->waiting);
  if (!g_subprocess_get_successful (G_SUBPROCESS (command)))
    {
      stop_watching (self);
      g_signal_emit (self, crashed_signal, 0);
    }

  tidy_if_done (self);
  g_object_notify (G_OBJECT (self), "running");
}

static void
mw_launcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, mw_launcher_is_running (MW_LAUNCHER (object)));
}

static void
mw_launcher_dispose (GObject *object)
{
  MwLauncher *self = MW_LAUNCHER (object);

  g_cancellable_cancel (self->waiting);
  g_clear_object (&self->waiting);
  stop_watching (self);

  G_OBJECT_CLASS (mw_launcher_parent_class)->dispose (object);
}

static void
mw_launcher_class_init (MwLauncherClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = mw_launcher_get_property;
  G_OBJECT_CLASS (klass)->dispose = mw_launcher_dispose;

  mw_class_add_property (klass, 1, "running", G_TYPE_BOOLEAN);
  crashed_signal = mw_class_add_signal (klass, "crashed", G_TYPE_NONE);
  untidy_signal = mw_class_add_signal (klass, "untidy", G_TYPE_POINTER);
}

static void
mw_launcher_init (MwLauncher *self)
{
}

static GSubprocess *
spawn (const char *folder, GStrv words, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *local = g_canonicalize_filename (words[0], folder);
  g_auto (GStrv) environment = mw_process_dup_user_environment ();

  if (g_file_test (local, G_FILE_TEST_IS_REGULAR))
    {
      g_free (words[0]);
      words[0] = g_steal_pointer (&local);
    }

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_set_environ (launcher, environment);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

gboolean
mw_launcher_start (MwLauncher *self, const char *game_folder, const char *command, GBytes *level,
                   GError **error)
{
  g_autofree char *folder = g_canonicalize_filename (game_folder, NULL);
  g_auto (GStrv) words = NULL;

  g_return_val_if_fail (!mw_launcher_is_running (self), FALSE);

  if (!g_shell_parse_argv (command, NULL, &words, error))
    return FALSE;

  stop_watching (self);

  g_autoptr (GFile) file = mw_quickload_put (folder, level, error);

  if (file == NULL)
    return FALSE;

  g_autoptr (GSource) read_watch = mw_read_watch_new (g_file_peek_path (file));
  g_autoptr (GSubprocess) game = spawn (folder, words, error);

  if (game == NULL)
    {
      mw_quickload_restore (NULL);
      return FALSE;
    }

  if (read_watch != NULL)
    {
      g_source_set_callback (read_watch, on_level_read, self, NULL);
      g_source_attach (read_watch, NULL);
      self->read_watch = g_steal_pointer (&read_watch);
    }

  self->waiting = g_cancellable_new ();
  g_subprocess_wait_async (game, self->waiting, on_command_ended, self);
  g_object_notify (G_OBJECT (self), "running");
  return TRUE;
}

gboolean
mw_launcher_is_running (MwLauncher *self)
{
  return self->waiting != NULL;
}
