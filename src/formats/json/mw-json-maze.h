#pragma once

#include "mw-format.h"
#include "mw-json-tokens.h"
#include "mw-maze.h"

/* A digit of "cells". */
enum
{
  MW_JSON_WALL_RIGHT = 1,
  MW_JSON_WALL_BELOW = 2
};

/* By role: the keys of a door and of a cell. */
extern const char *const mw_json_door_keys[MW_N_ROLES];
extern const char *const mw_json_cell_keys[MW_N_ROLES];

gboolean mw_json_is_maze_key (const char *key);
gboolean mw_json_read (MwOriginal *original, MwProgress *progress, GError **error);
gboolean mw_json_write (const MwWriting *writing, GString *out, GError **error);
