#pragma once

#include "mw-original.h"

/* These block; the editor calls them in a thread. */

GBytes *mw_file_read (GFile *file, MwProgress *progress, GError **error);

/* All of @bytes or, on failure, the old file whole. Keeps permissions and follows links. */
gboolean mw_file_save (GFile *file, GBytes *bytes, GError **error);

/* Writes what @format needs beside @file, if anything. */
gboolean mw_file_save_companion (GFile *file, const MwFormat *format, MwKind kind, GError **error);

/* The file that @file is or links to. */
GFile *mw_file_resolve (GFile *file);
/* A pipe or a device, which cannot be read twice. */
gboolean mw_file_is_special (GFile *file);
