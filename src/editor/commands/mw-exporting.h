#pragma once

#include "mw-window.h"

/* Each works on a snapshot of the page's map, in the background. */

void mw_export_to_file (MwWindow *window, MwPage *page, const MwFormat *format,
                        const MwOptions *options);
void mw_export_to_clipboard (MwWindow *window, MwPage *page, const MwOptions *options);

/* The image options as they were last used. */
MwOptions *mw_export_recall_options (GSettings *settings);
void mw_export_remember_options (GSettings *settings, const MwOptions *options);
