/* Declares what the JSON formats for mazes share. */

#pragma once

#include "mw-format.h"
#include "mw-json-tokens.h"
#include "mw-maze.h"

/* These are the bits of a digit in "cells". */
enum
{
  MW_JSON_WALL_RIGHT = 1,
  MW_JSON_WALL_BELOW = 2
};

/* A cell that is an object takes over a kilobyte of memory while it is read. */
#define MW_JSON_MAX_CELL_OBJECTS 250000

/* The characters of "mask" are indexed by a cell's type, after this shift. */
#define MW_JSON_MASK ".#-"
#define MW_JSON_MASK_SHIFT 4

/* These are the keys of a door on the edge, of a marked cell, and of a door further inside. */
extern const char *const mw_json_door_keys[MW_N_ROLES];
extern const char *const mw_json_cell_keys[MW_N_ROLES];
extern const char *const mw_json_side_keys[MW_N_ROLES];

gboolean mw_json_is_maze_member (const MwJsonMember *member);
extern const MwOptionSpec mw_json_pretty_option;
MwLineRange mw_json_find_lines (const MwText *text);
/* Records among a source file's @extras that it has a key which is no part of the maze. */
void mw_json_note_other_key (GPtrArray *extras, const char *key);

gboolean mw_json_read (MwSourceFile *source, MwProgress *progress, GError **error);
gboolean mw_json_write (const MwWriting *writing, GString *out, GError **error);
