#include "mw-flood.h"
#include "mw-kind-tools.h"
#include "mw-maze.h"

#include <glib/gi18n.h>
#include <math.h>

/* All in cells. */
#define DOOR_REACH 0.25 /* nearer to the border than this, a mark becomes a door */
#define GRAB_REACH 0.36

static void
apply_wall (const MwInk *ink, MwStroke *stroke, MwPoint spot)
{
  MwPoint cell;
  MwSide side;

  if (mw_lattice_to_wall (stroke->map, spot, &cell, &side))
    mw_maze_set_wall (stroke->map, cell, side, ink->symbol);
}

static void
apply_mark (const MwInk *ink, MwStroke *stroke, MwPoint spot)
{
  MwMark mark = mw_lattice_to_mark (stroke->map, spot);
  MwRole role = ink->symbol, owner;

  if (mw_maze_find_mark (stroke->map, mark, &owner) && owner != role)
    stroke->outcome.remark = _ ("The start and the end cannot share a place");
  else if (mark.type != MW_MARK_NONE)
    mw_maze_set_mark (stroke->map, role, mark);
}

static void
draw_wall_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, style->paper, 1);
  mw_cairo_box (cr, 0, 0.42, 0.22, 0.58, style->ink, 1);
  mw_cairo_box (cr, 0.78, 0.42, 1, 0.58, style->ink, 1);
  mw_cairo_box (cr, 0.2, 0.42, 0.8, 0.58, style->ink, ink->symbol ? 1 : 0.12);
}

static void
draw_mark_icon (const MwInk *ink, cairo_t *cr, const MwStyle *style)
{
  mw_cairo_box (cr, 0, 0, 1, 1, style->paper, 1);
  mw_cairo_enter_square (cr, MW_VECTOR (0, 0), 1.0 / 32);
  mw_paint_mark (cr, &(MwViewport){ 32 }, style, MW_CELL_MARK (MW_POINT (0, 0)), ink->symbol);
  cairo_restore (cr);
}

static const MwInk wall = { "wall",
                            N_ ("Walls"),
                            N_ ("Wall"),
                            N_ ("Click a wall to toggle it, or drag along the grid"),
                            TRUE,
                            .apply = apply_wall,
                            .draw_icon = draw_wall_icon };
static const MwInk passage = { "passage",
                               N_ ("Walls"),
                               N_ ("Passage"),
                               N_ ("Opens walls"),
                               FALSE,
                               .apply = apply_wall,
                               .draw_icon = draw_wall_icon };
static const MwInk marks[MW_N_ROLES] = {
  { "start", N_ ("Marks"), N_ ("Start"), N_ ("A door on the border, or a cell inside"), MW_START,
    TRUE, NULL, apply_mark, draw_mark_icon },
  { "end", N_ ("Marks"), N_ ("End"), N_ ("A door on the border, or a cell inside"), MW_END, TRUE,
    NULL, apply_mark, draw_mark_icon },
};

static const MwInk *const *
get_inks (void)
{
  static const MwInk *const inks[] = { &wall, &passage, &marks[MW_START], &marks[MW_END], NULL };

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
nearest_mark_spot (const MwMap *maze, MwVector position)
{
  const double distances[MW_N_SIDES] = { position.y, maze->width - position.x,
                                         maze->height - position.y, position.x };
  MwPoint cell = mw_rect_clamp (mw_map_bounds (maze), mw_vector_to_cell (position));
  MwSide nearest = MW_SIDE_TOP;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (distances[side] < distances[nearest])
      nearest = side;

  return mw_lattice_from_mark (distances[nearest] < DOOR_REACH ? MW_DOOR_MARK (cell, nearest)
                                                               : MW_CELL_MARK (cell));
}

static MwPoint
aim (const MwMap *maze, const MwInk *ink, MwVector position)
{
  return ink->single ? nearest_mark_spot (maze, position) : nearest_wall (position);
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
        return &marks[role];
    }

  return NULL;
}

static void
click (MwStroke *stroke)
{
  const MwInk *grabbed = grab (stroke->map, stroke->start);
  MwPoint spot = nearest_wall (stroke->start);

  if (grabbed != NULL && stroke->ink == &passage)
    mw_maze_set_mark (stroke->map, grabbed->symbol, MW_NO_MARK);
  else
    mw_stroke_dab_with (
        stroke, stroke->ink == &wall && !shows_wall_at (stroke->map, spot) ? &wall : &passage,
        spot);
}

static void
draw_freehand (MwStroke *stroke, MwTrace *trace)
{
  if (!mw_trace_walls (stroke, trace))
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

  return !mw_maze_has_wall (stroke->map, from, side)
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
            && is_paintable (stroke, at))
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

      if (*here == 0)
        continue;

      guint8 walls = mw_map_get (maze, cell);
      guint8 inner = (cell.y > 0 && *here & here[-maze->width]) << MW_SIDE_TOP
                     | (cell.x + 1 < maze->width && *here & here[1]) << MW_SIDE_RIGHT
                     | (cell.y + 1 < maze->height && *here & here[maze->width]) << MW_SIDE_BOTTOM
                     | (cell.x > 0 && *here & here[-1]) << MW_SIDE_LEFT;

      mw_map_set (maze, cell, stroke->ink == &wall ? walls | inner : walls & ~inner);
    }
}

static const MwInk *
get_ink_at (const MwMap *maze, MwPoint spot)
{
  if (!mw_lattice_is_wall (spot) || !mw_rect_contains (mw_lattice_bounds (maze), spot))
    return NULL;

  return shows_wall_at (maze, spot) ? &wall : &passage;
}

static const MwInk *
pick (const MwMap *maze, const MwFloors *floors, MwVector position)
{
  const MwInk *grabbed = grab (maze, position);

  return grabbed != NULL ? grabbed : get_ink_at (maze, nearest_wall (position));
}

/* With a mark as the ink, the outer wall gets a door. */
static MwPoint
push (MwStroke *stroke, MwPoint cell, MwSide side)
{
  MwPoint spot = mw_point_step (mw_lattice_from_cell (cell), side);
  const MwInk *toggle = shows_wall_at (stroke->map, spot) ? &passage : &wall;

  mw_stroke_dab_with (
      stroke,
      stroke->ink->single && mw_maze_is_outer (stroke->map, cell, side) ? stroke->ink : toggle,
      spot);
  return cell;
}

static const MwInk *
find_by_key (gunichar character)
{
  switch (g_unichar_tolower (character))
    {
    case '#':
      return &wall;
    case ' ':
      return &passage;
    case 'i':
    case 's':
      return &marks[MW_START];
    case 'e':
    case 'f':
      return &marks[MW_END];
    default:
      return NULL;
    }
}

/* The digits of the JSON format, and the marks of the text format. */
static gboolean
type (MwStroke *stroke, MwPoint cell, gunichar character)
{
  MwPoint spot = mw_lattice_from_cell (cell);
  int digit = character == ' ' ? 0 : character == '#' ? 3 : g_unichar_digit_value (character);

  if (find_by_key (character) != NULL && find_by_key (character)->single)
    {
      mw_stroke_dab_with (stroke, find_by_key (character), spot);
      return FALSE;
    }
  if (digit < 0 || digit > 3)
    {
      stroke->outcome.remark =
          _ ("Type 1 for a wall on the right, 2 for one below, 3 for both or 0 for "
             "none; S and E mark start and end");
      return FALSE;
    }

  for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
    if (!mw_maze_is_outer (stroke->map, cell, side))
      mw_stroke_dab_with (stroke, digit & (side == MW_SIDE_RIGHT ? 1 : 2) ? &wall : &passage,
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

  if (ink->single)
    {
      cairo_push_group (cr);
      mw_paint_mark (cr, overlay->view, overlay->style, mw_lattice_to_mark (maze, spot),
                     ink->symbol);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 0.6);
      return;
    }

  /* A wall to come is solid; one to go is hollow. */
  gboolean builds = ink == &wall && !(toggles && shows_wall_at (maze, spot));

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
  g_autoptr (GString) walls = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE
        && mw_point_equal (mw_maze_get_mark (maze, role).cell, cell))
      g_string_append_printf (text, "%s · ", _ (marks[role].name));

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_shows_wall (maze, cell, side))
      g_string_append_printf (walls, "%s%s", walls->len > 0 ? ", " : "", _ (side_names[side]));

  g_string_append_printf (text, _ ("Walls: %s"), walls->len > 0 ? walls->str : _ ("none"));
  return g_string_free (text, FALSE);
}

const MwKindTools mw_kind_tools_maze = {
  .get_inks = get_inks,
  .eraser = &passage,

  .snap = mw_nearest_post,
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
