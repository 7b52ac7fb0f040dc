/* Cuts values, objects or the characters of strings into a table of tokens, and reads that. */

#include "mw-guess.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

typedef struct
{
  MwTokenTable table;
  MwOtherJson *json;
  JsonNode *list;
  const MwJsonCells *cells; /* NULL if the rows are strings */
  gboolean is_by_columns;
} Grid;

static JsonNode *
get_node (const Grid *grid, MwPoint tile)
{
  MwPoint at = grid->is_by_columns ? MW_POINT (tile.y, tile.x) : tile;

  return grid->cells != NULL ? grid->cells->nodes[at.y * grid->cells->size.x + at.x]
                             : mw_json_at (grid->list, tile.y);
}

static MwLocation
locate (const MwTokenTable *table, MwPoint tile)
{
  const Grid *grid = (const Grid *) table;

  return mw_json_tree_locate (&grid->json->tree, get_node (grid, tile));
}

/* An object is named after its flags, or else after its type. A flag may be left out if false. */
static const char *
get_token (JsonNode *tile, char *buffer)
{
  const char *flagged = NULL, *type = NULL;

  MW_JSON_FOR_EACH_MEMBER (member, tile)
    {
      guint words = mw_json_get_words (member.key) & ~MW_WORD_PLACE;
      int flag = mw_json_to_flag (member.node);

      if ((words == MW_WORD_START || words == MW_WORD_END) && flag == 1)
        return words == MW_WORD_START ? "start" : "end";
      if ((words == MW_WORD_WALL || words == MW_WORD_FLOOR) && flag >= 0)
        flagged = flag == (words == MW_WORD_WALL) ? "wall" : "floor";
      else if (type == NULL && (words == MW_WORD_TYPE || words == MW_WORD_WALL))
        type = mw_json_spell (member.node, buffer);
    }

  if (type != NULL && (flagged == NULL || mw_json_get_words (type) & (MW_WORD_START | MW_WORD_END)))
    return type;

  return flagged != NULL ? flagged : mw_json_spell (tile, buffer);
}

static gboolean
cut (Grid *grid, GError **error)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  MwTokenTable *table = &grid->table;
  const char *rest = "";

  MW_FOR_EACH_CELL (tile, MW_RECT (0, 0, table->width, table->height))
    {
      JsonNode *node = get_node (grid, tile);

      if (tile.x == 0 && grid->cells == NULL
          && g_utf8_strlen (rest = mw_json_to_text (node), -1) != table->width)
        return mw_json_fail (error, &grid->json->tree, node,
                             _ ("This must be a text of %d characters, as the first one is"),
                             table->width);

      const char *token = grid->cells != NULL ? get_token (node, buffer) : rest;

      if (token == NULL)
        return mw_json_fail (error, &grid->json->tree, node != NULL ? node : grid->list,
                             _ ("Nothing says whether the tile at %d, %d is a wall"), tile.x,
                             tile.y);
      if (grid->cells == NULL)
        rest = g_utf8_next_char (rest);

      guint8 id =
          mw_token_table_intern (table, token, grid->cells != NULL ? -1 : rest - token, error);

      if (id == MW_MISSING_TOKEN)
        return mw_error_locate (error, locate (table, tile));
      mw_token_table_set (table, tile, id);
      if (tile.x == 0 && !mw_progress_report (grid->json->progress, tile.y, table->height, error))
        return FALSE;
    }

  return TRUE;
}

static void
declare (MwTokenTable *table, guint8 id, guint words)
{
  static const struct
  {
    MwWord word;
    MwLatticeValue meaning;
  } meanings[] = { { MW_WORD_WALL, MW_LATTICE_WALL },
                   { MW_WORD_FLOOR, MW_LATTICE_OPEN },
                   { MW_WORD_START, MW_LATTICE_START },
                   { MW_WORD_END, MW_LATTICE_END } };

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (mw_words_are (words, meanings[i].word, MW_WORD_TYPE | MW_WORD_ROUTE))
      mw_token_table_declare (table, id, meanings[i].meaning);
}

/* The file may have a legend such as "wall": 0 or "0": "wall". */
static void
declare_tokens (const MwOtherJson *json, MwTokenTable *table)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint id = 1; id < table->legend->len; id++)
    {
      const char *token = mw_legend_get (table->legend, id)->token;

      for (guint i = 0; i < json->entries->len; i++)
        {
          const MwJsonEntry *entry = &g_array_index (json->entries, MwJsonEntry, i);
          gboolean may_be_index = json->indices_per_row > 0 && mw_json_to_index (entry->node) >= 0
                                  && (entry->words & (MW_WORD_START | MW_WORD_END));

          if (g_str_equal (entry->key, token))
            declare (table, id, mw_json_get_words (mw_json_to_text (entry->node)));
          else if (!may_be_index && g_strcmp0 (mw_json_spell (entry->node, buffer), token) == 0)
            declare (table, id, entry->words);
        }
    }
}

/* Rows of plain values can be edited in place, so the file is saved as a tile grid. */
static void
record_layout (const Grid *grid)
{
  MwOtherJson *json = grid->json;
  MwJsonGrid *layout = json->source->json_grid = g_new0 (MwJsonGrid, 1);
  const MwMap *maze = json->source->map;

  layout->rows = mw_json_tree_get_index (&json->tree, grid->list);
  layout->size_counts_cells = mw_json_allows_size (json, MW_POINT (maze->width, maze->height));
  for (int axis = 0; axis < 2 && json->size_nodes[0] != json->size_nodes[1]; axis++)
    if (json->size_nodes[axis] != NULL
        && (layout->size_counts_cells
            || mw_json_allows_size (json, MW_POINT (grid->table.width, grid->table.height))))
      layout->size[axis] = mw_json_tree_get_index (&json->tree, json->size_nodes[axis]);
}

static gboolean
read_grid (Grid *grid, GError **error)
{
  MwOtherJson *json = grid->json;
  MwSourceFile *source = json->source;
  MwTokenTable *table = &grid->table;

  table->locate = locate;
  table->no_doors = mw_json_has_marks (json);
  if (!cut (grid, error))
    return FALSE;
  if ((source->import_options == NULL || mw_options_is (source->import_options, "wall", ""))
      && mw_read_indirect_table (table, source))
    return mw_json_place_marks (json, NULL, NULL, error);

  declare_tokens (json, table);
  source->format = &mw_format_tiles;
  if (!mw_token_table_read (table, source, error))
    return FALSE;

  g_auto (MwPointGrid) points = mw_token_table_get_points (table);
  g_autoptr (MwMap) tiles =
      table->no_doors && !source->is_tile_a_cell
              && mw_kind_check_size (MW_KIND_MAZE, points.width, points.height, NULL)
          ? mw_points_read_tiles (&points)
          : NULL;

  if (!grid->is_by_columns && mw_json_is (grid->list, JSON_NODE_ARRAY)
      && (grid->cells == NULL || grid->cells->is_nested)
      && !mw_json_is (get_node (grid, MW_POINT (0, 0)), JSON_NODE_OBJECT))
    record_layout (grid);
  if (!mw_json_place_marks (json, NULL, tiles, error))
    return FALSE;

  source->format = source->json_grid != NULL ? &mw_format_tiles : &mw_format_other_json;
  return TRUE;
}

gboolean
mw_json_read_tiles (MwOtherJson *json, JsonNode *list, const MwJsonCells *cells, GError **error)
{
  Grid grid = { .json = json, .list = list, .cells = cells };
  MwPoint size = cells != NULL
                     ? cells->size
                     : MW_POINT ((int) g_utf8_strlen (mw_json_to_text (mw_json_at (list, 0)), -1),
                                 mw_json_count (list));

  /* The stated size, or the second tile's own coordinates, can show that the lists are columns. */
  grid.is_by_columns =
      cells != NULL && cells->is_nested
      && ((size.x != size.y && mw_point_equal (json->size, MW_POINT (size.y, size.x)))
          || mw_json_to_index (mw_json_find (cells->nodes[1], MW_WORD_Y, 0)) == 1);

  gboolean is_read = mw_token_table_init (&grid.table, grid.is_by_columns ? size.y : size.x,
                                          grid.is_by_columns ? size.x : size.y, error)
                     && read_grid (&grid, error);

  mw_token_table_clear (&grid.table);
  return is_read;
}
