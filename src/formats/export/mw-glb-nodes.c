#include "mw-glb-nodes.h"

#include "mw-lattice.h"
#include "mw-world.h"

#include <math.h>

#define FLOOR_TWO_HEIGHT 3

static void
put_attributes (JsonBuilder *json, const MwAttributes *attributes)
{
  mw_json_begin_object (json, "extras");
  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      g_autofree char *name = g_utf8_make_valid (attribute->name, -1);

      mw_json_add_attribute (json_builder_set_member_name (json, name), attribute);
    }
  json_builder_end_object (json);
}

/* A @number of 0 is left out of the name. */
static void
begin_node (JsonBuilder *json, const char *type, int number, MwPoint tile, int height)
{
  g_autofree char *name = number > 0 ? g_strdup_printf ("%s_%d", type, number) : g_strdup (type);

  json_builder_begin_object (json);
  mw_json_put_text (json, "name", name);
  mw_json_put_numbers (json, "translation", (double[]){ tile.x + 0.5, height, tile.y + 0.5 }, 3);
}

/* Cameras and Godot look along -Z. */
static void
put_facing (JsonBuilder *json, MwVector facing)
{
  double half = atan2 (-facing.x, -facing.y) / 2;

  mw_json_put_numbers (json, "rotation", (double[]){ 0, sin (half), 0, cos (half) }, 4);
}

static void
put_thing (JsonBuilder *json, const MwMap *level, MwPoint cell, int number)
{
  const MwTile *thing = mw_thing_lookup (mw_map_get (level, cell));
  MwFloor floor = mw_thing_get_floor (mw_map_get (level, cell));

  begin_node (json, thing->id, number, cell, (int) floor * FLOOR_TWO_HEIGHT);
  if (thing->symbol == MW_THING_START)
    put_facing (json, mw_level_get_facing (level));
  mw_json_begin_object (json, "extras");
  mw_json_put_text (json, "type", thing->id);
  mw_json_put_integer (json, "floor", floor + 1);
  json_builder_end_object (json_builder_end_object (json));
}

/* These return how many nodes they have added. */
static int
put_level_nodes (JsonBuilder *json, const MwMap *level)
{
  int count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (mw_map_get (level, cell) == MW_TILE_ELEVATOR)
      {
        begin_node (json, "elevator", ++count, cell, 0);
        mw_json_put_integer (json, "mesh", MW_GLB_ELEVATOR_MESH);
        mw_json_begin_object (json, "extras");
        mw_json_put_text (json, "type", "elevator");
        mw_json_put_number (json, "travel", MW_ELEVATOR_TRAVEL);
        json_builder_end_object (json_builder_end_object (json));
      }

  /* The start and the finish that the game uses are the last, and have no number. */
  for (const MwTile *thing = mw_things; thing->symbol != 0; thing++)
    {
      g_autoptr (GArray) cells = mw_level_find (level, thing->symbol);

      for (guint i = 0; i < cells->len; i++, count++)
        put_thing (json, level, g_array_index (cells, MwPoint, i),
                   thing->unique && i + 1 == cells->len ? 0 : (int) i + 1);
    }

  return count;
}

static int
put_maze_nodes (JsonBuilder *json, const MwMap *maze)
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
        put_facing (json, MW_VECTOR (inward.x, inward.y));
      json_builder_end_object (json);
    }

  return mw_maze_count_marks (maze);
}

void
mw_glb_put_nodes (JsonBuilder *json, const MwMap *map)
{
  mw_json_begin_list (json, "nodes");
  json_builder_begin_object (json);
  /* Godot gives collision to a node whose name ends so. */
  mw_json_put_text (json, "name", "terrain-col");
  mw_json_put_integer (json, "mesh", MW_GLB_TERRAIN_MESH);
  put_attributes (json, map->properties.attributes);
  json_builder_end_object (json);

  int count = 1 + (map->kind == MW_KIND_MAZE ? put_maze_nodes : put_level_nodes) (json, map);

  mw_json_put_integer (json_builder_end_array (json), "scene", 0);
  mw_json_begin_list (json, "scenes");
  json_builder_begin_object (json);
  mw_json_put_text (json, "name", mw_kind_get_info (map->kind)->name);
  put_attributes (json, map->properties.attributes);
  mw_json_begin_list (json, "nodes");
  for (int i = 0; i < count; i++)
    json_builder_add_int_value (json, i);
  json_builder_end_array (json_builder_end_object (json_builder_end_array (json)));
}
