/* What a path really names, where links or this process's descriptors are involved. */

#pragma once

#include <gio/gio.h>

/* Returns the file that the system would open for @path, which is never taken for a URI. */
GFile *mw_path_get_file (const char *path);
/* Unlike realpath(), this follows a link to a file that is not there yet, and stops at a
 * descriptor. */
char *mw_path_follow_links (const char *path);
/* Returns the descriptor of this process that @path names, as /dev/stdin and /dev/fd/63 do, or -1.
 * Such a path means something else in every other process. */
int mw_path_find_descriptor (const char *path);
