/* Lays a corridor between the two ends of a link. Dijkstra's algorithm pushes a square of the
 * corridor's width through the site, and each step digs the square's leading row. Old tiles of the
 * corridor are cheap, so it keeps its course where it can. It touches nothing on its way, except
 * that it may cross another corridor on the other floor. */

#include "mw-dijkstra.h"
#include "mw-rework.h"

#include <glib/gi18n.h>

/* A corridor may leave the rectangle around its ends and its old course by this many tiles. */
#define MARGIN 8

/* These are the costs of a step. */
enum
{
  OLD_ROW = 1,
  OLD_ROW_ON_OTHER_FLOOR = 2,
  NEW_ROW = 4,
  TURN = 6,
  OTHER_FLOOR_AT_DOOR = 10,
  CROSSING = 12,
  OFF_THE_MAP = 20,
  NEW_ELEVATOR = 60,
  IMPOSSIBLE = -1
};

typedef struct
{
  MwPoint corner; /* of the square */
  MwSide heading;
  MwFloor floor;
  gboolean has_passed; /* whether it has passed the link's new segment */
} State;

#define STATES_PER_CELL (MW_N_SIDES * MW_N_FLOORS)

typedef struct
{
  MwRework *work;
  const MwLink *link;
  int width;
  MwRect area;
  MwDijkstra ways;

  /* This is the cheapest arrival so far. Its last row is not among the ways. */
  guint32 best_cost, best_parent;
  State best;
} Search;

static guint32
pack (const Search *search, State state)
{
  gsize cell = mw_rect_index (search->area, state.corner);

  return ((state.has_passed * mw_rect_area (search->area) + cell) * MW_N_FLOORS + state.floor)
             * MW_N_SIDES
         + state.heading;
}

static State
unpack (const Search *search, guint32 number)
{
  MwRect area = search->area;
  int cells = area.width * area.height, cell = (int) (number / STATES_PER_CELL);

  return (State){ { area.x + cell % area.width, area.y + cell % cells / area.width },
                  number % MW_N_SIDES,
                  number / MW_N_SIDES % MW_N_FLOORS,
                  cell >= cells };
}

/* Returns the row that lies @steps ahead of the leading row of @state. */
static MwRect
get_row (const Search *search, State state, int steps)
{
  gboolean leads_with_corner = state.heading == MW_SIDE_TOP || state.heading == MW_SIDE_LEFT;
  MwPoint corner = mw_point_advance (state.corner, state.heading,
                                     steps + (leads_with_corner ? 0 : search->width - 1));

  return mw_side_is_vertical (state.heading) ? MW_RECT (corner.x, corner.y, 1, search->width)
                                             : MW_RECT (corner.x, corner.y, search->width, 1);
}

/* Adds the two cells to @row that will be its walls. */
static MwRect
add_flanks (MwRect row, MwSide heading)
{
  return mw_side_is_vertical (heading) ? MW_RECT (row.x, row.y - 1, 1, row.height + 2)
                                       : MW_RECT (row.x - 1, row.y, row.width + 2, 1);
}

/* Returns whether the corridor had all of @row before, on @floor or, with MW_FLOOR_BOTH, on any. */
static gboolean
is_old (const Search *search, MwRect row, MwFloor floor)
{
  const MwLabels *old = &search->work->site->layout->labels;

  MW_FOR_EACH_CELL (cell, row)
    if (floor == MW_FLOOR_BOTH
            ? !mw_labels_is_in_corridor (old, cell, search->link->corridor)
            : mw_labels_get_corridor (old, cell, floor) != search->link->corridor)
      return FALSE;

  return TRUE;
}

/* A terrace is a wall on Floor 1, and a tunnel is one on Floor 2. */
static gboolean
can_cross (const MwRework *work, MwPoint cell, MwFloor floor)
{
  return floor != MW_FLOOR_BOTH && mw_labels_get_room (&work->labels, cell) == 0
         && mw_map_get (work->map, cell)
                == (floor == MW_FLOOR_ONE ? MW_TILE_TERRACE : MW_TILE_TUNNEL);
}

static gboolean
is_unchanged_corridor (const MwRework *work, MwPoint cell)
{
  return mw_labels_get_room (&work->labels, cell) == 0
         && mw_map_get (work->map, cell) == mw_map_get (work->site->map, cell);
}

/* With @keeps_neighbours, the corridors that the old one touched may be touched again. */
static gboolean
is_free (const MwRework *work, MwRect cells, MwFloor floor, gboolean keeps_neighbours)
{
  MW_FOR_EACH_CELL (cell, cells)
    if (mw_rework_is_taken (work, cell) && !can_cross (work, cell, floor)
        && !(keeps_neighbours && is_unchanged_corridor (work, cell)))
      return FALSE;

  return TRUE;
}

static gboolean
can_open_into (const Search *search, const MwEnd *end, MwPoint cell, MwFloor floor,
               gboolean stays_ledge)
{
  const MwRework *work = search->work;
  guint room = mw_labels_get_room (&work->labels, cell);
  guint8 tile = mw_level_get (work->map, cell);

  if (end->room == 0)
    return mw_labels_get_corridor (&work->labels, cell, floor) == search->link->corridor;
  if (end->room == MW_OTHER_ROOM ? room == 0 || room == search->link->from.room : room != end->room)
    return FALSE;

  return stays_ledge ? mw_tile_is_open (tile) : mw_tile_has_ground (tile, floor);
}

/* Returns what it costs to make @door, which opens into the cells @behind it, the door of @end. */
static int
get_door_cost (const Search *search, const MwEnd *end, MwRect door, MwRect behind, MwFloor floor)
{
  gboolean is_in_place = mw_rect_encloses (end->door, door) || mw_rect_encloses (door, end->door);

  MW_FOR_EACH_CELL (cell, behind)
    if (!can_open_into (search, end, cell, floor,
                        end->is_ledge && is_in_place && floor == end->floor))
      return IMPOSSIBLE;
  if (!is_in_place && end->slide_cost == 0)
    return IMPOSSIBLE;

  int distance = mw_point_distance (mw_rect_middle (door), mw_rect_middle (end->door));

  return (is_in_place ? 0 : (2 + distance) * end->slide_cost)
         + (floor != end->floor) * OTHER_FLOOR_AT_DOOR;
}

/* @floor is MW_FLOOR_BOTH for an elevator. */
static int
get_row_cost (const Search *search, MwRect row, MwFloor floor, gboolean is_old_row)
{
  const MwRework *work = search->work;
  const MwLink *link = search->link;
  MwPoint first = mw_rect_corner (row);
  int cost = mw_rect_encloses (work->site->level_bounds, mw_rect_grow (row, 1)) ? 0 : OFF_THE_MAP;

  if (floor == MW_FLOOR_BOTH && mw_map_get (work->site->map, first) != MW_TILE_ELEVATOR)
    cost += NEW_ELEVATOR;
  if (mw_rect_encloses (link->new_segment, row))
    return cost + OLD_ROW;
  if (is_old_row && !mw_rect_encloses (link->old_segment, row))
    return cost + (is_old (search, row, floor) ? OLD_ROW : OLD_ROW_ON_OTHER_FLOOR);

  return cost + NEW_ROW + mw_rework_is_taken (work, first) * CROSSING;
}

/* Tries the step to @next from the state @parent, which is on @floor, at the total @cost so far. */
static void
try_step (Search *search, guint32 parent, MwFloor floor, State next, guint32 cost)
{
  const MwRework *work = search->work;
  MwRect row = get_row (search, next, 0), ahead = get_row (search, next, 1);
  MwFloor dug = next.floor == floor ? floor : MW_FLOOR_BOTH;

  if (!mw_rect_contains (search->area, next.corner)
      || !mw_rect_encloses (work->site->usable, mw_rect_grow (row, 1))
      || !is_free (work, row, dug, FALSE))
    return;

  gboolean is_old_row = is_old (search, row, MW_FLOOR_BOTH);

  if (!is_free (work, add_flanks (row, next.heading), dug, is_old_row))
    return;

  cost += get_row_cost (search, row, dug, is_old_row);
  next.has_passed |= mw_rect_contains (row, mw_rect_middle (search->link->new_segment));

  int door_cost = get_door_cost (search, &search->link->to, row, ahead, next.floor);

  if (door_cost != IMPOSSIBLE && cost + door_cost < search->best_cost
      && (next.has_passed || mw_rect_is_empty (search->link->new_segment)))
    {
      search->best_cost = cost + door_cost;
      search->best_parent = parent;
      search->best = next;
    }

  if (is_free (work, add_flanks (ahead, next.heading), dug, is_old_row))
    mw_dijkstra_offer (&search->ways, pack (search, next), parent, cost);
}

static void
try_steps (Search *search, guint32 number, State state, MwSide heading, guint32 cost)
{
  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    try_step (search, number, state.floor,
              (State){ mw_point_step (state.corner, heading), heading, floor, state.has_passed },
              cost);
}

/* A way begins with a square that lies in the room, right behind a possible door. */
static void
offer_doors (Search *search)
{
  const MwEnd *from = &search->link->from;

  MW_FOR_EACH_CELL (corner, search->area)
    for (State state = { corner }; state.heading < MW_N_SIDES; state.heading++)
      {
        MwRect behind = get_row (search, state, 0), door = get_row (search, state, 1);

        if (mw_labels_get_room (&search->work->labels, mw_rect_corner (behind)) != from->room
            || mw_labels_get_room (&search->work->labels, mw_rect_corner (door)) != 0)
          continue;

        for (state.floor = 0; state.floor < MW_N_FLOORS; state.floor++)
          {
            int cost = get_door_cost (search, from, door, behind, state.floor);

            if (cost != IMPOSSIBLE)
              mw_dijkstra_offer (&search->ways, pack (search, state), MW_NO_PARENT, cost);
          }
      }
}

static gboolean
find_way (Search *search)
{
  guint32 number;

  offer_doors (search);
  while (mw_dijkstra_take (&search->ways, &number)
         && search->ways.costs[number] < search->best_cost)
    {
      State state = unpack (search, number);
      guint32 cost = search->ways.costs[number];

      try_steps (search, number, state, state.heading, cost);
      if (search->ways.parents[number] == MW_NO_PARENT)
        continue;

      try_steps (search, number, state, (state.heading + 1) % MW_N_SIDES, cost + TURN);
      try_steps (search, number, state, (state.heading + 3) % MW_N_SIDES, cost + TURN);
    }

  return search->best_cost != G_MAXUINT32;
}

static gboolean
is_beside_upper_corridor (const Search *search, MwPoint cell)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      guint upper =
          mw_labels_get_corridor (&search->work->labels, mw_point_step (cell, side), MW_FLOOR_TWO);

      if (upper != 0 && upper != search->link->corridor)
        return TRUE;
    }

  return FALSE;
}

static guint8
choose_tile (const Search *search, MwPoint cell, MwFloor floor)
{
  guint8 old = mw_tile_get_ground (mw_map_get (search->work->site->map, cell));

  if (floor == MW_FLOOR_BOTH)
    return MW_TILE_ELEVATOR;
  if (mw_rework_is_taken (search->work, cell))
    return MW_TILE_BRIDGE;
  /* A tunnel keeps the wall of the corridor above. */
  if (floor == MW_FLOOR_ONE && is_beside_upper_corridor (search, cell))
    return MW_TILE_TUNNEL;

  MwRect one = mw_rect_around (cell, 0);
  gboolean was_crossing =
      !is_old (search, one, !floor)
      && mw_labels_get_corridor (&search->work->site->layout->labels, cell, !floor) != 0;

  return is_old (search, one, floor) && old != MW_TILE_ELEVATOR && !was_crossing
             ? old
             : search->link->tiles[floor];
}

/* Returns whether @cell is the outer part of a thick wall. */
static gboolean
was_buried (const MwMap *old, MwPoint cell)
{
  if (mw_map_get (old, cell) != MW_TILE_WALL)
    return FALSE;

  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    if (mw_tile_is_open (mw_map_get (old, near)))
      return FALSE;

  return TRUE;
}

/* An old tile gets the walls that it had, and stays open where it bordered on the void. */
static void
build_walls (const Search *search, MwPoint cell)
{
  MwRework *work = search->work;
  gboolean is_old_tile = is_old (search, mw_rect_around (cell, 0), MW_FLOOR_BOTH);

  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    {
      guint8 old = mw_map_get (work->site->map, near);
      gboolean is_needed =
          is_old_tile && !mw_tile_is_open (old) ? old == MW_TILE_WALL : search->link->is_walled;

      if (is_needed && !mw_rework_is_taken (work, near))
        mw_map_set (work->map, near, MW_TILE_WALL);
    }

  if (is_old_tile)
    MW_FOR_EACH_CELL (
        near, mw_rect_intersect (mw_rect_around (cell, work->wall_depth), work->site->usable))
      if (was_buried (work->site->map, near) && !mw_rework_is_taken (work, near))
        mw_map_set (work->map, near, MW_TILE_WALL);
}

static void
dig (const Search *search)
{
  MwRework *work = search->work;
  State state = search->best;

  for (guint32 number = search->best_parent; number != MW_NO_PARENT;
       number = search->ways.parents[number])
    {
      State before = unpack (search, number);
      MwFloor dug = before.floor == state.floor ? state.floor : MW_FLOOR_BOTH;

      MW_FOR_EACH_CELL (cell, get_row (search, state, 0))
        {
          mw_map_set (work->map, cell, choose_tile (search, cell, dug));
          work->labels.corridors[before.floor][mw_map_index (work->map, cell)] =
              work->labels.corridors[state.floor][mw_map_index (work->map, cell)] =
                  search->link->corridor;
          build_walls (search, cell);
        }

      state = before;
    }
}

static gboolean
lay (MwRework *work, const MwLink *link, int width)
{
  MwRect ends = mw_rect_union (link->from.door, link->to.door);
  MwRect area = mw_rect_union (ends, mw_rect_union (link->course, link->new_segment));
  Search search = { work, link, width,
                    mw_rect_intersect (mw_rect_grow (area, MARGIN), work->labels.bounds),
                    .best_cost = G_MAXUINT32 };
  int passes = mw_rect_is_empty (link->new_segment) ? 1 : 2;

  mw_dijkstra_init (&search.ways, mw_rect_area (search.area) * STATES_PER_CELL * passes);

  gboolean has_way = find_way (&search);

  if (has_way)
    dig (&search);

  mw_dijkstra_clear (&search.ways);
  return has_way;
}

/* A link may end at a corridor that a later link has taken up, so the last is laid first. */
gboolean
mw_rework_connect (MwRework *work)
{
  for (guint i = work->links->len; i-- > 0;)
    {
      const MwLink *link = &g_array_index (work->links, MwLink, i);
      MwPoint door = mw_rect_middle (link->from.door);
      int width = link->width;

      while (width >= link->min_width && !lay (work, link, width))
        width--;
      if (width < link->min_width)
        return mw_rework_refuse (work, _ ("A corridor would find no way to its door"), &door);
    }

  return TRUE;
}
