/* These flows export a snapshot of a session's map in the background. */

#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Asks for a file, and then for consent if that file may not simply be replaced. */
void mw_export_to_file_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                              const MwFormat *format, const MwOptions *options,
                              GAsyncReadyCallback callback, gpointer data);
/* Repeats the session's last export, which must exist and have a file. */
void mw_export_again_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                            gpointer data);
/* Copies the map as a PNG image. */
void mw_export_to_clipboard_async (GtkWindow *window, MwSession *session, const MwOptions *options,
                                   GAsyncReadyCallback callback, gpointer data);

/* These read and write the options with which @format was last exported. */
MwOptions *mw_export_recall_options (GSettings *settings, const MwFormat *format, MwKind kind);
void mw_export_remember_options (GSettings *settings, const MwFormat *format, MwKind kind,
                                 const MwOptions *options);
