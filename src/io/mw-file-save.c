#include "mw-file.h"

#include "mw-stream.h"
#include "mw-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINKS 40

typedef struct
{
  GFile *file;
  GBytes *bytes;
  GBytes *expected; /* or NULL */
  gboolean flushes_new_file;
  MwProgress *progress;
  const MwPages *pages; /* in place of the bytes, or NULL */
} Saving;

/* Which of this process's descriptors @path names, as /dev/fd/1 does; else -1. */
static int
find_descriptor (const char *path)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) descriptors = g_vfs_get_file_for_path (g_vfs_get_local (), "/dev/fd");
  g_autofree char *name = g_file_get_basename (file);
  gint64 number;

  return g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL)
                 && mw_file_is_same (folder, descriptors)
             ? (int) number
             : -1;
}

/* Unlike realpath(), this follows a link to a file that is not there yet, and stops at a
 * descriptor. */
static char *
follow_links (const char *path)
{
  char *followed = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && find_descriptor (followed) < 0; i++)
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

static gboolean
write_all (int descriptor, const Saving *saving, GError **error)
{
  if (saving->pages != NULL)
    {
      g_autoptr (GOutputStream) out = g_unix_output_stream_new (descriptor, FALSE);

      return mw_pages_write_pdf (saving->pages, NULL, out, saving->progress, error);
    }

  gsize size;
  const char *data = g_bytes_get_data (saving->bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = write (descriptor, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return mw_fail_with_errno (error);
      done += MAX (count, 0);
    }

  return TRUE;
}

static gboolean
write_to_device (const char *path, const Saving *saving, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_NOCTTY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return mw_fail_with_errno (error);

  gboolean written = write_all (descriptor, saving, error);

  close (descriptor);
  return written;
}

static gboolean
fail_with_conflict (GError **error)
{
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
      _ ("Another program has changed the file since it was opened or saved here."));
  return FALSE;
}

/* Content is compared, not times, so that a file which was only touched is no conflict. */
static gboolean
check_content (const Saving *saving, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) found = mw_file_read (saving->file, saving->progress, &cause);

  if (!mw_progress_report (saving->progress, 1, 1, error))
    return FALSE;
  if (found != NULL)
    return g_bytes_equal (found, saving->expected) || fail_with_conflict (error);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("The file may have been changed, since it can no longer be read: %s"),
               cause->message);
  return FALSE;
}

/* NULL if the file is gone, or its system has no such thing. */
static char *
query_etag (const Saving *saving)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (saving->file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE,
                         saving->progress != NULL ? saving->progress->cancellable : NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
                      : NULL;
}

/* Reading a large file takes a while, and the etag shows a change during that time. */
static gboolean
check_unchanged (const Saving *saving, GError **error)
{
  if (saving->expected == NULL)
    return TRUE;

  g_autofree char *before = query_etag (saving);

  if (!check_content (saving, error))
    return FALSE;

  g_autofree char *after = query_etag (saving);

  return g_strcmp0 (before, after) == 0 || fail_with_conflict (error);
}

/* Some file systems cannot flush, which is no reason to refuse them. */
static gboolean
flush (int descriptor, GError **error)
{
  return fsync (descriptor) == 0 || errno == EINVAL || errno == ENOTSUP
         || mw_fail_with_errno (error);
}

static void
flush_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return;

  flush (descriptor, NULL);
  close (descriptor);
}

static gboolean
replace (const Saving *saving, const char *path, gboolean exists, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (MwTemporary) temporary = { NULL };
  gboolean flushes = exists || saving->flushes_new_file;

  if (!mw_temporary_create (&temporary, folder, exists ? 0600 : 0666, error)
      || !write_all (temporary.descriptor, saving, error))
    return FALSE;

  mw_temporary_imitate (&temporary, path);
  if (flushes && !flush (temporary.descriptor, error))
    return FALSE;
  if (!mw_progress_report (saving->progress, 1, 1, error) || !check_unchanged (saving, error)
      || !mw_temporary_rename (&temporary, path, error))
    return FALSE;

  if (flushes)
    flush_folder (folder);
  return TRUE;
}

/* Not g_file_replace(): it writes in place through links and in folders that are read-only. */
static gboolean
save_locally (const Saving *saving, GError **error)
{
  g_autofree char *path = follow_links (g_file_peek_path (saving->file));
  int descriptor = find_descriptor (path);
  GStatBuf old;

  if (descriptor >= 0)
    return write_all (descriptor, saving, error);
  if (g_stat (g_file_peek_path (saving->file), &old) != 0)
    return errno == ENOENT ? replace (saving, path, FALSE, error) : mw_fail_with_errno (error);
  if (!S_ISREG (old.st_mode))
    return write_to_device (g_file_peek_path (saving->file), saving, error);

  return g_access (path, W_OK) == 0 ? replace (saving, path, TRUE, error)
                                    : mw_fail_with_errno (error);
}

/* The server refuses the new content if the etag has changed since the comparison began. */
static gboolean
save_remotely (const Saving *saving, GError **error)
{
  g_autofree char *etag = saving->expected != NULL ? query_etag (saving) : NULL;
  gsize size;
  const char *data = g_bytes_get_data (saving->bytes, &size);

  return (saving->expected == NULL || check_content (saving, error))
         && g_file_replace_contents (saving->file, data, size, etag, FALSE, G_FILE_CREATE_NONE,
                                     NULL, NULL, error);
}

static gboolean
save (const Saving *saving, GError **error)
{
  return g_file_is_native (saving->file) ? save_locally (saving, error)
                                         : save_remotely (saving, error);
}

gboolean
mw_file_save (GFile *file, GBytes *bytes, GError **error)
{
  return save (&(Saving){ file, bytes }, error);
}

gboolean
mw_file_save_work (GFile *file, GBytes *bytes, GBytes *expected, MwProgress *progress,
                   GError **error)
{
  return save (&(Saving){ file, bytes, expected, .flushes_new_file = TRUE, progress }, error);
}

gboolean
mw_file_save_pages (GFile *file, MwPages *pages, MwProgress *progress, GError **error)
{
  if (!mw_pages_lay_out (pages, progress, error))
    return FALSE;
  if (g_file_is_native (file))
    return save_locally (&(Saving){ file, .progress = progress, pages }, error);

  g_autoptr (GBytes) bytes = mw_pages_make_pdf (pages, NULL, progress, error);

  return bytes != NULL && mw_file_save (file, bytes, error);
}

static gboolean
has_no_folder (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? follow_links (g_file_peek_path (file)) : NULL;

  return mw_file_is_special (file) || (path != NULL && find_descriptor (path) >= 0);
}

gboolean
mw_file_save_companion (GFile *file, const MwFormat *format, MwKind kind, GError **error)
{
  if (format->write_companion == NULL || has_no_folder (file))
    return TRUE;

  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) companion = g_file_get_child (folder, format->get_companion_name (kind));
  g_autoptr (GString) content = g_string_new (NULL);

  if (!format->write_companion (kind, content, error))
    return FALSE;

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&content));

  return mw_file_save (companion, bytes, error);
}
