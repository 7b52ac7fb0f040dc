#pragma once

#include "mw-maze.h"
#include "mw-options.h"

extern const MwOptionSpec *const mw_level_from_maze_options[];

MwPoint mw_level_from_maze_get_size (const MwMap *maze, const MwOptions *options);

/* Turns walls, and the posts that they touch, into tiles. Doors and holes are walled up, because
 * outside is void. NULL @options mean the defaults. If @losses is given, it gets a warning for each
 * thing that the level cannot hold. */
MwMap *mw_level_from_maze (const MwMap *maze, const MwOptions *options, GPtrArray *losses,
                           GError **error);

/* Makes one tile of each cell. It is for a maze without thin walls. */
MwMap *mw_level_from_tiles (const MwMap *maze);
