#include "mw-flood.h"
#include "mw-kind-tools.h"
#include "mw-lattice.h"
#include "mw-maze-inks.h"

#include <glib/gi18n.h>
#include <math.h>

/* All in cells. */
#define DOOR_REACH 0.25 /* nearer to the border than this, a mark becomes a door */
#define GRAB_REACH 0.36

static const MwInk *const *
get_inks (void)
{
  static const MwInk *const inks[] = { &mw_ink_wall,          &mw_ink_passage,
                                       &mw_ink_solid,         &mw_ink_outside,
                                       &mw_ink_floor,         &mw_ink_marks[MW_START],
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
get_cell_spot (MwVector position)
{
  return mw_lattice_from_cell (mw_vector_to_cell (position));
}

static gboolean
is_on_closed_cell (const MwMap *maze, MwVector position)
{
  return mw_map_contains (maze, mw_vector_to_cell (position))
         && !mw_maze_is_open (maze, mw_vector_to_cell (position));
}

/* From an outside cell, as from off the map, the nearest door is meant. */
static MwPoint
nearest_mark_spot (const MwMap *maze, MwVector position)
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
aim (const MwMap *maze, const MwInk *ink, MwVector position)
{
  if (ink->fills_cells)
    return get_cell_spot (position);

  return ink->single ? nearest_mark_spot (maze, position) : nearest_wall (position);
}

static MwPoint
snap (const MwMap *maze, const MwInk *ink, MwVector position)
{
  return ink->fills_cells ? get_cell_spot (position) : mw_nearest_post (position);
}

static gboolean
shows_wall_at (const MwMap *maze, MwPoint spot)
{
  MwPoint cell;
  MwSide side;

  return mw_lattice_to_wall (maze, spot, &cell, &side) && mw_maze_shows_wall (maze, cell, side);
}

static const MwInk *
grab (const MwMap *maze, MwVector position)
{
  for (int role = MW_END; role >= MW_START; role--)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint spot = mw_lattice_from_mark (mark);

      if (mark.type != MW_MARK_NONE
          && hypot (position.x - spot.x / 2.0, position.y - spot.y / 2.0) < GRAB_REACH)
        return &mw_ink_marks[role];
    }

  return NULL;
}

static void
click (MwStroke *stroke)
{
  const MwInk *grabbed = grab (stroke->map, stroke->start);
  MwPoint spot = nearest_wall (stroke->start);

  if (grabbed != NULL && stroke->ink == &mw_ink_passage)
    mw_maze_set_mark (stroke->map, grabbed->symbol, MW_NO_MARK);
  else
    mw_stroke_dab_with (stroke,
                        stroke->ink == &mw_ink_wall && !shows_wall_at (stroke->map, spot)
                            ? &mw_ink_wall
                            : &mw_ink_passage,
                        spot);
}

static void
draw_freehand (MwStroke *stroke, MwTrace *trace)
{
  if (stroke->ink->fills_cells)
    mw_stroke_line (stroke, get_cell_spot (stroke->previous), get_cell_spot (stroke->position));
  else if (!mw_trace_walls (stroke, trace))
    click (stroke);
}

static gboolean
is_paintable (const MwStroke *stroke, MwPoint cell)
{
  return mw_region_is_empty (&stroke->selection) || mw_region_contains (&stroke->selection, cell);
}

static gboolean
is_open (MwPoint from, MwSide side, gconstpointer data)
{
  const MwStroke *stroke = data;

  return mw_maze_are_one (stroke->map, from, side)
         && is_paintable (stroke, mw_point_step (from, side));
}

/* Gives each mirror image of @reached a bit of its own. */
static void
mark_images (const MwStroke *stroke, const MwRegion *reached, guint8 *regions)
{
  for (MwMirror image = 0; image <= stroke->mirror; image++)
    MW_FOR_EACH_CELL (cell,
                      (image & stroke->mirror) == image ? reached->bounds : MW_RECT (0, 0, 0, 0))
      {
        MwPoint at = { image & MW_MIRROR_ACROSS ? stroke->axis.x - 1 - cell.x : cell.x,
                       image & MW_MIRROR_DOWN ? stroke->axis.y - 1 - cell.y : cell.y };

        if (mw_region_contains (reached, cell) && mw_map_contains (stroke->map, at)
            && is_paintable (stroke, at)
            && (stroke->ink->fills_cells || mw_maze_is_open (stroke->map, at)))
          regions[mw_map_index (stroke->map, at)] |= 1 << image;
      }
}

/* Fills a region with walls to carve through, or clears those inside it. Wall by wall, each cell
 * would be written and recorded four times. */
static void
flood (MwStroke *stroke, MwPoint start)
{
  MwMap *maze = stroke->map;
  g_auto (MwRegion) reached = mw_map_flood (maze, start, is_open, stroke, stroke->progress);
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
get_ink_at (const MwMap *maze, MwPoint spot)
{
  if (!mw_rect_contains (mw_lattice_bounds (maze), spot))
    return NULL;
  if (spot.x & spot.y & 1)
    return mw_ink_for_cell (mw_maze_get_cell_type (maze, MW_POINT (spot.x / 2, spot.y / 2)));
  if (!mw_lattice_is_wall (spot))
    return NULL;

  return shows_wall_at (maze, spot) ? &mw_ink_wall : &mw_ink_passage;
}

static const MwInk *
pick (const MwMap *maze, const MwFloors *floors, MwVector position)
{
  const MwInk *grabbed = grab (maze, position);

  if (grabbed != NULL)
    return grabbed;

  return get_ink_at (maze, is_on_closed_cell (maze, position) ? get_cell_spot (position)
                                                              : nearest_wall (position));
}

static const MwInk *
choose_eraser (const MwMap *maze, const MwInk *ink, MwVector position)
{
  gboolean erases_cells = (ink != NULL && ink->fills_cells) || is_on_closed_cell (maze, position);

  return erases_cells && grab (maze, position) == NULL ? &mw_ink_floor : &mw_ink_passage;
}

/* With a mark as the ink, the outer wall gets a door. */
static MwPoint
push (MwStroke *stroke, MwPoint cell, MwSide side)
{
  MwPoint spot = mw_point_step (mw_lattice_from_cell (cell), side);
  const MwInk *toggle = shows_wall_at (stroke->map, spot) ? &mw_ink_passage : &mw_ink_wall;

  if (stroke->ink->fills_cells)
    {
      mw_stroke_dab (stroke, mw_lattice_from_cell (cell));
      mw_stroke_dab (stroke, mw_point_step (spot, side));
      return mw_point_step (cell, side);
    }

  mw_stroke_dab_with (
      stroke,
      stroke->ink->single && mw_maze_faces_outside (stroke->map, cell, side) ? stroke->ink : toggle,
      spot);
  return cell;
}

static const MwInk *
find_by_key (gunichar character)
{
  switch (g_unichar_tolower (character))
    {
    case '#':
      return &mw_ink_wall;
    case ' ':
      return &mw_ink_passage;
    case 'x':
      return &mw_ink_solid;
    case '-':
      return &mw_ink_outside;
    case '.':
      return &mw_ink_floor;
    case 'i':
    case 's':
      return &mw_ink_marks[MW_START];
    case 'e':
    case 'f':
      return &mw_ink_marks[MW_END];
    default:
      return NULL;
    }
}

/* The digits of the JSON format, and the marks of the text format. */
static gboolean
type (MwStroke *stroke, MwPoint cell, gunichar character)
{
  MwPoint spot = mw_lattice_from_cell (cell);
  const MwInk *ink = find_by_key (character);
  int digit = character == ' ' ? 0 : character == '#' ? 3 : g_unichar_digit_value (character);

  if (ink != NULL && (ink->single || ink->fills_cells))
    {
      mw_stroke_dab_with (stroke, ink, spot);
      return ink->fills_cells;
    }
  if (digit < 0 || digit > 3)
    {
      stroke->outcome.remark =
          _ ("Type 1 for a wall on the right, 2 for one below, 3 for both or 0 for "
             "none; S and E mark start and end, and X a solid cell");
      return FALSE;
    }

  for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
    if (mw_maze_is_inner (stroke->map, cell, side))
      mw_stroke_dab_with (stroke,
                          digit & (side == MW_SIDE_RIGHT ? 1 : 2) ? &mw_ink_wall : &mw_ink_passage,
                          mw_point_step (spot, side));

  return TRUE;
}

static void
preview (const MwOverlay *overlay, const MwMap *maze, const MwInk *ink, MwPoint spot,
         gboolean toggles)
{
  cairo_t *cr = overlay->cr;

  if (!mw_rect_contains (mw_lattice_bounds (maze), spot))
    return;

  if (ink->fills_cells)
    {
      MwRect cell = { spot.x / 2, spot.y / 2, 1, 1 };

      mw_overlay_add_cells (overlay, cell);
      mw_cairo_fill (cr, MW_ACCENT, 0.35);
      mw_overlay_outline (overlay, cell);
      return;
    }

  if (ink->single)
    {
      cairo_push_group (cr);
      mw_paint_mark (cr, overlay->view, mw_lattice_to_mark (maze, spot), ink->symbol);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 0.6);
      return;
    }

  /* A wall to come is solid; one to go is hollow. */
  gboolean builds = ink == &mw_ink_wall && !(toggles && shows_wall_at (maze, spot));

  mw_paint_add_wall (cr, overlay->view, spot);
  mw_cairo_color (cr, builds ? MW_ACCENT : overlay->style->paper, 1);
  cairo_fill_preserve (cr);
  mw_cairo_stroke (cr, builds ? MW_ACCENT : 0xe01b24, 1, 1.5);
}

static char *
describe (const MwMap *maze, MwPoint cell)
{
  static const char *const side_names[MW_N_SIDES] = { N_ ("top"), N_ ("right"), N_ ("bottom"),
                                                      N_ ("left") };

  if (!mw_maze_is_open (maze, cell))
    return g_strdup (_ (mw_ink_for_cell (mw_maze_get_cell_type (maze, cell))->name));

  g_autoptr (GString) walls = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE
        && mw_point_equal (mw_maze_get_mark (maze, role).cell, cell))
      g_string_append_printf (text, "%s · ", _ (mw_ink_marks[role].name));

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_shows_wall (maze, cell, side))
      g_string_append_printf (walls, "%s%s", walls->len > 0 ? ", " : "", _ (side_names[side]));

  g_string_append_printf (text, _ ("Walls: %s"), walls->len > 0 ? walls->str : _ ("none"));
  return g_string_free (text, FALSE);
}

const MwKindTools mw_kind_tools_maze = {
  .get_inks = get_inks,
  .eraser = &mw_ink_passage,
  .choose_eraser = choose_eraser,

  .snap = snap,
  .aim = aim,
  .draw_freehand = draw_freehand,
  .flood = flood,
  .pick = pick,
  .get_ink_at = get_ink_at,
  .push = push,
  .type = type,
  .grab = grab,
  .preview = preview,
  .find_by_key = find_by_key,
  .describe = describe,
};
