#pragma once

#include "mw-format.h"

/* Recognises the format by content. @filename, which may be NULL, settles doubts, and makes a
 * .dqm file a level if it can be one. */
MwOriginal *mw_original_read (GBytes *bytes, const char *filename, MwProgress *progress,
                              GError **error);
MwOriginal *mw_original_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                                 GError **error);

/* For what is no map: a level made from it, if it is an ASCII drawing of blocks; else NULL. */
MwMap *mw_level_read_ascii (GBytes *bytes);

MwOriginal *mw_original_ref (MwOriginal *original);
void mw_original_unref (MwOriginal *original);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOriginal, mw_original_unref)
