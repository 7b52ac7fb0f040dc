#pragma once

#include "mw-file-write.h"
#include "mw-source-file.h"

/* Reads whole files and compares their names. All but the last two functions block, so the editor
 * calls them in a thread. Their messages do not name the file. */

GBytes *mw_file_read (GFile *file, MwProgress *progress, GError **error);

/* Returns @file with all symbolic links resolved. */
GFile *mw_file_resolve (GFile *file);
/* Resolves the symbolic links in the folder of @file, but not @file itself. */
GFile *mw_file_resolve_folder (GFile *file);
/* Returns whether saving to one would replace the other. Either may be NULL. */
gboolean mw_file_is_same (GFile *a, GFile *b);
/* Unlike g_file_query_exists(), this counts a dangling symbolic link too. */
gboolean mw_file_exists (GFile *file);
/* Returns whether @file exists but is not a regular file, and so may be readable only once. */
gboolean mw_file_is_special (GFile *file);
/* Returns the file's name without its folder, and safe to show. */
char *mw_file_get_display_name (GFile *file);
/* Returns the folder of @file in a form that is safe to show, with "~" for the home folder. */
char *mw_file_get_display_folder (GFile *file);
