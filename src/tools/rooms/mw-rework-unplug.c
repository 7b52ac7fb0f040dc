/* Takes a corridor up, from a door to the first junction or to the other end. */

#include "mw-flood.h"
#include "mw-rework.h"

/* These are the costs of each tile by which a door is not where it was. */
#define NEAR_SLIDE_COST 6
#define FAR_SLIDE_COST 8

/* A trace spreads through a corridor in layers. A layer has the cells at one distance from the
 * door, so that its size is the corridor's width there. */
typedef struct
{
  const MwRework *work;
  const MwDoor *door;
  guint8 *is_seen;
  GArray *cells;  /* layer by layer */
  GArray *starts; /* the index of each layer's first cell, and then the number of cells */
} Trace;

static guint
count_layers (const Trace *trace)
{
  return trace->starts->len - 1;
}

static guint
get_start (const Trace *trace, guint layer)
{
  return g_array_index (trace->starts, guint, layer);
}

static int
get_size (const Trace *trace, guint layer)
{
  return (int) (get_start (trace, layer + 1) - get_start (trace, layer));
}

static MwPoint
get_cell (const Trace *trace, guint index)
{
  return g_array_index (trace->cells, MwPoint, index);
}

static MwRect
get_bounds (const Trace *trace, guint layer)
{
  MwRect bounds = { 0 };

  for (guint i = get_start (trace, layer); i < get_start (trace, layer + 1); i++)
    bounds = mw_rect_union (bounds, mw_rect_around (get_cell (trace, i), 0));

  return bounds;
}

static gboolean
is_door_cell (const MwRework *work, const MwDoor *door, MwPoint cell)
{
  if (!mw_rect_contains (door->cells, cell)
      || !mw_labels_is_in_corridor (&work->labels, cell, door->corridor))
    return FALSE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_labels_get_room (&work->labels, mw_point_step (cell, side)) == door->room)
      return TRUE;

  return FALSE;
}

static void
visit (Trace *trace, MwPoint cell)
{
  if (!mw_labels_is_in_corridor (&trace->work->labels, cell, trace->door->corridor)
      || trace->is_seen[mw_map_index (trace->work->map, cell)])
    return;

  trace->is_seen[mw_map_index (trace->work->map, cell)] = TRUE;
  g_array_append_val (trace->cells, cell);
}

/* Returns FALSE if the corridor has no more cells. */
static gboolean
add_layer (Trace *trace)
{
  guint end = trace->cells->len;

  for (guint i = get_start (trace, count_layers (trace) - 1); i < end; i++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      visit (trace, mw_point_step (get_cell (trace, i), side));

  if (trace->cells->len > end)
    g_array_append_val (trace->starts, trace->cells->len);

  return trace->cells->len > end;
}

/* A layer that lies in separate pieces has passed a junction. */
static gboolean
is_split (const Trace *trace, guint layer)
{
  MwRect bounds = get_bounds (trace, layer);
  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (bounds));
  g_autoptr (GArray) piece = mw_cell_list_new ();

  for (guint i = get_start (trace, layer); i < get_start (trace, layer + 1); i++)
    mask[mw_rect_index (bounds, get_cell (trace, i))] = TRUE;

  mw_mask_take_component (mask, bounds, get_cell (trace, get_start (trace, layer)), TRUE, piece);
  return (int) piece->len < get_size (trace, layer);
}

/* Returns a door in the cells from index @first on that is neither the trace's own nor @except. */
static const MwDoor *
find_other_door (const Trace *trace, guint first, const MwDoor *except)
{
  const GArray *doors = trace->work->site->layout->doors;

  for (guint d = 0; d < doors->len; d++)
    {
      const MwDoor *door = &g_array_index (doors, MwDoor, d);

      if (door->corridor != trace->door->corridor || door == except
          || (door->room == trace->door->room && mw_rect_equal (door->cells, trace->door->cells)))
        continue;

      for (guint i = first; i < trace->cells->len; i++)
        if (is_door_cell (trace->work, door, get_cell (trace, i)))
          return door;
    }

  return NULL;
}

/* Adds layers until the last one has another door, which is returned, or until it is past a
 * junction or the last of a dead end. */
static const MwDoor *
spread (Trace *trace)
{
  const MwDoor *far = NULL;
  guint last;

  do
    last = count_layers (trace) - 1;
  while (mw_rect_encloses (mw_rect_grow (trace->work->site->usable, -1), get_bounds (trace, last))
         && (far = find_other_door (trace, get_start (trace, last), NULL)) == NULL
         && !is_split (trace, last) && add_layer (trace));

  return far;
}

/* Returns whether the corridor ends at @far, which a wide one reaches over several layers. */
static gboolean
ends_at (Trace *trace, const MwDoor *far)
{
  for (int i = 0; i < 2 * MW_MAX_CORRIDOR_WIDTH; i++)
    {
      guint last = count_layers (trace) - 1;

      if (!mw_rect_encloses (mw_rect_grow (far->cells, get_size (trace, 0) - 1),
                             get_bounds (trace, last))
          && i > 0)
        return FALSE;
      if (!add_layer (trace))
        return find_other_door (trace, 0, far) == NULL;
    }

  return FALSE;
}

/* The width is the size that most layers have. */
static void
measure_width (const Trace *trace, MwLink *link)
{
  guint counts[MW_MAX_CORRIDOR_WIDTH + 1] = { 0 };

  for (guint layer = 0; layer < count_layers (trace); layer++)
    counts[MIN (get_size (trace, layer), MW_MAX_CORRIDOR_WIDTH)]++;

  for (int width = MW_MAX_CORRIDOR_WIDTH; width > 0; width--)
    {
      if (counts[width] >= counts[link->width])
        link->width = width;
      if (counts[width] > 0)
        link->min_width = width;
    }
}

/* Returns how many layers lie before a junction or the tip of a dead end, which must stay. */
static guint
count_layers_before_rest (const Trace *trace, int width, guint count)
{
  if (get_size (trace, count - 1) <= width)
    return count - MIN (count, (guint) width);

  while (count > 0 && get_size (trace, count - 1) > width)
    count--;

  return count - MIN (count, 1);
}

static void
describe_course (const Trace *trace, MwLink *link)
{
  guint counts[256] = { 0 }, walled = 0;

  MW_FOR_EACH_POINT (cell, trace->cells)
    {
      link->course = mw_rect_union (link->course, mw_rect_around (*cell, 0));
      counts[mw_tile_get_ground (mw_map_get (trace->work->map, *cell))]++;
      walled += mw_rework_was_walled (trace->work, *cell);
    }

  link->tiles[MW_FLOOR_ONE] =
      counts[MW_TILE_TUNNEL] > counts[MW_TILE_EMPTY] ? MW_TILE_TUNNEL : MW_TILE_EMPTY;
  link->tiles[MW_FLOOR_TWO] =
      counts[MW_TILE_BRIDGE] > counts[MW_TILE_TERRACE] ? MW_TILE_BRIDGE : MW_TILE_TERRACE;
  /* An open bridge between two rooms still has walls at its two doors. */
  link->is_walled = walled == trace->cells->len || walled > 2 * (guint) link->width;
}

static MwEnd
describe_door (const MwRework *work, const MwDoor *door, int slide_cost)
{
  MwEnd end = { door->room, door->cells, door->side, door->floor, slide_cost, TRUE };

  MW_FOR_EACH_CELL (cell,
                    mw_rect_move (door->cells, mw_point_advance (MW_POINT (0, 0), door->side, -1)))
    if (mw_labels_get_room (&work->labels, cell) == door->room
        && mw_tile_has_ground (mw_map_get (work->map, cell), door->floor))
      end.is_ledge = FALSE;

  return end;
}

/* Describes the end at which the first @count layers meet the rest of the corridor. */
static MwEnd
describe_rest (const Trace *trace, guint count)
{
  MwPoint rest = get_cell (trace, get_start (trace, count));
  gboolean is_lower =
      mw_labels_get_corridor (&trace->work->labels, rest, MW_FLOOR_ONE) == trace->door->corridor;

  return (MwEnd){ .door = get_bounds (trace, count - MIN (count, 1)),
                  .floor = is_lower ? MW_FLOOR_ONE : MW_FLOOR_TWO,
                  .slide_cost = FAR_SLIDE_COST };
}

GArray *
mw_rework_trace_link (const MwRework *work, const MwDoor *door, MwLink *link)
{
  g_autofree guint8 *is_seen = g_malloc0 (mw_map_area (work->map));
  g_autoptr (GArray) cells = mw_cell_list_new ();
  g_autoptr (GArray) starts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);
  Trace trace = { work, door, is_seen, cells, starts };

  MW_FOR_EACH_CELL (cell, door->cells)
    if (is_door_cell (work, door, cell))
      visit (&trace, cell);
  if (cells->len == 0)
    return NULL;

  g_array_append_val (starts, cells->len);

  const MwDoor *far = spread (&trace);
  guint count = count_layers (&trace);

  *link = (MwLink){ door->corridor, describe_door (work, door, NEAR_SLIDE_COST) };
  measure_width (&trace, link);
  describe_course (&trace, link);

  if (far != NULL && ends_at (&trace, far))
    link->to = describe_door (work, far, FAR_SLIDE_COST);
  else
    {
      count = count_layers_before_rest (&trace, link->width, count);
      link->to = describe_rest (&trace, count);
      g_array_set_size (cells, get_start (&trace, count));
    }

  return g_steal_pointer (&cells);
}

/* Takes @corridor out of a crossing at @cell, and returns whether there was one. */
static gboolean
leave_crossing (MwRework *work, guint corridor, MwPoint cell)
{
  guint index = mw_map_index (work->map, cell);

  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    if (work->labels.corridors[floor][index] != 0
        && work->labels.corridors[floor][index] != corridor)
      {
        work->labels.corridors[!floor][index] = 0;
        mw_map_set (work->map, cell, floor == MW_FLOOR_ONE ? MW_TILE_TUNNEL : MW_TILE_TERRACE);
        return TRUE;
      }

  return FALSE;
}

MwLink *
mw_rework_unplug (MwRework *work, const MwDoor *door)
{
  MwLink link;
  g_autoptr (GArray) cells = mw_rework_trace_link (work, door, &link);

  if (cells == NULL)
    return NULL;

  /* A door that is itself a junction has nothing to take up, and must not be linked twice. */
  for (guint i = 0; i < work->links->len && cells->len == 0; i++)
    {
      const MwEnd *known = &g_array_index (work->links, MwLink, i).from;

      if (known->room == door->room && mw_rect_equal (known->door, door->cells))
        return NULL;
    }

  for (guint i = cells->len; i-- > 0;)
    {
      mw_rework_lift_thing (work, g_array_index (cells, MwPoint, i));
      if (leave_crossing (work, door->corridor, g_array_index (cells, MwPoint, i)))
        g_array_remove_index_fast (cells, i);
    }

  mw_rework_erase (work, cells);
  g_array_append_val (work->links, link);
  return &g_array_index (work->links, MwLink, work->links->len - 1);
}

static gboolean
leads_over (const MwRework *work, const MwDoor *door, MwPoint cell)
{
  MwLink link;
  g_autoptr (GArray) cells = mw_rework_trace_link (work, door, &link);

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    if (mw_point_equal (g_array_index (cells, MwPoint, i), cell))
      return TRUE;

  return FALSE;
}

MwLink *
mw_rework_unplug_at (MwRework *work, guint corridor, MwPoint cell)
{
  const GArray *doors = work->site->layout->doors;

  /* If no one branch has the cell, taking up the branches one by one dissolves the junctions. */
  for (int takes_any = FALSE; takes_any <= TRUE; takes_any++)
    for (guint i = 0; i < doors->len; i++)
      {
        const MwDoor *door = &g_array_index (doors, MwDoor, i);

        if (door->corridor != corridor || (!takes_any && !leads_over (work, door, cell)))
          continue;

        MwLink *link = mw_rework_unplug (work, door);

        if (!mw_labels_is_in_corridor (&work->labels, cell, corridor))
          return link;
      }

  return NULL;
}
