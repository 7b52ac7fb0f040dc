/* A challenge is a level that is made to order: it has a given rating, no shortcut, a safe start,
 * and fights that grow towards the end. */

#pragma once

#include "mw-balance.h"
#include "mw-generator.h"

extern const MwOptionSpec mw_option_challenge;

/* Returns MW_RATING_NONE unless @options ask for a challenge. */
MwRating mw_options_get_challenge (const MwOptions *options);

/* Walls off the shortcuts of @level, which has no enemies yet, and places enemies and pickups.
 * Returns FALSE if this level cannot be given @rating, or when cancelled. The larger @thrift is,
 * from 0 to 1, the fewer pickups there are. */
gboolean mw_level_arrange_challenge (MwMap *level, MwRating rating, double thrift, MwRandom *random,
                                     MwProgress *progress);

/* Builds walls in the void between early and late ground. Returns whether no shortcut is left. */
gboolean mw_level_close_shortcuts (MwMap *level, MwProgress *progress);
