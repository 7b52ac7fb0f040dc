/* Works with local paths, including those that involve symbolic links or file descriptors. */

#pragma once

#include <gio/gio.h>

/* Returns the file that the system would open for @path, which is never taken for a URI. */
GFile *mw_path_get_file (const char *path);
/* Unlike realpath(), this follows a symbolic link to a file that does not exist yet, and stops at a
 * descriptor. */
char *mw_path_follow_symlinks (const char *path);
/* Returns the descriptor of this process that @path names, as /dev/stdin and /dev/fd/63 do, or -1.
 * Such a path means something else in every other process. */
int mw_path_find_descriptor (const char *path);

/* Creates the folder and its parents, unless they exist. */
gboolean mw_path_make_folder (const char *path, int mode, GError **error);
/* Returns the sorted paths of the entries whose names start with @prefix. A folder that cannot be
 * read has none. */
GPtrArray *mw_path_list_folder (const char *folder, const char *prefix);
