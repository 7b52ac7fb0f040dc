#include "mw-draft-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define SUFFIX ".draft"

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "mazewright", "drafts", NULL);
}

static const char *
get_owner (void)
{
  static char *owner;

  if (g_once_init_enter (&owner))
    g_once_init_leave (&owner, g_uuid_string_random ());

  return owner;
}

char *
mw_draft_folder_new_path (void)
{
  static guint count;
  g_autofree char *folder = get_folder ();

  return g_strdup_printf ("%s/%s.%04u" SUFFIX, folder, get_owner (), ++count);
}

/* Returns the descriptor that holds the lock, or -1. */
static int
lock_owner (const char *folder, const char *owner)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.lock", folder, owner);
  int descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (descriptor >= 0 && flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (descriptor, NULL);
      return -1;
    }

  return descriptor;
}

gboolean
mw_draft_folder_prepare (GError **error)
{
  static GMutex mutex;
  static int lock = -1;
  g_autofree char *folder = get_folder ();
  int code = 0;

  g_mutex_lock (&mutex);
  if (g_mkdir_with_parents (folder, 0700) != 0
      || (lock < 0 && (lock = lock_owner (folder, get_owner ())) < 0))
    code = errno;
  g_mutex_unlock (&mutex);

  if (code != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return code == 0;
}

static gboolean
owner_is_gone (const char *folder, const char *name)
{
  g_autofree char *owner = g_strndup (name, strcspn (name, "."));
  g_autofree char *path = g_strdup_printf ("%s/%s.lock", folder, owner);
  int lock = g_str_equal (owner, get_owner ()) ? -1 : lock_owner (folder, owner);

  if (lock < 0)
    return FALSE;

  g_unlink (path);
  g_close (lock, NULL);
  return TRUE;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
mw_draft_folder_list_orphans (void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (owner_is_gone (folder, name) && g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_ptr_array_sort (paths, compare_paths);
  return paths;
}
