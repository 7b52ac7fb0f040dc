#pragma once

#include "mw-format.h"

/* How a file is to be read. Zeroed, it is recognised. */
typedef struct
{
  const char *filename; /* its extension settles doubts */
  const MwFormat *format;
  const MwOptions *options; /* the format's read_options, if a person chose it; they end doubt */
} MwReading;

/* Never NULL: if it fails, the result has no map, but tells how far reading got. */
MwOriginal *mw_original_attempt (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                                 GError **error);
/* These give NULL instead. */
MwOriginal *mw_original_import (GBytes *bytes, const MwReading *reading, MwProgress *progress,
                                GError **error);
MwOriginal *mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress,
                              GError **error);
MwOriginal *mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                                 GError **error);

/* What was chosen for @original, which may be NULL, holds for a later state of its file too. */
MwReading mw_original_get_reading (const MwOriginal *original, const char *filename);

MwOriginal *mw_original_ref (MwOriginal *original);
void mw_original_unref (MwOriginal *original);

/* Whether choosing a format or its options may help. */
static inline gboolean
mw_is_open_question (const GError *error)
{
  return g_error_matches (error, MW_ERROR, MW_ERROR_DOUBT)
         || g_error_matches (error, MW_ERROR, MW_ERROR_UNKNOWN_FORMAT);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOriginal, mw_original_unref)
