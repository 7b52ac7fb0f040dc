#pragma once

#include "mw-level-route.h"

/* Returns whether the finish is on Floor 2, while the player can reach no tile that high. */
gboolean mw_level_lacks_way_up (const MwMap *level, const MwLevelRoute *route);
/* This is an MwRepair. It puts an elevator on the ground beside Floor 2, as near to the finish as
 * will give a route. It changes nothing if it finds no such place. */
gboolean mw_repair_add_elevator (MwMap *level, MwProgress *progress, GError **error);
