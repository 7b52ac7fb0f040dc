/* These are the tools for mazes on any grid but the square one. A point here is a cell or one of
 * its sides. */

#include "mw-maze-tools.h"

#include "mw-grid-maze.h"

#include <glib/gi18n.h>

#define WHOLE_CELL MW_MAX_SIDES
#define PARTS (WHOLE_CELL + 1)
#define NO_POINT MW_POINT (0, -1)

/* These distances are in cells. */
#define CLICK_SLOP 0.25 /* A press that moves no further is a click. */
#define DRAG_STEP 0.1
#define DOOR_REACH 0.25
/* A drag draws a wall if it comes this near to its middle, as a share of the wall's length. */
#define WALL_REACH 0.3
/* A carve enters a cell only once it is this much nearer to that than to the last one, so that it
 * opens nothing by cutting a corner. */
#define CARVE_LEAD 0.25

static MwPoint
to_point (MwPoint cell, int part)
{
  return MW_POINT (cell.x * PARTS + part, cell.y);
}

static MwPoint
get_cell (MwPoint point)
{
  return MW_POINT (point.x / PARTS, point.y);
}

static int
get_part (MwPoint point)
{
  return point.x % PARTS;
}

static MwMark
to_mark (MwPoint point)
{
  return get_part (point) == WHOLE_CELL ? MW_CELL_MARK (get_cell (point))
                                        : MW_DOOR_MARK (get_cell (point), get_part (point));
}

static MwPoint
find_cell_point (const MwMap *maze, MwVector position)
{
  MwPoint cell = mw_map_find_cell (maze, position);

  return mw_map_contains (maze, cell) ? to_point (cell, WHOLE_CELL) : NO_POINT;
}

/* Of the sides that @is_wanted accepts, this returns the one whose middle is nearest, or NO_POINT
 * if none is within @reach. */
static MwPoint
find_nearest_side (const MwMap *maze, MwVector position, double reach,
                   gboolean (*is_wanted) (const MwMap *maze, MwPoint cell, int side))
{
  MwPoint nearest = NO_POINT;

  MW_FOR_EACH_CELL_NEAR (near, maze, mw_box_between (position, position))
    for (int side = mw_grid_count_sides (maze, near.cell) - 1; side >= 0; side--)
      {
        double distance =
            mw_vector_distance (position, mw_grid_get_side_middle (maze, near.cell, side));

        if (distance < reach && is_wanted (maze, near.cell, side))
          {
            reach = distance;
            nearest = to_point (near.cell, side);
          }
      }

  return nearest;
}

static double
measure_distance_to_line (MwVector point, MwVector from, MwVector to)
{
  double length = mw_vector_distance (from, to);
  double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);

  return mw_vector_distance (point,
                             mw_vector_mix (from, to, CLAMP (along / length / length, 0, 1)));
}

/* Returns the side of the cell under @position that is nearest to it. */
static MwPoint
find_wall (const MwMap *maze, MwVector position)
{
  MwPoint cell = mw_map_find_cell (maze, position), nearest = NO_POINT;
  MwVector points[MW_MAX_SIDE_POINTS];
  double least = G_MAXDOUBLE;

  for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
    for (int i = mw_map_get_grid (maze)->get_side (maze, cell, side, points) - 1; i > 0; i--)
      {
        double distance = measure_distance_to_line (position, points[i - 1], points[i]);

        if (distance < least)
          {
            least = distance;
            nearest = to_point (cell, side);
          }
      }

  return nearest;
}

/* A mark becomes a door near the outer wall, and anywhere just outside it. */
static MwPoint
get_target (const MwMap *maze, const MwInk *ink, MwVector position)
{
  if (ink->on_walls)
    return find_wall (maze, position);
  if (ink->fills_cells)
    return find_cell_point (maze, position);

  gboolean is_outside =
      mw_grid_get_cell_type (maze, mw_map_find_cell (maze, position)) == MW_CELL_OUTSIDE;
  MwPoint door = find_nearest_side (maze, position,
                                    is_outside ? 1 : DOOR_REACH * mw_map_get_grid (maze)->passage,
                                    mw_grid_faces_outside);

  return door.y >= 0 ? door : find_cell_point (maze, position);
}

static void
place_mark (MwStroke *stroke, MwRole role, MwMark mark)
{
  MwRole owner;

  if (mw_maze_find_mark (stroke->map, mark, &owner) && owner != role)
    stroke->outcome.notification = _ ("The start and the end cannot share a place");
  else if (mw_grid_can_mark (stroke->map, mark))
    mw_grid_set_mark (stroke->map, role, mark);
  else
    stroke->outcome.notification = _ ("The start and the end need an open cell");
}

/* The second click puts the other passage on top, and the third closes the lower one. */
static void
cycle_crossing (MwStroke *stroke, MwPoint cell)
{
  MwMap *weave = stroke->map;
  MwCrossing crossing = mw_grid_get_crossing (weave, cell);

  if (crossing == MW_CROSSING_ACROSS)
    mw_map_set (weave, cell, MW_CROSSING_DOWN);
  else if (crossing == MW_CROSSING_DOWN)
    mw_grid_remove_crossing (weave, cell);
  else if (mw_grid_can_cross (weave, cell))
    mw_grid_add_crossing (weave, cell, MW_CROSSING_ACROSS);
  else
    stroke->outcome.notification =
        _ ("A crossing needs an unmarked cell between four open ones that are no crossings");
}

static void
paint_cell (MwStroke *stroke, const MwInk *ink, MwPoint cell)
{
  MwMap *maze = stroke->map;

  if (ink == &mw_ink_crossing)
    {
      if (mw_stroke_touch (stroke, cell))
        cycle_crossing (stroke, cell);
    }
  else if (ink == &mw_ink_open_cell || ink == &mw_ink_dig)
    {
      if (ink == &mw_ink_open_cell)
        mw_grid_remove_crossing (maze, cell);
      if (ink == &mw_ink_open_cell || mw_grid_get_cell_type (maze, cell) == MW_CELL_SOLID)
        mw_grid_set_cell_type (maze, cell, MW_CELL_OPEN);
    }
  else if (mw_maze_is_marked (maze, cell))
    stroke->outcome.notification = _ ("The cells of the start and the end stay open");
  else
    mw_grid_set_cell_type (maze, cell, ink == &mw_ink_solid ? MW_CELL_SOLID : MW_CELL_OUTSIDE);
}

static void
dab (MwStroke *stroke, const MwInk *ink, MwPoint point)
{
  MwMap *maze = stroke->map;
  MwPoint cell = get_cell (point);
  int part = get_part (point);

  if (mw_grid_count_sides (maze, cell) == 0)
    return;

  gboolean is_selected =
      mw_stroke_may_paint (stroke, cell)
      || (part != WHOLE_CELL
          && mw_stroke_may_paint (stroke, mw_grid_get_neighbour (maze, cell, part)));

  stroke->has_hit |= is_selected;
  stroke->has_missed |= !is_selected;
  if (is_selected && ink->single)
    place_mark (stroke, ink->symbol, to_mark (point));
  else if (is_selected && ink->fills_cells)
    paint_cell (stroke, ink, cell);
  else if (is_selected && ink == &mw_ink_wall)
    mw_grid_close_passage (maze, cell, part);
  else if (is_selected)
    mw_grid_set_wall (maze, cell, part, FALSE);
}

static void
paint_region (MwStroke *stroke, const MwRegion *region)
{
  MW_FOR_EACH_IN_REGION (cell, region)
    {
      if (!stroke->ink->on_walls)
        dab (stroke, stroke->ink, to_point (cell, WHOLE_CELL));

      for (int side = 0; side < mw_grid_count_sides (stroke->map, cell) && stroke->ink->on_walls;
           side++)
        if (mw_region_contains (region, mw_grid_get_neighbour (stroke->map, cell, side)))
          dab (stroke, stroke->ink, to_point (cell, side));
    }
}

static gboolean
has_wall_at (const MwMap *maze, MwPoint point)
{
  return point.y >= 0 && mw_grid_has_wall (maze, get_cell (point), get_part (point));
}

static void
toggle_wall (MwStroke *stroke, MwPoint point)
{
  if (point.y >= 0 && mw_grid_faces_outside (stroke->map, get_cell (point), get_part (point)))
    stroke->outcome.notification = _ ("The outer wall opens only for the start and the end");
  else
    dab (stroke, has_wall_at (stroke->map, point) ? &mw_ink_passage : &mw_ink_wall, point);
}

static void
click (MwStroke *stroke)
{
  const MwInk *grabbed = mw_maze_grab_mark (stroke->map, stroke->start);
  MwPoint point = find_wall (stroke->map, stroke->start);

  if (grabbed != NULL && stroke->ink == &mw_ink_passage)
    mw_grid_set_mark (stroke->map, grabbed->symbol, MW_NO_MARK);
  else if (stroke->ink == &mw_ink_wall || has_wall_at (stroke->map, point))
    toggle_wall (stroke, point);
}

static void
dab_at (MwStroke *stroke, MwVector position)
{
  const MwMap *maze = stroke->map;
  MwPoint point = get_target (maze, stroke->ink, position);
  MwVector ends[MW_MAX_SIDE_POINTS];

  if (point.y >= 0 && stroke->ink->on_walls)
    {
      MwPoint cell = get_cell (point);
      int last = mw_map_get_grid (maze)->get_side (maze, cell, get_part (point), ends) - 1;

      if (mw_vector_distance (position, mw_grid_get_side_middle (maze, cell, get_part (point)))
          > WALL_REACH * MIN (mw_vector_distance (ends[0], ends[last]), 1))
        return;
    }

  dab (stroke, stroke->ink, point);
}

static void
drag_from (MwStroke *stroke, MwVector from, void (*visit) (MwStroke *stroke, MwVector position))
{
  int steps = 1 + (int) (mw_vector_distance (from, stroke->position) / DRAG_STEP);

  for (int i = 0; i <= steps; i++)
    visit (stroke, mw_vector_mix (from, stroke->position, (double) i / steps));
}

/* The stroke's kind_state is set once it is more than a click. */
static void
draw_freehand (MwStroke *stroke)
{
  if (stroke->kind_state != NULL || stroke->ink->fills_cells)
    {
      drag_from (stroke, stroke->previous, dab_at);
      return;
    }

  mw_stroke_rewind (stroke);
  if (mw_vector_distance (stroke->start, stroke->position) < CLICK_SLOP)
    {
      click (stroke);
      return;
    }

  stroke->kind_state = g_malloc (1);
  drag_from (stroke, stroke->start, dab_at);
}

static double
measure_distance (const MwMap *maze, MwPoint cell, MwVector position)
{
  return mw_map_contains (maze, cell)
             ? mw_vector_distance (mw_map_get_centre (maze, cell), position)
             : G_MAXDOUBLE;
}

/* The stroke's kind_state is the cell that the carve has reached. */
static void
carve_towards (MwStroke *stroke, MwVector position)
{
  const MwMap *maze = stroke->map;
  MwPoint *cell = stroke->kind_state;
  double least =
      measure_distance (maze, *cell, position) - CARVE_LEAD * mw_map_get_grid (maze)->passage;
  int onwards = -1;

  for (int side = 0; side < mw_grid_count_sides (maze, *cell); side++)
    {
      double distance =
          measure_distance (maze, mw_grid_get_neighbour (maze, *cell, side), position);

      if (distance < least)
        {
          least = distance;
          onwards = side;
        }
    }

  dab (stroke, &mw_ink_dig, to_point (*cell, WHOLE_CELL));
  if (onwards < 0)
    return;

  MwPoint wall = to_point (*cell, onwards);

  *cell = mw_grid_get_neighbour (maze, *cell, onwards);
  dab (stroke, &mw_ink_dig, to_point (*cell, WHOLE_CELL));
  dab (stroke, &mw_ink_passage, wall);
}

static void
update_carve (MwStroke *stroke)
{
  MwPoint first = mw_stroke_clamp_to_cell (stroke, stroke->start);

  if (stroke->kind_state == NULL)
    stroke->kind_state = g_memdup2 (&first, sizeof first);
  drag_from (stroke, stroke->previous, carve_towards);

  /* Solid cells are opened first, because their walls cannot be removed before that. */
  for (int pass = 0; pass < 2 && stroke->options[MW_BRUSH_SIZE] > 1; pass++)
    {
      stroke->ink = pass == 0 ? &mw_ink_dig : &mw_ink_passage;
      mw_stroke_sweep (stroke);
    }
}

/* If the ink is the start or the end, pushing against the outer wall makes a door. */
static MwPoint
push_cursor (MwStroke *stroke, MwPoint cell, MwSide arrow)
{
  int side = mw_map_get_grid (stroke->map)->get_side_for_arrow (cell, arrow);
  MwPoint next = mw_grid_get_neighbour (stroke->map, cell, side);

  if (stroke->ink->fills_cells && stroke->ink != &mw_ink_crossing)
    {
      next = mw_map_contains (stroke->map, next) ? next : cell;
      dab (stroke, stroke->ink, to_point (cell, WHOLE_CELL));
      dab (stroke, stroke->ink, to_point (next, WHOLE_CELL));
      return next;
    }

  if (stroke->ink->single && mw_grid_faces_outside (stroke->map, cell, side))
    dab (stroke, stroke->ink, to_point (cell, side));
  else
    toggle_wall (stroke, to_point (cell, side));
  return cell;
}

static const MwInk *
pick (const MwMap *maze, const MwFloors *floors, MwVector position)
{
  const MwInk *grabbed = mw_maze_grab_mark (maze, position);
  MwPoint cell = mw_map_find_cell (maze, position);

  if (grabbed != NULL || !mw_map_contains (maze, cell))
    return grabbed;
  if (mw_grid_get_crossing (maze, cell) != MW_NO_CROSSING)
    return &mw_ink_crossing;
  if (!mw_grid_is_open (maze, cell))
    return mw_maze_get_cell_ink (maze, cell);

  return has_wall_at (maze, find_wall (maze, position)) ? &mw_ink_wall : &mw_ink_passage;
}

static void
preview (const MwOverlay *overlay, const MwMap *maze, const MwInk *ink, MwPoint point,
         gboolean toggles)
{
  MwPoint cell = get_cell (point);

  if (point.y < 0)
    return;

  if (ink->fills_cells)
    mw_maze_preview_cell (overlay, cell);
  else if (ink->single)
    mw_maze_preview_mark (overlay, maze, to_mark (point), ink->symbol);
  else if (mw_grid_is_inner (maze, cell, get_part (point)))
    mw_overlay_show_wall (overlay, cell, get_part (point),
                          ink == &mw_ink_wall && !(toggles && has_wall_at (maze, point)));
}

static const MwInk *const *
get_weave_inks (void)
{
  static const MwInk *const inks[] = { &mw_ink_wall,
                                       &mw_ink_passage,
                                       &mw_ink_solid,
                                       &mw_ink_outside,
                                       &mw_ink_open_cell,
                                       &mw_ink_crossing,
                                       &mw_ink_marks[MW_START],
                                       &mw_ink_marks[MW_END],
                                       NULL };

  return inks;
}

static const MwCellPainter cell_painter = { dab, paint_region };

#define GRID_TOOLS                                                                             \
  .eraser = &mw_ink_passage, .choose_eraser = mw_maze_choose_eraser, .get_target = get_target, \
  .draw_freehand = draw_freehand, .cell_painter = &cell_painter, .update_carve = update_carve, \
  .pick = pick, .grab = mw_maze_grab_mark, .push_cursor = push_cursor, .preview = preview,     \
  .find_by_key = mw_maze_find_ink_by_key, .describe = mw_maze_describe_cell

const MwKindTools mw_kind_tools_grid_maze = { mw_maze_get_inks, GRID_TOOLS };
const MwKindTools mw_kind_tools_weave = { get_weave_inks, GRID_TOOLS };
