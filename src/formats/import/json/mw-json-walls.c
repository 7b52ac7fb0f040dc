/* Reads walls that are given side by side, in each cell or in two arrays. The file seldom says
 * whether it lists rows or columns, or whether true is a wall, so every choice is tried. */

#include "mw-components.h"
#include "mw-json-maze.h"
#include "mw-other-json.h"

#include <glib/gi18n.h>

#define KNOWN(sides) ((sides) << MW_N_SIDES)
#define OPEN_WORDS (MW_WORD_FLOOR | MW_WORD_LINKS)

typedef struct
{
  MwMap *maze;
  gboolean is_by_columns, is_inverted;
  int disagreements, first_disagreement; /* the index of a cell in the file */
  int border, gaps;                      /* the outer walls that are described, and the open ones */
  gboolean is_connected;
} Reading;

/* The recursion goes only as deep as the JSON is nested. */
static guint8
get_sides (JsonNode *node, guint words) /* NOLINT(misc-no-recursion) */
{
  guint sides = 0, inverse = words & OPEN_WORDS ? MW_ALL_WALLS : 0;
  int count = mw_json_is (node, JSON_NODE_ARRAY) && words != 0 ? mw_json_count (node) : -1;

  /* A list has a flag for each side, clockwise from the top, or it names some of the sides. */
  for (int i = 0; i < count; i++)
    {
      int flag = count == MW_N_SIDES && !inverse ? mw_json_to_flag (mw_json_at (node, i)) : -1;
      guint named = mw_json_get_words (mw_json_to_text (mw_json_at (node, i)));

      if (flag < 0 && (named == 0 || named > MW_WORD_SIDES))
        return 0;
      sides |= flag >= 0 ? (guint) flag << i : named;
    }
  if (count >= 0)
    return count > 0 || !inverse ? KNOWN (MW_ALL_WALLS) | (sides ^ inverse) : 0;

  MW_JSON_FOR_EACH_MEMBER (member, node)
    {
      guint own = mw_json_get_words (member.key), side = own & MW_WORD_SIDES;
      int flag = mw_json_to_flag (member.node);

      if (own == 0 || !mw_words_are (own, side, MW_WORD_WALL | OPEN_WORDS))
        continue;
      if (side == 0)
        sides |= get_sides (member.node, own);
      else if (flag >= 0)
        sides |= KNOWN (side) | (flag == !((own | words) & OPEN_WORDS) ? side : 0);
    }

  return sides;
}

guint8
mw_json_get_sides (JsonNode *cell)
{
  return get_sides (cell, mw_json_is (cell, JSON_NODE_ARRAY) && mw_json_count (cell) == MW_N_SIDES
                              ? MW_WORD_WALL
                              : 0);
}

/* Where neighbours disagree, the wall stands. */
static void
build (Reading *reading, const guint8 *sides, MwPoint size)
{
  MwMap *maze = reading->maze = mw_map_new (MW_KIND_MAZE, size.x, size.y);
  MwPoint stride = reading->is_by_columns ? MW_POINT (size.y, 1) : MW_POINT (1, size.x);
  guint inverse = reading->is_inverted ? MW_ALL_WALLS : 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint next = mw_point_step (cell, side);
        int index = cell.x * stride.x + cell.y * stride.y;
        guint own = (sides[index] ^ inverse) >> side & (KNOWN (1) | 1);

        if (own < KNOWN (1))
          continue;
        if (!mw_map_contains (maze, next))
          {
            reading->border++;
            reading->gaps += own == KNOWN (1);
            mw_maze_set_wall (maze, cell, side, own != KNOWN (1));
            continue;
          }

        guint other =
            (sides[next.x * stride.x + next.y * stride.y] ^ inverse) >> mw_side_opposite (side)
            & (KNOWN (1) | 1);

        if (own != KNOWN (1))
          mw_maze_set_wall (maze, cell, side, TRUE);
        if (other == (own ^ 1) && (side == MW_SIDE_TOP || side == MW_SIDE_LEFT)
            && reading->disagreements++ == 0)
          reading->first_disagreement = index;
      }

  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);

  reading->is_connected = mw_components_get_size (regions, 0) == mw_map_area (maze);
}

static gboolean
is_walled (const Reading *reading)
{
  return 2 * reading->gaps < reading->border;
}

/* Some programs leave the whole outer wall out, which is more usual than a single gap. */
static int
rate_gaps (const Reading *reading)
{
  return reading->gaps == reading->border ? 1 : 2 * reading->gaps;
}

static gboolean
is_better (const Reading *a, const Reading *b)
{
  if (b->maze == NULL || a->disagreements != b->disagreements)
    return b->maze == NULL || a->disagreements < b->disagreements;

  return a->is_connected != b->is_connected ? a->is_connected : rate_gaps (a) < rate_gaps (b);
}

/* True is taken for an opening only if there would otherwise be no outer wall. Returns whether
 * @best has changed. */
static gboolean
consider (const MwOtherJson *json, Reading *best, const guint8 *sides, MwPoint size,
          gboolean is_by_columns)
{
  gboolean is_settled =
      !mw_json_allows_size (json, size) || !mw_kind_check_size (MW_KIND_MAZE, size.x, size.y, NULL);
  gboolean has_changed = FALSE;

  for (int inverted = 0; inverted < 2 && !is_settled; inverted++)
    {
      Reading reading = { NULL, is_by_columns, inverted };

      build (&reading, sides, size);
      is_settled = is_walled (&reading);
      if (is_better (&reading, best))
        {
          g_clear_pointer (&best->maze, mw_map_free);
          *best = reading;
          has_changed = TRUE;
        }
      else
        mw_map_free (reading.maze);
    }

  return has_changed;
}

static gboolean
accept (MwOtherJson *json, const Reading *best, JsonNode *list, GError **error)
{
  json->source->map = best->maze;
  if (best->maze == NULL)
    return mw_json_fail (error, &json->tree, list,
                         _ ("The lengths of these lists do not fit the size of a maze"));
  if (!best->is_connected && (!is_walled (best) || best->gaps > MW_N_ROLES)
      && json->source->format != &mw_format_nesw)
    return mw_json_fail (error, &json->tree, list,
                         _ ("These walls neither enclose a maze nor leave its cells connected"));

  if (best->gaps == best->border)
    mw_maze_close_border (best->maze);
  json->doubt += best->is_by_columns && json->is_row_first;
  return TRUE;
}

gboolean
mw_json_read_sides (MwOtherJson *json, const MwJsonEntry *entry, const MwJsonCells *cells,
                    GError **error)
{
  int count = cells->size.x * cells->size.y;
  g_autofree guint8 *sides = g_malloc (count);
  gboolean has_columns = cells->is_nested && mw_json_get (cells->nodes[0], "N") != NULL;
  gboolean is_package = has_columns && mw_json_get (json->tree.root, "0") != NULL;
  gboolean is_nesw = has_columns && mw_json_get (json->tree.root, "maze") == entry->node
                     && mw_json_get (json->tree.root, "width") != NULL;
  Reading best = { 0 };

  if (count > MW_JSON_MAX_CELL_OBJECTS)
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The format “%s” has a limit of %d cells"),
                    mw_format_nesw.name, MW_JSON_MAX_CELL_OBJECTS);

  for (int i = 0; i < count; i++)
    {
      guint known = (sides[i] = mw_json_get_sides (cells->nodes[i])) >> MW_N_SIDES;

      if (known != (guint) sides[0] >> MW_N_SIDES || (known | known >> 2) % 4 != 3)
        return mw_json_fail (error, &json->tree,
                             cells->nodes[i] != NULL ? cells->nodes[i] : entry->node,
                             _ ("A cell needs the same sides as the others, each true or false"));
    }

  /* The package swaps the width and the height. It also leaves some walls open on one side only,
   * and its own moves do not pass those. */
  if (is_package)
    json->size = MW_POINT (-1, -1);
  if (is_package || is_nesw)
    consider (json, &best, sides, MW_POINT (cells->size.y, cells->size.x), TRUE);
  if (!is_package)
    consider (json, &best, sides, cells->size, FALSE);
  if (!is_package && !is_nesw)
    consider (json, &best, sides,
              cells->is_nested ? MW_POINT (cells->size.y, cells->size.x) : cells->size, TRUE);
  if (best.disagreements > 0 && !is_package)
    {
      mw_map_free (best.maze);
      return mw_json_fail (error, &json->tree, cells->nodes[best.first_disagreement],
                           _ ("This cell and its neighbour disagree about the wall between them"));
    }

  if ((is_package || is_nesw) && best.is_by_columns && !best.is_inverted)
    json->source->format = &mw_format_nesw;
  return accept (json, &best, entry->node, error)
         && mw_json_place_marks (
             json, &(MwJsonCells){ cells->size, cells->nodes, .is_by_columns = best.is_by_columns },
             NULL, error);
}

static MwPoint
measure (JsonNode *array, gboolean is_by_columns)
{
  int outer = mw_json_count (array), inner = mw_json_count (mw_json_at (array, 0));

  return is_by_columns ? MW_POINT (outer, inner) : MW_POINT (inner, outer);
}

/* An array describes the walls on @side of the cells. If it has one more, the last is on the other
 * side. Returns FALSE if it is not a rectangle of flags. */
static gboolean
add_array (guint8 *sides, MwPoint size, const MwJsonEntry *array, gboolean is_by_columns,
           MwSide side)
{
  MwPoint extent = measure (array->node, is_by_columns);

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, extent.x, extent.y))
    {
      JsonNode *line = mw_json_at (array->node, is_by_columns ? at.x : at.y);
      int flag = mw_json_to_flag (mw_json_at (line, is_by_columns ? at.y : at.x));
      gboolean is_beyond = at.x == size.x || at.y == size.y;

      if (flag < 0 || mw_json_count (line) != (is_by_columns ? extent.y : extent.x))
        return FALSE;
      sides[MIN (at.y, size.y - 1) * size.x + MIN (at.x, size.x - 1)] |=
          (KNOWN (1) | (flag == !(array->words & OPEN_WORDS)))
          << (is_beyond ? mw_side_opposite (side) : side);
    }

  return TRUE;
}

/* An array with one value for each cell is about the side that it names, or else about either. */
static MwSide
choose_side (const MwJsonEntry *array, int surplus, MwSide before, gboolean prefers_before)
{
  if (surplus == 0 && (array->words & MW_WORD_SIDES))
    return mw_sides_get_first (array->words & MW_WORD_SIDES);

  return surplus > 0 || (surplus == 0 && prefers_before) ? before : mw_side_opposite (before);
}

gboolean
mw_json_read_wall_arrays (MwOtherJson *json, const MwJsonEntry *vertical,
                          const MwJsonEntry *horizontal, GError **error)
{
  Reading best = { 0 };

  for (int choice = 0; choice < 4; choice++)
    {
      gboolean is_by_columns = choice / 2, prefers_before = choice % 2;
      MwPoint across = measure (vertical->node, is_by_columns);
      MwPoint down = measure (horizontal->node, is_by_columns), size = { down.x, across.y };

      if (ABS (across.x - size.x) > 1 || ABS (down.y - size.y) > 1
          || (gint64) size.x * size.y > MW_JSON_MAX_VALUES)
        continue;

      g_autofree guint8 *sides = g_malloc0 ((gsize) size.x * size.y);

      if (!add_array (sides, size, vertical, is_by_columns,
                      choose_side (vertical, across.x - size.x, MW_SIDE_LEFT, prefers_before))
          || !add_array (sides, size, horizontal, is_by_columns,
                         choose_side (horizontal, down.y - size.y, MW_SIDE_TOP, prefers_before)))
        break;

      if (consider (json, &best, sides, size, FALSE))
        best.is_by_columns = is_by_columns;
    }

  return accept (json, &best, vertical->node, error)
         && mw_json_place_marks (json, NULL, NULL, error);
}
