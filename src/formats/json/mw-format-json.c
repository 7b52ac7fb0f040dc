/* This is the JSON format of The Maze Project, with a string of digits for each row of cells. */

#include "mw-json-maze.h"

#include <glib/gi18n.h>

const char *const mw_json_door_keys[MW_N_ROLES] = { "in", "out" };
const char *const mw_json_cell_keys[MW_N_ROLES] = { "start", "end" };
const char *const mw_json_side_keys[MW_N_ROLES] = { "start_side", "end_side" };

gboolean
mw_json_is_maze_member (const MwJsonMember *member)
{
  static const char *const keys[] = { "width", "height", "in",         "out",      "cells",
                                      "start", "end",    "start_side", "end_side", NULL };
  g_autofree char *key = mw_json_dup_string (member->key);

  /* Another program may have a “mask” of its own. */
  return g_strv_contains (keys, key)
         || (g_str_equal (key, "mask") && *member->value->start == '['
             && *member->value[1].start == '"');
}

/* A brace can also be the wall of a drawing, so what follows it must look like JSON too. */
static gboolean
opens_object (const MwText *text, guint index)
{
  const char *end = mw_input_end (&text->whole),
             *first = mw_line_trim (mw_lines_get (text->lines, index)).start;

  if (first == end || *first != '{')
    return FALSE;

  const char *second = mw_json_skip_space (first + 1, end);

  return second == end || g_ascii_isalpha (*second)
         || mw_is_one_of (g_utf8_get_char_validated (second, end - second), "\"'“„")
         || (*second == '}' && !text->lines_up)
         || (second > first + 1 && text->commented.end > index);
}

/* The range runs from the comments before the object to the last line with a brace, or to the end
 * of a file that is cut off. */
MwLineRange
mw_json_find_lines (const MwText *text)
{
  const char *start = mw_json_skip_space (text->whole.text, mw_input_end (&text->whole));
  MwLineRange object = { 0 };
  int depth = 0;

  while (object.first < text->lines->len && !opens_object (text, object.first))
    object.first++;
  if (object.first == text->lines->len
      || mw_line_trim (mw_lines_get (text->lines, object.first)).start == start)
    object.first = 0;

  for (guint i = object.first; i < text->lines->len; i++)
    {
      MwSpan line = mw_line_trim (mw_lines_get (text->lines, i));

      if (mw_span_has_prefix (line, "```"))
        break;
      if (depth > 0 || i == object.first || mw_span_has_prefix (line, "/")
          || mw_span_contains (line, '}'))
        object.end = i + 1;
      for (const char *at = line.start; at < line.end; at++)
        depth += (*at == '{') - (*at == '}');
    }

  object.end = MAX (object.end, object.first + 1);
  return object;
}

/* An object in a caption does not count. */
static MwFit
fits (const MwFormat *format, const MwText *text, gboolean is_named)
{
  const char *end = mw_input_end (&text->whole),
             *start = mw_json_skip_space (text->whole.text, end);

  for (guint i = 0; i < text->lines->len; i++)
    if (opens_object (text, i))
      {
        MwLineRange object = mw_json_find_lines (text);

        if (g_strstr_len (start, end - start, "\"cells\"") != NULL
            || g_strstr_len (start, end - start, "\"sides\"") != NULL)
          return MW_FIT_OWN;

        return !text->lines_up
                       || (object.first < text->drawing.end && object.end > text->drawing.first)
                   ? MW_FIT_SHARED
                   : MW_FIT_NONE;
      }

  return start < end && *start == '{' && (is_named || !text->lines_up) ? MW_FIT_SHARED
                                                                       : MW_FIT_NONE;
}

/* JSON is recognised by its keys, and holds everything but holes in the outer wall. */
static gboolean
can_skip_read_back (const MwWriting *writing)
{
  return writing->map->kind == MW_KIND_GRID_MAZE || mw_maze_count_holes (writing->map) == 0;
}

const MwOptionSpec mw_json_pretty_option = { "pretty", N_ ("Pretty"),
                                             N_ ("Indented, with one value a line"), MW_OPTION_FLAG,
                                             "false" };
static const MwOptionSpec *const options[] = { &mw_json_pretty_option, NULL };

const MwFormat mw_format_json = {
  .name = "json",
  .label = N_ ("JSON"),
  .extension = ".json",
  .kinds = MW_ANY_MAZE,
  .options = options,
  .fits = fits,
  .find_lines = mw_json_find_lines,
  .read = mw_json_read,
  .write = mw_json_write,
  .can_skip_read_back = can_skip_read_back,
};
