/* This is the Corridor tool for levels. Dijkstra's algorithm finds a path that changes few tiles,
 * turns seldom and avoids things. The corridor is then widened and given walls. */

#include "mw-dijkstra.h"
#include "mw-level-tools.h"

#include <glib/gi18n.h>

/* A corridor may leave the dragged rectangle by this many tiles. */
#define MARGIN 4

/* These are the costs of a step. */
enum
{
  WALK = 3,
  DIG = 4,
  BREAK = 6,
  REBUILD = 12,
  TURN = 4,
  ELEVATOR = 20
};

#define BLOCKED 0

/* A state of the search is a cell, a floor and the direction of the last step. */
#define STATES_PER_CELL (MW_N_FLOORS * MW_N_SIDES)

typedef struct
{
  const MwMap *level;
  const MwRegion *hall;
  MwRect area;
  MwDijkstra *ways;
} Search;

/* Two consecutive steps in the same cell make an elevator. */
typedef struct
{
  MwPoint cell;
  MwFloor floor;
} Step;

/* Returns what @tile must become to be walkable on @floor while it keeps its use on the other
 * floor, or 0 if that is impossible. */
static guint8
get_dug_tile (guint8 tile, MwFloor floor, gboolean is_built)
{
  if (mw_thing_lookup (tile) != NULL)
    return mw_thing_get_floor (tile) == floor ? tile : 0;
  if (!is_built)
    return mw_floor_get_ground (floor);
  if (tile == MW_TILE_ELEVATOR)
    return floor == MW_FLOOR_ONE ? tile : 0;
  if (tile == MW_TILE_PLATFORM || tile == MW_TILE_TUNNEL)
    return floor == MW_FLOOR_ONE ? tile : MW_TILE_BRIDGE;
  if (tile == MW_TILE_BRIDGE || tile == mw_floor_get_ground (!floor))
    return MW_TILE_BRIDGE;

  return mw_floor_get_ground (floor);
}

static guint
get_cost (const Search *search, Step step)
{
  guint8 tile = mw_map_get (search->level, step.cell);
  gboolean is_built = mw_level_is_built (search->level, search->hall, step.cell);
  guint8 result = get_dug_tile (tile, step.floor, is_built);

  /* A new corridor cannot run along the map's edge, where its wall would not fit. */
  if (result == 0
      || (!is_built
          && !mw_rect_contains (mw_rect_grow (mw_map_bounds (search->level), -1), step.cell)))
    return BLOCKED;
  if (!is_built)
    return tile == MW_TILE_WALL ? BREAK : DIG;

  return result == tile ? WALK : REBUILD;
}

static guint32
pack (const Search *search, Step step, MwSide side)
{
  guint32 cell = (step.cell.y - search->area.y) * search->area.width + step.cell.x - search->area.x;

  return cell * STATES_PER_CELL + step.floor * MW_N_SIDES + side;
}

static Step
unpack (const Search *search, guint32 state)
{
  int cell = (int) (state / STATES_PER_CELL);

  return (Step){ { search->area.x + cell % search->area.width,
                   search->area.y + cell / search->area.width },
                 state / MW_N_SIDES % MW_N_FLOORS };
}

static void
expand (Search *search, guint32 state)
{
  Step here = unpack (search, state);
  guint8 tile = mw_map_get (search->level, here.cell);
  guint32 cost = search->ways->costs[state];

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      Step next = { mw_point_step (here.cell, side), here.floor };
      guint step = mw_rect_contains (search->area, next.cell) ? get_cost (search, next) : BLOCKED;

      if (step != BLOCKED)
        mw_dijkstra_offer (search->ways, pack (search, next, side), state,
                           cost + step + (side != state % MW_N_SIDES ? TURN : 0));
    }

  /* A new elevator costs more in a room, so that it is built in the corridor if possible. */
  if (mw_thing_lookup (tile) == NULL)
    {
      guint price =
          tile == MW_TILE_ELEVATOR
              ? WALK
              : ELEVATOR + mw_level_is_built (search->level, search->hall, here.cell) * BREAK;

      mw_dijkstra_offer (search->ways,
                         pack (search, (Step){ here.cell, !here.floor }, state % MW_N_SIDES), state,
                         cost + price);
    }
}

/* Returns the Steps from @to back to @from, or NULL if there is no path within @area. */
static GArray *
find_path (const MwMap *level, const MwRegion *hall, MwRect area, Step from, Step to)
{
  g_auto (MwDijkstra) ways;
  Search search = { level, hall, area, &ways };
  guint32 state;

  mw_dijkstra_init (&ways, mw_rect_area (area) * STATES_PER_CELL);
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    mw_dijkstra_offer (&ways, pack (&search, from, side), MW_NO_PARENT, 0);

  gboolean has_state;

  while ((has_state = mw_dijkstra_take (&ways, &state))
         && state / MW_N_SIDES != pack (&search, to, 0) / MW_N_SIDES)
    expand (&search, state);
  if (!has_state)
    return NULL;

  GArray *path = g_array_new (FALSE, FALSE, sizeof (Step));

  for (; state != MW_NO_PARENT; state = ways.parents[state])
    {
      Step step = unpack (&search, state);

      g_array_append_val (path, step);
    }

  return path;
}

static MwRect
get_area (const MwStroke *stroke)
{
  MwRect drag = mw_rect_between (mw_stroke_clamp_to_cell (stroke, stroke->start),
                                 mw_stroke_clamp_to_cell (stroke, stroke->position));

  return mw_rect_intersect (mw_rect_grow (drag, MARGIN), mw_map_bounds (stroke->map));
}

/* A corridor ends on the floor of the room at @position. Outside rooms it ends on @otherwise. */
static Step
get_end (const MwStroke *stroke, const MwRegion *hall, MwVector position, MwFloor otherwise)
{
  MwPoint cell = mw_stroke_clamp_to_cell (stroke, position);
  guint8 tile = mw_map_get (stroke->map, cell);

  if (mw_thing_lookup (tile) != NULL)
    return (Step){ cell, mw_thing_get_floor (tile) };
  if (!mw_level_is_built (stroke->map, hall, cell) || tile == MW_TILE_BRIDGE)
    return (Step){ cell, otherwise };

  return (Step){ cell, tile == MW_TILE_TERRACE ? MW_FLOOR_TWO : MW_FLOOR_ONE };
}

/* A plan holds the new tile for each cell of the level, or 0 where the tile stays. */
static void
plan_path (guint8 *plan, const MwMap *level, const MwRegion *hall, const GArray *path)
{
  for (guint i = 0; i < path->len; i++)
    {
      Step step = g_array_index (path, Step, i);
      guint8 *planned = &plan[mw_map_index (level, step.cell)];
      gboolean changes_floor =
          i > 0 && mw_point_equal (step.cell, g_array_index (path, Step, i - 1).cell);

      if (changes_floor)
        *planned = MW_TILE_ELEVATOR;
      else if (*planned != 0)
        *planned = get_dug_tile (*planned, step.floor, TRUE);
      else
        *planned = get_dug_tile (mw_map_get (level, step.cell), step.floor,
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

/* The corridor is widened and then walled, but only outside rooms. */
static void
plan_sides (guint8 *plan, const MwMap *level, const MwRegion *hall, const GArray *path, int width)
{
  MwRect inner = mw_rect_grow (mw_map_bounds (level), -1);

  for (int walls = FALSE; walls <= TRUE; walls++)
    for (guint i = 0; i < path->len; i++)
      {
        Step step = g_array_index (path, Step, i);
        MwRect floor =
            mw_rect_intersect (mw_brush_new_region (step.cell, width, FALSE).bounds, inner);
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
draw_corridor (MwStroke *stroke)
{
  const MwMap *level = stroke->map;
  g_auto (MwRegion) hall = mw_level_find_hall (level, mw_map_bounds (level));

  /* A corridor that begins in the hall treats the hall as a room. */
  if (mw_region_contains (&hall, mw_stroke_clamp_to_cell (stroke, stroke->start)))
    mw_region_clear (&hall);

  Step from = get_end (stroke, &hall, stroke->start,
                       stroke->floors.active == MW_FLOOR_TWO ? MW_FLOOR_TWO : MW_FLOOR_ONE);
  Step to = get_end (stroke, &hall, stroke->position, from.floor);
  g_autoptr (GArray) path = find_path (level, &hall, get_area (stroke), from, to);

  if (path == NULL)
    {
      stroke->outcome.notification = _ ("There is no room for a corridor to there");
      return;
    }

  g_autofree guint8 *plan = g_malloc0 (mw_map_area (level));

  plan_path (plan, level, &hall, path);
  plan_sides (plan, level, &hall, path, stroke->options[MW_CORRIDOR_WIDTH]);

  MW_FOR_EACH_CELL (
      cell, mw_rect_intersect (mw_rect_grow (get_area (stroke), MARGIN), mw_map_bounds (level)))
    if (plan[mw_map_index (level, cell)] != 0)
      mw_level_build (stroke, cell, mw_tile_get_ground (plan[mw_map_index (level, cell)]));
}

void
mw_level_update_corridor (MwStroke *stroke)
{
  mw_stroke_redraw (stroke, draw_corridor, mw_stroke_get_drag_rect (stroke),
                    MAX (4 * mw_rect_area (get_area (stroke)), mw_map_area (stroke->map)));
}
