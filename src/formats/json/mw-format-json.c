/* The Maze Project's JSON. */

#include "mw-json-maze.h"

#include <glib/gi18n.h>

const char *const mw_json_door_keys[MW_N_ROLES] = { "in", "out" };
const char *const mw_json_cell_keys[MW_N_ROLES] = { "start", "end" };

gboolean
mw_json_is_maze_key (const char *key)
{
  static const char *const keys[] = {
    "width", "height", "in", "out", "cells", "start", "end", NULL
  };

  return g_strv_contains (keys, key);
}

/* Brackets make fine walls too, so one alone proves nothing. */
static MwMatch
probe (const MwInput *input)
{
  const char *end = mw_input_end (input);
  const char *first = mw_json_skip_space (input->text, end);

  if (first == end || (*first != '{' && *first != '['))
    return MW_MATCH_NONE;

  const char *second = mw_json_skip_space (first + 1, end);

  return *first == '{' && (second == end || *second == '"') ? MW_MATCH_CERTAIN : MW_MATCH_POSSIBLE;
}

static gboolean
is_lossless_for (const MwWriting *writing)
{
  return mw_maze_count_holes (writing->map) == 0;
}

static const MwOptionSpec pretty = { "pretty", N_ ("Pretty"),
                                     N_ ("Indented, with one value a line"), MW_OPTION_FLAG,
                                     "false" };
static const MwOptionSpec *const options[] = { &pretty, NULL };

const MwFormat mw_format_json = {
  .name = "json",
  .label = N_ ("JSON"),
  .extension = ".json",
  .kind = MW_KIND_MAZE,
  .options = options,
  .probe = probe,
  .read = mw_json_read,
  .write = mw_json_write,
  .is_lossless_for = is_lossless_for,
};
