/* The surroundings of a room fill the place that it gives up. They are the void, solid rock, or the
 * ground of a hall in which the room stands. A hall is taken out of the site during a revision, so
 * that the revision need only know the first two. */

#pragma once

#include "mw-rework.h"

typedef struct
{
  MwSite *original;
  MwSite *site; /* without the hall */
  MwPart part;  /* in that site */
  MwRegion hall;
  guint8 filler;
} MwSurroundings;

/* @position is in the level, and must have a part. */
void mw_surroundings_init (MwSurroundings *surroundings, MwSite *site, MwVector position);
void mw_surroundings_clear (MwSurroundings *surroundings);

/* Initializes @work. */
void mw_surroundings_begin (const MwSurroundings *surroundings, MwRework *work);
/* Puts the hall back into @work. */
void mw_surroundings_end (const MwSurroundings *surroundings, MwRework *work);
