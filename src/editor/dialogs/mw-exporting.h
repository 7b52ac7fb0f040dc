#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Each works on a snapshot of the session's map, in the background. */

/* Asks for a file, and then for consent if that may not simply be replaced. It also tells the user
 * the result, so @callback may be NULL. */
void mw_export_to_file_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                              const MwFormat *format, const MwOptions *options,
                              GAsyncReadyCallback callback, gpointer data);
/* The same for the session's export target, which it must have. It asks for a file only if the
 * target has none. */
void mw_export_again_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                            GAsyncReadyCallback callback, gpointer data);
/* Returns whether the file was written, for either of them. */
gboolean mw_export_finish (GAsyncResult *result);

void mw_export_to_clipboard (GtkWindow *window, MwSession *session, const MwOptions *options);

/* Returns the GFiles of all open maps but that of @except, which may be NULL. */
GPtrArray *mw_export_list_open_files (MwWorkspace *workspace, MwSession *except);

/* The options as they were last used. */
MwOptions *mw_export_recall_options (GSettings *settings, const MwFormat *format, MwKind kind);
void mw_export_remember_options (GSettings *settings, const MwFormat *format, MwKind kind,
                                 const MwOptions *options);
