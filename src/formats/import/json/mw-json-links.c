/* Reads a maze that is given by places: neighbours, pairs of cells, or the tiles that are walls. */

#include "mw-other-json.h"

#include <glib/gi18n.h>

/* Returns MW_N_SIDES unless the two cells are neighbours in @maze. */
static MwSide
find_side (const MwMap *maze, MwPoint from, MwPoint to)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_is_open (maze, from) && mw_maze_is_open (maze, to)
        && mw_point_equal (mw_point_step (from, side), to))
      return side;

  return MW_N_SIDES;
}

static gboolean
refuse_place (MwOtherJson *json, JsonNode *node, GError **error)
{
  return mw_json_fail (error, &json->tree, node,
                       _ ("This does not name a cell of the maze, or two that are neighbours"));
}

static MwMap *
make_map (MwOtherJson *json, MwPoint size, guint8 walls, GError **error)
{
  if (!mw_kind_check_size (MW_KIND_MAZE, size.x, size.y, error))
    return NULL;

  json->source->map = mw_map_new_filled (MW_KIND_MAZE, size.x, size.y, walls);
  mw_maze_close_border (json->source->map);
  return json->source->map;
}

/* A passage is listed from both of its ends throughout, or from only one throughout. */
gboolean
mw_json_read_links (MwOtherJson *json, const MwJsonCells *cells, GError **error)
{
  MwMap *maze = make_map (json, cells->size, MW_ALL_WALLS, error);

  if (maze == NULL)
    return FALSE;

  g_autofree guint8 *listed = g_malloc0 (mw_map_area (maze));
  JsonNode *one_sided = NULL, *link;
  gboolean has_mutual = FALSE;

  for (guint i = 0; i < mw_map_area (maze); i++)
    maze->cells[i] |= cells->nodes[i] == NULL ? MW_CELL_SOLID : 0;

  for (guint i = 0; i < mw_map_area (maze); i++)
    {
      JsonNode *member = mw_json_find (cells->nodes[i], MW_WORD_LINKS, MW_WORD_FLOOR);
      JsonNode *links = member != NULL ? member : cells->nodes[i];
      MwJsonPlace place;

      if (links != NULL && !mw_json_is (links, JSON_NODE_ARRAY))
        return refuse_place (json, links, error);
      for (int k = 0; (link = mw_json_at (links, k)) != NULL; k++)
        {
          MwSide side = mw_json_get_place (json, link, &place)
                            ? find_side (maze, mw_map_point (maze, i), place.at)
                            : MW_N_SIDES;

          if (side == MW_N_SIDES)
            return refuse_place (json, link, error);
          has_mutual |= listed[mw_map_index (maze, place.at)] >> mw_side_opposite (side) & 1;
          listed[i] |= MW_SIDE_BIT (side);
          mw_maze_set_wall (maze, mw_map_point (maze, i), side, FALSE);
        }
    }

  for (guint i = 0; i < mw_map_area (maze) && has_mutual && one_sided == NULL; i++)
    if ((listed[i] | (maze->cells[i] & MW_ALL_WALLS)) != MW_ALL_WALLS)
      one_sided = cells->nodes[i];
  if (one_sided != NULL)
    return mw_json_fail (error, &json->tree, one_sided,
                         _ ("This cell and its neighbour disagree about the wall between them"));

  return mw_json_place_marks (json, cells, NULL, error);
}

static gboolean
get_end (MwOtherJson *json, JsonNode *pair, MwRole role, MwJsonPlace *place)
{
  JsonNode *named = mw_json_find (pair, MW_WORD_START << role, MW_WORD_PLACE);

  return mw_json_get_place (json, named != NULL ? named : mw_json_at (pair, role), place);
}

gboolean
mw_json_read_place_list (MwOtherJson *json, const MwJsonEntry *entry, GError **error)
{
  gboolean are_walls = (entry->words & MW_WORD_WALL) != 0;
  JsonNode *element;

  if (json->size.x < 0 || json->size.y < 0)
    return mw_json_fail (error, &json->tree, entry->node,
                         _ ("This list has %d values, but no width and height to match"),
                         mw_json_count (entry->node));

  MwMap *maze = make_map (json, json->size, are_walls ? 0 : MW_ALL_WALLS, error);

  json->indices_per_row = are_walls ? 0 : json->size.x;
  for (int i = 0; maze != NULL && (element = mw_json_at (entry->node, i)) != NULL; i++)
    {
      MwJsonPlace from, to;
      MwSide side = get_end (json, element, MW_START, &from) && get_end (json, element, MW_END, &to)
                        ? find_side (maze, from.at, to.at)
                        : MW_N_SIDES;
      gboolean is_bare = !mw_json_is (element, JSON_NODE_OBJECT)
                         || json_object_get_size (json_node_get_object (element)) == 2;

      if (side != MW_N_SIDES)
        mw_maze_set_wall (maze, from.at, side, are_walls);
      else if (are_walls && is_bare && mw_json_get_place (json, element, &from)
               && mw_map_contains (maze, from.at))
        mw_maze_set_cell_type (maze, from.at, MW_CELL_SOLID);
      else
        return refuse_place (json, element, error);
    }

  return maze != NULL && mw_json_place_marks (json, NULL, NULL, error);
}
