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
/* Reads the object at the root of @json, which may lie inside a larger text. */
gboolean mw_json_read_maze (MwSourceFile *source, const MwJson *json, MwProgress *progress,
                            GError **error);
gboolean mw_json_write (const MwWriting *writing, GString *out, GError **error);

/* The readers of square mazes and of those on other grids share these. */

MwLocation mw_json_locate (const MwSourceFile *source, const MwSpan *token);
/* Returns NULL and sets @error if the key is missing. */
const MwSpan *mw_json_require (const MwSourceFile *source, const MwJson *json, const char *name,
                               GError **error);
gboolean mw_json_read_integer (const MwSourceFile *source, const MwSpan *value, const char *name,
                               int min, int max, int *integer, GError **error);
/* Reads the key @name, which must be there, as a number from 1 to @max. */
gboolean mw_json_read_size (const MwSourceFile *source, const MwJson *json, const char *name,
                            int max, int *length, GError **error);
/* Sets @pair to NULL if the key is missing or null. Its elements are @pair + 1 and @pair + 3. */
gboolean mw_json_find_pair (const MwSourceFile *source, const MwJson *json, const char *name,
                            const char *example, const MwSpan **pair, GError **error);

/* mw_json_read() and mw_json_write() pass a maze on another grid on to these. */

gboolean mw_json_is_grid_maze (const MwJson *json);
gboolean mw_json_is_grid_maze_key (const char *key);
gboolean mw_json_read_grid_maze (MwSourceFile *source, const MwJson *json, GError **error);
gboolean mw_json_write_grid_maze (const MwWriting *writing, GString *out, GError **error);
