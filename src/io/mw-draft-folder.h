#pragma once

#include <glib.h>

/* Where drafts are kept. Each is named after its process, which holds a lock while it lives; so the
 * drafts of a process that has died can be told from those in use. */

/* A path that no other draft has. */
char *mw_draft_folder_new_path (void);
/* Call before writing there. Any thread. */
gboolean mw_draft_folder_prepare (GError **error);
/* The paths of drafts that no living process keeps, sorted. */
GPtrArray *mw_draft_folder_list_orphans (void);
