#include "mw-stream.h"

#include "mw-format.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#define CHUNK_SIZE ((gsize) 1 << 20)

typedef struct
{
  char *data;
  gsize length, room;
  gboolean may_be_endless;
} Buffer;

static void
buffer_clear (Buffer *buffer)
{
  g_free (buffer->data);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Buffer, buffer_clear)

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

/* Returns where the next chunk goes. Unlike a GByteArray, this survives a lack of memory. */
static char *
make_room (Buffer *buffer, GError **error)
{
  if (buffer->room - buffer->length < CHUNK_SIZE)
    {
      gsize room = MIN (2 * buffer->room, MW_MAX_FILE_SIZE) + CHUNK_SIZE;
      char *data = g_try_realloc (buffer->data, room);

      if (data == NULL)
        {
          mw_fail (error, MW_ERROR_LIMIT, _ ("The file is too large for the memory that is free"));
          return NULL;
        }
      buffer->data = data;
      buffer->room = room;
    }

  return buffer->data + buffer->length;
}

/* The start of a pipe or a device shows whether the rest is worth waiting for. */
static gboolean
accept_chunk (Buffer *buffer, gsize count, GError **error)
{
  gboolean completes_start = buffer->may_be_endless && buffer->length < MW_SNIFFED_BYTES
                             && buffer->length + count >= MW_SNIFFED_BYTES;

  buffer->length += count;
  return check_size (buffer->length, error)
         && (!completes_start || mw_format_for_signature (buffer->data, buffer->length) != NULL
             || mw_input_check_start (buffer->data, error));
}

static GBytes *
take_bytes (Buffer *buffer)
{
  return g_bytes_new_take (g_realloc (g_steal_pointer (&buffer->data), buffer->length),
                           buffer->length);
}

static GBytes *
read_to_end (GInputStream *stream, gsize expected_size, gboolean may_be_endless,
             MwProgress *progress, GError **error)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_auto (Buffer) buffer = { .may_be_endless = may_be_endless };

  for (char *chunk; (chunk = make_room (&buffer, error)) != NULL;)
    {
      gssize count = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error);

      if (count == 0)
        return take_bytes (&buffer);
      if (count < 0 || !accept_chunk (&buffer, count, error)
          || !mw_progress_report (progress, buffer.length, expected_size, error))
        break;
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
