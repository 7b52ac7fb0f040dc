#include "mw-stream.h"

#include "mw-format.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#define CHUNK_SIZE ((gsize) 1 << 20)

gboolean
mw_fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
check_size (guint64 size, GError **error)
{
  return size <= MW_MAX_FILE_SIZE
         || mw_fail (error, MW_ERROR_LIMIT, _ ("The file is larger than the limit of %d MiB"),
                     (int) (MW_MAX_FILE_SIZE >> 20));
}

/* Unlike a GByteArray, this survives a lack of memory. */
static gboolean
grow (char **data, gsize *capacity, GError **error)
{
  *capacity = MIN (2 * *capacity, MW_MAX_FILE_SIZE) + CHUNK_SIZE;

  char *grown = g_try_realloc (*data, *capacity);

  if (grown == NULL)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The file is too large for the memory that is free"));

  *data = grown;
  return TRUE;
}

/* With @checks_start, the first bytes decide whether the rest is worth waiting for, since a pipe or
 * a device may never end. */
static GBytes *
read_to_end (GInputStream *stream, gsize expected_size, gboolean checks_start, MwProgress *progress,
             GError **error)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_autofree char *data = NULL;
  gsize length = 0, capacity = 0;

  while (capacity - length >= CHUNK_SIZE || grow (&data, &capacity, error))
    {
      gssize count = g_input_stream_read (stream, data + length, CHUNK_SIZE, cancellable, error);

      if (count == 0)
        return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length), length);
      if (count < 0 || !check_size (length + count, error))
        break;

      length += count;
      if ((checks_start && length >= MW_SNIFFED_BYTES
           && mw_format_for_signature (data, length) == NULL && !mw_input_check_start (data, error))
          || !mw_progress_report (progress, length, expected_size, error))
        break;
      checks_start &= length < MW_SNIFFED_BYTES;
    }

  return NULL;
}

GBytes *
mw_stream_read (GInputStream *stream, MwProgress *progress, GError **error)
{
  return read_to_end (stream, 0, FALSE, progress, error);
}

GBytes *
mw_descriptor_read (int descriptor, MwProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (descriptor, FALSE);
  struct stat status = { 0 };

  if (fstat (descriptor, &status) == 0 && S_ISDIR (status.st_mode))
    {
      errno = EISDIR;
      mw_fail_with_errno (error);
      return NULL;
    }

  if (!check_size (status.st_size, error))
    return NULL;

  return read_to_end (stream, status.st_size, !S_ISREG (status.st_mode), progress, error);
}
