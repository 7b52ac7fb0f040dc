#pragma once

#include "mw-encode.h"

/* Long work. @target needs options. Adds to @losses what a text cannot hold. */
gboolean mw_glimpse_make (MwGlimpse *glimpse, const MwMap *map, const MwTarget *target,
                          GPtrArray *losses, MwProgress *progress, GError **error);
void mw_glimpse_clear (MwGlimpse *glimpse);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGlimpse, mw_glimpse_clear)
