/* A layout divides a level into rooms, corridors and doors. It is computed from the tiles alone.
 *
 * A room is ground that is at least 3 tiles wide, with its pillars, pits and niches. Whatever else
 * can be walked is corridor, and so is a passage of 3 tiles' width between two rooms. Two corridors
 * can cross on different floors. Rooms and corridors are numbered from 1, and 0 stands for none. */

#pragma once

#include "mw-level.h"

#define MW_MIN_ROOM_SIDE 3
#define MW_MAX_CORRIDOR_WIDTH 3

typedef struct
{
  MwRect bounds; /* of its ground, without the niches */
  MwRect extent; /* with the niches */
  MwFloor floor; /* the one that most of its ground is on */
} MwRoom;

/* A door is the row of a corridor's tiles that opens into a room. */
typedef struct
{
  guint room, corridor;
  MwRect cells;
  MwSide side;   /* of the room */
  MwFloor floor; /* of the corridor */
} MwDoor;

/* These arrays have an element for each cell of @bounds, whose corner is at 0,0. */
typedef struct
{
  MwRect bounds;
  guint32 *rooms;
  guint32 *corridors[MW_N_FLOORS];
} MwLabels;

typedef struct
{
  MwLabels labels;
  guint8 *is_niche; /* for each cell: whether it is in a short dead end that belongs to a room */
  guint8 *is_pit;   /* for each cell: whether it is void that lies within the level, like a chasm */
  GArray *rooms;    /* of MwRoom */
  GArray *doors;    /* of MwDoor */
  guint n_corridors;
} MwLayout;

void mw_labels_clear (MwLabels *labels);

/* Returns a mask of the void that is not connected to the edge of the map. */
guint8 *mw_level_find_enclosed_void (const MwMap *level);

MwLayout *mw_layout_new (const MwMap *level);
void mw_layout_free (MwLayout *layout);
/* This is the second half of mw_layout_new(), which labels what no room has taken. */
void mw_layout_find_corridors (MwLayout *layout, const MwMap *level);

/* Returns whether @tile is part of something built, which walls, pits and unknown tiles are not. */
static inline gboolean
mw_tile_is_open (guint8 tile)
{
  return tile != MW_TILE_WALL && tile != MW_TILE_VOID && mw_tile_is_known (tile);
}

static inline const MwRoom *
mw_layout_get_room (const MwLayout *layout, guint room)
{
  return &g_array_index (layout->rooms, MwRoom, room - 1);
}

/* The following functions accept cells outside the bounds. */

static inline guint
mw_labels_get_room (const MwLabels *labels, MwPoint cell)
{
  return mw_rect_contains (labels->bounds, cell)
             ? labels->rooms[mw_rect_index (labels->bounds, cell)]
             : 0;
}

/* With MW_FLOOR_BOTH, this returns the upper corridor where two cross. */
static inline guint
mw_labels_get_corridor (const MwLabels *labels, MwPoint cell, MwFloor floor)
{
  if (!mw_rect_contains (labels->bounds, cell))
    return 0;

  gsize index = mw_rect_index (labels->bounds, cell);
  guint upper = floor != MW_FLOOR_ONE ? labels->corridors[MW_FLOOR_TWO][index] : 0;

  return upper != 0 || floor == MW_FLOOR_TWO ? upper : labels->corridors[MW_FLOOR_ONE][index];
}

static inline gboolean
mw_labels_is_in_corridor (const MwLabels *labels, MwPoint cell, guint corridor)
{
  return mw_labels_get_corridor (labels, cell, MW_FLOOR_ONE) == corridor
         || mw_labels_get_corridor (labels, cell, MW_FLOOR_TWO) == corridor;
}

/* Returns the room whose ground @cell is, which leaves out the niches. */
static inline guint
mw_layout_get_ground (const MwLayout *layout, MwPoint cell)
{
  guint room = mw_labels_get_room (&layout->labels, cell);

  return room != 0 && !layout->is_niche[mw_rect_index (layout->labels.bounds, cell)] ? room : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLayout, mw_layout_free)
