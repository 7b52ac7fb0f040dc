/* Reads and writes a maze on another grid as JSON. Its key "sides" has a string for each row, with
 * the byte of each cell as two hexadecimal digits. It has no key "cells", so that no reader of
 * square mazes takes it for one. */

#include "mw-grid-maze.h"
#include "mw-json-maze.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

gboolean
mw_json_is_grid_maze_key (const char *key)
{
  static const char *const keys[] = { "grid", "width",      "height",   "rings", "start",
                                      "end",  "start_side", "end_side", "sides", NULL };

  return g_strv_contains (keys, key);
}

gboolean
mw_json_is_grid_maze (const MwJson *json)
{
  const MwSpan *grid = mw_json_find_member (json, "grid").value;

  /* A square maze may have a key "grid" of some other program's. */
  return grid != NULL && *grid->start == '"' && mw_json_find_member (json, "cells").value == NULL;
}

static gboolean
read_grid (MwSourceFile *source, const MwJson *json, GError **error)
{
  const MwSpan *value = mw_json_find_member (json, "grid").value;
  g_autofree char *name = mw_json_dup_string (value);
  g_autofree char *shown = mw_excerpt (name, -1);
  const MwGridInfo *grid = mw_grid_find (name);
  MwPoint size = { 0, 0 };

  if (grid == NULL || grid == &mw_grid_square)
    return mw_fail_at (error, mw_json_locate (source, value),
                       _ ("The grid must be hexagon, triangle, round or weave, not “%s”"), shown);

  if (grid->has_rings
          ? !mw_json_read_size (source, json, "rings", MW_MAX_RINGS, &size.y, error)
          : !mw_json_read_size (source, json, "width", MW_MAX_GRID_MAZE_SIDE, &size.x, error)
                || !mw_json_read_size (source, json, "height", MW_MAX_GRID_MAZE_SIDE, &size.y,
                                       error))
    return FALSE;
  if (!mw_grid_check_size (grid, size, error))
    return mw_error_locate (error, mw_json_locate (source, value));

  source->map = mw_grid_maze_new (grid, size);
  return TRUE;
}

/* An escape in the row would shift this a little, but no writer makes one. */
static MwLocation
locate_digit (const MwSourceFile *source, const MwSpan *row, gsize digit)
{
  return mw_input_locate (&source->input, MIN (row->start + 1 + digit, row->end - 1));
}

static gboolean
read_row (const MwSourceFile *source, const MwSpan *row, int y, GError **error)
{
  g_autofree char *text = mw_json_dup_string (row);
  int cells = mw_grid_count_cells_in_row (source->map, y);
  gsize length = text != NULL ? strspn (text, "0123456789abcdefABCDEF") : 0;
  guint8 *bytes = source->map->cells + mw_map_index (source->map, MW_POINT (0, y));

  if (text == NULL || text[length] != '\0')
    return mw_fail_at (
        error, text != NULL ? locate_digit (source, row, length) : mw_json_locate (source, row),
        _ ("A row of “sides” must be a string of hexadecimal digits"));
  if (length != 2 * (gsize) cells)
    return mw_fail_at (error, mw_json_locate (source, row),
                       _ ("This row needs %d digits, two for each cell, and has %d"), 2 * cells,
                       (int) MIN (length, G_MAXINT));

  for (gsize i = 0; i < length; i += 2)
    *bytes++ = g_ascii_xdigit_value (text[i]) << 4 | g_ascii_xdigit_value (text[i + 1]);
  return TRUE;
}

/* A cell is refused and not mended, since either of two cells may be the wrong one. */
static gboolean
check_cells (const MwSourceFile *source, const MwSpan *rows, GError **error)
{
  const MwMap *maze = source->map;
  g_autoptr (MwMap) mended = mw_map_copy (maze);

  mw_grid_maze_kind.normalize (mended);
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_map_get (maze, cell) != mw_map_get (mended, cell))
      return mw_fail_at (error, locate_digit (source, rows + 1 + 2 * cell.y, 2 * (gsize) cell.x),
                         _ ("Cell %d,%d cannot be %02x, since that does not agree with its grid "
                            "and its neighbours; %02x would"),
                         cell.x, cell.y, mw_map_get (maze, cell), mw_map_get (mended, cell));

  return TRUE;
}

static gboolean
read_rows (const MwSourceFile *source, const MwJson *json, GError **error)
{
  const MwSpan *rows = mw_json_require (source, json, "sides", error);
  MwJsonMember row = { 0 };

  if (rows == NULL)
    return FALSE;
  if (mw_json_count_elements (rows) != source->map->height)
    return mw_fail_at (error, mw_json_locate (source, rows),
                       ngettext ("“sides” must be an array of %d row",
                                 "“sides” must be an array of %d rows", source->map->height),
                       source->map->height);

  for (int y = 0; mw_json_next_member (rows, &row); y++)
    if (!read_row (source, row.value, y, error))
      return FALSE;

  return check_cells (source, rows, error);
}

static gboolean
read_mark (const MwSourceFile *source, const MwJson *json, MwRole role, GError **error)
{
  MwMap *maze = source->map;
  const char *name = mw_json_cell_keys[role];
  const MwSpan *pair, *side = mw_json_find_member (json, mw_json_side_keys[role]).value;
  MwMark mark = { side != NULL ? MW_MARK_DOOR : MW_MARK_CELL };
  MwRole owner;

  if (!mw_json_find_pair (source, json, name, "[0, 0]", &pair, error))
    return FALSE;
  if (pair == NULL)
    return TRUE;

  if (!mw_json_read_integer (source, pair + 1, name, 0, maze->width - 1, &mark.cell.x, error)
      || !mw_json_read_integer (source, pair + 3, name, 0, maze->height - 1, &mark.cell.y, error)
      || (side != NULL
          && !mw_json_read_integer (source, side, mw_json_side_keys[role], 0, MW_MAX_SIDES - 1,
                                    &mark.side, error)))
    return FALSE;
  if (!mw_grid_can_mark (maze, MW_CELL_MARK (mark.cell)))
    return mw_fail_at (error, mw_json_locate (source, pair),
                       _ ("A start or an end must be at an open cell that is no crossing"));
  if (!mw_grid_can_mark (maze, mark))
    return mw_fail_at (error, mw_json_locate (source, side), _ ("A door must face the outside"));
  if (side != NULL && mw_maze_find_mark (maze, mark, &owner))
    return mw_fail_at (error, mw_json_locate (source, pair), _ ("Two doors cannot share a place"));

  mw_grid_set_mark (maze, role, mark);
  return TRUE;
}

gboolean
mw_json_read_grid_maze (MwSourceFile *source, const MwJson *json, GError **error)
{
  return read_grid (source, json, error) && read_rows (source, json, error)
         && read_mark (source, json, MW_START, error) && read_mark (source, json, MW_END, error);
}

/* Begins the next member or element, which a pretty file has on a line of its own. */
static GString *
begin_item (GString *out, const char *indent)
{
  if (out->str[out->len - 1] != '{' && out->str[out->len - 1] != '[')
    g_string_append_c (out, ',');
  return g_string_append (out, indent);
}

/* Keys of other programs are copied as they were written. */
static gboolean
append_other_members (const MwWriting *writing, const char *indent, GString *out, GError **error)
{
  g_auto (MwJson) json = { 0 };

  if (writing->source == NULL)
    return TRUE;
  if (!mw_json_init (&json, &writing->source->input, MW_JSON_MAX_TOKENS, error))
    return FALSE;

  if (json.has_comments && writing->keep_style)
    mw_warnings_add (writing->losses, MW_NOWHERE, _ ("The comments are dropped"));
  for (MwJsonMember member = { 0 }; mw_json_next_member (json.root, &member);)
    {
      g_autofree char *key = mw_json_dup_string (member.key);

      if (!mw_json_is_grid_maze_key (key))
        g_string_append_len (begin_item (out, indent), member.key->start,
                             member.last->end - member.key->start);
    }

  return TRUE;
}

gboolean
mw_json_write_grid_maze (const MwWriting *writing, GString *out, GError **error)
{
  const MwMap *maze = writing->map;
  gboolean is_pretty = mw_options_get_flag (writing->options, "pretty");
  const char *newline = writing->keep_style ? writing->source->input.newline : "\n";
  const char *space = is_pretty ? " " : "";
  g_autofree char *indent = g_strconcat (is_pretty ? newline : "", is_pretty ? "    " : "", NULL);
  g_autofree char *row_indent = g_strconcat (indent, is_pretty ? "    " : "", NULL);

  g_string_append_printf (out, "{%s\"grid\":%s\"%s\"", indent, space, mw_map_get_grid (maze)->name);
  if (mw_map_get_grid (maze)->has_rings)
    g_string_append_printf (out, ",%s\"rings\":%s%d", indent, space, maze->height - 1);
  else
    g_string_append_printf (out, ",%s\"width\":%s%d,%s\"height\":%s%d", indent, space, maze->width,
                            indent, space, maze->height);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type != MW_MARK_NONE)
        g_string_append_printf (out, ",%s\"%s\":%s[%d,%s%d]", indent, mw_json_cell_keys[role],
                                space, mark.cell.x, space, mark.cell.y);
      if (mark.type == MW_MARK_DOOR)
        g_string_append_printf (out, ",%s\"%s\":%s%d", indent, mw_json_side_keys[role], space,
                                mark.side);
    }

  g_string_append_printf (out, ",%s\"sides\":%s[", indent, space);
  for (int y = 0; y < maze->height; y++)
    {
      g_string_append_c (begin_item (out, row_indent), '"');
      MW_FOR_EACH_CELL (cell, MW_RECT (0, y, mw_grid_count_cells_in_row (maze, y), 1))
        for (int shift = 4; shift >= 0; shift -= 4)
          g_string_append_c (out, "0123456789abcdef"[mw_map_get (maze, cell) >> shift & 15]);
      g_string_append_c (out, '"');
    }
  g_string_append_printf (out, "%s]", indent);

  if (!append_other_members (writing, indent, out, error))
    return FALSE;

  g_string_append_printf (out, "%s}%s", is_pretty ? newline : "", newline);
  return TRUE;
}
