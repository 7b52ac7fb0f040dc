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
MwOriginal *mw_original_attempt (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                                 GError **error);
/* These return NULL on failure. */
MwOriginal *mw_original_import (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                                GError **error);
MwOriginal *mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress,
                              GError **error);
MwOriginal *mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                                 GError **error);

/* Returns how to read the file of @source again, with the user's choices. @source may be NULL. */
MwReading mw_original_get_reading (const MwOriginal *source, const char *filename);

MwOriginal *mw_original_ref (MwOriginal *source);
void mw_original_unref (MwOriginal *source);

/* Returns whether choosing a format or its options may help. */
static inline gboolean
mw_is_open_question (const GError *error)
{
  return g_error_matches (error, MW_ERROR, MW_ERROR_DOUBT)
         || g_error_matches (error, MW_ERROR, MW_ERROR_UNKNOWN_FORMAT);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOriginal, mw_original_unref)
