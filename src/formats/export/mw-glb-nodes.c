#include "mw-glb-nodes.h"

#include "mw-error.h"
#include "mw-lattice.h"
#include "mw-world.h"

#include <glib/gi18n.h>
#include <math.h>

#define FLOOR_TWO_HEIGHT 3
#define MAX_NODES 50000

/* A @number of 0 is left out of the name. */
static void
begin_node (GString *json, const char *type, int number, MwPoint tile, int height)
{
  if (number > 0)
    mw_json_append (json, "{'name':'%s_%d','translation':", type, number);
  else
    mw_json_append (json, "{'name':'%s','translation':", type);
  mw_json_append_numbers (json, (double[]){ tile.x + 0.5, height, tile.y + 0.5 }, 3);
}

/* Without a rotation, cameras and Godot's nodes look along -Z. */
static void
append_facing (GString *json, MwVector facing)
{
  double half = atan2 (-facing.x, -facing.y) / 2;

  mw_json_append_numbers (mw_json_append_key (json, "rotation"),
                          (double[]){ 0, sin (half), 0, cos (half) }, 4);
}

static int
append_elevators_and_things (GString *json, const MwMap *level)
{
  int count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (mw_map_get (level, cell) == MW_TILE_ELEVATOR)
      {
        begin_node (json, "elevator", ++count, cell, 0);
        mw_json_append (json, "'mesh':1,'extras':{'type':'elevator','travel':");
        mw_json_append_number (json, MW_ELEVATOR_TRAVEL);
        mw_json_append (json, "}}");
      }

  for (const MwTile *thing = mw_things; thing->symbol != 0; thing++)
    {
      g_autoptr (GArray) cells = mw_level_find (level, thing->symbol);

      for (guint i = 0; i < cells->len; i++, count++)
        {
          MwPoint cell = g_array_index (cells, MwPoint, i);
          int floor = mw_thing_get_floor (mw_map_get (level, cell));

          /* The game uses the last start and the last finish, so those get no number. */
          begin_node (json, thing->id, thing->unique && i + 1 == cells->len ? 0 : (int) i + 1, cell,
                      floor * FLOOR_TWO_HEIGHT);
          if (thing->symbol == MW_THING_START)
            append_facing (json, mw_level_get_facing (level));
          mw_json_append (json, "'extras':{'type':'%s','floor':%d}}", thing->id, floor + 1);
        }
    }

  return count;
}

static int
append_marks (GString *json, const MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint inward = mw_point_step (MW_POINT (0, 0), mw_side_opposite (mark.side));

      if (mark.type == MW_MARK_NONE)
        continue;

      begin_node (json, mw_thing_lookup (mw_thing_for_role (role))->id, 0,
                  mw_lattice_from_cell (mark.cell), 0);
      if (role == MW_START && mark.type == MW_MARK_DOOR)
        append_facing (json, MW_VECTOR (inward.x, inward.y));
      mw_json_append (json, "}");
    }

  return mw_maze_count_marks (maze);
}

void
mw_glb_append_nodes (GString *json, const MwMap *map)
{
  const MwKindInfo *info = mw_map_get_info (map);
  int count = 1;

  /* Godot gives collision to a node whose name ends in "-col". */
  mw_json_append (json, "'nodes':[{'name':'terrain-col','mesh':0");
  mw_json_append_attributes (mw_json_append_key (json, "extras"), map->properties.attributes);
  mw_json_append (json, "}");
  if (info->has_marks)
    count += append_marks (json, map);
  if (info->has_floors)
    count += append_elevators_and_things (json, map);

  mw_json_append (json, "],'scene':0,'scenes':[{'name':'%s'", info->name);
  mw_json_append_attributes (mw_json_append_key (json, "extras"), map->properties.attributes);
  mw_json_append (json, "'nodes':[");
  for (int i = 0; i < count; i++)
    mw_json_append (json, "%d", i);
  mw_json_append (json, "]}]");
}

gboolean
mw_glb_check_nodes (const MwMap *map, GError **error)
{
  int count = 1;

  for (gsize i = 0; mw_map_get_info (map)->has_floors && i < mw_map_area (map); i++)
    count += map->cells[i] == MW_TILE_ELEVATOR || mw_thing_lookup (map->cells[i]) != NULL;

  return count <= MAX_NODES
         || mw_fail (
             error, MW_ERROR_LIMIT,
             _ ("The things and elevators would make %d nodes, and the limit for a scene is %d"),
             count, MAX_NODES);
}
