/* Finds the rooms of a level by the squares that fit into its open space. */

#include "mw-layout.h"

#include "mw-flood.h"

/* Walls or pits that stand free count as part of the room around them, up to these sizes. */
#define MAX_PILLAR_SIDE 3
#define MAX_PIT_AREA 48
/* No tile of a niche is farther than this from its room. */
#define NICHE_DEPTH 3

#define SEVERAL_ROOMS G_MAXUINT32

static gboolean
is_pillar_or_pit (const MwMap *level, const GArray *cells)
{
  MwRect bounds = { 0 };
  gboolean has_walls = FALSE;

  if (cells->len > MAX_PIT_AREA)
    return FALSE;

  MW_FOR_EACH_POINT (cell, cells)
    {
      bounds = mw_rect_union (bounds, mw_rect_around (*cell, 0));
      has_walls |= mw_map_get (level, *cell) == MW_TILE_WALL;
    }

  return mw_rect_encloses (mw_rect_grow (mw_map_bounds (level), -1), bounds)
         && (!has_walls || MAX (bounds.width, bounds.height) <= MAX_PILLAR_SIDE);
}

/* Returns a mask of the open tiles, and of the pillars and pits among them. */
static guint8 *
find_space (const MwMap *level, GArray *cells)
{
  guint8 *space = g_malloc0 (mw_map_area (level));
  g_autofree guint8 *closed = g_malloc0 (mw_map_area (level));

  for (gsize i = 0; i < mw_map_area (level); i++)
    {
      space[i] = mw_tile_is_open (level->cells[i]);
      closed[i] = !space[i];
    }

  MW_FOR_EACH_CELL (start, mw_map_bounds (level))
    if (mw_mask_take_component (closed, mw_map_bounds (level), start, TRUE, cells)
        && is_pillar_or_pit (level, cells))
      MW_FOR_EACH_POINT (cell, cells)
        space[mw_map_index (level, *cell)] = TRUE;

  return space;
}

/* Returns a mask of the cells that no room has yet, and that a square of @side covers somewhere in
 * @space. Tunnels do not count, since they often run right beside other ground. */
static guint8 *
cover_with_squares (const MwLayout *layout, const MwMap *level, const guint8 *space, int side)
{
  guint8 *covered = g_malloc0 (mw_map_area (level));
  g_autofree int *heights = g_new0 (int, level->width);

  for (int y = 0; y < level->height; y++)
    for (int x = 0, columns = 0; x < level->width; x++)
      {
        guint index = mw_map_index (level, MW_POINT (x, y));

        heights[x] = space[index] && level->cells[index] != MW_TILE_TUNNEL ? heights[x] + 1 : 0;
        columns = heights[x] >= side ? columns + 1 : 0;
        for (int row = 0; columns >= side && row < side; row++)
          memset (&covered[mw_map_index (level, MW_POINT (x - side + 1, y - row))], TRUE, side);
      }

  for (gsize i = 0; i < mw_map_area (level); i++)
    covered[i] &= layout->labels.rooms[i] == 0;

  return covered;
}

/* Returns the room that @cells touch, which may be 0 or SEVERAL_ROOMS. */
static guint
find_touched_room (const MwLayout *layout, const GArray *cells)
{
  guint touched = 0;

  MW_FOR_EACH_POINT (cell, cells)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        guint room = mw_labels_get_room (&layout->labels, mw_point_step (*cell, side));

        if (room != 0 && touched != 0 && room != touched)
          return SEVERAL_ROOMS;
        touched = MAX (touched, room);
      }

  return touched;
}

static void
add_to_room (MwLayout *layout, guint number, const GArray *cells, gboolean is_niche)
{
  MwRoom *room = &g_array_index (layout->rooms, MwRoom, number - 1);

  MW_FOR_EACH_POINT (cell, cells)
    {
      gsize index = mw_rect_index (layout->labels.bounds, *cell);

      layout->labels.rooms[index] = number;
      layout->is_niche[index] = is_niche;
      if (!mw_rect_contains (room->extent, *cell))
        room->extent = mw_rect_union (room->extent, mw_rect_around (*cell, 0));
    }

  if (!is_niche)
    room->bounds = room->extent;
}

/* An area of @covered is a new room, or part of the one room that it touches. */
static void
add_rooms (MwLayout *layout, guint8 *covered, GArray *cells)
{
  MW_FOR_EACH_CELL (start, layout->labels.bounds)
    if (mw_mask_take_component (covered, layout->labels.bounds, start, FALSE, cells))
      {
        guint room = find_touched_room (layout, cells);

        if (room == 0)
          room = g_array_set_size (layout->rooms, layout->rooms->len + 1)->len;
        if (room != SEVERAL_ROOMS)
          add_to_room (layout, room, cells, FALSE);
      }
}

static gboolean
is_near_room (const MwLayout *layout, MwPoint cell, guint room)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, NICHE_DEPTH))
    if (mw_layout_get_ground (layout, near) == room)
      return TRUE;

  return FALSE;
}

/* This uses up @space. */
static void
add_niches (MwLayout *layout, guint8 *space, GArray *cells)
{
  for (gsize i = 0; i < mw_rect_area (layout->labels.bounds); i++)
    space[i] &= layout->labels.rooms[i] == 0;

  MW_FOR_EACH_CELL (start, layout->labels.bounds)
    if (mw_mask_take_component (space, layout->labels.bounds, start, FALSE, cells))
      {
        guint room = find_touched_room (layout, cells);
        gboolean is_niche = room != 0 && room != SEVERAL_ROOMS;

        MW_FOR_EACH_POINT (cell, cells)
          is_niche = is_niche && is_near_room (layout, *cell, room);
        if (is_niche)
          add_to_room (layout, room, cells, TRUE);
      }
}

guint8 *
mw_level_find_enclosed_void (const MwMap *level)
{
  guint8 *is_void = g_malloc0 (mw_map_area (level));
  g_autoptr (GArray) outside = mw_cell_list_new ();
  MwRect bounds = mw_map_bounds (level);

  for (gsize i = 0; i < mw_map_area (level); i++)
    is_void[i] = level->cells[i] == MW_TILE_VOID;

  MW_FOR_EACH_CELL (cell, bounds)
    if (!mw_rect_contains (mw_rect_grow (bounds, -1), cell))
      mw_mask_take_component (is_void, bounds, cell, FALSE, outside);

  return is_void;
}

/* Enclosed void is a pit if a good part of its rim is open. Otherwise it is only the space within a
 * loop of corridors. A pit that only one room has is part of that room. */
static void
add_pit (MwLayout *layout, const MwMap *level, const GArray *cells)
{
  guint room = find_touched_room (layout, cells), open = 0, walled = 0;

  MW_FOR_EACH_POINT (cell, cells)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint next = mw_point_step (*cell, side);
        gboolean is_open = mw_tile_is_open (mw_map_get (level, next));

        open += is_open;
        walled += mw_map_get (level, next) == MW_TILE_WALL;
        if (is_open && mw_labels_get_room (&layout->labels, next) == 0)
          room = SEVERAL_ROOMS;
      }

  if (open == 0 || (cells->len > MAX_PIT_AREA && 3 * open < walled))
    return;

  MW_FOR_EACH_POINT (cell, cells)
    layout->is_pit[mw_map_index (level, *cell)] = TRUE;
  if (room != SEVERAL_ROOMS && cells->len <= MAX_PIT_AREA
      && mw_labels_get_room (&layout->labels, g_array_index (cells, MwPoint, 0)) == 0)
    add_to_room (layout, room, cells, TRUE);
}

static void
add_pits (MwLayout *layout, const MwMap *level, GArray *cells)
{
  g_autofree guint8 *is_enclosed = mw_level_find_enclosed_void (level);

  MW_FOR_EACH_CELL (start, layout->labels.bounds)
    if (mw_mask_take_component (is_enclosed, layout->labels.bounds, start, FALSE, cells))
      add_pit (layout, level, cells);
}

static void
find_floors (MwLayout *layout, const MwMap *level)
{
  g_autofree int *upper_surplus = g_new0 (int, layout->rooms->len + 1);

  for (gsize i = 0; i < mw_map_area (level); i++)
    if (layout->labels.rooms[i] != 0 && !layout->is_niche[i])
      {
        guint8 ground = mw_tile_get_ground (level->cells[i]);

        upper_surplus[layout->labels.rooms[i]] +=
            (ground == MW_TILE_TERRACE) - (ground == MW_TILE_EMPTY);
      }

  for (guint i = 0; i < layout->rooms->len; i++)
    g_array_index (layout->rooms, MwRoom, i).floor =
        upper_surplus[i + 1] > 0 ? MW_FLOOR_TWO : MW_FLOOR_ONE;
}

MwLayout *
mw_layout_new (const MwMap *level)
{
  MwLayout *layout = g_new (MwLayout, 1);
  gsize area = mw_map_area (level);
  g_autoptr (GArray) cells = mw_cell_list_new ();
  g_autofree guint8 *space = find_space (level, cells);

  *layout = (MwLayout){
    .labels = { mw_map_bounds (level),
                g_new0 (guint32, area),
                { g_new0 (guint32, area), g_new0 (guint32, area) } },
    .is_niche = g_malloc0 (area),
    .is_pit = g_malloc0 (area),
    .rooms = g_array_new (FALSE, TRUE, sizeof (MwRoom)),
    .doors = g_array_new (FALSE, FALSE, sizeof (MwDoor)),
  };

  /* Space that is too wide for a corridor comes first, so that the rest can be judged by how many
   * rooms it joins. */
  for (int side = MW_MAX_CORRIDOR_WIDTH + 1; side >= MW_MIN_ROOM_SIDE; side--)
    {
      g_autofree guint8 *covered = cover_with_squares (layout, level, space, side);

      add_rooms (layout, covered, cells);
    }

  add_niches (layout, space, cells);
  add_pits (layout, level, cells);
  find_floors (layout, level);
  mw_layout_find_corridors (layout, level);
  return layout;
}

void
mw_labels_clear (MwLabels *labels)
{
  g_free (labels->rooms);
  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    g_free (labels->corridors[floor]);
}

void
mw_layout_free (MwLayout *layout)
{
  mw_labels_clear (&layout->labels);
  g_free (layout->is_niche);
  g_free (layout->is_pit);
  g_array_unref (layout->rooms);
  g_array_unref (layout->doors);
  g_free (layout);
}
