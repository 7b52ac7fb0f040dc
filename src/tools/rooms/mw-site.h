/* A site is a copy of the part of a level around the pointer, with its layout. Working on a site
 * keeps a revision equally quick in a level of any size. A level of the sizes that the game takes
 * lies in its site whole, with a margin of void into which it can grow.
 *
 * A site never changes, so threads can share it. Its cells count from its own corner. */

#pragma once

#include "mw-layout.h"
#include "mw-region.h"

typedef struct
{
  MwPoint corner;      /* where the site's first cell is in the level */
  MwRect level_bounds; /* in the site's cells */
  MwRect usable;       /* the cells that may change, because all that is around them is known */
  MwMap *map;
  MwLayout *layout;
} MwSite;

typedef enum
{
  MW_PART_NONE,
  MW_PART_ROOM,
  MW_PART_WALL,
  MW_PART_DOOR,
  MW_PART_CORRIDOR
} MwPartType;

/* A part is what the pointer can take. */
typedef struct
{
  MwPartType type;
  guint room;     /* For a corridor, this is the room at one of its doors. */
  MwDoor door;    /* of a door or a corridor */
  MwSide side;    /* A wall and a corridor move along this direction, and a door across it. */
  MwPoint cell;   /* For a wall, this is the room's cell in front of it. */
  MwRect segment; /* the straight piece of a corridor */
} MwPart;

/* Returns the site for @cell of @level. That is @last, which may be NULL, if it is still right. */
MwSite *mw_site_new (const MwMap *level, MwPoint cell, MwSite *last);
/* Returns a site like @site that has other tiles. It takes @map. */
MwSite *mw_site_new_variant (const MwSite *site, MwMap *map);
MwSite *mw_site_ref (MwSite *site);
void mw_site_unref (MwSite *site);

static inline gboolean
mw_site_is_whole_level (const MwSite *site)
{
  return mw_rect_encloses (site->usable, site->level_bounds);
}

/* @position is in the level. */
MwPart mw_site_find_part (const MwSite *site, MwVector position);
/* Returns the MwPoints of the room that lie in front of @wall, from one end to the other. */
GArray *mw_site_list_edge (const MwSite *site, const MwPart *wall);
/* Returns the cells of @part in the level. */
MwRegion mw_site_get_region (const MwSite *site, const MwPart *part);

/* Returns as much of @offset as @part can follow. */
MwPoint mw_part_limit_offset (const MwPart *part, MwPoint offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSite, mw_site_unref)
