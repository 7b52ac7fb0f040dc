#pragma once

#include "mw-format.h"

/* Recognises the format by content. @filename, which may be NULL, settles doubts, and makes a
 * .dqm file a level if it can be one. */
MwSource *mw_source_read (GBytes *bytes, const char *filename, MwProgress *progress,
                          GError **error);
MwSource *mw_source_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                             GError **error);

/* For what is no map: a level made from it, if it is a picture of blocks; else NULL. */
MwMap *mw_source_read_picture (GBytes *bytes);

MwSource *mw_source_ref (MwSource *source);
void mw_source_unref (MwSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSource, mw_source_unref)
