/* These are the Select, Wand and Lasso tools. With each, Shift adds, Alt subtracts, and a drag that
 * starts inside the selection moves it. */

#include "mw-grid-maze.h"
#include "mw-selecting.h"
#include "mw-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLOP 0.2

typedef struct
{
  /* This adds to the old selection or subtracts from it. If it is NULL, that is replaced. */
  MwRegion (*combine) (const MwRegion *old, const MwRegion *chosen);
  gboolean moves;
  gboolean has_moved;
  MwPoint moved_by;
} State;

static gboolean
would_move (const MwStroke *stroke)
{
  return mw_map_get_info (stroke->map)->clip_funcs != NULL
         && mw_stroke_starts_in_selection (stroke);
}

static const char *
get_pointer (const MwStroke *stroke)
{
  return would_move (stroke) ? "move" : NULL;
}

static void
begin (MwStroke *stroke)
{
  State *state = stroke->state;

  if (stroke->flags & MW_PRESS_ALT)
    state->combine = mw_region_subtract;
  else if (stroke->flags & MW_PRESS_SHIFT)
    state->combine = mw_region_add;
  else
    state->moves = would_move (stroke);
}

/* Takes @region. */
static void
choose (MwStroke *stroke, MwRegion region)
{
  const State *state = stroke->state;

  if (state->combine != NULL)
    mw_region_take (&region, state->combine (&stroke->selection, &region));
  mw_outcome_select (&stroke->outcome, region);
}

static MwRect
get_piece_bounds (const MwStroke *stroke)
{
  const MwFloating *floating = stroke->floating;

  return floating != NULL ? MW_RECT (floating->corner.x, floating->corner.y,
                                     floating->piece->map->width, floating->piece->map->height)
                          : stroke->selection.bounds;
}

/* The piece stays on the map if it fits, so that moving it loses nothing. */
static MwRect
get_moved_bounds (const MwStroke *stroke)
{
  MwPoint by = ((State *) stroke->state)->moved_by;
  MwRect moved = get_piece_bounds (stroke);

  moved.x += by.x;
  moved.y += by.y;
  return moved.width <= stroke->map->width && moved.height <= stroke->map->height
             ? mw_rect_push_inside (moved, mw_map_bounds (stroke->map))
             : moved;
}

static void
draw_moved (MwStroke *stroke)
{
  g_autoptr (MwClip) piece = mw_floating_lift (stroke->map, stroke->floating, &stroke->selection,
                                               (stroke->flags & MW_PRESS_PICK) != 0);

  if (mw_progress_report (stroke->progress, 1, 2, NULL))
    mw_outcome_float (
        &stroke->outcome,
        mw_floating_put (stroke->map, piece, mw_rect_corner (get_moved_bounds (stroke)), NULL));
}

static void
move (MwStroke *stroke)
{
  State *state = stroke->state;
  MwPoint from = mw_vector_to_cell (stroke->start), to = mw_vector_to_cell (stroke->position);
  MwPoint by = mw_point_subtract (to, from);

  if (mw_point_equal (by, state->moved_by))
    return;

  state->moved_by = by;
  mw_stroke_rewind (stroke);
  mw_outcome_clear (&stroke->outcome);

  MwRect moved = get_moved_bounds (stroke);

  if (!mw_rect_equal (moved, get_piece_bounds (stroke)))
    mw_stroke_redraw (stroke, draw_moved, moved, mw_rect_area (moved));
}

/* Handles a move, and a plain click, which clears the selection. Returns TRUE if the stroke is
 * neither of them, and so makes a new selection. */
static gboolean
update_is_selecting (MwStroke *stroke)
{
  State *state = stroke->state;

  state->has_moved |=
      hypot (stroke->position.x - stroke->start.x, stroke->position.y - stroke->start.y)
      > CLICK_SLOP;

  if (state->moves)
    move (stroke);
  else if (state->has_moved || state->combine != NULL || mw_region_is_empty (&stroke->selection))
    return TRUE;
  else
    choose (stroke, (MwRegion){ 0 });

  return FALSE;
}

static void
draw_rectangle (MwStroke *stroke)
{
  if (stroke->pitch > 0)
    {
      choose (stroke, MW_REGION (mw_stroke_get_drag_rect (stroke)));
      return;
    }

  /* A click encloses no centre, but means its cell. */
  MwRegion cells = mw_grid_find_cells_in_box (
      stroke->map, mw_box_between (stroke->start, stroke->position), FALSE);
  MwRect clicked = mw_rect_around (mw_map_find_cell (stroke->map, stroke->start), 0);

  choose (stroke, mw_region_is_empty (&cells)
                      ? MW_REGION (mw_rect_intersect (clicked, mw_map_bounds (stroke->map)))
                      : cells);
}

static void
update_rectangle (MwStroke *stroke)
{
  MwRect cells = mw_stroke_get_drag_rect (stroke);
  gboolean combines = ((State *) stroke->state)->combine != NULL;

  if (update_is_selecting (stroke))
    mw_stroke_redraw (stroke, draw_rectangle, cells,
                      combines ? mw_rect_area (mw_rect_union (cells, stroke->selection.bounds))
                               : 0);
}

static void
draw_wand (MwStroke *stroke)
{
  MwPoint cell = mw_vector_to_cell (stroke->start);

  if (!mw_map_contains (stroke->map, cell))
    choose (stroke, (MwRegion){ 0 });
  else if (stroke->options[MW_EVERYWHERE])
    choose (stroke, mw_select_all_like (stroke->map, cell));
  else
    choose (stroke, mw_map_flood (stroke->map, cell, stroke->kind_tools->is_connected, stroke->map,
                                  stroke->progress));
}

static void
begin_wand (MwStroke *stroke)
{
  begin (stroke);
  if (!((State *) stroke->state)->moves)
    mw_stroke_redraw (stroke, draw_wand, mw_stroke_get_drag_rect (stroke),
                      mw_map_area (stroke->map));
}

static void
update_wand (MwStroke *stroke)
{
  if (((State *) stroke->state)->moves)
    move (stroke);
}

static void
update_lasso (MwStroke *stroke)
{
  update_is_selecting (stroke);
}

static void
draw_lasso (MwStroke *stroke)
{
  choose (stroke, mw_select_enclosed (stroke->map, stroke->path));
}

static void
end_lasso (MwStroke *stroke)
{
  if (update_is_selecting (stroke))
    mw_stroke_redraw (stroke, draw_lasso, mw_stroke_get_drag_rect (stroke),
                      mw_map_area (stroke->map));
}

static void
show_lasso (const MwStroke *stroke, const MwOverlay *overlay)
{
  if (((State *) stroke->state)->moves)
    return;

  for (guint i = 0; i < stroke->path->len; i++)
    {
      MwVector pixel =
          mw_viewport_to_pixel (overlay->view, g_array_index (stroke->path, MwVector, i));

      cairo_line_to (overlay->cr, pixel.x, pixel.y);
    }

  cairo_close_path (overlay->cr);
  mw_cairo_fill_preserve (overlay->cr, MW_ACCENT, 0.25);
  mw_cairo_stroke (overlay->cr, MW_ACCENT, 1, 2);
}

#define SELECTING_TOOL                                                                       \
  .ignores_ink = TRUE, .moves_pieces = TRUE, .has_menu = TRUE, .state_size = sizeof (State), \
  .get_pointer = get_pointer

const MwTool mw_tool_select = {
  .id = "select",
  .name = N_ ("Select"),
  .hint = N_ ("Drag to select, with Shift to add or Alt to subtract"),
  .icon = "mw-select-symbolic",
  .key = "r",
  .in_toolbar = MW_ANY_MAP,
  .kinds = MW_ANY_MAP,
  .spans = TRUE,
  .begin = begin,
  .update = update_rectangle,
  SELECTING_TOOL,
};

const MwTool mw_tool_wand = {
  .id = "wand",
  .name = N_ ("Magic Wand"),
  .hint = N_ ("Click to select a connected area, with Shift to add or Alt to subtract"),
  .icon = "mw-wand-symbolic",
  .key = "w",
  .in_toolbar = MW_SQUARE_MAPS,
  .kinds = MW_SQUARE_MAPS,
  .group = "select",
  .options = 1 << MW_EVERYWHERE,
  .begin = begin_wand,
  .update = update_wand,
  SELECTING_TOOL,
};

const MwTool mw_tool_lasso = {
  .id = "lasso",
  .name = N_ ("Lasso"),
  .hint = N_ ("Draw around what to select, with Shift to add or Alt to subtract"),
  .icon = "mw-lasso-symbolic",
  .key = "a",
  .in_toolbar = MW_ANY_MAP,
  .kinds = MW_ANY_MAP,
  .group = "select",
  .spans = TRUE,
  .begin = begin,
  .update = update_lasso,
  .end = end_lasso,
  .show = show_lasso,
  SELECTING_TOOL,
};
