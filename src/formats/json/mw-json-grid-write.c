#include "mw-json-grid.h"

#include "mw-json-print.h"
#include "mw-json-tree.h"
#include "mw-token-table.h"

#include <math.h>

typedef struct
{
  const MwSourceFile *source;
  const MwMap *maze;
  gboolean is_lattice;
  MwPoint size; /* in tiles */
  gboolean has_strings, has_quotes;
  GArray *rows, *tiles; /* of MwSpan: the old rows, and the tiles of all that are lists */
  MwPatch *patch;
} Editor;

static void
editor_clear (Editor *editor)
{
  g_array_unref (editor->rows);
  g_array_unref (editor->tiles);
  g_array_unref (editor->patch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Editor, editor_clear)

static MwSpan
find_value (const Editor *editor, guint index)
{
  MwJsonScanner scanner = { &editor->source->input, TRUE };

  mw_json_scanner_seek (&scanner, index);

  const char *start = scanner.token.start;
  int outer = scanner.depth - (*start == '[' || *start == '{');

  while (scanner.depth > outer && mw_json_scan (&scanner, NULL))
    continue;

  return (MwSpan){ start, scanner.token.end };
}

static void
find_rows (Editor *editor)
{
  MwJsonScanner scanner = { &editor->source->input, TRUE };

  mw_json_scanner_seek (&scanner, editor->source->json_grid->rows);
  for (int depth = scanner.depth; mw_json_scan (&scanner, NULL) && scanner.depth >= depth;)
    {
      char first = *scanner.token.start;
      MwSpan row = { first == ']' ? scanner.open[depth + 1] : scanner.token.start,
                     scanner.token.end };

      if (scanner.depth == depth && first != ',')
        g_array_append_val (editor->rows, row);
      else if (first != ',' && first != '[')
        g_array_append_val (editor->tiles, scanner.token);
    }

  editor->has_strings = editor->tiles->len == 0;
}

/* Appends what stood before element @index, or before the last if there were not so many. */
static void
append_separator (GString *out, const MwSpan *elements, int count, int index)
{
  index = MIN (index, count - 1);
  if (index > 0)
    mw_span_append ((MwSpan){ elements[index - 1].end, elements[index].start }, out);
  else
    g_string_append_c (out, ',');
}

static MwLatticeValue
get_meaning (const GArray *legend, const char *token)
{
  for (guint id = 1; id < legend->len; id++)
    if (g_str_equal (mw_legend_get (legend, id)->token, token))
      return mw_legend_get (legend, id)->meaning;

  return MW_NO_MEANING;
}

/* A mark that has coordinates gets a tile of its own only if the file gave it one. */
static void
get_row (const Editor *editor, int y, guint8 *values)
{
  const MwMap *maze = editor->maze;

  if (editor->is_lattice)
    mw_lattice_get_row (maze, y, values);
  for (int x = 0; x < editor->size.x; x++)
    if (editor->is_lattice ? values[x] != MW_LATTICE_OPEN
                           : !mw_maze_is_open (maze, MW_POINT (x, y)))
      values[x] = MW_LATTICE_WALL;
    else
      values[x] = MW_LATTICE_OPEN;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint tile = editor->is_lattice ? mw_lattice_from_mark (mark) : mark.cell;

      if (mark.type != MW_MARK_NONE && tile.y == y
          && (editor->source->json_grid->marks[role] == 0
              || mw_legend_find (editor->source->legend, MW_LATTICE_START + role) != NULL))
        values[tile.x] = MW_LATTICE_START + role;
    }
}

static const char *
get_token (const Editor *editor, MwLatticeValue meaning)
{
  static const char *const defaults[MW_N_LATTICE_VALUES] = { [MW_LATTICE_OPEN] = "0",
                                                             [MW_LATTICE_WALL] = "1",
                                                             [MW_LATTICE_START] = "S",
                                                             [MW_LATTICE_END] = "E" };
  const MwLegendEntry *usual = mw_legend_find (editor->source->legend, meaning);

  return usual != NULL ? usual->token : defaults[meaning];
}

static void
append_string_row (const Editor *editor, const MwSpan *old, const guint8 *values, GString *out)
{
  g_autofree char *before = old != NULL ? mw_json_dup_string (old) : g_strdup ("");
  g_autoptr (GString) after = g_string_new (NULL);
  g_autoptr (GString) quoted = g_string_new (NULL);
  MwSpan rest = { before, before + strlen (before) };

  for (int x = 0; x < editor->size.x; x++)
    {
      g_autofree char *token = mw_span_dup (mw_span_take (&rest, 1));

      g_string_append (after, get_meaning (editor->source->legend, token) == values[x]
                                  ? token
                                  : get_token (editor, values[x]));
    }

  if (old != NULL && g_str_equal (before, after->str))
    mw_span_append (*old, quoted);
  else
    mw_json_append_text (quoted, after->str);
  g_string_append (out, quoted->str);
}

/* A new token has no quotes if it can do without, unless the old ones had them. */
static void
append_tile (const Editor *editor, const MwSpan *old, MwLatticeValue meaning, GString *out)
{
  g_autofree char *text = mw_json_dup_string (old);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  const char *token = get_token (editor, meaning);
  double number = mw_json_get_number (old);

  if (text == NULL && isnan (number))
    text = mw_span_dup (*old);
  if (get_meaning (editor->source->legend,
                   text != NULL ? text : g_ascii_formatd (buffer, sizeof buffer, "%.15g", number))
      == meaning)
    {
      mw_span_append (*old, out);
      return;
    }

  g_autoptr (GString) spelled = g_string_new (NULL);

  if (!editor->has_quotes
      && g_regex_match_simple ("^(true|false|null|-?(0|[1-9]\\d*)(\\.\\d+)?)$", token, 0, 0))
    g_string_append (spelled, token);
  else
    mw_json_append_text (spelled, token);
  g_string_append (out, spelled->str);
}

/* A new row or column copies the spacing of the last old one. */
static void
append_list_row (const Editor *editor, int y, const guint8 *values, GString *out)
{
  int width = (int) (editor->tiles->len / editor->rows->len);
  const MwSpan *tiles = &g_array_index (editor->tiles, MwSpan, (gsize) y * width);
  MwSpan row = g_array_index (editor->rows, MwSpan, y);

  mw_span_append ((MwSpan){ row.start, tiles[0].start }, out);
  for (int x = 0; x < editor->size.x; x++)
    {
      if (x > 0)
        append_separator (out, tiles, width, x);
      append_tile (editor, &tiles[MIN (x, width - 1)], values[x], out);
    }
  mw_span_append ((MwSpan){ tiles[width - 1].end, row.end }, out);
}

static gboolean
edit_rows (Editor *editor, MwProgress *progress, GError **error)
{
  const MwSpan *rows = (const MwSpan *) editor->rows->data;
  int height = (int) editor->rows->len;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree guint8 *values = g_malloc0 (editor->size.x);

  editor->has_quotes = TRUE;
  for (guint i = 0; i < editor->tiles->len; i++)
    editor->has_quotes &= *g_array_index (editor->tiles, MwSpan, i).start == '"';

  for (int y = 0; y < editor->size.y; y++)
    {
      get_row (editor, y, values);
      if (y > 0)
        append_separator (text, rows, height, y);
      if (editor->has_strings)
        append_string_row (editor, y < height ? &rows[y] : NULL, values, text);
      else
        append_list_row (editor, MIN (y, height - 1), values, text);
      if (!mw_progress_report (progress, y, editor->size.y, error))
        return FALSE;
    }

  mw_patch_replace (editor->patch, (MwSpan){ rows[0].start, rows[height - 1].end }, text->str);
  return TRUE;
}

static void
edit_pair (const Editor *editor, const guint indices[2], MwPoint pair)
{
  for (int axis = 0; axis < 2; axis++)
    {
      g_autofree char *text = g_strdup_printf ("%d", axis == 0 ? pair.x : pair.y);

      if (indices[axis] != 0)
        mw_patch_replace (editor->patch, find_value (editor, indices[axis]), text);
    }
}

gboolean
mw_json_grid_write (const MwWriting *writing, GString *out, GError **error)
{
  const MwJsonGrid *grid = writing->source->json_grid;
  const MwMap *maze = writing->map;
  MwPoint cells = { maze->width, maze->height };
  g_auto (Editor) editor = {
    writing->source,
    maze,
    !writing->source->is_tile_a_cell || mw_maze_has_thin_walls (maze),
    .rows = g_array_new (FALSE, FALSE, sizeof (MwSpan)),
    .tiles = g_array_new (FALSE, FALSE, sizeof (MwSpan)),
    .patch = mw_patch_new (),
  };

  editor.size = editor.is_lattice ? mw_lattice_count_tiles (maze, 1) : cells;
  find_rows (&editor);
  if (!edit_rows (&editor, writing->progress, error))
    return FALSE;

  edit_pair (&editor, grid->size, grid->size_counts_cells ? cells : editor.size);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type != MW_MARK_NONE)
        edit_pair (&editor, grid->coordinates[role],
                   editor.is_lattice && !grid->coordinates_count_cells ? mw_lattice_from_mark (mark)
                                                                       : mark.cell);
      else if (grid->marks[role] != 0)
        mw_patch_replace (editor.patch, find_value (&editor, grid->marks[role]), "null");
    }

  if (writing->source->import_options != NULL)
    mw_options_merge (writing->import_options, writing->source->import_options);
  mw_options_set (writing->import_options, "grid", editor.is_lattice ? "lattice" : "tiles", NULL);
  if (writing->source->has_pairs)
    mw_options_set (writing->import_options, "pairs", grid->is_row_first ? "row-column" : "x-y",
                    NULL);

  mw_patch_apply (editor.patch, &writing->source->input, out);
  return TRUE;
}
