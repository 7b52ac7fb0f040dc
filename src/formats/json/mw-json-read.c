#include "mw-json-maze.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_NAMED_KEYS 8

typedef struct
{
  MwOriginal *original;
  MwJson json;
} Reader;

typedef struct
{
  JsonNode *node; /* NULL if it is missing */
  const MwSpan *token;
} Value;

/* An array of strings with a character for each cell. */
typedef struct
{
  const char *key, *characters;
  const char *fault; /* untranslated */
} Table;

static MwLocation
locate (const Reader *reader, const MwSpan *token)
{
  return mw_input_locate (&reader->original->input, token->start);
}

static Value
get_member (const Reader *reader, const char *name)
{
  MwJsonMember member;
  JsonNode *node = mw_json_find_member (&reader->json, name, &member);

  return (Value){ node, member.value };
}

/* Those before it must be plain values. */
static Value
get_element (Value array, int index)
{
  return (Value){ json_array_get_element (json_node_get_array (array.node), index),
                  array.token + 1 + 2 * index };
}

static const char *
get_string (Value value)
{
  return *value.token->start == '"' ? json_node_get_string (value.node) : NULL;
}

static gboolean
require (const Reader *reader, Value value, const char *name, GError **error)
{
  return value.node != NULL
         || mw_fail_at (error, locate (reader, &g_array_index (reader->json.tokens, MwSpan, 0)),
                        _ ("The key “%s” is missing"), name);
}

static gboolean
read_integer (const Reader *reader, Value value, const char *name, int min, int max, int *integer,
              GError **error)
{
  g_autofree char *text = mw_span_excerpt (*value.token);
  double number =
      mw_is_one_of ((guchar) *text, "-0123456789") ? json_node_get_double (value.node) : min - 1;

  if (number < min || number > max || number != (int) number)
    return mw_fail_at (error, locate (reader, value.token),
                       _ ("“%s” needs a whole number from %d to the limit of %d here, not %s"),
                       name, min, max, text);

  *integer = (int) number;
  return TRUE;
}

static gboolean
read_side_length (const Reader *reader, const char *name, int *length, GError **error)
{
  Value value = get_member (reader, name);

  return require (reader, value, name, error)
         && read_integer (reader, value, name, 1, MW_MAX_MAZE_SIDE, length, error);
}

static gboolean
check_table (const Reader *reader, const Table *table, Value rows, GError **error)
{
  const MwMap *maze = reader->original->map;

  if (!JSON_NODE_HOLDS_ARRAY (rows.node))
    return mw_fail_at (error, locate (reader, rows.token), _ ("“%s” must be an array of rows"),
                       table->key);

  int count = (int) json_array_get_length (json_node_get_array (rows.node));

  for (int y = 0; y < count; y++)
    {
      Value row = get_element (rows, y);
      const char *text = get_string (row);
      gsize length = text != NULL ? strspn (text, table->characters) : 0;

      if (y == maze->height)
        return mw_fail_at (error, locate (reader, row.token),
                           _ ("This is one row too many: “height” is %d"), maze->height);
      if (text == NULL)
        return mw_fail_at (error, locate (reader, row.token),
                           _ ("A row of “%s” must be text in double quotes"), table->key);
      if (text[length] != '\0')
        return mw_fail_at (
            error, mw_input_locate (&reader->original->input, row.token->start + 1 + length), "%s",
            _ (table->fault));
      if (length != (gsize) maze->width)
        return mw_fail_at (error, locate (reader, row.token),
                           _ ("This row has %d cells, but “width” is %d"), (int) length,
                           maze->width);
    }

  return count == maze->height
         || mw_fail_at (error, locate (reader, rows.token + MAX (1, 2 * count)),
                        _ ("A row is missing: “height” is %d, but “%s” has %d"), maze->height,
                        table->key, count);
}

/* Returns the first column that marks the outer wall, or -1. */
static int
read_walls (MwMap *maze, int y, const char *digits)
{
  guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));
  int width = maze->width;
  gboolean is_last = y + 1 == maze->height;

  /* Loops this plain work on many cells at once. */
  for (int x = 0; x < width; x++)
    cells[x] |= ((digits[x] & MW_JSON_WALL_RIGHT) != 0) << MW_SIDE_RIGHT
                | ((digits[x] & MW_JSON_WALL_BELOW) != 0) << MW_SIDE_BOTTOM;
  for (int x = 1; x < width; x++)
    cells[x] |= ((digits[x - 1] & MW_JSON_WALL_RIGHT) != 0) << MW_SIDE_LEFT;
  for (int x = 0; x < (is_last ? 0 : width); x++)
    cells[x + width] |= ((digits[x] & MW_JSON_WALL_BELOW) != 0) << MW_SIDE_TOP;

  for (int x = 0; is_last && x < width; x++)
    if (digits[x] & MW_JSON_WALL_BELOW)
      return x;

  return digits[width - 1] & MW_JSON_WALL_RIGHT ? width - 1 : -1;
}

static gboolean
read_cells (const Reader *reader, MwProgress *progress, GError **error)
{
  static const Table table = { "cells", "0123", N_ ("A cell must be 0, 1, 2 or 3") };
  MwMap *maze = reader->original->map;
  Value rows = get_member (reader, table.key);
  const char *marked_border = NULL;

  if (!require (reader, rows, table.key, error) || !check_table (reader, &table, rows, error))
    return FALSE;

  for (int y = 0; y < maze->height; y++)
    {
      int marked = read_walls (maze, y, get_string (get_element (rows, y)));

      if (marked_border == NULL && marked >= 0)
        marked_border = get_element (rows, y).token->start + 1 + marked;
      if (!mw_progress_report (progress, y, maze->height, error))
        return FALSE;
    }

  if (marked_border != NULL)
    mw_notes_add (
        reader->original->notes, mw_input_locate (&reader->original->input, marked_border),
        _ ("This cell marks the outer wall, which the format leaves out; the mark is ignored"));

  return TRUE;
}

static gboolean
read_mask (const Reader *reader, MwProgress *progress, GError **error)
{
  static const Table table = {
    "mask", MW_JSON_MASK,
    N_ ("A cell of “mask” must be “.” for open, “#” for solid or “-” for outside")
  };
  MwMap *maze = reader->original->map;
  MwJsonMember member;
  Value rows = { mw_json_find_member (&reader->json, table.key, &member), member.value };

  if (rows.node == NULL || !mw_json_is_maze_member (&member))
    return TRUE;
  if (!check_table (reader, &table, rows, error))
    return FALSE;

  for (int y = 0; y < maze->height; y++)
    {
      const char *text = get_string (get_element (rows, y));

      for (int x = 0; x < maze->width; x++)
        maze->cells[mw_map_index (maze, MW_POINT (x, y))] |=
            (strchr (table.characters, text[x]) - table.characters) << MW_JSON_MASK_SHIFT;
    }

  mw_maze_settle (maze);
  return mw_progress_report (progress, 1, 1, error);
}

/* Leaves @pair without a node for none. */
static gboolean
find_pair (const Reader *reader, const char *name, const char *example, Value *pair, GError **error)
{
  MwJsonMember member;

  pair->node = mw_json_find_member (&reader->json, name, &member);
  pair->token = member.value;
  if (pair->node != NULL && JSON_NODE_HOLDS_NULL (pair->node))
    pair->node = NULL;

  return pair->node == NULL
         || (JSON_NODE_HOLDS_ARRAY (pair->node) && member.last == member.value + 4
             && *member.value[2].start == ',')
         || mw_fail_at (error, locate (reader, member.value),
                        _ ("“%s” must be null or a pair such as %s"), name, example);
}

static gboolean
read_side (const Reader *reader, Value value, MwSide *side, GError **error)
{
  return mw_side_from_string (get_string (value), side)
         || mw_fail_at (error, locate (reader, value.token),
                        _ ("A side must be \"top\", \"right\", \"bottom\" or \"left\""));
}

static gboolean
place_mark (const Reader *reader, MwRole role, MwMark mark, const MwSpan *token, GError **error)
{
  MwMap *maze = reader->original->map;
  MwRole taken;

  if (mark.type == MW_MARK_NONE || !mw_maze_is_open (maze, mark.cell))
    return mw_fail_at (error, locate (reader, token),
                       _ ("A start or an end must be at a cell that “mask” leaves open"));
  if (mark.type == MW_MARK_DOOR && !mw_maze_faces_outside (maze, mark.cell, mark.side))
    return mw_fail_at (error, locate (reader, token), _ ("A door must face the outside"));
  if (mark.type == MW_MARK_DOOR && mw_maze_find_mark (maze, mark, &taken))
    return mw_fail_at (error, locate (reader, token), _ ("Two doors cannot share a place"));

  mw_maze_set_mark (maze, role, mark);
  return TRUE;
}

static gboolean
read_door (const Reader *reader, MwRole role, GError **error)
{
  const MwMap *maze = reader->original->map;
  const char *name = mw_json_door_keys[role];
  MwSide side = MW_SIDE_TOP;
  Value pair;
  int offset = 0;

  return find_pair (reader, name, "[\"left\", 0]", &pair, error)
         && (pair.node == NULL
             || (read_side (reader, get_element (pair, 0), &side, error)
                 && read_integer (reader, get_element (pair, 1), name, 0,
                                  (mw_side_is_upright (side) ? maze->height : maze->width) - 1,
                                  &offset, error)
                 && place_mark (reader, role, mw_maze_find_door (maze, side, offset),
                                pair.token + 1, error)));
}

static gboolean
read_cell_mark (const Reader *reader, MwRole role, GError **error)
{
  const char *name = mw_json_cell_keys[role];
  const MwMap *maze = reader->original->map;
  Value pair, side = get_member (reader, mw_json_side_keys[role]);
  MwMark mark = { side.node != NULL ? MW_MARK_DOOR : MW_MARK_CELL, .side = MW_SIDE_TOP };

  if (!find_pair (reader, name, "[0, 0]", &pair, error))
    return FALSE;
  if (pair.node == NULL)
    return TRUE;

  if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
    return mw_fail_at (error, locate (reader, pair.token),
                       _ ("“%s” and “%s” contradict each other; one must be null"), name,
                       mw_json_door_keys[role]);

  return read_integer (reader, get_element (pair, 0), name, 0, maze->width - 1, &mark.cell.x, error)
         && read_integer (reader, get_element (pair, 1), name, 0, maze->height - 1, &mark.cell.y,
                          error)
         && (side.node == NULL || read_side (reader, side, &mark.side, error))
         && place_mark (reader, role, mark, pair.token, error);
}

static gboolean
check_keys (const Reader *reader, const char *cells_key, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *losable = reader->original->losable;

  for (MwJsonMember member = { 0 }; mw_json_next_member (&reader->json, &member);)
    {
      g_autofree char *key = mw_json_dup_key (&member);
      g_autofree char *shown = mw_excerpt (key, -1);

      if (mw_json_is_maze_member (&member) || g_str_equal (key, cells_key)
          || g_hash_table_contains (seen, key))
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
mw_json_read_size (MwOriginal *original, const MwJson *json, const char *cells_key, GError **error)
{
  const Reader reader = { original, *json };
  const MwSpan *tokens = &g_array_index (json->tokens, MwSpan, 0);
  int width = 0, height = 0;

  if (!check_keys (&reader, cells_key, error) || !read_side_length (&reader, "width", &width, error)
      || !read_side_length (&reader, "height", &height, error))
    return FALSE;

  original->map = mw_map_new (MW_KIND_MAZE, width, height);
  if (locate (&reader, tokens + 1).line > locate (&reader, tokens).line)
    mw_options_set (original->options, "pretty", NULL, NULL);
  if (json->comment != NULL)
    mw_notes_add_in (original->losable, MW_LOST_IN_STANDARD_FORM, _ ("The comments are dropped"));

  return TRUE;
}

gboolean
mw_json_read_marks (MwOriginal *original, const MwJson *json, GError **error)
{
  const Reader reader = { original, *json };

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!read_door (&reader, role, error) || !read_cell_mark (&reader, role, error))
      return FALSE;

  return TRUE;
}

gboolean
mw_json_read (MwOriginal *original, MwProgress *progress, GError **error)
{
  g_auto (MwJson) json = { 0 };

  if (!mw_json_init (&json, &original->input, MW_JSON_MAX_TOKENS, error))
    return FALSE;

  const Reader reader = { original, json };

  return mw_json_read_size (original, &json, "cells", error)
         && read_cells (&reader, progress, error) && read_mask (&reader, progress, error)
         && mw_json_read_marks (original, &json, error);
}
