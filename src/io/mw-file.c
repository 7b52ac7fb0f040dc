#include "mw-file.h"

#include "mw-read-watch.h"
#include "mw-stream.h"
#include "mw-strings.h"

#include <glib/gstdio.h>

GBytes *
mw_file_read (GFile *file, MwProgress *progress, GError **error)
{
  if (g_file_is_native (file))
    return mw_read_watch_read_unnoticed (g_file_peek_path (file), progress, error);

  g_autoptr (GFileInputStream) stream =
      g_file_read (file, progress != NULL ? progress->cancellable : NULL, error);

  return stream != NULL ? mw_stream_read (G_INPUT_STREAM (stream), progress, error) : NULL;
}

GFile *
mw_file_resolve (GFile *file)
{
  char *real = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;
  GFile *resolved = real != NULL ? g_file_new_for_path (real) : g_object_ref (file);

  free (real);
  return resolved;
}

GFile *
mw_file_resolve_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) real_folder = folder != NULL ? mw_file_resolve (folder) : NULL;
  g_autofree char *name = g_file_get_basename (file);

  return real_folder != NULL ? g_file_get_child (real_folder, name) : g_object_ref (file);
}

gboolean
mw_file_exists (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
         != G_FILE_TYPE_UNKNOWN;
}

gboolean
mw_file_is_special (GFile *file)
{
  GStatBuf status;

  return g_file_is_native (file) && g_stat (g_file_peek_path (file), &status) == 0
         && !S_ISREG (status.st_mode);
}

gboolean
mw_file_is_same (GFile *a, GFile *b)
{
  if (a == NULL || b == NULL)
    return FALSE;

  g_autoptr (GFile) real_a = mw_file_resolve (a);
  g_autoptr (GFile) real_b = mw_file_resolve (b);

  return g_file_equal (real_a, real_b);
}

char *
mw_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = name == NULL ? g_file_get_uri (file) : NULL;

  return mw_printable (name != NULL ? name : uri, -1);
}

char *
mw_file_get_display_folder (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL)
    return g_strdup ("");

  g_autofree char *from_home =
      g_file_equal (home, folder) ? g_strdup ("") : g_file_get_relative_path (home, folder);
  g_autofree char *name =
      from_home != NULL ? g_build_filename ("~", from_home, NULL) : g_file_get_parse_name (folder);

  return mw_printable (name, -1);
}
