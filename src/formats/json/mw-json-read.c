/* Reads a maze in JSON, and points each error at the token that causes it. */

#include "mw-json-maze.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define MAX_NAMED_KEYS 8

/* A table is an array of strings with one character for each cell. */
typedef struct
{
  const char *key, *characters;
  const char *fault; /* untranslated */
} Table;

MwLocation
mw_json_locate (const MwSourceFile *source, const MwSpan *token)
{
  return mw_input_locate (&source->input, token->start);
}

const MwSpan *
mw_json_require (const MwSourceFile *source, const MwJson *json, const char *name, GError **error)
{
  const MwSpan *value = mw_json_find_member (json, name).value;

  if (value == NULL)
    mw_fail_at (error, mw_json_locate (source, json->root), _ ("The key “%s” is missing"), name);

  return value;
}

gboolean
mw_json_read_integer (const MwSourceFile *source, const MwSpan *value, const char *name, int min,
                      int max, int *integer, GError **error)
{
  g_autofree char *text = mw_span_excerpt (*value);
  double number = mw_json_get_number (value);

  if (!(number >= min && number <= max && number == (int) number))
    return mw_fail_at (error, mw_json_locate (source, value),
                       _ ("“%s” needs a whole number from %d to %d here, not %s"), name, min, max,
                       text);

  *integer = (int) number;
  return TRUE;
}

gboolean
mw_json_read_size (const MwSourceFile *source, const MwJson *json, const char *name, int max,
                   int *length, GError **error)
{
  const MwSpan *value = mw_json_require (source, json, name, error);

  return value != NULL && mw_json_read_integer (source, value, name, 1, max, length, error);
}

/* Once this has passed, row y is the token at @rows + 1 + 2 * y. */
static gboolean
check_table (const MwSourceFile *source, const Table *table, const MwSpan *rows, GError **error)
{
  const MwMap *maze = source->map;
  int count = mw_json_count_elements (rows);

  if (count < 0)
    return mw_fail_at (error, mw_json_locate (source, rows), _ ("“%s” must be an array of rows"),
                       table->key);

  for (int y = 0; y < count; y++)
    {
      const MwSpan *row = rows + 1 + 2 * y;
      g_autofree char *text = mw_json_dup_string (row);
      gsize length = text != NULL ? strspn (text, table->characters) : 0;

      if (y == maze->height)
        return mw_fail_at (error, mw_json_locate (source, row),
                           _ ("This is one row too many: “height” is %d"), maze->height);
      if (text == NULL)
        return mw_fail_at (error, mw_json_locate (source, row),
                           _ ("A row of “%s” must be text in double quotes"), table->key);
      if (text[length] != '\0')
        return mw_fail_at (error, mw_input_locate (&source->input, row->start + 1 + length), "%s",
                           _ (table->fault));
      if (length != (gsize) maze->width)
        return mw_fail_at (error, mw_json_locate (source, row),
                           _ ("This row has %d cells, but “width” is %d"), (int) length,
                           maze->width);
    }

  return count == maze->height
         || mw_fail_at (error, mw_json_locate (source, rows + MAX (1, 2 * count)),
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

  /* The loops are kept this simple so that the compiler vectorizes them. */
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
read_cells (const MwSourceFile *source, const MwJson *json, MwProgress *progress, GError **error)
{
  static const Table table = { "cells", "0123", N_ ("A cell must be 0, 1, 2 or 3") };
  MwMap *maze = source->map;
  const MwSpan *rows = mw_json_require (source, json, table.key, error);
  const char *marked_border = NULL;

  if (rows == NULL || !check_table (source, &table, rows, error))
    return FALSE;

  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *digits = mw_json_dup_string (rows + 1 + 2 * y);
      int marked = read_walls (maze, y, digits);

      if (marked_border == NULL && marked >= 0)
        marked_border = rows[1 + 2 * y].start + 1 + marked;
      if (!mw_progress_report (progress, y, maze->height, error))
        return FALSE;
    }

  if (marked_border != NULL)
    mw_warnings_add (
        source->warnings, mw_input_locate (&source->input, marked_border),
        _ ("This cell marks the outer wall, which the format leaves out; the mark is ignored"));

  return TRUE;
}

static gboolean
read_mask (const MwSourceFile *source, const MwJson *json, MwProgress *progress, GError **error)
{
  static const Table table = {
    "mask", MW_JSON_MASK,
    N_ ("A cell of “mask” must be “.” for open, “#” for solid or “-” for outside")
  };
  MwMap *maze = source->map;
  MwJsonMember mask = mw_json_find_member (json, table.key);

  if (mask.value == NULL || !mw_json_is_maze_member (&mask))
    return TRUE;
  if (!check_table (source, &table, mask.value, error))
    return FALSE;

  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *text = mw_json_dup_string (mask.value + 1 + 2 * y);

      for (int x = 0; x < maze->width; x++)
        maze->cells[mw_map_index (maze, MW_POINT (x, y))] |=
            (strchr (table.characters, text[x]) - table.characters) << MW_JSON_MASK_SHIFT;
    }

  mw_maze_normalize (maze);
  return mw_progress_report (progress, 1, 1, error);
}

gboolean
mw_json_find_pair (const MwSourceFile *source, const MwJson *json, const char *name,
                   const char *example, const MwSpan **pair, GError **error)
{
  MwJsonMember member = mw_json_find_member (json, name);

  *pair = member.value != NULL && !mw_span_equal_text (*member.value, "null") ? member.value : NULL;
  return *pair == NULL || (member.last - *pair == 4 && mw_json_count_elements (*pair) == 2)
         || mw_fail_at (error, mw_json_locate (source, member.value),
                        _ ("“%s” must be null or a pair such as %s"), name, example);
}

static gboolean
read_side (const MwSourceFile *source, const MwSpan *value, MwSide *side, GError **error)
{
  g_autofree char *name = mw_json_dup_string (value);

  return mw_side_from_string (name, side)
         || mw_fail_at (error, mw_json_locate (source, value),
                        _ ("A side must be \"top\", \"right\", \"bottom\" or \"left\""));
}

static gboolean
place_mark (const MwSourceFile *source, MwRole role, MwMark mark, const MwSpan *token,
            GError **error)
{
  MwMap *maze = source->map;
  MwRole taken;

  if (mark.type == MW_MARK_NONE || !mw_maze_is_open (maze, mark.cell))
    return mw_fail_at (error, mw_json_locate (source, token),
                       _ ("A start or an end must be at a cell that “mask” leaves open"));
  if (mark.type == MW_MARK_DOOR && !mw_maze_faces_outside (maze, mark.cell, mark.side))
    return mw_fail_at (error, mw_json_locate (source, token), _ ("A door must face the outside"));
  if (mark.type == MW_MARK_DOOR && mw_maze_find_mark (maze, mark, &taken))
    return mw_fail_at (error, mw_json_locate (source, token), _ ("Two doors cannot share a place"));

  mw_maze_set_mark (maze, role, mark);
  return TRUE;
}

static gboolean
read_door (const MwSourceFile *source, const MwJson *json, MwRole role, GError **error)
{
  const MwMap *maze = source->map;
  const char *name = mw_json_door_keys[role];
  MwSide side = MW_SIDE_TOP;
  const MwSpan *pair;
  int offset = 0;

  return mw_json_find_pair (source, json, name, "[\"left\", 0]", &pair, error)
         && (pair == NULL
             || (read_side (source, pair + 1, &side, error)
                 && mw_json_read_integer (
                     source, pair + 3, name, 0,
                     (mw_side_is_vertical (side) ? maze->height : maze->width) - 1, &offset, error)
                 && place_mark (source, role, mw_maze_find_door (maze, side, offset), pair + 1,
                                error)));
}

static gboolean
read_cell_mark (const MwSourceFile *source, const MwJson *json, MwRole role, GError **error)
{
  const char *name = mw_json_cell_keys[role];
  const MwMap *maze = source->map;
  const MwSpan *pair, *side = mw_json_find_member (json, mw_json_side_keys[role]).value;
  MwMark mark = { side != NULL ? MW_MARK_DOOR : MW_MARK_CELL };
  MwSide door = MW_SIDE_TOP;

  if (!mw_json_find_pair (source, json, name, "[0, 0]", &pair, error))
    return FALSE;
  if (pair == NULL)
    return TRUE;

  if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
    return mw_fail_at (error, mw_json_locate (source, pair),
                       _ ("“%s” and “%s” contradict each other; one must be null"), name,
                       mw_json_door_keys[role]);

  return mw_json_read_integer (source, pair + 1, name, 0, maze->width - 1, &mark.cell.x, error)
         && mw_json_read_integer (source, pair + 3, name, 0, maze->height - 1, &mark.cell.y, error)
         && (side == NULL || read_side (source, side, &door, error))
         && place_mark (source, role, (MwMark){ mark.type, mark.cell, door }, pair, error);
}

void
mw_json_note_other_key (GPtrArray *extras, const char *key)
{
  g_autofree char *shown = mw_excerpt (key, -1);

  if (extras->len < MAX_NAMED_KEYS)
    mw_warnings_add_in (extras, MW_LOST_IN_OTHER_FORMATS, _ ("The key “%s” is dropped"), shown);
  else if (extras->len == MAX_NAMED_KEYS)
    mw_warnings_add_in (extras, MW_LOST_IN_OTHER_FORMATS, _ ("Further keys are dropped"));
}

static gboolean
check_keys (const MwSourceFile *source, const MwJson *json, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_grid_maze = mw_json_is_grid_maze (json);

  for (MwJsonMember member = { 0 }; mw_json_next_member (json->root, &member);)
    {
      g_autofree char *key = mw_json_dup_string (member.key);
      g_autofree char *shown = mw_excerpt (key, -1);

      gboolean is_own =
          is_grid_maze ? mw_json_is_grid_maze_key (key) : mw_json_is_maze_member (&member);

      if (!is_own && !g_hash_table_contains (seen, key))
        mw_json_note_other_key (source->extras, key);
      else if (!g_hash_table_add (seen, g_steal_pointer (&key)))
        return mw_fail_at (error, mw_json_locate (source, member.key),
                           _ ("The key “%s” is there twice"), shown);
    }

  return TRUE;
}

static gboolean
read_size (MwSourceFile *source, const MwJson *json, GError **error)
{
  int width = 0, height = 0;

  if (!mw_json_read_size (source, json, "width", MW_MAX_MAZE_SIDE, &width, error)
      || !mw_json_read_size (source, json, "height", MW_MAX_MAZE_SIDE, &height, error))
    return FALSE;

  source->map = mw_map_new (MW_KIND_MAZE, width, height);
  return TRUE;
}

static void
record_style (MwSourceFile *source, const MwJson *json)
{
  if (mw_json_locate (source, json->root + 1).line > mw_json_locate (source, json->root).line)
    mw_options_set (source->options, "pretty", NULL, NULL);
  if (json->has_comments)
    mw_warnings_add_in (source->extras, MW_LOST_IN_STANDARD_FORM, _ ("The comments are dropped"));
}

static gboolean
read_marks (MwSourceFile *source, const MwJson *json, GError **error)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (!read_door (source, json, role, error) || !read_cell_mark (source, json, role, error))
      return FALSE;

  return TRUE;
}

gboolean
mw_json_read_maze (MwSourceFile *source, const MwJson *json, MwProgress *progress, GError **error)
{
  if (!check_keys (source, json, error))
    return FALSE;
  if (mw_json_is_grid_maze (json))
    return mw_json_read_grid_maze (source, json, error);

  return read_size (source, json, error) && read_cells (source, json, progress, error)
         && read_mask (source, json, progress, error) && read_marks (source, json, error);
}

gboolean
mw_json_read (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwJson) json = { 0 };

  if (!mw_json_init (&json, &source->input, MW_JSON_MAX_TOKENS, error)
      || !mw_json_read_maze (source, &json, progress, error))
    return FALSE;

  record_style (source, &json);
  return TRUE;
}
