/* What a path really names, where links or this process's descriptors are involved. */

#include "mw-path.h"

#include <stdlib.h>
#include <string.h>

#define MAX_LINKS 40

/* A GFile drops ".." together with the name before it, which is wrong if that name is a link. Using
 * the local file system directly avoids a call to the session bus. */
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
mw_path_follow_links (const char *path)
{
  char *followed = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && parse_descriptor (followed) < 0; i++)
    {
      g_autofree char *link = g_file_read_link (followed, NULL);
      g_autofree char *folder = g_path_get_dirname (followed);

      if (link == NULL)
        break;

      g_free (followed);
      followed =
          g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }

  return followed;
}

int
mw_path_find_descriptor (const char *path)
{
  g_autofree char *followed = mw_path_follow_links (path);

  return parse_descriptor (followed);
}
