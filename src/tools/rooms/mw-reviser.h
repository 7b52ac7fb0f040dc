/* A reviser revises one part of a level: a room, a wall, a door or a corridor. It keeps what it has
 * learnt about the level, so that it can answer again for each position of a drag. */

#pragma once

#include "mw-progress.h"
#include "mw-site.h"

typedef enum
{
  MW_REVISION_MOVE, /* This is the only one for a part that is not a room. */
  MW_REVISION_COPY,
  MW_REVISION_RAISE,
  MW_REVISION_LOWER,
  MW_REVISION_DELETE
} MwRevisionType;

typedef struct
{
  MwRevisionType type;
  MwPoint offset; /* of a move or a copy */
  /* A preview never changes the size of the map. Unless the whole level is in the site, it also
   * leaves out the search for the route, which could take long. */
  gboolean is_preview;
  MwProgress *progress;

  /* These are the results, in the cells that the level had before. */
  const char *refusal;
  MwRect obstacle; /* the cell that is to blame, or empty */
  MwRect bounds;   /* what the map grows to */
} MwRevision;

typedef struct _MwReviser MwReviser;

/* Returns NULL if there is no part at @position. */
MwReviser *mw_reviser_new (MwSite *site, MwVector position);
void mw_reviser_free (MwReviser *reviser);
const MwPart *mw_reviser_get_part (const MwReviser *reviser);

/* Revises @level, which must be as it was when the site was made. If the revision is refused, this
 * leaves the level alone and returns FALSE. */
gboolean mw_reviser_apply (MwReviser *reviser, MwRevision *revision, MwMap *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReviser, mw_reviser_free)
