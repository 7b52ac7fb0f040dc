/* Receives texts, pictures and files from the clipboard and from drops. A picture arrives as the
 * bytes of an image file, so that a job can decode it with the usual checks. */

#pragma once

#include <gtk/gtk.h>

/* If the clipboard offers a text and a picture, this reads the text unless @prefers_picture. */
void mw_read_clipboard_async (GdkClipboard *clipboard, gboolean prefers_picture,
                              GAsyncReadyCallback callback, gpointer data);
/* Returns NULL if there was neither. */
GBytes *mw_read_clipboard_finish (GdkClipboard *clipboard, GAsyncResult *result);

/* Returns a drop target that @widget owns. Its value is a GBytes or a GdkFileList. */
GtkDropTarget *mw_widget_accept_drops (gpointer widget);
