/* Reads the bytes of a file into a map, and keeps what is needed to write it in the same style. */

#pragma once

#include "mw-format.h"

/* A reading says how a file is to be read. If it is zeroed, the format is recognised. */
typedef struct
{
  const char *filename; /* Its extension decides between formats that fit. */
  const MwFormat *format;
  const MwOptions *options; /* the format's read_options, if the user chose it */
} MwReading;

/* This never returns NULL. On failure the result has no map, but shows how far reading got. */
MwSourceFile *mw_source_file_try_read (GBytes *bytes, const MwReading *reading,
                                       MwProgress *progress, GError **error);
/* These return NULL on failure. */
MwSourceFile *mw_source_file_import (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                                     GError **error);
MwSourceFile *mw_source_file_read (GBytes *bytes, const char *filename, MwProgress *progress,
                                   GError **error);
MwSourceFile *mw_source_file_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                                      GError **error);

/* Returns how to read the file of @source again, with the user's choices. @source may be NULL. */
MwReading mw_source_file_get_reading (const MwSourceFile *source, const char *filename);

MwSourceFile *mw_source_file_ref (MwSourceFile *source);
void mw_source_file_unref (MwSourceFile *source);

/* Returns whether choosing a format or its options may help. */
static inline gboolean
mw_error_suggests_import (const GError *error)
{
  return g_error_matches (error, MW_ERROR, MW_ERROR_AMBIGUOUS)
         || g_error_matches (error, MW_ERROR, MW_ERROR_UNKNOWN_FORMAT);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSourceFile, mw_source_file_unref)
