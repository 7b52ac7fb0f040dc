/* The files that implement mw_kind_tools_level share these declarations. */

#pragma once

#include "mw-kind-tools.h"
#include "mw-level.h"

/* Returns the hall, or an empty region. The hall is open ground that runs along most of the outer
 * wall of @area, as in a new level. Rooms are built in it as if it were empty space. */
MwRegion mw_level_find_hall (const MwMap *level, MwRect area);
/* Returns whether @cell is part of a room. Walls, pits and the @hall are not. */
gboolean mw_level_is_built (const MwMap *level, const MwRegion *hall, MwPoint cell);
/* Writes @terrain at @cell and at its mirror images. A thing stays if it can stand on @terrain. */
void mw_level_build (MwStroke *stroke, MwPoint cell, guint8 terrain);
const char *mw_describe_no_such_tile (void);

/* MwKindTools describes these. */
void mw_level_update_room (MwStroke *stroke);
void mw_level_update_corridor (MwStroke *stroke);
void mw_level_update_move (MwStroke *stroke);
const char *mw_level_get_move_pointer (const MwStroke *stroke);
gboolean mw_level_show_move (const MwStroke *stroke, const MwOverlay *overlay);
void mw_level_scatter (const MwInk *ink, MwStroke *stroke, MwPoint cell);
