/* Asks whether a file that the user has not named, or that has changed, may be replaced. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  MW_ASK_BECAUSE_EXISTS,
  MW_ASK_BECAUSE_CHANGED, /* It no longer holds what was last exported to it. */
  MW_ASK_BECAUSE_OPEN     /* It is the file of another tab. */
} MwAskReason;

/* The answer is no if @parent is NULL or is closed meanwhile. */
void mw_ask_to_replace_async (GtkWindow *parent, GFile *file, MwAskReason reason,
                              GAsyncReadyCallback callback, gpointer data);
gboolean mw_ask_to_replace_finish (GAsyncResult *result);
