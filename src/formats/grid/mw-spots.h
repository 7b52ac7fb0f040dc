#pragma once

#include "mw-format.h"
#include "mw-lattice.h"

/* A grid of blocks, tiles or patches of a picture whose meaning is known. */
typedef struct
{
  int width, height;
  guint8 *at; /* an MwSpot each, row by row; none is MW_SPOT_OUTSIDE */
} MwSpots;

/* What keeps spots from being a maze's lattice, from slight to grave. */
typedef enum
{
  MW_FLAW_NONE,
  MW_FLAW_FEW_POSTS,
  MW_FLAW_LOOSE_WALL,   /* it ends where there is no post */
  MW_FLAW_OUTER_POST,   /* one is missing */
  MW_FLAW_STRAY_MARK,   /* neither in a cell nor a door */
  MW_FLAW_WALL_IN_CELL, /* that is not closed all round */
} MwFlawType;

typedef struct
{
  MwFlawType type;
  MwPoint spot;
} MwFlaw;

MwSpots mw_spots_new (int width, int height);
void mw_spots_clear (MwSpots *spots);

static inline guint8 *
mw_spots_get (const MwSpots *spots, MwPoint spot)
{
  return &spots->at[(gsize) spot.y * spots->width + spot.x];
}

/* The sides must be odd, and no more than a maze's lattice can be. Sets @flaw to the first of the
 * gravest. Empty space without posts is outside: only along the edge, unless @rooms_have_posts. */
MwMap *mw_spots_read_lattice (const MwSpots *spots, gboolean rooms_have_posts, MwFlaw *flaw);
/* A cell for each spot. */
MwMap *mw_spots_read_tiles (const MwSpots *spots);
/* Sets @error, at @place, and returns FALSE. */
gboolean mw_flaw_refuse (MwFlaw flaw, MwLocation place, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSpots, mw_spots_clear)
