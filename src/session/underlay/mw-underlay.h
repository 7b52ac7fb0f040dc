#pragma once

#include "mw-document.h"
#include "mw-underlay-state.h"

/* The underlay of a session is a picture that shows through its map. It is no part of the map, but
 * follows when the whole map is resized, flipped or rotated. Most sessions have an empty one.
 *
 * Signals:
 *   changed (): the state or the image has changed, or the state that belongs to the saved map.
 */
#define MW_TYPE_UNDERLAY (mw_underlay_get_type ())
G_DECLARE_FINAL_TYPE (MwUnderlay, mw_underlay, MW, UNDERLAY, GObject)

typedef struct
{
  cairo_surface_t *surface; /* the part of the picture between the corners, straightened */
  gboolean is_dark;
} MwUnderlayImage;

MwUnderlay *mw_underlay_new (MwDocument *document);

/* Returns NULL while the underlay is empty. */
const MwUnderlayState *mw_underlay_get_state (MwUnderlay *self);
/* Keeps a copy of @state, or empties the underlay if that is NULL. A job then makes the image from
 * @picture, or reads the picture first if that is NULL. If it cannot, the state stays all the same,
 * and the user is notified unless the state says that this has been done. */
void mw_underlay_set_state (MwUnderlay *self, const MwUnderlayState *state, MwPicture *picture);
void mw_underlay_set_strength (MwUnderlay *self, double strength);
/* Returns the placement on the map as it was last saved. The underlay must not be empty. */
MwPlacement *mw_underlay_dup_saved_placement (MwUnderlay *self);

/* Returns NULL while there is nothing to show. */
const MwUnderlayImage *mw_underlay_get_image (MwUnderlay *self);
/* Returns an array of MwPoint: the map's lattice points of the doubtful walls that the user has not
 * changed. */
GArray *mw_underlay_list_doubts (MwUnderlay *self);
/* Moves @cell to the next cell with such a wall, row by row and from the end back to the start.
 * Returns FALSE if there is none. */
gboolean mw_underlay_find_next_doubt (MwUnderlay *self, MwPoint *cell);

/* A document knows only how far a step shifts its map, so whoever commits one that does more says
 * so here first. Call this again with NULL afterwards. */
void mw_underlay_expect_motion (MwUnderlay *self, const MwMapMotion *motion);
