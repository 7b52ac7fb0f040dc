#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Each works on a snapshot of the session's map, in the background. */

void mw_export_to_file (GtkWindow *window, MwSession *session, const MwFormat *format,
                        const MwOptions *options);
/* Repeats the session's last export to a file. FALSE if there was none. */
gboolean mw_export_again (GtkWindow *window, MwSession *session);
void mw_export_to_clipboard (GtkWindow *window, MwSession *session, const MwOptions *options);

/* The options as they were last used. */
MwOptions *mw_export_recall_options (GSettings *settings, const MwFormat *format, MwKind kind);
void mw_export_remember_options (GSettings *settings, const MwFormat *format, MwKind kind,
                                 const MwOptions *options);
