/* Scratch files hand data to another program, such as the PDF of a print job. They lie in the
 * user's cache folder. These functions block. */

#pragma once

#include <gio/gio.h>

/* Writes @bytes to a file with a new name that ends in @extension, and returns that file. */
GFile *mw_scratch_write (const char *extension, GBytes *bytes, GError **error);
/* Deletes @file, but only if it is a scratch file. */
void mw_scratch_remove (GFile *file);
/* Deletes all scratch files, including those that a crash left behind. */
void mw_scratch_remove_all (void);
