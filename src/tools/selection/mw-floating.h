#pragma once

#include "mw-clip.h"

/* A piece that has been moved, pasted or turned, together with what it covers. The map shows it
 * there already, but the next move or turn gives back what was under it. It never changes. */
typedef struct
{
  MwClip *piece; /* whole, even if some of it is off the map */
  MwPoint corner;
  MwPoint pivot; /* twice its centre, which turning keeps */
  MwClip *under;
  MwPoint under_corner;
  MwRect map_bounds;
} MwFloating;

/* Pastes @piece at @corner. @pivot may be NULL for its centre there. */
MwFloating *mw_floating_put (MwMap *map, MwClip *piece, MwPoint corner, const MwPoint *pivot);
/* The piece if @floating is given, else a copy of @selection. Unless it @stays, it leaves the map:
 * what was under it comes back, or the gap is healed. */
MwClip *mw_floating_lift (MwMap *map, const MwFloating *floating, const MwRegion *selection,
                          gboolean stays);
/* The cells that it covers on the map. */
MwRegion mw_floating_get_region (const MwFloating *floating);
/* These two take NULL as well. */
MwFloating *mw_floating_ref (MwFloating *floating);
void mw_floating_unref (MwFloating *floating);
