#pragma once

#include "mw-level.h"
#include "mw-stroke.h"

/* What Room and Corridor share. */

/* The open ground that runs along most of a level's outer wall, as in a new level; else empty.
 * Rooms are built in it as they are over pits. */
MwRegion mw_level_find_hall (const MwMap *level);
/* Whether @cell is neither wall nor pit, nor in @hall: whether it is part of a room. */
gboolean mw_level_is_built (const MwMap *level, const MwRegion *hall, MwPoint cell);
/* Writes @terrain there and at its mirror images. A thing stays if it can stand on that. */
void mw_stroke_build (MwStroke *stroke, MwPoint cell, guint8 terrain);
void mw_stroke_set_wall (MwStroke *stroke, MwPoint cell, MwSide side, gboolean wall);
