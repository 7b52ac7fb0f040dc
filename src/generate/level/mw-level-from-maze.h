#pragma once

#include "mw-maze.h"
#include "mw-options.h"

extern const MwOptionSpec *const mw_level_from_maze_options[];

MwPoint mw_level_from_maze_get_size (const MwMap *maze, const MwOptions *options);

/* Walls and the posts that they touch become tiles, and doors and holes are walled up, because
 * outside is void. NULL @options are the defaults. Adds to @losses, if given, what the level cannot
 * hold. */
MwMap *mw_level_from_maze (const MwMap *maze, const MwOptions *options, GPtrArray *losses,
                           GError **error);

/* A tile for each cell, for a maze without thin walls. */
MwMap *mw_level_from_tiles (const MwMap *maze, GError **error);
