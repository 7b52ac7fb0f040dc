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

/* A character of "mask", by a cell's type. */
#define MW_JSON_MASK ".#-"
#define MW_JSON_MASK_SHIFT 4

/* By role: the keys of a door on the edge, of a cell, and of that cell's door if it is further in.
 */
extern const char *const mw_json_door_keys[MW_N_ROLES];
extern const char *const mw_json_cell_keys[MW_N_ROLES];
extern const char *const mw_json_side_keys[MW_N_ROLES];

gboolean mw_json_is_maze_member (const MwJsonMember *member);
/* What every JSON format of mazes shares. */
extern const MwOptionSpec *const mw_json_options[];
MwClaim mw_json_claim (const MwText *text);
/* Makes the original's map from "width" and "height", and notes the style. */
gboolean mw_json_read_size (MwOriginal *original, const MwJson *json, const char *cells_key,
                            GError **error);
gboolean mw_json_read_marks (MwOriginal *original, const MwJson *json, GError **error);

gboolean mw_json_read (MwOriginal *original, MwProgress *progress, GError **error);
gboolean mw_json_write (const MwWriting *writing, GString *out, GError **error);
