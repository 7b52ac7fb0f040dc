/* A pasted underlay has no file, so a remembered tab needs a copy of it. The copies lie in the
 * user's state folder, which holds just those that the remembered tabs name. A recovery draft does
 * not use them, but holds its picture itself. */

#pragma once

#include <gio/gio.h>

GFile *mw_picture_copies_get_file (const char *name);

/* Returns an empty table that maps the name of a copy to its GBytes. The value is NULL for a copy
 * that is only to be kept. */
GHashTable *mw_picture_copies_new_table (void);
/* Starts a job that writes the copies in @table that are new, and deletes all others. */
void mw_picture_copies_update (GHashTable *table);
