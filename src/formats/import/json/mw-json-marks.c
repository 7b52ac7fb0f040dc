/* Places the start and the end that a file gives beside its maze. None is ever dropped. */

#include "mw-ascii.h"
#include "mw-lattice.h"
#include "mw-other-json.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

typedef struct
{
  const MwJsonEntry *entry; /* NULL if the file gives none */
  gboolean is_place, has_more;
  MwJsonPlace place;
} Given;

/* These are the ways to read the coordinates in a lattice, from the most usual. */
typedef enum
{
  AS_OPEN_POINT,
  AS_COUNTED_CELL, /* The stated size counts cells too. */
  AS_DOOR_IN_WALL,
  AS_TILE, /* The mark lies between two cells, so the grid is one of tiles after all. */
  AS_CELL,
  N_MODES
} Mode;

static Given
find_given (MwOtherJson *json, MwRole role)
{
  Given given = { 0 }, split = { 0 };

  for (guint i = 0; i < json->entries->len; i++)
    {
      const MwJsonEntry *entry = &g_array_index (json->entries, MwJsonEntry, i);
      guint words = entry->words & ~(MW_WORD_PLACE | MW_WORD_GRID), word = MW_WORD_START << role;
      JsonNode *node = entry->node, *first = mw_json_at (node, 0);
      gboolean is_list = first != NULL && !mw_json_is (first, JSON_NODE_VALUE);
      Given own = { entry, .has_more = is_list && mw_json_count (node) > 1 };

      if (words == (word | MW_WORD_X) || words == (word | MW_WORD_Y))
        {
          split.entry = entry;
          *(words & MW_WORD_X ? &split.place.x : &split.place.y) = node;
        }
      if (words != word || mw_json_is (node, JSON_NODE_NULL))
        continue;

      /* A text under "source" more often says where the file came from. */
      own.is_place = mw_json_get_place (json, is_list ? first : node, &own.place);
      if (own.is_place ? !given.is_place || g_str_has_prefix (entry->key, role ? "end" : "start")
                       : given.entry == NULL && !g_str_equal (entry->key, "source"))
        given = own;
    }

  split.place.at = MW_POINT (mw_json_to_index (split.place.x), mw_json_to_index (split.place.y));
  split.is_place = MIN (split.place.at.x, split.place.at.y) >= 0;
  return split.entry != NULL && !given.is_place ? split : given;
}

gboolean
mw_json_has_marks (MwOtherJson *json)
{
  return find_given (json, MW_START).is_place || find_given (json, MW_END).is_place;
}

static MwMark
resolve (const MwMap *maze, Mode mode, MwPoint at)
{
  MwPoint cell;
  MwSide side;

  if (mode != AS_OPEN_POINT && mode != AS_DOOR_IN_WALL)
    return mw_maze_is_open (maze, at) ? MW_CELL_MARK (at) : MW_NO_MARK;
  if (mode == AS_OPEN_POINT && mw_lattice_to_wall (maze, at, &cell, &side)
      && mw_maze_shows_wall (maze, cell, side))
    return MW_NO_MARK;

  return mw_lattice_to_mark (maze, at);
}

/* Returns the first role that has no place in @maze, or contradicts the mark that is there. */
static MwRole
find_misfit (const MwMap *maze, Mode mode, const Given *given)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark drawn = mw_maze_get_mark (maze, role);
      MwMark mark = given[role].is_place ? resolve (maze, mode, given[role].place.at) : drawn;

      if (given[role].entry != NULL
          && (mark.type == MW_MARK_NONE
              || (drawn.type != MW_MARK_NONE && !mw_point_equal (drawn.cell, mark.cell))))
        return role;
    }

  return MW_N_ROLES;
}

static gboolean
place_flagged (MwOtherJson *json, const MwJsonCells *cells, MwRole role, GError **error)
{
  MwMap *maze = json->source->map;

  for (int i = 0; i < cells->size.x * cells->size.y; i++)
    if (mw_json_to_flag (mw_json_find (cells->nodes[i], MW_WORD_START << role, MW_WORD_PLACE)) == 1)
      {
        if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
          return mw_json_fail (error, &json->tree, cells->nodes[i],
                               _ ("There is more than one “%s”, but a maze has only one"),
                               role == MW_START ? "start" : "end");
        mw_maze_mark_cell_or_gap (maze, role,
                                  cells->is_by_columns
                                      ? MW_POINT (i / maze->height, i % maze->height)
                                      : mw_map_point (maze, i));
      }

  return TRUE;
}

/* A mark that is not two values of its own cannot be edited in place. */
static void
record_layout (MwOtherJson *json, const Given *given, MwRole role, Mode mode)
{
  MwJsonGrid *layout = json->source->json_grid;

  if (layout == NULL || given->place.x == NULL || given->has_more)
    {
      g_clear_pointer (&json->source->json_grid, g_free);
      return;
    }

  layout->marks[role] = mw_json_tree_get_index (&json->tree, given->entry->node);
  layout->coordinates[role][0] = mw_json_tree_get_index (&json->tree, given->place.x);
  layout->coordinates[role][1] = mw_json_tree_get_index (&json->tree, given->place.y);
  layout->coordinates_count_cells = mode == AS_CELL || mode == AS_COUNTED_CELL;
  layout->is_row_first = json->is_row_first;
}

gboolean
mw_json_place_marks (MwOtherJson *json, const MwJsonCells *cells, MwMap *tiles, GError **error)
{
  MwSourceFile *source = json->source;
  MwMap *maze = source->map;
  const Given given[MW_N_ROLES] = { find_given (json, MW_START), find_given (json, MW_END) };
  gboolean counts_cells = mw_point_equal (json->size, MW_POINT (maze->width, maze->height));
  gboolean is_nesw = source->format == &mw_format_nesw;
  Mode first = tiles != NULL ? AS_OPEN_POINT : AS_CELL, mode = first;

  for (MwRole role = 0; role < MW_N_ROLES && cells != NULL && !is_nesw; role++)
    if (!place_flagged (json, cells, role, error))
      return FALSE;

  while (mode < N_MODES
         && ((mode == AS_COUNTED_CELL && !counts_cells)
             || find_misfit (mode == AS_TILE ? tiles : maze, mode, given) != MW_N_ROLES))
    mode++;
  if (mode == N_MODES)
    {
      const MwJsonEntry *entry = given[find_misfit (maze, first, given) == MW_END].entry;

      g_return_val_if_fail (entry != NULL, FALSE);

      g_autofree char *key = mw_excerpt (entry->key, -1);

      return mw_json_fail (error, &json->tree, entry->node,
                           _ ("“%s” names no open cell, or differs from the mark in the maze"),
                           key);
    }

  json->doubt += 2 * (int) mode;
  if (mode == AS_TILE)
    {
      mw_map_free (maze);
      maze = source->map = mw_map_copy (tiles);
      source->is_tile_a_cell = TRUE;
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      if (!given[role].is_place)
        continue;

      MwMark mark = resolve (maze, mode, given[role].place.at);

      if (mw_maze_get_mark (maze, role).type == MW_MARK_NONE && tiles == NULL && !is_nesw)
        mw_maze_mark_cell_or_gap (maze, role, mark.cell);
      else if (mw_maze_get_mark (maze, role).type == MW_MARK_NONE)
        mw_maze_set_mark (maze, role, mark);
      if (given[role].has_more)
        mw_ascii_warn_more_goals (source,
                                  mw_json_tree_locate (&json->tree, given[role].entry->node));
      record_layout (json, &given[role], role, mode);
    }

  if (mw_maze_count_marks (maze) == 0 && source->legend == NULL && !is_nesw)
    mw_ascii_guess_doors (source);
  return TRUE;
}
