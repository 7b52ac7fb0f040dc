#pragma once

#include "mw-file-write.h"
#include "mw-original.h"

/* Whole files. These block, so the editor calls them in a thread. Their messages do not name the
 * file. */

GBytes *mw_file_read (GFile *file, MwProgress *progress, GError **error);

/* The file that @file is or links to. */
GFile *mw_file_resolve (GFile *file);
/* The same name in the real folder of @file. If @file itself is a link, it is not followed. */
GFile *mw_file_resolve_folder (GFile *file);
/* Whether saving to one would replace the other. Either may be NULL. */
gboolean mw_file_is_same (GFile *a, GFile *b);
/* A pipe or a device, which cannot be read twice. */
gboolean mw_file_is_special (GFile *file);
/* Without its folder, and safe to show. */
char *mw_file_get_display_name (GFile *file);
/* Returns the folder of @file in a form that is safe to show, with "~" for the home folder. */
char *mw_file_get_display_folder (GFile *file);
