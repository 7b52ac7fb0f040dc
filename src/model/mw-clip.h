#pragma once

#include "mw-map.h"

/* A clip is a piece of a map, and a map itself. Start and end come along with their cells. */

/* @area must lie inside @map. */
MwMap *mw_clip_copy (const MwMap *map, MwRect area);
/* What falls off the map is left out. */
void mw_clip_paste (MwMap *map, const MwMap *clip, MwPoint corner);
/* Leaves open ground. */
void mw_clip_clear (MwMap *map, MwRect area);
MwMap *mw_clip_turn (const MwMap *clip, MwTurn turn);

/* How one kind of map does these, beyond moving bytes. */
struct _MwClipping
{

  /* Each is called once the bytes are in place. */
  void (*copied) (MwMap *clip, const MwMap *map, MwRect area);
  void (*turned) (MwMap *turned, const MwMap *clip, MwTurn turn);
  void (*reshaped) (MwMap *reshaped, const MwMap *map, const MwReshape *reshape);
  /* These move the bytes themselves. @area is the part of the map concerned. */
  void (*paste) (MwMap *map, const MwMap *clip, MwPoint corner, MwRect area);
  void (*clear) (MwMap *map, MwRect area);

  gboolean (*has_content) (const MwMap *map, MwPoint cell);
  gboolean (*find_mark) (const MwMap *map, MwRole role, MwPoint *cell);
};

extern const MwClipping mw_maze_clipping;
extern const MwClipping mw_level_clipping;

/* Where a cell of @clip goes. */
MwPoint mw_turn_cell (MwTurn turn, const MwMap *clip, MwPoint cell);
MwVector mw_turn_direction (MwTurn turn, MwVector direction);
