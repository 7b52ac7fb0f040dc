#include "mw-building.h"
#include "mw-lattice.h"
#include "mw-maze-inks.h"
#include "mw-maze.h"
#include "mw-tool.h"

#include <glib/gi18n.h>
#include <math.h>

/* A rectangle that lies in one open space overlaps no other room. */
static gboolean
breaks_through (const MwMap *level, MwRect inside)
{
  MW_FOR_EACH_CELL (cell, inside)
    if (mw_map_get (level, cell) == MW_TILE_WALL || mw_map_get (level, cell) == MW_TILE_VOID)
      return TRUE;

  return FALSE;
}

/* Elevators, bridges, cover and the like stay. */
static gboolean
is_plain (guint8 tile)
{
  guint8 ground = mw_tile_get_ground (tile);

  return ground == MW_TILE_WALL || ground == MW_TILE_VOID || ground == MW_TILE_EMPTY
         || ground == MW_TILE_TERRACE;
}

static void
draw_in_level (MwStroke *stroke, MwRect room)
{
  MwRect inside = mw_rect_grow (room, -1);

  if (mw_rect_is_empty (inside))
    {
      stroke->outcome.remark = _ ("Drag a room of at least 3 × 3 tiles, its walls included");
      return;
    }

  g_autoptr (MwMap) before = mw_map_copy (stroke->map);
  g_auto (MwRegion) hall = mw_level_find_hall (before);
  gboolean merges = breaks_through (before, inside);

  MW_FOR_EACH_CELL (cell, room)
    {
      guint8 tile = mw_map_get (before, cell);

      if (mw_rect_contains (inside, cell) && is_plain (tile))
        mw_stroke_build (stroke, cell, mw_floor_get_ground (stroke->floors.active));
      else if (!mw_rect_contains (inside, cell) && mw_thing_lookup (tile) == NULL
               && !(merges && mw_level_is_built (before, &hall, cell)))
        mw_stroke_build (stroke, cell, MW_TILE_WALL);
    }
}

/* The door is where the drag ends, in a wall that is open already if there is one. */
static void
draw_in_maze (MwStroke *stroke, MwRect room)
{
  MwMark door = MW_NO_MARK;
  double nearest = G_MAXDOUBLE;

  MW_FOR_EACH_CELL (cell, room)
    mw_stroke_dab_with (stroke, &mw_ink_tunnel, mw_lattice_from_cell (cell));

  MW_FOR_EACH_CELL (cell, room)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint next = mw_point_step (cell, side);
        gboolean is_around = !mw_rect_contains (room, next);
        double distance =
            hypot (next.x + 0.5 - stroke->position.x, next.y + 0.5 - stroke->position.y)
            + MW_MAX_MAZE_SIDE * 2 * mw_maze_has_wall (stroke->map, cell, side);

        if (is_around && mw_maze_is_inner (stroke->map, cell, side) && distance < nearest)
          {
            nearest = distance;
            door = MW_DOOR_MARK (cell, side);
          }

        mw_stroke_set_wall (stroke, cell, side, is_around);
      }

  if (door.type != MW_MARK_NONE)
    mw_stroke_set_wall (stroke, door.cell, door.side, FALSE);
}

static void
draw (MwStroke *stroke)
{
  if (stroke->map->kind == MW_KIND_MAZE)
    draw_in_maze (stroke, mw_stroke_get_band (stroke));
  else
    draw_in_level (stroke, mw_stroke_get_band (stroke));
}

static void
update (MwStroke *stroke)
{
  MwRect room = mw_stroke_get_band (stroke);

  mw_stroke_redraw (stroke, draw, room,
                    stroke->map->kind == MW_KIND_MAZE ? mw_rect_area (room)
                                                      : mw_map_area (stroke->map));
}

static void
show (const MwStroke *stroke, const MwOverlay *overlay)
{
  mw_overlay_outline (overlay, mw_stroke_get_band (stroke));
}

const MwTool mw_tool_room = {
  .id = "room",
  .name = N_ ("Room"),
  .hint = N_ ("Drag from corner to corner; it merges with rooms that it overlaps"),
  .icon = "mw-room-symbolic",
  .key = "h",
  .kinds = MW_ANY_MAP,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .builds = TRUE,
  .update = update,
  .show = show,
  .preview = mw_tool_outline_cell,
};
