#include "mw-digging.h"
#include "mw-lattice.h"
#include "mw-maze-inks.h"
#include "mw-maze.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

/* How far a corridor may stray from the rectangle of the drag. */
#define LEEWAY 4

static MwPoint
get_cell (const MwStroke *stroke, MwVector position)
{
  return mw_rect_clamp (mw_map_bounds (stroke->map), mw_vector_to_cell (position));
}

static MwRect
get_area (const MwStroke *stroke)
{
  MwRect band =
      mw_rect_between (get_cell (stroke, stroke->start), get_cell (stroke, stroke->position));

  return mw_rect_intersect (mw_rect_grow (band, LEEWAY), mw_map_bounds (stroke->map));
}

/* On the floor of the room there; outside any, on @otherwise. */
static MwDigStep
get_end (const MwStroke *stroke, const MwRegion *hall, MwVector position, MwFloor otherwise)
{
  MwPoint cell = get_cell (stroke, position);
  guint8 tile = mw_map_get (stroke->map, cell);

  if (mw_thing_lookup (tile) != NULL)
    return (MwDigStep){ cell, mw_thing_get_floor (tile) };
  if (!mw_level_is_built (stroke->map, hall, cell) || tile == MW_TILE_BRIDGE)
    return (MwDigStep){ cell, otherwise };

  return (MwDigStep){ cell, tile == MW_TILE_TERRACE ? MW_FLOOR_TWO : MW_FLOOR_ONE };
}

/* A plan is the level as it is to be, with 0 where it stays. */
static void
plan_way (guint8 *plan, const MwMap *level, const MwRegion *hall, const GArray *way)
{
  for (guint i = 0; i < way->len; i++)
    {
      MwDigStep step = g_array_index (way, MwDigStep, i);
      guint8 *planned = &plan[mw_map_index (level, step.cell)];
      gboolean changes_floor =
          i > 0 && mw_point_equal (step.cell, g_array_index (way, MwDigStep, i - 1).cell);

      if (changes_floor)
        *planned = MW_TILE_ELEVATOR;
      else if (*planned != 0)
        *planned = mw_dig_get_tile (*planned, step.floor, TRUE);
      else
        *planned = mw_dig_get_tile (mw_map_get (level, step.cell), step.floor,
                                    mw_level_is_built (level, hall, step.cell));
    }
}

static gboolean
is_free (const guint8 *plan, const MwMap *level, const MwRegion *hall, MwPoint cell)
{
  return mw_map_contains (level, cell) && plan[mw_map_index (level, cell)] == 0
         && !mw_level_is_built (level, hall, cell)
         && mw_thing_lookup (mw_map_get (level, cell)) == NULL;
}

/* Only outside rooms does it get its width, and then its walls. */
static void
plan_sides (guint8 *plan, const MwMap *level, const MwRegion *hall, const GArray *way, int width)
{
  MwRect inner = mw_rect_grow (mw_map_bounds (level), -1);

  for (int walls = FALSE; walls <= TRUE; walls++)
    for (guint i = 0; i < way->len; i++)
      {
        MwDigStep step = g_array_index (way, MwDigStep, i);
        MwRect floor = mw_rect_intersect (mw_brush_cover (step.cell, width, FALSE).bounds, inner);
        guint8 ground = plan[mw_map_index (level, step.cell)] == MW_TILE_ELEVATOR
                            ? MW_TILE_ELEVATOR
                            : mw_floor_get_ground (step.floor);

        if (mw_level_is_built (level, hall, step.cell) || mw_rect_is_empty (floor))
          continue;

        MW_FOR_EACH_CELL (cell, mw_rect_grow (floor, walls))
          if (is_free (plan, level, hall, cell))
            plan[mw_map_index (level, cell)] = walls ? MW_TILE_WALL : ground;
      }
}

static void
draw_in_level (MwStroke *stroke)
{
  const MwMap *level = stroke->map;
  g_auto (MwRegion) hall = mw_level_find_hall (level);

  /* A corridor that begins in the hall takes that for a room. */
  if (mw_region_contains (&hall, get_cell (stroke, stroke->start)))
    mw_region_clear (&hall);

  MwDigStep from = get_end (stroke, &hall, stroke->start,
                            stroke->floors.active == MW_FLOOR_TWO ? MW_FLOOR_TWO : MW_FLOOR_ONE);
  MwDigStep to = get_end (stroke, &hall, stroke->position, from.floor);
  g_autoptr (GArray) way = mw_dig_find_way (level, &hall, get_area (stroke), from, to);

  if (way == NULL)
    {
      stroke->outcome.remark = _ ("There is no room for a corridor to there");
      return;
    }

  g_autofree guint8 *plan = g_malloc0 (mw_map_area (level));

  plan_way (plan, level, &hall, way);
  plan_sides (plan, level, &hall, way, stroke->options[MW_CORRIDOR_WIDTH]);

  MW_FOR_EACH_CELL (
      cell, mw_rect_intersect (mw_rect_grow (get_area (stroke), LEEWAY), mw_map_bounds (level)))
    if (plan[mw_map_index (level, cell)] != 0)
      mw_stroke_build (stroke, cell, mw_tile_get_ground (plan[mw_map_index (level, cell)]));
}

/* Along the longer axis first, or with Shift the shorter. */
static MwSide
get_direction (const MwStroke *stroke, MwPoint cell)
{
  MwPoint from = get_cell (stroke, stroke->start), to = get_cell (stroke, stroke->position);
  gboolean across_first =
      (ABS (to.x - from.x) >= ABS (to.y - from.y)) != ((stroke->flags & MW_PRESS_SHIFT) != 0);

  if (cell.x != to.x && (across_first || cell.y == to.y))
    return cell.x < to.x ? MW_SIDE_RIGHT : MW_SIDE_LEFT;

  return cell.y < to.y ? MW_SIDE_BOTTOM : MW_SIDE_TOP;
}

/* It has side walls from the first wall that it crosses to the last, so the rooms at its ends stay
 * open; and all along if it crosses none. */
static void
draw_in_maze (MwStroke *stroke)
{
  MwPoint from = get_cell (stroke, stroke->start), to = get_cell (stroke, stroke->position),
          cell = from;
  int length = ABS (to.x - from.x) + ABS (to.y - from.y), first = length, last = -1;

  for (int i = 0; i < length; i++, cell = mw_point_step (cell, get_direction (stroke, cell)))
    if (mw_maze_has_wall (stroke->map, cell, get_direction (stroke, cell)))
      {
        first = MIN (first, i);
        last = i;
      }

  cell = from;
  for (int i = 0; i < length; i++)
    {
      MwSide onwards = get_direction (stroke, cell);
      gboolean is_walled = last < 0 || (i >= first && i < last);

      mw_stroke_dab_with (stroke, &mw_ink_tunnel, mw_lattice_from_cell (cell));
      mw_stroke_dab_with (stroke, &mw_ink_tunnel,
                          mw_lattice_from_cell (mw_point_step (cell, onwards)));
      mw_stroke_set_wall (stroke, cell, onwards, FALSE);
      cell = mw_point_step (cell, onwards);

      for (MwSide side = 0; side < MW_N_SIDES && is_walled && i + 1 < length; side++)
        if (side != mw_side_opposite (onwards))
          mw_stroke_set_wall (stroke, cell, side, TRUE);
    }
}

static void
update (MwStroke *stroke)
{
  MwRect area = get_area (stroke);

  if (stroke->map->kind == MW_KIND_MAZE)
    mw_stroke_redraw (stroke, draw_in_maze, area, 0);
  else
    mw_stroke_redraw (stroke, draw_in_level, mw_stroke_get_band (stroke),
                      MAX (4 * mw_rect_area (area), mw_map_area (stroke->map)));
}

const MwTool mw_tool_corridor = {
  .id = "corridor",
  .name = N_ ("Corridor"),
  .hint = N_ ("Drag from inside one room into another"),
  .icon = "mw-corridor-symbolic",
  .key = "j",
  .kinds = MW_ANY_MAP,
  .options = 1 << MW_CORRIDOR_WIDTH,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .builds = TRUE,
  .update = update,
  .preview = mw_tool_outline_cell,
};
