#include "mw-json-maze.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_NAMED_KEYS 8

typedef struct
{
  MwOriginal *original;
  MwJson json;
} Reader;

static MwLocation
locate (const Reader *reader, const MwSpan *token)
{
  return mw_input_locate (&reader->original->input, token->start);
}

static gboolean
require_member (const Reader *reader, const char *name, MwJsonMember *member, GError **error)
{
  return mw_json_find_member (&reader->json, name, member)
         || mw_fail_at (error, locate (reader, &g_array_index (reader->json.tokens, MwSpan, 0)),
                        _ ("The key “%s” is missing"), name);
}

static gboolean
read_integer (const Reader *reader, const MwSpan *token, const char *name, int min, int max,
              int *integer, GError **error)
{
  g_autofree char *text = mw_excerpt (token->start, token->end - token->start);
  double number;

  if (!mw_number_parse (text, &number) || number < min || number > max || number != (int) number)
    return mw_fail_at (error, locate (reader, token),
                       _ ("“%s” needs a whole number from %d to the limit of %d here, not %s"),
                       name, min, max, text);

  *integer = (int) number;
  return TRUE;
}

static gboolean
read_side_length (const Reader *reader, const char *name, int *length, GError **error)
{
  MwJsonMember member;

  return require_member (reader, name, &member, error)
         && read_integer (reader, member.value, name, 1, MW_MAX_MAZE_SIDE, length, error);
}

static gboolean
read_row (const Reader *reader, const MwSpan *token, int y, const char **marked_border,
          GError **error)
{
  MwMap *maze = reader->original->map;
  g_autofree char *digits = mw_json_dup_string (*token);

  if (digits == NULL)
    return mw_fail_at (error, locate (reader, token),
                       _ ("A row of “cells” must be digits in double quotes"));

  gsize length = strspn (digits, "0123");

  if (digits[length] != '\0')
    return mw_fail_at (error, mw_input_locate (&reader->original->input, token->start + 1 + length),
                       _ ("A cell must be 0, 1, 2 or 3"));
  if (length != (gsize) maze->width)
    return mw_fail_at (error, locate (reader, token),
                       _ ("This row has %d cells, but “width” is %d"), (int) length, maze->width);

  guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));

  for (int x = 0; x < maze->width; x++)
    {
      gboolean right = (digits[x] & MW_JSON_WALL_RIGHT) != 0,
               below = (digits[x] & MW_JSON_WALL_BELOW) != 0;

      cells[x] |= right << MW_SIDE_RIGHT | below << MW_SIDE_BOTTOM;
      if (x + 1 < maze->width)
        cells[x + 1] |= right << MW_SIDE_LEFT;
      if (y + 1 < maze->height)
        cells[x + maze->width] |= below << MW_SIDE_TOP;
      if (*marked_border == NULL
          && ((right && x + 1 == maze->width) || (below && y + 1 == maze->height)))
        *marked_border = token->start + 1 + x;
    }

  return TRUE;
}

static gboolean
read_cells (const Reader *reader, MwProgress *progress, GError **error)
{
  int height = reader->original->map->height, rows = 0;
  const char *marked_border = NULL;
  MwJsonMember cells;

  if (!require_member (reader, "cells", &cells, error))
    return FALSE;
  if (*cells.value->start != '[')
    return mw_fail_at (error, locate (reader, cells.value), _ ("“cells” must be an array of rows"));

  for (const MwSpan *row = cells.value + 1; row < cells.last; row += 2, rows++)
    {
      if (rows == height)
        return mw_fail_at (error, locate (reader, row),
                           _ ("This is one row too many: “height” is %d"), height);
      if (!read_row (reader, row, rows, &marked_border, error)
          || !mw_progress_report (progress, rows, height, error))
        return FALSE;
    }

  if (rows < height)
    return mw_fail_at (error, locate (reader, cells.last),
                       _ ("A row is missing: “height” is %d, but “cells” has %d"), height, rows);
  if (marked_border != NULL)
    mw_notes_add (
        reader->original->notes, mw_input_locate (&reader->original->input, marked_border),
        _ ("This cell marks the outer wall, which the format leaves out; the mark is ignored"));

  return TRUE;
}

/* Sets @pair to the first of two values, which are two tokens apart, or to NULL for none. */
static gboolean
find_pair (const Reader *reader, const char *name, const char *example, const MwSpan **pair,
           GError **error)
{
  MwJsonMember member;

  *pair = NULL;
  if (!mw_json_find_member (&reader->json, name, &member) || mw_span_equal (*member.value, "null"))
    return TRUE;
  if (*member.value->start != '[' || member.last != member.value + 4)
    return mw_fail_at (error, locate (reader, member.value),
                       _ ("“%s” must be null or a pair such as %s"), name, example);

  *pair = member.value + 1;
  return TRUE;
}

static gboolean
read_door (const Reader *reader, MwRole role, GError **error)
{
  MwMap *maze = reader->original->map;
  const MwSpan *pair;
  MwSide side;
  MwRole taken;
  int offset = 0;

  if (!find_pair (reader, mw_json_door_keys[role], "[\"left\", 0]", &pair, error))
    return FALSE;
  if (pair == NULL)
    return TRUE;

  g_autofree char *side_name = mw_json_dup_string (pair[0]);

  if (!mw_side_from_string (side_name, &side))
    return mw_fail_at (error, locate (reader, pair),
                       _ ("A side must be \"top\", \"right\", \"bottom\" or \"left\""));
  if (!read_integer (reader, pair + 2, mw_json_door_keys[role], 0,
                     (mw_side_is_upright (side) ? maze->height : maze->width) - 1, &offset, error))
    return FALSE;
  if (mw_maze_find_mark (maze, mw_maze_door_at (maze, side, offset), &taken))
    return mw_fail_at (error, locate (reader, pair), _ ("Two doors cannot share a place"));

  mw_maze_set_mark (maze, role, mw_maze_door_at (maze, side, offset));
  return TRUE;
}

static gboolean
read_cell_mark (const Reader *reader, MwRole role, GError **error)
{
  const char *name = mw_json_cell_keys[role];
  MwMap *maze = reader->original->map;
  const MwSpan *pair;
  MwPoint cell = { 0, 0 };

  if (!find_pair (reader, name, "[0, 0]", &pair, error))
    return FALSE;
  if (pair == NULL)
    return TRUE;

  if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
    return mw_fail_at (error, locate (reader, pair - 1),
                       _ ("“%s” and “%s” contradict each other; one must be null"), name,
                       mw_json_door_keys[role]);
  if (!read_integer (reader, pair, name, 0, maze->width - 1, &cell.x, error)
      || !read_integer (reader, pair + 2, name, 0, maze->height - 1, &cell.y, error))
    return FALSE;

  mw_maze_set_mark (maze, role, MW_CELL_MARK (cell));
  return TRUE;
}

static gboolean
check_keys (const Reader *reader, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *losable = reader->original->losable;

  for (MwJsonMember member = { 0 }; mw_json_next_member (&reader->json, &member);)
    {
      g_autofree char *key = mw_json_dup_string (*member.key);
      g_autofree char *shown = mw_excerpt (key, -1);

      if (mw_json_is_maze_key (key))
        {
          if (!g_hash_table_add (seen, g_steal_pointer (&key)))
            return mw_fail_at (error, locate (reader, member.key),
                               _ ("The key “%s” is there twice"), shown);
        }
      else if (losable->len < MAX_NAMED_KEYS)
        mw_notes_add_in (losable, MW_LOST_IN_OTHER_FORMATS, _ ("The key “%s” is dropped"), shown);
      else if (losable->len == MAX_NAMED_KEYS)
        mw_notes_add_in (losable, MW_LOST_IN_OTHER_FORMATS, _ ("Further keys are dropped"));
    }

  return TRUE;
}

gboolean
mw_json_read (MwOriginal *original, MwProgress *progress, GError **error)
{
  g_auto (MwJson) json = { 0 };
  int width = 0, height = 0;

  if (!mw_json_init (&json, &original->input, error))
    return FALSE;

  const Reader reader = { original, json };

  if (!check_keys (&reader, error) || !read_side_length (&reader, "width", &width, error)
      || !read_side_length (&reader, "height", &height, error))
    return FALSE;

  original->map = mw_map_new (MW_KIND_MAZE, width, height);
  if (!read_cells (&reader, progress, error))
    return FALSE;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!read_door (&reader, role, error) || !read_cell_mark (&reader, role, error))
      return FALSE;

  const MwSpan *tokens = &g_array_index (json.tokens, MwSpan, 0);

  if (locate (&reader, tokens + 1).line > locate (&reader, tokens).line)
    mw_options_set (original->options, "pretty", NULL, NULL);
  if (json.comment != NULL)
    mw_notes_add_in (original->losable, MW_LOST_IN_STANDARD_FORM, _ ("The comments are dropped"));

  return TRUE;
}
