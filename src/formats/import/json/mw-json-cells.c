/* Arranges the values of a list as a rectangle of cells, and passes them to their reader. */

#include "mw-json-maze.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

typedef struct
{
  JsonNode *node;
  MwPoint at;
} Placed;

static gboolean
allocate (MwJsonCells *cells, int width, int height, GError **error)
{
  cells->size = MW_POINT (width, height);
  if ((gint64) width * height > MW_JSON_MAX_VALUES)
    mw_fail (error, MW_ERROR_LIMIT, _ ("There are more than the limit of %d tiles"),
             MW_JSON_MAX_VALUES);
  else
    cells->nodes = g_new0 (JsonNode *, (gsize) width * height + 1);

  return cells->nodes != NULL;
}

static gboolean
gather_nested (MwOtherJson *json, JsonNode *list, MwJsonCells *cells, GError **error)
{
  int width = mw_json_count (mw_json_at (list, 0));

  cells->is_nested = TRUE;
  if (!allocate (cells, width, mw_json_count (list), error))
    return FALSE;

  for (int y = 0; y < cells->size.y; y++)
    {
      JsonNode *row = mw_json_at (list, y);

      if (mw_json_count (row) != width)
        return mw_json_fail (error, &json->tree, row,
                             _ ("This must be a list of %d values, as the first one is"), width);
      for (int x = 0; x < width; x++)
        cells->nodes[(gsize) y * width + x] = mw_json_at (row, x);
    }

  return TRUE;
}

/* One list runs row by row. The stated size may be that of the cells of a lattice. */
static gboolean
gather_flat (MwOtherJson *json, JsonNode *list, MwJsonCells *cells, GError **error)
{
  int count = mw_json_count (list), width = json->size.x;

  if (count == (2.0 * width + 1) * (2.0 * json->size.y + 1))
    width = 2 * width + 1;
  else if (width < 1 || count % width != 0
           || !mw_json_allows_size (json, MW_POINT (width, count / width)))
    return mw_json_fail (error, &json->tree, list,
                         _ ("This list has %d values, but no width and height to match"), count);
  if (!allocate (cells, width, count / width, error))
    return FALSE;

  for (int i = 0; i < count; i++)
    cells->nodes[i] = mw_json_at (list, i);
  json->indices_per_row = width;
  return TRUE;
}

/* Lists the cells if each says where it is, in its key or in its members. */
static gboolean
list_placed (MwOtherJson *json, JsonNode *list, GArray *placed)
{
  MwJsonPlace place;
  JsonNode *node;

  for (int i = 0; mw_json_is (node = mw_json_at (list, i), JSON_NODE_OBJECT); i++)
    if (mw_json_get_place (json, node, &place))
      g_array_append_vals (placed, &(Placed){ node, place.at }, 1);
    else
      return FALSE;

  json->indices_per_row = MAX (json->size.x, 0);
  if (placed->len == 0)
    MW_JSON_FOR_EACH_MEMBER (member, list)
      if (mw_json_parse_place (json, member.key, &place))
        g_array_append_vals (placed, &(Placed){ member.node, place.at }, 1);

  return placed->len > 0 && (int) placed->len >= mw_json_count (list);
}

static gboolean
gather_placed (MwOtherJson *json, const GArray *list, MwJsonCells *cells, GError **error)
{
  const Placed *placed = (const Placed *) list->data;
  MwPoint size = json->size;

  for (guint i = 0; i < list->len; i++)
    size = MW_POINT (MAX (size.x, MIN (placed[i].at.x, G_MAXINT - 1) + 1),
                     MAX (size.y, MIN (placed[i].at.y, G_MAXINT - 1) + 1));
  if (!allocate (cells, size.x, size.y, error))
    return FALSE;

  for (guint i = 0; i < list->len; i++)
    {
      JsonNode **node = &cells->nodes[placed[i].at.y * size.x + placed[i].at.x];

      if (*node != NULL || (json->size.x > 0 && placed[i].at.x >= json->size.x)
          || (json->size.y > 0 && placed[i].at.y >= json->size.y))
        return mw_json_fail (error, &json->tree, placed[i].node,
                             _ ("This cell lies outside the stated size, or on another cell"));
      *node = placed[i].node;
    }

  json->indices_per_row = size.x;
  return TRUE;
}

static void
note_ids (MwOtherJson *json, const MwJsonCells *cells)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < cells->size.x * cells->size.y; i++)
    {
      const char *id = mw_json_spell (mw_json_get (cells->nodes[i], "id"), buffer);
      MwPoint at = { i % cells->size.x, i / cells->size.x };

      if (id != NULL)
        g_hash_table_insert (json->ids, g_strdup (id), g_memdup2 (&at, sizeof at));
    }
}

static gboolean
read_gathered (MwOtherJson *json, const MwJsonEntry *entry, const MwJsonCells *cells,
               GError **error)
{
  JsonNode *first = NULL;
  gboolean has_sides = FALSE;

  note_ids (json, cells);
  for (int i = 0; i < cells->size.x * cells->size.y && !has_sides; i++)
    {
      first = first != NULL ? first : cells->nodes[i];
      has_sides = mw_json_get_sides (cells->nodes[i]) != 0;
    }

  if (has_sides)
    return mw_json_read_sides (json, entry, cells, error);
  if (mw_json_is (first, JSON_NODE_ARRAY)
      || (mw_json_find (first, MW_WORD_WALL, 0) == NULL
          && mw_json_find (first, MW_WORD_LINKS, MW_WORD_FLOOR) != NULL))
    return mw_json_read_links (json, cells, error);

  return mw_json_read_tiles (json, entry->node, cells, error);
}

gboolean
mw_json_read_cells (MwOtherJson *json, const MwJsonEntry *entry, GError **error)
{
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (Placed));
  JsonNode *list = entry->node, *first = mw_json_at (list, 0);
  gboolean is_one_list = (entry->words & MW_WORD_LINKS) != 0
                         && mw_json_count (list) == (double) json->size.x * json->size.y;
  MwJsonCells cells = { 0 };

  if (*mw_json_to_text (first) != '\0'
      && mw_json_count (list) != (double) json->size.x * json->size.y)
    return mw_json_read_tiles (json, list, NULL, error);

  gboolean is_read =
      (mw_json_count (first) > 0 && !is_one_list ? gather_nested (json, list, &cells, error)
       : list_placed (json, list, placed)        ? gather_placed (json, placed, &cells, error)
                                                 : gather_flat (json, list, &cells, error))
      && cells.nodes != NULL && read_gathered (json, entry, &cells, error);

  g_free (cells.nodes);
  return is_read;
}
