/* A rework is a revision in progress, on a copy of a site. Every revision has the same three steps:
 * the corridors concerned are taken up, the room is changed, and the corridors are laid again. The
 * walls are closed after each step. Only the files of this folder use this header. */

#pragma once

#include "mw-site.h"

/* This label marks a cell that nothing may touch. As the end of a link, it stands for any room. */
#define MW_OTHER_ROOM G_MAXUINT32

/* An end says where a corridor has to arrive. */
typedef struct
{
  guint room;  /* or 0 for what is left of the corridor itself */
  MwRect door; /* where the corridor's last row should be */
  MwSide side;
  MwFloor floor;
  int slide_cost;    /* for each tile that the door lies elsewhere; 0 if it must not */
  gboolean is_ledge; /* The ground behind the door is not level with it, and may stay so. */
} MwEnd;

/* A link remembers a corridor that was taken up. */
typedef struct
{
  guint corridor;
  MwEnd from, to;
  MwRect course; /* the bounds of its old way */
  int width, min_width;
  guint8 tiles[MW_N_FLOORS]; /* what it is made of */
  gboolean is_walled;
  MwRect old_segment, new_segment; /* These are empty unless it is being dragged sideways. */
} MwLink;

/* A piece is one cell of a room on its way to a new place. */
typedef struct
{
  MwPoint from, to;
  guint8 tile;
} MwPiece;

static inline GArray *
mw_pieces_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MwPiece));
}

static inline void
mw_pieces_add (GArray *pieces, MwPoint from, MwPoint offset, guint8 tile)
{
  g_array_append_vals (pieces, &(MwPiece){ from, mw_point_add (from, offset), tile }, 1);
}

/* A loose thing has lost its tile. It gets the nearest one in its room, or else in a corridor. */
typedef struct
{
  MwPoint cell;
  guint8 tile;
  guint room;
} MwLooseThing;

typedef struct
{
  const MwSite *site;   /* as it was before */
  guint8 background;    /* what fills a place that is given up: void, or wall in solid rock */
  const guint8 *is_pit; /* the pits, which keep their walls */
  int wall_depth;       /* Walls that are up to this far from such a place go with it. */

  MwMap *map;
  MwLabels labels;
  GArray *links;        /* of MwLink */
  GArray *loose_things; /* of MwLooseThing */

  const char *refusal;
  MwRect obstacle; /* the cell that is to blame, or empty */
} MwRework;

void mw_rework_init (MwRework *work, const MwSite *site, guint8 background);
void mw_rework_clear (MwRework *work);
/* Returns FALSE. @obstacle may be NULL. */
gboolean mw_rework_refuse (MwRework *work, const char *reason, const MwPoint *obstacle);

static inline const MwDoor *
mw_rework_get_door (const MwRework *work, guint index)
{
  return &g_array_index (work->site->layout->doors, MwDoor, index);
}

/* Returns whether @cell belongs to a room or a corridor. */
gboolean mw_rework_is_taken (const MwRework *work, MwPoint cell);
/* Returns whether @cell lay between walls before, unlike a cell of an island or an open bridge. */
gboolean mw_rework_was_walled (const MwRework *work, MwPoint cell);
/* Returns whether a player can stand on @tile on @floor. */
gboolean mw_tile_has_ground (guint8 tile, MwFloor floor);

/* Makes the thing on @cell, if there is one, a loose thing. */
void mw_rework_lift_thing (MwRework *work, MwPoint cell);
/* Gives up @cells and the walls that only they needed, and walls up the openings into them. */
void mw_rework_erase (MwRework *work, const GArray *cells);
gboolean mw_rework_settle_things (MwRework *work);

/* These take corridors up. */

/* Describes the corridor from @door to its first junction or its other end, and returns its cells.
 * Returns NULL if it has been taken up already. */
GArray *mw_rework_trace_link (const MwRework *work, const MwDoor *door, MwLink *link);
/* Takes that much of the corridor up. Returns its new link, or NULL. */
MwLink *mw_rework_unplug (MwRework *work, const MwDoor *door);
/* Takes @corridor up from its doors until @cell is free. Returns the link that had @cell, or NULL
 * if that cannot be done. */
MwLink *mw_rework_unplug_at (MwRework *work, guint corridor, MwPoint cell);
void mw_rework_unplug_room (MwRework *work, guint room);

/* These change a room. */

/* Returns its MwPoints. */
GArray *mw_rework_list_room (const MwRework *work, guint room);
/* Replaces the cells of @room, which may be a new number, by @pieces. */
gboolean mw_rework_place_room (MwRework *work, guint room, const GArray *pieces);
/* Moves the doors of the links so far that are on @sides of @room, a mask of MW_SIDE_BIT(). */
void mw_rework_shift_doors (MwRework *work, guint room, guint sides, MwPoint offset);

/* This lays all links again. */
gboolean mw_rework_connect (MwRework *work);

/* These revise a part. */

gboolean mw_rework_move_room (MwRework *work, guint room, MwPoint offset);
gboolean mw_rework_copy_room (MwRework *work, guint room, MwPoint offset);
gboolean mw_rework_move_wall (MwRework *work, const MwPart *wall, MwPoint offset);
gboolean mw_rework_delete_room (MwRework *work, guint room);
gboolean mw_rework_move_door (MwRework *work, const MwPart *door, MwPoint offset);
gboolean mw_rework_move_corridor (MwRework *work, const MwPart *corridor, MwPoint offset);
gboolean mw_rework_change_floor (MwRework *work, guint room, MwFloor floor);
/* Removes the elevators in rooms that led somewhere before, and now do not. */
void mw_rework_remove_idle_elevators (MwRework *work);
/* Walls up each new opening to the void around the level. @old is the site with its hall. */
void mw_rework_seal (MwRework *work, const MwMap *old, guint revised_room);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRework, mw_rework_clear)
