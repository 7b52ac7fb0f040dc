#include "mw-clip.h"
#include "mw-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLOP 0.2

/* The selection stays on the map, so that moving it loses nothing. */
static void
move (MwStroke *stroke)
{
  MwPoint from = mw_vector_to_cell (stroke->start), to = mw_vector_to_cell (stroke->position);
  MwRect old = stroke->old_selection;
  MwRect moved = mw_rect_push_inside (
      MW_RECT (old.x + to.x - from.x, old.y + to.y - from.y, old.width, old.height),
      mw_map_bounds (stroke->map));

  if (moved.x == stroke->selection.x && moved.y == stroke->selection.y)
    return;

  mw_stroke_rewind (stroke);
  stroke->selection = moved;
  if (moved.x == old.x && moved.y == old.y)
    return;

  g_autoptr (MwMap) clip = mw_clip_copy (stroke->map, old);

  if (!(stroke->flags & MW_PRESS_PICK))
    mw_clip_clear (stroke->map, old);
  mw_clip_paste (stroke->map, clip, MW_POINT (moved.x, moved.y));
}

static void
use (MwStroke *stroke)
{
  if (mw_rect_contains (stroke->old_selection, mw_vector_to_cell (stroke->start)))
    {
      move (stroke);
      return;
    }

  MwRect band =
      mw_rect_between (mw_vector_to_cell (stroke->start), mw_vector_to_cell (stroke->position));

  /* A click drops the selection, or else selects one cell. */
  stroke->under_way |=
      mw_rect_is_empty (stroke->old_selection)
      || hypot (stroke->position.x - stroke->start.x, stroke->position.y - stroke->start.y)
             > CLICK_SLOP;
  stroke->selection = stroke->under_way ? mw_rect_intersect (band, mw_map_bounds (stroke->map))
                                        : MW_RECT (0, 0, 0, 0);
}

const MwTool mw_tool_select = {
  .id = "select",
  .name = N_ ("Select"),
  .hint = N_ ("Drag to select; drag the selection to move it, with Ctrl to copy it"),
  .icon = "mw-select-symbolic",
  .key = "r",
  .ignores_ink = TRUE,
  .spans = TRUE,
  .moves_blocks = TRUE,
  .use = use,
  .preview = mw_tool_outline_cell,
};
