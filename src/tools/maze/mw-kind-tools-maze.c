#include "mw-maze-tools.h"

#include <glib/gi18n.h>
#include <math.h>

/* A mark that is nearer to the border than this share of a cell becomes a door. */
#define DOOR_REACH 0.25

const MwInk *const *
mw_maze_get_inks (void)
{
  static const MwInk *const inks[] = { &mw_ink_wall,          &mw_ink_passage,
                                       &mw_ink_solid,         &mw_ink_outside,
                                       &mw_ink_open_cell,     &mw_ink_marks[MW_START],
                                       &mw_ink_marks[MW_END], NULL };

  return inks;
}

static MwPoint
nearest_wall (MwVector position)
{
  MwPoint post = mw_nearest_post (position),
          cell = mw_lattice_from_cell (mw_vector_to_cell (position));

  return fabs (position.x - post.x / 2.0) < fabs (position.y - post.y / 2.0)
             ? MW_POINT (post.x, cell.y)
             : MW_POINT (cell.x, post.y);
}

static MwPoint
get_cell_point (MwVector position)
{
  return mw_lattice_from_cell (mw_vector_to_cell (position));
}

static gboolean
is_on_closed_cell (const MwMap *maze, MwVector position)
{
  return mw_map_contains (maze, mw_vector_to_cell (position))
         && !mw_maze_is_open (maze, mw_vector_to_cell (position));
}

/* A position in an outside cell or off the map stands for the nearest door. */
static MwPoint
nearest_mark_point (const MwMap *maze, MwVector position)
{
  MwPoint cell = mw_rect_clamp (mw_map_bounds (maze), mw_vector_to_cell (position));
  const double distances[MW_N_SIDES] = { position.y - cell.y, cell.x + 1 - position.x,
                                         cell.y + 1 - position.y, position.x - cell.x };
  MwPoint middle = mw_lattice_from_cell (cell), nearest = middle;
  double reach = mw_maze_get_cell_type (maze, cell) == MW_CELL_OUTSIDE ? 1 : DOOR_REACH;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (distances[side] < reach
        && mw_lattice_to_mark (maze, mw_point_step (middle, side)).type == MW_MARK_DOOR)
      {
        nearest = mw_point_step (middle, side);
        reach = distances[side];
      }

  return nearest;
}

static MwPoint
get_target (const MwMap *maze, const MwInk *ink, MwVector position)
{
  if (ink->fills_cells)
    return get_cell_point (position);

  return ink->single ? nearest_mark_point (maze, position) : nearest_wall (position);
}

static MwPoint
snap (const MwMap *maze, const MwInk *ink, MwVector position)
{
  return ink->fills_cells ? get_cell_point (position) : mw_nearest_post (position);
}

static gboolean
shows_wall_at (const MwMap *maze, MwPoint point)
{
  MwPoint cell;
  MwSide side;

  return mw_lattice_to_wall (maze, point, &cell, &side) && mw_maze_shows_wall (maze, cell, side);
}

static void
click (MwStroke *stroke)
{
  const MwInk *grabbed = mw_maze_grab_mark (stroke->map, stroke->start);
  MwPoint point = nearest_wall (stroke->start);

  if (grabbed != NULL && stroke->ink == &mw_ink_passage)
    mw_maze_set_mark (stroke->map, grabbed->symbol, MW_NO_MARK);
  else
    mw_stroke_dab_with (stroke,
                        stroke->ink == &mw_ink_wall && !shows_wall_at (stroke->map, point)
                            ? &mw_ink_wall
                            : &mw_ink_passage,
                        point);
}

static void
draw_freehand (MwStroke *stroke)
{
  if (stroke->ink->fills_cells)
    mw_stroke_line (stroke, get_cell_point (stroke->previous), get_cell_point (stroke->position));
  else if (!mw_trace_walls (stroke))
    click (stroke);
}

static gboolean
is_floodable (MwPoint from, MwSide side, gconstpointer data)
{
  const MwStroke *stroke = data;

  return mw_maze_same_region (stroke->map, from, side)
         && mw_stroke_may_paint (stroke, mw_point_step (from, side));
}

/* Marks the cells of @reached in @regions, with a separate bit for each mirror image. */
static void
mark_images (const MwStroke *stroke, const MwRegion *reached, guint8 *regions)
{
  for (MwMirror image = 0; image <= stroke->mirror; image++)
    MW_FOR_EACH_CELL (cell,
                      (image & stroke->mirror) == image ? reached->bounds : MW_RECT (0, 0, 0, 0))
      {
        MwPoint at = { image & MW_MIRROR_ACROSS ? stroke->axis.x - 1 - cell.x : cell.x,
                       image & MW_MIRROR_DOWN ? stroke->axis.y - 1 - cell.y : cell.y };

        if (mw_region_contains (reached, cell) && mw_stroke_may_paint (stroke, at)
            && (stroke->ink->fills_cells || mw_maze_is_open (stroke->map, at)))
          regions[mw_map_index (stroke->map, at)] |= 1 << image;
      }
}

/* Builds or removes all walls inside the flooded region. It writes whole cells, because setting one
 * wall at a time would write and record each cell four times. */
static void
flood (MwStroke *stroke, MwPoint start)
{
  MwMap *maze = stroke->map;
  g_auto (MwRegion) reached = mw_map_flood (maze, start, is_floodable, stroke, stroke->progress);
  g_autofree guint8 *regions = g_malloc0 (mw_map_area (maze));

  mark_images (stroke, &reached, regions);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      const guint8 *here = regions + mw_map_index (maze, cell);

      if (*here != 0 && stroke->ink->fills_cells)
        stroke->ink->apply (stroke->ink, stroke, mw_lattice_from_cell (cell));
      if (*here == 0 || stroke->ink->fills_cells)
        continue;

      guint8 walls = mw_map_get (maze, cell);
      guint8 inner = (cell.y > 0 && *here & here[-maze->width]) << MW_SIDE_TOP
                     | (cell.x + 1 < maze->width && *here & here[1]) << MW_SIDE_RIGHT
                     | (cell.y + 1 < maze->height && *here & here[maze->width]) << MW_SIDE_BOTTOM
                     | (cell.x > 0 && *here & here[-1]) << MW_SIDE_LEFT;

      mw_map_set (maze, cell, stroke->ink == &mw_ink_wall ? walls | inner : walls & ~inner);
    }
}

static const MwInk *
get_ink_at (const MwMap *maze, MwPoint point)
{
  if (!mw_rect_contains (mw_lattice_bounds (maze), point))
    return NULL;
  if (point.x & point.y & 1)
    return mw_maze_get_cell_ink (maze, MW_POINT (point.x / 2, point.y / 2));
  if (!mw_lattice_is_wall (point))
    return NULL;

  return shows_wall_at (maze, point) ? &mw_ink_wall : &mw_ink_passage;
}

static const MwInk *
pick (const MwMap *maze, const MwFloors *floors, MwVector position)
{
  const MwInk *grabbed = mw_maze_grab_mark (maze, position);

  if (grabbed != NULL)
    return grabbed;

  return get_ink_at (maze, is_on_closed_cell (maze, position) ? get_cell_point (position)
                                                              : nearest_wall (position));
}

/* If the ink is the start or the end, pushing against the outer wall makes a door. */
static MwPoint
push_cursor (MwStroke *stroke, MwPoint cell, MwSide side)
{
  MwPoint point = mw_point_step (mw_lattice_from_cell (cell), side);
  const MwInk *toggle = shows_wall_at (stroke->map, point) ? &mw_ink_passage : &mw_ink_wall;

  if (stroke->ink->fills_cells)
    {
      mw_stroke_dab (stroke, mw_lattice_from_cell (cell));
      mw_stroke_dab (stroke, mw_point_step (point, side));
      return mw_point_step (cell, side);
    }

  mw_stroke_dab_with (
      stroke,
      stroke->ink->single && mw_maze_faces_outside (stroke->map, cell, side) ? stroke->ink : toggle,
      point);
  return cell;
}

/* The keys are the digits of the JSON format and the marks of the text format. */
static gboolean
type (MwStroke *stroke, MwPoint cell, gunichar character)
{
  MwPoint point = mw_lattice_from_cell (cell);
  const MwInk *ink = mw_maze_find_ink_by_key (character);
  int digit = character == ' ' ? 0 : character == '#' ? 3 : g_unichar_digit_value (character);

  if (ink != NULL && (ink->single || ink->fills_cells))
    {
      mw_stroke_dab_with (stroke, ink, point);
      return ink->fills_cells;
    }
  if (digit < 0 || digit > 3)
    {
      stroke->outcome.notification =
          _ ("Type 1 for a wall on the right, 2 for one below, 3 for both or 0 for "
             "none; S and E mark start and end, and X a solid cell");
      return FALSE;
    }

  for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
    if (mw_maze_is_inner (stroke->map, cell, side))
      mw_stroke_dab_with (stroke,
                          digit & (side == MW_SIDE_RIGHT ? 1 : 2) ? &mw_ink_wall : &mw_ink_passage,
                          mw_point_step (point, side));

  return TRUE;
}

static void
preview (const MwOverlay *overlay, const MwMap *maze, const MwInk *ink, MwPoint point,
         gboolean toggles)
{
  cairo_t *cr = overlay->cr;

  if (!mw_rect_contains (mw_lattice_bounds (maze), point))
    return;

  if (ink->fills_cells)
    mw_maze_preview_cell (overlay, MW_POINT (point.x / 2, point.y / 2));
  if (ink->single)
    mw_maze_preview_mark (overlay, maze, mw_lattice_to_mark (maze, point), ink->symbol);
  if (!ink->on_walls)
    return;

  /* A wall that would be built is drawn filled, and one that would be removed is drawn hollow. */
  gboolean builds = ink == &mw_ink_wall && !(toggles && shows_wall_at (maze, point));

  mw_paint_add_wall (cr, overlay->view, point);
  mw_cairo_fill_preserve (cr, builds ? MW_ACCENT : overlay->style->paper, 1);
  mw_cairo_stroke (cr, builds ? MW_ACCENT : 0xe01b24, 1, 1.5);
}

/* Returns the start or the end if it is in the cell where @stroke starts. */
static const MwInk *
find_mark (const MwStroke *stroke)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_has_mark_in (stroke->map, role, mw_stroke_clamp_to_cell (stroke, stroke->start)))
      return &mw_ink_marks[role];

  return NULL;
}

static const char *
get_move_pointer (const MwStroke *stroke)
{
  return find_mark (stroke) != NULL ? "grab" : NULL;
}

static void
update_move (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);

  const MwInk *mark = find_mark (stroke);

  if (mark != NULL
      && (stroke->position.x != stroke->start.x || stroke->position.y != stroke->start.y))
    mark->apply (mark, stroke, nearest_mark_point (stroke->map, stroke->position));
}

static gboolean
is_connected (MwPoint from, MwSide side, gconstpointer maze)
{
  return mw_maze_same_region (maze, from, side);
}

/* Cells are alike if they have the same type and the same number of exits. */
static void
classify (const MwMap *maze, guint8 *classes)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    *classes++ = (mw_map_get (maze, cell) & MW_CELL_TYPES) | mw_maze_count_exits (maze, cell);
}

const MwKindTools mw_kind_tools_maze = {
  .get_inks = mw_maze_get_inks,
  .eraser = &mw_ink_passage,
  .choose_eraser = mw_maze_choose_eraser,

  .snap = snap,
  .get_target = get_target,
  .draw_freehand = draw_freehand,
  .flood = flood,
  .update_room = mw_maze_update_room,
  .update_corridor = mw_maze_update_corridor,
  .update_move = update_move,
  .update_carve = mw_maze_update_carve,
  .get_move_pointer = get_move_pointer,
  .is_connected = is_connected,
  .classify = classify,
  .pick = pick,
  .get_ink_at = get_ink_at,
  .push_cursor = push_cursor,
  .type = type,
  .grab = mw_maze_grab_mark,
  .preview = preview,
  .find_by_key = mw_maze_find_ink_by_key,
  .describe = mw_maze_describe_cell,
};
