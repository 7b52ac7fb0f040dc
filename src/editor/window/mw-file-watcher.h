#pragma once

#include "mw-page.h"

/* Notices when another program changes or deletes a page's file. A clean document is reloaded, as
 * a step that can be undone; an edited one asks. */
#define MW_TYPE_FILE_WATCHER (mw_file_watcher_get_type ())
G_DECLARE_FINAL_TYPE (MwFileWatcher, mw_file_watcher, MW, FILE_WATCHER, GObject)

/* @page must outlive it. */
MwFileWatcher *mw_file_watcher_new (MwPage *page);
