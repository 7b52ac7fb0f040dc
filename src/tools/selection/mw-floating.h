#pragma once

#include "mw-clip.h"

/* A floating selection is a piece that has been moved, pasted or transformed, together with what it
 * covers. The piece is already in the map, but the next such edit restores what was under it.
 * The struct is immutable and reference-counted. */
typedef struct
{
  MwClip *piece; /* complete, even if some of it is off the map */
  MwPoint corner;
  MwPoint pivot; /* twice the position of its centre, which rotating keeps */
  MwClip *under;
  MwPoint under_corner;
  MwRect map_bounds;
} MwFloating;

/* Pastes @piece at @corner. If @pivot is NULL, the piece's centre is used. */
MwFloating *mw_floating_put (MwMap *map, MwClip *piece, MwPoint corner, const MwPoint *pivot);
/* Returns the piece of @floating or, if that is NULL, a copy of @selection. Unless it @stays, the
 * piece is removed from the map, which restores what was under it or closes the gap. */
MwClip *mw_floating_lift (MwMap *map, const MwFloating *floating, const MwRegion *selection,
                          gboolean stays);
/* Returns the cells of the map that the piece covers. */
MwRegion mw_floating_get_region (const MwFloating *floating);
/* These two also accept NULL. */
MwFloating *mw_floating_ref (MwFloating *floating);
void mw_floating_unref (MwFloating *floating);
