#include "mw-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLOP 0.2

typedef struct
{
  gboolean moves; /* the selection; else a new one is drawn */
  gboolean has_strayed;
} State;

static gboolean
is_on_selection (const MwStroke *stroke)
{
  return mw_region_contains (&stroke->selection, mw_vector_to_cell (stroke->start));
}

static void
begin (MwStroke *stroke)
{
  State *state = stroke->state;

  state->moves = is_on_selection (stroke);
  if (state->moves)
    mw_outcome_select (&stroke->outcome, mw_region_copy (&stroke->selection));
}

static void
draw_moved (MwStroke *stroke)
{
  if (mw_region_equal (&stroke->outcome.selection, &stroke->selection))
    return;

  g_autoptr (MwClip) clip = mw_clip_copy (stroke->map, &stroke->selection);

  if (!(stroke->flags & MW_PRESS_PICK))
    mw_map_clear (stroke->map, &stroke->selection);
  if (mw_progress_report (stroke->progress, 1, 2, NULL))
    mw_clip_paste (stroke->map, clip, mw_rect_corner (stroke->outcome.selection.bounds));
}

/* The selection stays on the map, so that moving it loses nothing. */
static void
move (MwStroke *stroke)
{
  MwPoint from = mw_vector_to_cell (stroke->start), to = mw_vector_to_cell (stroke->position);
  MwRect old = stroke->selection.bounds;
  MwRect moved = mw_rect_push_inside (
      MW_RECT (old.x + to.x - from.x, old.y + to.y - from.y, old.width, old.height),
      mw_map_bounds (stroke->map));

  if (mw_rect_equal (moved, stroke->outcome.selection.bounds))
    return;

  mw_outcome_select (&stroke->outcome,
                     mw_region_move_to (&stroke->selection, mw_rect_corner (moved)));
  mw_stroke_redraw (stroke, draw_moved, moved, mw_rect_area (moved));
}

static void
update (MwStroke *stroke)
{
  State *state = stroke->state;
  MwRect band =
      mw_rect_between (mw_vector_to_cell (stroke->start), mw_vector_to_cell (stroke->position));

  state->has_strayed |=
      hypot (stroke->position.x - stroke->start.x, stroke->position.y - stroke->start.y)
      > CLICK_SLOP;

  /* A click drops the selection, or else selects one cell. */
  if (state->moves)
    move (stroke);
  else if (state->has_strayed || mw_region_is_empty (&stroke->selection))
    mw_outcome_select (&stroke->outcome,
                       mw_region_crop (&MW_REGION (band), mw_map_bounds (stroke->map)));
  else
    mw_outcome_select (&stroke->outcome, (MwRegion){ 0 });
}

static const char *
get_pointer (const MwStroke *stroke)
{
  return is_on_selection (stroke) ? "move" : NULL;
}

const MwTool mw_tool_select = {
  .id = "select",
  .name = N_ ("Select"),
  .hint = N_ ("Drag to select; drag the selection to move it, with Ctrl to copy it"),
  .icon = "mw-select-symbolic",
  .key = "r",
  .kinds = MW_ANY_MAP,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .moves_blocks = TRUE,
  .state_size = sizeof (State),
  .begin = begin,
  .update = update,
  .get_pointer = get_pointer,
  .preview = mw_tool_outline_cell,
};
