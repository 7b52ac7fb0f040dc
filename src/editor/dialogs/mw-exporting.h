#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Each works on a snapshot of the session's map, in the background. */

void mw_export_to_file (GtkWindow *window, MwSession *session, const MwFormat *format,
                        const MwOptions *options);
void mw_export_to_clipboard (GtkWindow *window, MwSession *session, const MwOptions *options);

/* The image options as they were last used. */
MwOptions *mw_export_recall_options (GSettings *settings);
void mw_export_remember_options (GSettings *settings, const MwOptions *options);
