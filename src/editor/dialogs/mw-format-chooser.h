#pragma once

#include "mw-encode.h"

#include <gtk/gtk.h>

/* Asks in which format and with which options to save a map of @kind. It starts from @current,
 * whose contents must outlive the question. If there is only one format, it asks nothing. */
void mw_choose_format_async (GtkWindow *parent, MwKind kind, const MwTarget *current,
                             GAsyncReadyCallback callback, gpointer data);
/* Returns NULL if the user cancelled. Sets @options to new options, or to NULL if the map is to
 * keep the style of its source file. */
const MwFormat *mw_choose_format_finish (GAsyncResult *result, MwOptions **options);
