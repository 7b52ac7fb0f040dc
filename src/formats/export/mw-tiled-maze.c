/* Makes a maze from a Tiled map. A reading counts only if exporting it would give the same tiles.
 * If none does, because walls were painted off the lattice, each tile becomes a cell. */

#include "mw-lattice.h"
#include "mw-tiled.h"

#include <glib/gi18n.h>

#define MAX_CORRIDOR 100

typedef struct
{
  gboolean exists;
  MwPoint tile;
  int width; /* of its painted tiles, or 0 if there are none */
} Mark;

static const char *const mark_names[MW_N_ROLES] = { "start", "end" };

static gboolean
find_objects (const MwTiledMap *map, const MwTiledObject *found[MW_N_ROLES], GError **error)
{
  for (guint i = 0; i < map->objects->len; i++)
    {
      const MwTiledObject *object = &g_array_index (map->objects, MwTiledObject, i);
      MwRole role = 0;

      while (role < MW_N_ROLES && g_ascii_strcasecmp (object->type, mark_names[role]) != 0)
        role++;

      if (role == MW_N_ROLES)
        mw_tiled_ignore (map, object);
      else if (found[role] != NULL)
        return mw_json_fail (error, map->tree, object->node,
                             _ ("There is more than one “%s”, but a maze has only one"),
                             mark_names[role]);
      else
        found[role] = object;
    }

  return TRUE;
}

/* The export has each mark twice, as tiles and as an object, which for a door is in the cell behind
 * it. If they have come apart, an object that is off the middle of its tile is what was moved. */
static gboolean
find_mark (const MwTiledMap *map, MwRole role, const MwTiledObject *object, Mark *mark,
           GError **error)
{
  int number = MW_TILED_START + (int) role;
  MwRect painted = mw_tiled_find (map, number, number);

  *mark = (Mark){ !mw_rect_is_empty (painted), mw_rect_middle (painted),
                  MAX (painted.width, painted.height) };
  MW_FOR_EACH_CELL (tile, painted)
    if (mw_tiled_get (map, tile) != number)
      return mw_json_fail (error, map->tree, NULL,
                           _ ("There is more than one “%s”, but a maze has only one"),
                           mark_names[role]);

  if (object == NULL || mw_rect_contains (painted, object->tile))
    return TRUE;

  gboolean is_door = FALSE;
  MwPoint away = mw_point_subtract (
      object->tile, mw_rect_clamp (mark->exists ? painted : map->area, object->tile));

  if (mark->exists && (away.x == 0 || away.y == 0) && ABS (away.x + away.y) <= mark->width / 2 + 1)
    is_door = mw_tiled_get (map, MW_POINT (mark->tile.x - CLAMP (away.x, -1, 1),
                                           mark->tile.y - CLAMP (away.y, -1, 1)))
              == MW_TILED_NONE;
  if (is_door)
    return TRUE;

  if (mark->exists && object->is_centred)
    return mw_json_fail (
        error, map->tree, object->node,
        _ ("The object “%s” is at %d, %d, but its tile is at %d, %d; delete one of them in Tiled"),
        mark_names[role], object->tile.x, object->tile.y, mark->tile.x, mark->tile.y);
  if (mw_tiled_get (map, object->tile) == MW_TILED_NONE
      || mw_tiled_get (map, object->tile) == MW_TILED_WALL)
    return mw_json_fail (error, map->tree, object->node,
                         _ ("The object “%s” at %d, %d is not on the floor"), mark_names[role],
                         object->tile.x, object->tile.y);
  if (mark->exists)
    mw_warnings_add (map->warnings, MW_NOWHERE,
                     _ ("The object “%s” was moved, so its tile at %d, %d is taken as floor"),
                     mark_names[role], mark->tile.x, mark->tile.y);

  mark->exists = TRUE;
  mark->tile = object->tile;
  return TRUE;
}

static guint8
unmark (guint8 tile)
{
  return tile >= MW_TILED_START ? MW_TILED_FLOOR : tile;
}

static MwCellType
get_cell_type (guint8 tile)
{
  return tile == MW_TILED_NONE   ? MW_CELL_OUTSIDE
         : tile == MW_TILED_WALL ? MW_CELL_SOLID
                                 : MW_CELL_OPEN;
}

/* A post that is left standing where its walls were erased changes nothing. */
static gboolean
explains (const MwTiledMap *map, MwRect area, const MwMap *maze, int corridor)
{
  g_autofree guint8 *row = g_malloc (area.width);

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, area.width, area.height))
    {
      guint8 tile = unmark (mw_tiled_get (map, mw_point_add (at, mw_rect_corner (area))));

      if (at.x == 0)
        mw_tilesets[MW_KIND_MAZE].get_row (maze, corridor, at.y, row);
      if (tile != unmark (row[at.x])
          && !(tile == MW_TILED_WALL
               && mw_lattice_is_lone_post (maze, MW_POINT (mw_lattice_from_tile (at.x, corridor),
                                                           mw_lattice_from_tile (at.y, corridor)))))
        return FALSE;
    }

  return TRUE;
}

static MwMap *
read_lattice (const MwTiledMap *map, MwRect area, int corridor, const Mark *marks)
{
  int pitch = corridor + 1;

  if (area.width % pitch != 1 || area.height % pitch != 1
      || !mw_kind_check_size (MW_KIND_MAZE, area.width / pitch, area.height / pitch, NULL))
    return NULL;

  g_autoptr (MwMap) maze =
      mw_map_new_filled (MW_KIND_MAZE, area.width / pitch, area.height / pitch, 0);
  guint8 *next = maze->cells;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      MwPoint first = { area.x + cell.x * pitch + 1, area.y + cell.y * pitch + 1 };
      MwPoint last = { first.x + corridor - 1, first.y + corridor - 1 };

      *next = get_cell_type (mw_tiled_get (map, first));
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        {
          MwPoint from = side == MW_SIDE_TOP || side == MW_SIDE_LEFT ? first : last;

          *next |= (mw_tiled_get (map, mw_point_step (from, side)) == MW_TILED_WALL) << side;
        }
      next++;
    }
  mw_maze_normalize (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (marks[role].exists)
      {
        MwPoint at = mw_point_subtract (marks[role].tile, mw_rect_corner (area));
        MwMark mark = mw_lattice_to_mark (maze, MW_POINT (mw_lattice_from_tile (at.x, corridor),
                                                          mw_lattice_from_tile (at.y, corridor)));

        if (mark.type == MW_MARK_NONE || (marks[role].width != 0 && marks[role].width != corridor))
          return NULL;
        mw_maze_set_mark (maze, role, mark);
      }

  return explains (map, area, maze, corridor) ? g_steal_pointer (&maze) : NULL;
}

static MwMap *
read_tiles (const MwTiledMap *map, MwRect area, const Mark *marks, GError **error)
{
  if (!mw_kind_check_size (MW_KIND_MAZE, area.width, area.height, error))
    return NULL;

  MwMap *maze = mw_map_new (MW_KIND_MAZE, area.width, area.height);
  guint8 *next = maze->cells;

  MW_FOR_EACH_CELL (tile, area)
    *next++ |= get_cell_type (mw_tiled_get (map, tile));
  mw_maze_normalize (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (marks[role].exists)
      mw_maze_set_mark (maze, role,
                        MW_CELL_MARK (mw_point_subtract (marks[role].tile, mw_rect_corner (area))));

  mw_warnings_add (map->warnings, MW_NOWHERE,
                   _ ("The tiles do not form cells with walls between them, so each is a cell"));
  return maze;
}

MwMap *
mw_tiled_read_maze (const MwTiledMap *map, GError **error)
{
  const MwTiledObject *objects[MW_N_ROLES] = { NULL };
  MwRect drawn = mw_tiled_find (map, 1, G_MAXUINT8);
  Mark marks[MW_N_ROLES];

  if (!find_objects (map, objects, error)
      || !find_mark (map, MW_START, objects[MW_START], &marks[MW_START], error)
      || !find_mark (map, MW_END, objects[MW_END], &marks[MW_END], error))
    return NULL;

  /* Wide corridors would also pass for rooms of narrow ones, so the widest are tried first. */
  for (int corridor = MAX_CORRIDOR; corridor > 0; corridor--)
    {
      MwMap *maze = read_lattice (map, map->area, corridor, marks);

      if (maze == NULL && !mw_rect_equal (drawn, map->area))
        maze = read_lattice (map, drawn, corridor, marks);
      if (maze != NULL)
        return maze;
    }

  return read_tiles (map, drawn, marks, error);
}
