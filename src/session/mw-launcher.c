#include "mw-launcher.h"

#include "mw-object.h"
#include "mw-process.h"
#include "mw-quickload.h"
#include "mw-read-watch.h"

struct _MwLauncher
{
  GObject parent_instance;

  MwJob *job;            /* while the game's folder is being changed */
  GCancellable *waiting; /* while the command runs */
  GSource *read_watch;   /* until the level has been read */
};

G_DEFINE_FINAL_TYPE (MwLauncher, mw_launcher, G_TYPE_OBJECT)

typedef struct
{
  char *folder, *command;
  GBytes *level;

  GSource *read_watch; /* NULL if the system cannot watch the level */
  GSubprocess *game;
} Launch;

static void
stop_watching (MwLauncher *self)
{
  if (self->read_watch != NULL)
    g_source_destroy (self->read_watch);
  g_clear_pointer (&self->read_watch, g_source_unref);
}

static gboolean
clean_up (gpointer unused, MwProgress *progress, GError **error)
{
  return mw_quickload_restore (error);
}

static void
on_cleaned_up (gpointer self, gpointer unused, const GError *error)
{
  if (error != NULL)
    g_signal_emit_by_name (self, "cleanup-failed", error);
  g_object_notify (self, "running");
}

static void
clean_up_if_done (MwLauncher *self)
{
  if (self->waiting == NULL && self->read_watch == NULL)
    mw_job_start (
        self, &(MwJobSpec){ clean_up, on_cleaned_up, .slot = &self->job, .writes_files = TRUE });
  g_object_notify (G_OBJECT (self), "running");
}

static gboolean
on_level_read (gpointer self)
{
  stop_watching (self);
  clean_up_if_done (self);
  return G_SOURCE_REMOVE;
}

static void
on_command_ended (GObject *command, GAsyncResult *result, gpointer data)
{
  MwLauncher *self = data;

  /* The wait is cancelled only when the launcher is gone. */
  if (!g_subprocess_wait_finish (G_SUBPROCESS (command), result, NULL))
    return;

  g_clear_object (&self->waiting);
  if (!g_subprocess_get_successful (G_SUBPROCESS (command)))
    {
      stop_watching (self);
      g_signal_emit_by_name (self, "crashed");
    }

  clean_up_if_done (self);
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
  G_OBJECT_CLASS (klass)->dispose = mw_launcher_dispose;

  mw_class_add_getter (klass, "running", G_TYPE_BOOLEAN, G_CALLBACK (mw_launcher_is_running));
  mw_class_add_signal (klass, "crashed", G_TYPE_NONE);
  mw_class_add_signal (klass, "cleanup-failed", G_TYPE_POINTER);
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

static gboolean
start_game (gpointer data, MwProgress *progress, GError **error)
{
  Launch *launch = data;
  g_auto (GStrv) words = NULL;
  g_autoptr (GFile) file = NULL;

  if (!g_shell_parse_argv (launch->command, NULL, &words, error)
      || (file = mw_quickload_put (launch->folder, launch->level, error)) == NULL)
    return FALSE;

  launch->read_watch = mw_read_watch_new (g_file_peek_path (file));
  launch->game = spawn (launch->folder, words, error);
  if (launch->game == NULL)
    mw_quickload_restore (NULL);

  return launch->game != NULL;
}

static void
on_started (gpointer owner, gpointer data, const GError *error)
{
  MwLauncher *self = owner;
  Launch *launch = data;

  if (error == NULL && launch->read_watch != NULL)
    {
      self->read_watch = g_steal_pointer (&launch->read_watch);
      g_source_set_callback (self->read_watch, on_level_read, self, NULL);
      g_source_attach (self->read_watch, NULL);
    }
  if (error == NULL)
    {
      self->waiting = g_cancellable_new ();
      g_subprocess_wait_async (launch->game, self->waiting, on_command_ended, self);
    }

  g_object_notify (G_OBJECT (self), "running");
}

static void
launch_clear (gpointer data)
{
  Launch *launch = data;

  g_free (launch->folder);
  g_free (launch->command);
  g_bytes_unref (launch->level);
  g_clear_pointer (&launch->read_watch, g_source_unref);
  g_clear_object (&launch->game);
}

void
mw_launcher_start_async (MwLauncher *self, const char *game_folder, const char *command,
                         GBytes *level, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (!mw_launcher_is_running (self));

  Launch launch = { g_canonicalize_filename (game_folder, NULL), g_strdup (command),
                    g_bytes_ref (level) };

  stop_watching (self);
  mw_job_start (self, &(MwJobSpec){ start_game, on_started, launch_clear, &launch, sizeof launch,
                                    .slot = &self->job, .writes_files = TRUE,
                                    .task = g_task_new (self, NULL, callback, data) });
  g_object_notify (G_OBJECT (self), "running");
}

gboolean
mw_launcher_is_running (MwLauncher *self)
{
  return self->job != NULL || self->waiting != NULL;
}
