#include "mw-stream.h"

#include "mw-input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

#define CHUNK_SIZE ((gsize) 1 << 20)
#define POLL_MILLISECONDS 50
/* The part of the time limit within which a named pipe must get a writer. */
#define WRITER_SHARE (1.0 / 6)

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
         && (!completes_start || mw_input_check_start (buffer->data, error));
}

static GBytes *
take_bytes (Buffer *buffer)
{
  return g_bytes_new_take (g_realloc (g_steal_pointer (&buffer->data), buffer->length),
                           buffer->length);
}

GBytes *
mw_stream_read (GInputStream *stream, MwProgress *progress, GError **error)
{
  GCancellable *cancellable = progress != NULL ? progress->cancellable : NULL;
  g_auto (Buffer) buffer = { 0 };

  for (char *chunk; (chunk = make_room (&buffer, error)) != NULL;)
    {
      gssize count = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error);

      if (count == 0)
        return take_bytes (&buffer);
      if (count < 0 || !accept_chunk (&buffer, count, error))
        break;
    }

  return NULL;
}

GBytes *
mw_descriptor_read (int descriptor, double seconds, MwProgress *progress, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_auto (Buffer) buffer = { 0 };
  struct stat status = { 0 };

  if (fstat (descriptor, &status) == 0 && !check_size (status.st_size, error))
    return NULL;

  buffer.may_be_endless = !S_ISREG (status.st_mode);

  gboolean is_timed = buffer.may_be_endless && !isatty (descriptor);
  gboolean can_peek = (fcntl (descriptor, F_GETFL) & O_NONBLOCK) != 0;

  for (char *chunk; (chunk = make_room (&buffer, error)) != NULL
                    && mw_progress_report (progress, buffer.length, status.st_size, error);)
    {
      double elapsed = is_timed ? g_timer_elapsed (timer, NULL) : 0;
      gboolean ready = g_poll (&(GPollFD){ descriptor, G_IO_IN }, 1, POLL_MILLISECONDS) > 0;

      if (elapsed > seconds)
        {
          mw_fail (error, MW_ERROR_LIMIT,
                   _ ("The input has not ended within the limit of %g seconds"), seconds);
          break;
        }
      if (!ready && !(can_peek && elapsed > seconds * WRITER_SHARE))
        continue;

      gssize count = read (descriptor, chunk, CHUNK_SIZE);

      if (count == 0 && (ready || buffer.length > 0))
        return take_bytes (&buffer);
      if (count == 0  ? !mw_fail (error, MW_ERROR_INPUT, _ ("Nothing writes to this pipe"))
          : count > 0 ? !accept_chunk (&buffer, count, error)
                      : errno != EAGAIN && errno != EINTR && !mw_fail_with_errno (error))
        break;
    }

  return NULL;
}
