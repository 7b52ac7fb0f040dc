#include "mw-maze.h"
#include "mw-random.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

#define MAX_INKS 33

typedef struct
{
  guint32 seed;
  const MwInk *inks[MAX_INKS];
  int count;
} State;

static void
begin (MwStroke *stroke)
{
  State *state = stroke->state;
  const MwInk *const *inks = stroke->kind_tools->get_inks ();
  gboolean erases = (stroke->flags & MW_PRESS_ERASE) != 0;

  state->seed = g_random_int ();
  state->inks[state->count++] = stroke->ink;
  for (int i = 0; inks[i] != NULL && !erases; i++)
    if ((stroke->mix >> i & 1) && inks[i] != stroke->ink)
      state->inks[state->count++] = inks[i];
}

/* The random numbers of a point stay the same throughout a stroke, so that a pointer which lingers
 * does not pile things up. */
static void
spray (MwStroke *stroke, MwPoint point)
{
  const State *state = stroke->state;
  MwRandom random = { (guint64) state->seed << 32 | (guint16) point.y << 15 | (guint16) point.x };
  MwPoint images[4];

  if ((int) mw_random_below (&random, 100) >= stroke->options[MW_DENSITY])
    return;

  const MwInk *ink = state->inks[mw_random_below (&random, state->count)];
  int count = mw_stroke_mirror_point (stroke, point, stroke->mirror, images);

  for (int i = 0; i < count; i++)
    (stroke->kind_tools->scatter != NULL ? stroke->kind_tools->scatter : ink->apply) (ink, stroke,
                                                                                      images[i]);
}

static MwRegion
get_cover (const MwStroke *stroke, MwVector position)
{
  g_auto (MwRegion) disc =
      mw_brush_new_region (mw_vector_to_cell (position), stroke->options[MW_SCATTER_SIZE], TRUE);

  return mw_region_crop (&disc, mw_map_bounds (stroke->map));
}

static void
update (MwStroke *stroke)
{
  MwVector from = stroke->previous, to = stroke->position;
  int steps = 1 + (int) MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 1; i <= steps; i++)
    {
      g_auto (MwRegion) cover =
          get_cover (stroke, MW_VECTOR (from.x + (to.x - from.x) * i / steps,
                                        from.y + (to.y - from.y) * i / steps));

      MW_FOR_EACH_IN_REGION (cell, &cover)
        {
          MwPoint point = mw_stroke_cell_to_point (stroke, cell);

          spray (stroke, point);
          /* Where walls lie between the cells, each cell also sprays two of its walls. */
          for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM && stroke->pitch > 1; side++)
            if (mw_maze_is_inner (stroke->map, cell, side))
              spray (stroke, mw_point_step (point, side));
        }
    }
}

static void
preview (const MwStroke *stroke, const MwOverlay *overlay)
{
  g_auto (MwRegion) cover = get_cover (stroke, stroke->position);

  mw_overlay_show_region (overlay, &cover);
}

const MwTool mw_tool_scatter = {
  .id = "scatter",
  .name = N_ ("Scatter"),
  .hint = N_ ("Drag to spray what is chosen, wherever it can stand"),
  .icon = "mw-scatter-symbolic",
  .key = "n",
  .in_toolbar = MW_LEVELS,
  .kinds = MW_SQUARE_MAPS,
  .group = "brush",
  .options = 1 << MW_SCATTER_SIZE | 1 << MW_DENSITY,
  .mixes = TRUE,
  .state_size = sizeof (State),
  .begin = begin,
  .update = update,
  .show = preview,
  .preview = preview,
};
