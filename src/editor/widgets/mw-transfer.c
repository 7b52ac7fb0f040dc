#include "mw-transfer.h"

/* GDK prefers the type that is registered last, so those without loss come last. */
static const char *const picture_types[] = { "image/jpeg", "image/gif", "image/svg+xml",
                                             "image/bmp", "image/png" };

static void
on_picture_received (GObject *memory, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, &error) < 0)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }

  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory)));
  gdk_content_deserializer_return_success (deserializer);
}

static void
receive_picture (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
      memory, gdk_content_deserializer_get_input_stream (deserializer),
      G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      gdk_content_deserializer_get_priority (deserializer),
      gdk_content_deserializer_get_cancellable (deserializer), on_picture_received, deserializer);
}

static void
register_picture_types (void)
{
  static gboolean is_done;

  for (guint i = 0; i < G_N_ELEMENTS (picture_types) && !is_done; i++)
    gdk_content_register_deserializer (picture_types[i], G_TYPE_BYTES, receive_picture, NULL, NULL);
  is_done = TRUE;
}

static gboolean
offers_picture (GdkContentFormats *formats)
{
  for (guint i = 0; i < G_N_ELEMENTS (picture_types); i++)
    if (gdk_content_formats_contain_mime_type (formats, picture_types[i]))
      return TRUE;

  return FALSE;
}

/* A spreadsheet adds a picture to its text. A program that offers a file with its picture, however,
 * has only the file's name as its text. */
void
mw_read_clipboard_async (GdkClipboard *clipboard, gboolean prefers_picture,
                         GAsyncReadyCallback callback, gpointer data)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_text = gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)
                      && !gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
  gboolean reads_picture = offers_picture (formats) && (prefers_picture || !has_text);

  register_picture_types ();
  gdk_clipboard_read_value_async (clipboard, reads_picture ? G_TYPE_BYTES : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, callback, data);
}

GBytes *
mw_read_clipboard_finish (GdkClipboard *clipboard, GAsyncResult *result)
{
  const GValue *value = gdk_clipboard_read_value_finish (clipboard, result, NULL);

  if (value != NULL && G_VALUE_HOLDS (value, G_TYPE_BYTES))
    return g_value_dup_boxed (value);

  char *text = value != NULL ? g_value_dup_string (value) : NULL;

  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}

GtkDropTarget *
mw_widget_accept_drops (gpointer widget)
{
  /* A web browser offers a picture with its address, and only the picture can be opened. */
  GType types[] = { G_TYPE_BYTES, GDK_TYPE_FILE_LIST };
  /* Some file managers offer only a move. They leave that to the target, so the file stays put. */
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  register_picture_types ();
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
  return target;
}
