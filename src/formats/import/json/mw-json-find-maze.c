/* Finds the maze among the members of a file, and settles whether its pairs are x and y. */

#include "mw-json-maze.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

#define SIZE_WORDS (MW_WORD_WIDTH | MW_WORD_HEIGHT)
#define ACROSS (MW_WORD_VERTICAL | MW_SIDE_BIT (MW_SIDE_LEFT) | MW_SIDE_BIT (MW_SIDE_RIGHT))
#define DOWN (MW_WORD_HORIZONTAL | MW_SIDE_BIT (MW_SIDE_TOP) | MW_SIDE_BIT (MW_SIDE_BOTTOM))

/* The nesting of JSON limits the recursion. */
static void
list_entries (MwOtherJson *json, MwJsonEntry entry, guint outer) /* NOLINT(misc-no-recursion) */
{
  guint words = entry.words | (outer & MW_WORD_OTHER);

  if (mw_json_is (entry.node, JSON_NODE_ARRAY) && mw_json_count (entry.node) == 1
      && mw_json_find (mw_json_at (entry.node, 0), MW_WORD_GRID, 0) != NULL)
    entry.node = mw_json_at (entry.node, 0);
  g_array_append_val (json->entries, entry);

  for (int axis = 0; axis < 2; axis++)
    if ((mw_words_are (words, MW_WORD_WIDTH << axis, MW_WORD_GRID | SIZE_WORDS)
         || g_str_equal (entry.key, axis == 0 ? "w" : "h"))
        && mw_json_to_index (entry.node) > 0
        && (json->size_nodes[axis] == NULL || (words & SIZE_WORDS) != SIZE_WORDS))
      json->size_nodes[axis] = entry.node;

  MW_JSON_FOR_EACH_MEMBER (member, entry.node)
    if (!g_ascii_isdigit (member.key[*member.key == '(' || *member.key == '['])
        || mw_json_is (member.node, JSON_NODE_VALUE))
      list_entries (json, (MwJsonEntry){ mw_json_get_words (member.key), member.key, member.node },
                    entry.words & (MW_WORD_TYPE | MW_WORD_PLACE) ? MW_WORD_OTHER : 0);
}

static gboolean
is_keyed_by_places (MwOtherJson *json, JsonNode *node)
{
  MwOtherJson probe = *json;
  MwJsonPlace place;

  probe.indices_per_row = json->size.x;
  MW_JSON_FOR_EACH_MEMBER (member, node)
    return mw_json_parse_place (&probe, member.key, &place)
           && (strchr (member.key, ',') != NULL || !mw_json_is (member.node, JSON_NODE_VALUE));

  return FALSE;
}

/* Returns whether @entry lists some cells, or pairs of them, instead of describing each. */
static gboolean
is_place_list (MwOtherJson *json, const MwJsonEntry *entry)
{
  JsonNode *first = mw_json_at (entry->node, 0), *element;

  for (int i = 0; (element = mw_json_at (entry->node, i)) != NULL; i++)
    if (mw_json_is (element, JSON_NODE_ARRAY) ? mw_json_count (element) != 2
                                              : !mw_json_is (element, JSON_NODE_OBJECT))
      return FALSE;

  return mw_json_is (entry->node, JSON_NODE_ARRAY) && first != NULL
         && (mw_json_is (first, JSON_NODE_ARRAY)
                 ? !mw_point_equal (json->size, MW_POINT (2, mw_json_count (entry->node)))
                       && mw_json_get_sides (mw_json_at (first, 0)) == 0
                 : (entry->words & (MW_WORD_WALL | MW_WORD_LINKS)) && mw_json_get_sides (first) == 0
                       && mw_json_find (first, MW_WORD_LINKS, 0) == NULL);
}

/* The higher the rank of an entry, the more surely it is the maze. */
typedef enum
{
  RANK_NONE,
  RANK_UNNAMED_LIST,
  RANK_UNNAMED_ROWS,
  RANK_PLACE_LIST,
  RANK_NAMED
} Rank;

static Rank
rank (MwOtherJson *json, const MwJsonEntry *entry)
{
  JsonNode *first = mw_json_at (entry->node, 0);
  int count = mw_json_count (entry->node);
  gboolean is_named = !(entry->words & MW_WORD_OTHER);

  if ((entry->words & (MW_WORD_ROUTE | MW_WORD_START | MW_WORD_END)) != 0)
    return RANK_NONE;
  if (is_place_list (json, entry) && !(entry->words & MW_WORD_GRID))
    return entry->words & (MW_WORD_WALL | MW_WORD_LINKS) ? RANK_PLACE_LIST : RANK_NONE;
  if (mw_json_count (first) > 0 || (count > 1 && g_utf8_strlen (mw_json_to_text (first), -1) > 2))
    return is_named                    ? RANK_NAMED
           : mw_json_count (first) > 0 ? RANK_UNNAMED_ROWS
                                       : RANK_UNNAMED_LIST;
  if (mw_json_is (first, JSON_NODE_OBJECT) || is_keyed_by_places (json, entry->node)
      || (count > 3 && json->size.x > 0))
    return is_named ? RANK_NAMED : RANK_UNNAMED_LIST;

  return RANK_NONE;
}

static gboolean
read_maze (MwOtherJson *json, GError **error)
{
  const MwJsonEntry *best = NULL, *rival = NULL, *vertical = NULL, *horizontal = NULL;
  Rank best_rank = RANK_NONE;

  for (guint i = 0; i < json->entries->len; i++)
    {
      const MwJsonEntry *entry = &g_array_index (json->entries, MwJsonEntry, i);
      Rank own = rank (json, entry);

      if (mw_json_count (mw_json_at (entry->node, 0)) > 0 && (entry->words & (ACROSS | DOWN)))
        *(entry->words & ACROSS ? &vertical : &horizontal) = entry;
      rival = own > best_rank ? NULL : own == best_rank ? entry : rival;
      best = own > best_rank ? entry : best;
      best_rank = MAX (best_rank, own);
    }

  if (vertical != NULL && horizontal != NULL)
    return mw_json_read_wall_arrays (json, vertical, horizontal, error);
  if (best == NULL)
    return mw_json_fail (error, &json->tree, NULL,
                         _ ("This JSON has no grid of tiles, cells or walls in a known layout"));
  if (rival != NULL)
    return mw_json_fail (error, &json->tree, rival->node,
                         _ ("This is a second list that could be the maze; keep only one"));

  for (guint i = 1; i < json->entries->len; i++)
    {
      const MwJsonEntry *entry = &g_array_index (json->entries, MwJsonEntry, i);

      if (mw_json_get (json->tree.root, entry->key) == entry->node && entry != best
          && (entry->words & ~(SIZE_WORDS | MW_WORD_START | MW_WORD_END | MW_WORD_GRID)) != 0)
        mw_json_note_other_key (json->source->extras, entry->key);
    }

  return best_rank == RANK_PLACE_LIST ? mw_json_read_place_list (json, best, error)
                                      : mw_json_read_cells (json, best, error);
}

/* Undoes any earlier attempt, and reads the maze with one order of the pairs. */
static gboolean
attempt (MwOtherJson *json, gboolean is_row_first, guint n_warnings, GError **error)
{
  MwSourceFile *source = json->source;

  g_clear_pointer (&source->map, mw_map_free);
  g_clear_pointer (&source->legend, g_array_unref);
  g_clear_pointer (&source->json_grid, g_free);
  g_ptr_array_set_size (source->warnings, (int) n_warnings);
  g_ptr_array_set_size (source->extras, 0);
  g_hash_table_remove_all (json->ids);
  source->format = &mw_format_other_json;
  json->is_row_first = is_row_first;
  json->doubt = json->indices_per_row = 0;

  if (read_maze (json, error))
    return TRUE;

  json->doubt = G_MAXINT;
  return FALSE;
}

/* Both orders are tried, and the file must tell them apart or give the same maze in each. */
static gboolean
read_in_right_order (MwOtherJson *json, GError **error)
{
  MwSourceFile *source = json->source;
  const MwOptions *options = source->import_options;
  guint n_warnings = source->warnings->len;

  if (options != NULL && mw_options_is (options, "pairs", "row-column"))
    return attempt (json, TRUE, n_warnings, error);

  g_autoptr (GError) failure = NULL;
  gboolean is_read = attempt (json, FALSE, n_warnings, &failure);

  if (!source->has_pairs || source->format == &mw_format_nesw
      || (options != NULL && mw_options_is (options, "pairs", "x-y")))
    {
      if (!is_read)
        g_propagate_error (error, g_steal_pointer (&failure));
      return is_read;
    }

  g_autoptr (MwMap) first = g_steal_pointer (&source->map);
  int doubt = json->doubt;

  if (attempt (json, TRUE, n_warnings, NULL) && json->doubt < doubt)
    return TRUE;
  if (!is_read || json->doubt > doubt || mw_map_equal (first, source->map))
    return attempt (json, FALSE, n_warnings, error);

  source->format = &mw_format_tiles;
  return mw_fail_ambiguous (
      error, (MwLocation){ 1, 1 },
      _ ("It is not clear whether a pair of numbers is x and y, or row and column. "
         "Choose in Import, or with -I pairs=x-y or -I pairs=row-column"));
}

gboolean
mw_json_find_maze (const MwJsonTree *tree, MwSourceFile *source, MwProgress *progress,
                   GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MwJsonEntry));
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  MwOtherJson json = { *tree, source, progress, entries, .ids = ids };

  list_entries (&json, (MwJsonEntry){ 0, "", tree->root }, 0);
  json.size =
      MW_POINT (mw_json_to_index (json.size_nodes[0]), mw_json_to_index (json.size_nodes[1]));
  return read_in_right_order (&json, error);
}
