#include "mw-file.h"

#include "mw-stream.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINKS 40

/* GLib's messages repeat the path, or name a temporary file; callers name the file themselves. */
static gboolean
keep_only_cause (GError **error)
{
  const char *colon = error != NULL ? g_strrstr ((*error)->message, ": ") : NULL;

  if (colon != NULL)
    memmove ((*error)->message, colon + 2, strlen (colon + 2) + 1);

  return FALSE;
}

/* Not g_file_read(): it would wait for ever to open a pipe that nothing writes to. */
static GBytes *
read_locally (const char *path, MwProgress *progress, GError **error)
{
  int descriptor = g_open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0);

  if (descriptor < 0)
    {
      mw_fail_with_errno (error);
      return NULL;
    }

  GBytes *bytes = mw_descriptor_read (descriptor, MW_MAX_STREAM_SECONDS, progress, error);

  close (descriptor);
  return bytes;
}

GBytes *
mw_file_read (GFile *file, MwProgress *progress, GError **error)
{
  if (g_file_is_native (file))
    return read_locally (g_file_peek_path (file), progress, error);

  g_autoptr (GFileInputStream) stream =
      g_file_read (file, progress != NULL ? progress->cancellable : NULL, error);

  return stream != NULL ? mw_stream_read (G_INPUT_STREAM (stream), progress, error) : NULL;
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *followed = g_strdup (path);
  char *link;

  for (int i = 0; i < MAX_LINKS && (link = g_file_read_link (followed, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (followed);

      g_free (followed);
      followed =
          g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
      g_free (link);
    }

  return followed;
}

static gboolean
write_to_device (const char *path, const char *data, gsize size, GError **error)
{
  FILE *stream = g_fopen (path, "wb");

  if (stream == NULL)
    return mw_fail_with_errno (error);

  gboolean written = fwrite (data, 1, size, stream) == size;

  return (fclose (stream) == 0 && written) || mw_fail_with_errno (error);
}

/* Not g_file_replace(): it writes in place through links and in folders that are read-only. */
static gboolean
save_locally (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;
  gboolean existed = g_stat (path, &old) == 0;

  if (!existed && errno != ENOENT)
    return mw_fail_with_errno (error);
  if (existed && !S_ISREG (old.st_mode))
    return write_to_device (path, data, size, error);
  if (existed && g_access (target, W_OK) != 0)
    return mw_fail_with_errno (error);

  if (!g_file_set_contents_full (target, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 existed ? (int) (old.st_mode & 0777) : 0666, error))
    return keep_only_cause (error);

  /* The map is saved, even where the system lets these fail. */
  if (existed && chown (target, old.st_uid, old.st_gid) != 0
      && chown (target, (uid_t) -1, old.st_gid) != 0)
    g_debug ("Could not keep the owner of %s", target);
  if (existed)
    g_chmod (target, old.st_mode & 07777);

  return TRUE;
}

gboolean
mw_file_save (GFile *file, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (g_file_is_native (file))
    return save_locally (g_file_peek_path (file), data, size, error);

  return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

gboolean
mw_file_save_companion (GFile *file, const MwFormat *format, MwKind kind, GError **error)
{
  if (format->write_companion == NULL || mw_file_is_special (file))
    return TRUE;

  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) companion = g_file_get_child (folder, format->get_companion_name (kind));
  g_autoptr (GString) content = g_string_new (NULL);

  if (!format->write_companion (kind, content, error))
    return FALSE;

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&content));

  return mw_file_save (companion, bytes, error);
}

GFile *
mw_file_resolve (GFile *file)
{
  char *real = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;
  GFile *resolved = real != NULL ? g_file_new_for_path (real) : g_object_ref (file);

  free (real);
  return resolved;
}

gboolean
mw_file_is_special (GFile *file)
{
  GStatBuf status;

  return g_file_is_native (file) && g_stat (g_file_peek_path (file), &status) == 0
         && !S_ISREG (status.st_mode);
}
