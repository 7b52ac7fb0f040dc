#pragma once

#include "mw-format.h"

/* Recognises the format by content. @filename, which may be NULL, settles doubts, and makes a
 * .dqm file a level if it can be one. */
MwOriginal *mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress,
                              GError **error);
MwOriginal *mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                                 GError **error);

/* The same. Where that fails for an ASCII drawing whose walls are off a maze's lattice,
 * @ascii_level becomes a level with a tile for each of its blocks; else NULL. */
MwOriginal *mw_original_read_or_offer (GBytes *bytes, const char *filename, MwMap **ascii_level,
                                       MwProgress *progress, GError **error);

MwOriginal *mw_original_ref (MwOriginal *original);
void mw_original_unref (MwOriginal *original);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOriginal, mw_original_unref)
