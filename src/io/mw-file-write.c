#include "mw-file-write.h"

#include "mw-file.h"
#include "mw-path.h"
#include "mw-stream.h"
#include "mw-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  GFile *file;
  MwReplace replace;
  const MwContent *content;
  MwProgress *progress;
} WriteRequest;

gboolean
mw_descriptor_write (int descriptor, const MwContent *content, MwProgress *progress, GError **error)
{
  if (content->pages != NULL)
    {
      g_autoptr (GOutputStream) out = g_unix_output_stream_new (descriptor, FALSE);

      return mw_pages_lay_out (content->pages, progress, error)
             && mw_pages_write_pdf (content->pages, NULL, out, progress, error);
    }

  gsize size;
  const char *data = g_bytes_get_data (content->bytes, &size);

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
write_in_place (const WriteRequest *request, GError **error)
{
  int descriptor =
      g_open (g_file_peek_path (request->file), O_WRONLY | O_TRUNC | O_NOCTTY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return mw_fail_with_errno (error);

  gboolean written = mw_descriptor_write (descriptor, request->content, request->progress, error);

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

static gboolean
fail_as_taken (const MwReplace *replace, GError **error)
{
  if (replace->right == MW_RIGHT_UNCHANGED)
    return fail_with_conflict (error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("There is a file of this name already"));
  return FALSE;
}

static gboolean
is_expected (const MwReplace *replace, GBytes *found)
{
  if (replace->content != NULL)
    return g_bytes_equal (found, replace->content);

  g_autofree char *checksum = mw_file_compute_checksum (found);

  return g_strcmp0 (checksum, replace->checksum) == 0;
}

/* Content is compared, not times, so that a file which was only touched is no conflict. */
static gboolean
check_content (const WriteRequest *request, gboolean *exists, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) found = mw_file_read (request->file, request->progress, &cause);

  *exists = !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (!mw_progress_report (request->progress, 1, 1, error))
    return FALSE;
  if (found != NULL)
    return is_expected (&request->replace, found) || fail_with_conflict (error);
  if (!*exists)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("The file may have been changed, since it can no longer be read: %s"),
               cause->message);
  return FALSE;
}

/* Returns NULL if the file is gone, or if its file system has no etags. */
static char *
query_etag (const WriteRequest *request)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (request->file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE,
                         request->progress != NULL ? request->progress->cancellable : NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
                      : NULL;
}

/* Sets @replaces to whether the new file may take the place of an old one. If not, it must be
 * created exclusively. Reading a large file takes a while, and the etag shows a change during that
 * time. @etag is set to the one that was checked, if any. */
static gboolean
check_right (const WriteRequest *request, gboolean *replaces, char **etag, GError **error)
{
  *replaces =
      request->replace.right == MW_RIGHT_NAMED || request->replace.right == MW_RIGHT_PRIVATE;
  if (request->replace.right != MW_RIGHT_UNCHANGED)
    return TRUE;

  *etag = query_etag (request);
  if (!check_content (request, replaces, error))
    return FALSE;

  g_autofree char *after = query_etag (request);

  return g_strcmp0 (*etag, after) == 0 || fail_with_conflict (error);
}

/* Takes @cause, the reason why an exclusive creation failed. */
static gboolean
fail_to_create (const WriteRequest *request, GError *cause, GError **error)
{
  if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
    {
      g_propagate_error (error, cause);
      return FALSE;
    }

  g_error_free (cause);
  return fail_as_taken (&request->replace, error);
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
move_into_place (const WriteRequest *request, MwTemporary *temporary, const char *path,
                 GError **error)
{
  g_autofree char *etag = NULL;
  GError *cause = NULL;
  gboolean replaces;

  if (!mw_progress_report (request->progress, 1, 1, error)
      || !check_right (request, &replaces, &etag, error))
    return FALSE;
  if (replaces)
    return mw_temporary_rename (temporary, path, error);

  return mw_temporary_rename_exclusively (temporary, path, &cause)
         || fail_to_create (request, cause, error);
}

static gboolean
write_atomically (const WriteRequest *request, const char *path, gboolean exists, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (MwTemporary) temporary = { NULL };
  gboolean flushes = exists || request->content->is_durable;

  if (!mw_temporary_create (&temporary, folder, exists ? 0600 : 0666, error)
      || !mw_descriptor_write (temporary.descriptor, request->content, request->progress, error))
    return FALSE;

  mw_temporary_copy_metadata (&temporary, path);
  if ((flushes && !flush (temporary.descriptor, error))
      || !move_into_place (request, &temporary, path, error))
    return FALSE;

  if (flushes)
    flush_folder (folder);
  return TRUE;
}

/* g_file_replace() would write in place through symbolic links and in read-only folders. */
static gboolean
write_locally (const WriteRequest *request, GError **error)
{
  g_autofree char *path = mw_path_follow_symlinks (g_file_peek_path (request->file));
  int descriptor = mw_path_find_descriptor (path);
  GStatBuf old;

  if (descriptor >= 0)
    return mw_descriptor_write (descriptor, request->content, request->progress, error);
  if (g_stat (g_file_peek_path (request->file), &old) != 0)
    return errno == ENOENT ? write_atomically (request, path, FALSE, error)
                           : mw_fail_with_errno (error);
  if (!S_ISREG (old.st_mode)
      || (request->content->is_in_place && request->replace.right == MW_RIGHT_NAMED))
    return write_in_place (request, error);

  return g_access (path, W_OK) == 0 ? write_atomically (request, path, TRUE, error)
                                    : mw_fail_with_errno (error);
}

static gboolean
create_remotely (const WriteRequest *request, const void *data, gsize size, GError **error)
{
  GError *cause = NULL;
  g_autoptr (GOutputStream) out =
      G_OUTPUT_STREAM (g_file_create (request->file, G_FILE_CREATE_NONE, NULL, &cause));

  if (out == NULL)
    return fail_to_create (request, cause, error);
  if (g_output_stream_write_all (out, data, size, NULL, NULL, error)
      && g_output_stream_close (out, NULL, error))
    return TRUE;

  g_clear_object (&out);
  g_file_delete (request->file, NULL, NULL);
  return FALSE;
}

/* The server refuses the new content if the etag has changed since the comparison began. */
static gboolean
write_remotely (const WriteRequest *request, GError **error)
{
  const MwContent *content = request->content;
  g_autoptr (GBytes) bytes =
      content->pages != NULL ? mw_pages_make_pdf (content->pages, NULL, request->progress, error)
                             : g_bytes_ref (content->bytes);
  g_autofree char *etag = NULL;
  gboolean replaces;
  gsize size;

  if (bytes == NULL || !check_right (request, &replaces, &etag, error))
    return FALSE;

  const char *data = g_bytes_get_data (bytes, &size);

  return replaces ? g_file_replace_contents (request->file, data, size, etag, FALSE,
                                             G_FILE_CREATE_NONE, NULL, NULL, error)
                  : create_remotely (request, data, size, error);
}

/* Comparing inodes also finds hard links, and a file that is open as standard input. A pipe or a
 * terminal loses nothing by being written to. */
static gboolean
is_same_regular_file (GFile *a, GFile *b)
{
  GStatBuf status_a, status_b;

  if (!g_file_is_native (a) || !g_file_is_native (b))
    return g_file_equal (a, b);

  return g_stat (g_file_peek_path (a), &status_a) == 0 && S_ISREG (status_a.st_mode)
         && g_stat (g_file_peek_path (b), &status_b) == 0 && status_a.st_dev == status_b.st_dev
         && status_a.st_ino == status_b.st_ino;
}

gboolean
mw_file_check_name (GFile *file, MwReplace replace, GError **error)
{
  for (guint i = 0; replace.inputs != NULL && i < replace.inputs->len; i++)
    if (is_same_regular_file (file, replace.inputs->pdata[i]))
      {
        g_set_error_literal (
            error, G_IO_ERROR, G_IO_ERROR_WOULD_RECURSE,
            _ ("The file would be lost, because the output is made from it; name another file"));
        return FALSE;
      }

  return replace.right != MW_RIGHT_NONE || !mw_file_exists (file)
         || fail_as_taken (&replace, error);
}

gboolean
mw_file_write (GFile *file, MwReplace replace, const MwContent *content, MwProgress *progress,
               GError **error)
{
  g_return_val_if_fail ((content->bytes == NULL) != (content->pages == NULL), FALSE);

  const WriteRequest request = { file, replace, content, progress };

  if (!mw_file_check_name (file, replace, error)
      || (content->pages != NULL && !mw_pages_lay_out (content->pages, progress, error)))
    return FALSE;

  return g_file_is_native (file) ? write_locally (&request, error)
                                 : write_remotely (&request, error);
}

gboolean
mw_is_replace_refused (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

char *
mw_file_compute_checksum (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}
