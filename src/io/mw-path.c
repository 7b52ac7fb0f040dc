#include "mw-path.h"

#include "mw-stream.h"

#define MAX_SYMLINKS 40

/* A GFile drops ".." together with the name before it, which is wrong if that name is a symbolic
 * link. Using the local file system directly avoids a call to the session bus. */
GFile *
mw_path_get_file (const char *path)
{
  g_autofree char *slashed = g_strconcat ("/", path, "/", NULL);
  const char *last_step_up = g_strrstr (slashed, "/../");
  g_autofree char *folder =
      last_step_up != NULL ? g_strndup (path, last_step_up + 2 - slashed) : NULL;
  g_autofree char *real_folder = folder != NULL ? realpath (folder, NULL) : NULL;
  g_autofree char *real =
      real_folder != NULL ? g_build_filename (real_folder, path + strlen (folder), NULL) : NULL;

  return g_vfs_get_file_for_path (g_vfs_get_local (), real != NULL ? real : path);
}

static int
parse_descriptor (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  gint64 number;

  if (!g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL))
    return -1;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *descriptors = realpath ("/dev/fd", NULL);

  return real_folder != NULL && g_strcmp0 (real_folder, descriptors) == 0 ? (int) number : -1;
}

char *
mw_path_follow_symlinks (const char *path)
{
  char *followed = g_strdup (path);

  for (int i = 0; i < MAX_SYMLINKS && parse_descriptor (followed) < 0; i++)
    {
      g_autofree char *target = g_file_read_link (followed, NULL);
      g_autofree char *folder = g_path_get_dirname (followed);

      if (target == NULL)
        break;

      g_free (followed);
      followed =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }

  return followed;
}

int
mw_path_find_descriptor (const char *path)
{
  g_autofree char *followed = mw_path_follow_symlinks (path);

  return parse_descriptor (followed);
}

gboolean
mw_path_make_folder (const char *path, int mode, GError **error)
{
  return g_mkdir_with_parents (path, mode) == 0 || mw_fail_with_errno (error);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
mw_path_list_folder (const char *folder, const char *prefix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, prefix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_ptr_array_sort (paths, compare_paths);
  return paths;
}
