#pragma once

#include "mw-original.h"
#include "mw-pages.h"

/* Whole files. These block, so the editor calls them in a thread. Their messages do not name the
 * file. */

GBytes *mw_file_read (GFile *file, MwProgress *progress, GError **error);

/* Afterwards @file holds all of @bytes or, on failure, all that it held. Links are followed, and
 * the owner, permissions and extended attributes are kept. A device, a pipe or a name such as
 * /dev/stdout is written to as it is. */
gboolean mw_file_save (GFile *file, GBytes *bytes, GError **error);
/* The same for the only copy of someone's work: it is on the disk when this returns. If @expected
 * is given and the file holds anything else, or cannot be read, the error is
 * G_IO_ERROR_WRONG_ETAG. A file that is gone is no conflict. */
gboolean mw_file_save_work (GFile *file, GBytes *bytes, GBytes *expected, MwProgress *progress,
                            GError **error);
/* As mw_file_save(), as PDF. A local file is written page by page. */
gboolean mw_file_save_pages (GFile *file, MwPages *pages, MwProgress *progress, GError **error);

/* Writes what @format needs beside @file, if anything. */
gboolean mw_file_save_companion (GFile *file, const MwFormat *format, MwKind kind, GError **error);

/* The file that @file is or links to. */
GFile *mw_file_resolve (GFile *file);
/* Whether saving to one would replace the other. Either may be NULL. */
gboolean mw_file_is_same (GFile *a, GFile *b);
/* A pipe or a device, which cannot be read twice. */
gboolean mw_file_is_special (GFile *file);
/* Without its folder, and safe to show. */
char *mw_file_get_display_name (GFile *file);
