#pragma once

#include "mw-format.h"

/* Recognises the format by content. @filename, which may be NULL, settles doubts, and makes every
 * .dqm file a level. */
MwSource *mw_source_read (GBytes *bytes, const char *filename, MwProgress *progress,
                          GError **error);
MwSource *mw_source_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress,
                             GError **error);

MwSource *mw_source_ref (MwSource *source);
void mw_source_unref (MwSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSource, mw_source_unref)
