#include "mw-lattice.h"
#include "mw-level-caps.h"
#include "mw-random.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

#define MAX_INKS 33

typedef struct
{
  guint32 seed;
  const MwInk *inks[MAX_INKS];
  int count;
  int used[MW_N_CAPS];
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

  for (int cap = 0; cap < MW_N_CAPS && stroke->map->kind == MW_KIND_LEVEL; cap++)
    {
      g_autoptr (GArray) found = mw_cap_find (&mw_caps[cap], stroke->map);

      state->used[cap] = (int) found->len;
    }
}

/* Things go on bare Ground or Terrace of the active floor, and terrain on bare Ground. */
static gboolean
can_stand (const MwStroke *stroke, const MwInk *ink, MwPoint cell)
{
  guint8 tile = mw_map_get (stroke->map, cell);

  if (ink->rule != NULL)
    return TRUE;
  if (mw_thing_lookup (ink->symbol) == NULL)
    return tile == MW_TILE_EMPTY;

  return (tile == MW_TILE_EMPTY && stroke->floors.active != MW_FLOOR_TWO)
         || (tile == MW_TILE_TERRACE && stroke->floors.active != MW_FLOOR_ONE);
}

static void
drop_tile (MwStroke *stroke, const MwInk *ink, MwPoint cell)
{
  State *state = stroke->state;
  int cap = 0;

  if (!can_stand (stroke, ink, cell))
    return;

  while (cap < MW_N_CAPS && (ink->symbol == 0 || strchr (mw_caps[cap].things, ink->symbol) == NULL))
    cap++;

  if (cap < MW_N_CAPS && state->used[cap] >= mw_caps[cap].limit)
    {
      stroke->outcome.remark = _ ("The game keeps no more of these");
      return;
    }

  ink->apply (ink, stroke, cell);
  if (cap < MW_N_CAPS && mw_thing_lookup (mw_map_get (stroke->map, cell)) != NULL)
    state->used[cap]++;
}

/* A spot's luck is the same all through a stroke, so lingering does not pile things up. */
static void
spray (MwStroke *stroke, MwPoint spot)
{
  const State *state = stroke->state;
  MwRandom random = { (guint64) state->seed << 32 | (guint16) spot.y << 15 | (guint16) spot.x };
  MwPoint images[4];

  if ((int) mw_random_below (&random, 100) >= stroke->options[MW_DENSITY])
    return;

  const MwInk *ink = state->inks[mw_random_below (&random, state->count)];

  for (int i = 0, count = mw_stroke_find_images (stroke, spot, stroke->mirror, images); i < count;
       i++)
    if (stroke->map->kind == MW_KIND_LEVEL)
      drop_tile (stroke, ink, images[i]);
    else
      ink->apply (ink, stroke, images[i]);
}

static MwRegion
get_cover (const MwStroke *stroke, MwVector position)
{
  g_auto (MwRegion) disc =
      mw_brush_cover (mw_vector_to_cell (position), stroke->options[MW_SCATTER_SIZE], TRUE);

  return mw_region_crop (&disc, mw_map_bounds (stroke->map));
}

static void
spray_around (MwStroke *stroke, MwVector position)
{
  g_auto (MwRegion) cover = get_cover (stroke, position);

  MW_FOR_EACH_IN_REGION (cell, &cover)
    {
      if (stroke->map->kind == MW_KIND_LEVEL)
        spray (stroke, cell);
      else
        spray (stroke, mw_lattice_from_cell (cell));

      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM && stroke->map->kind == MW_KIND_MAZE;
           side++)
        if (mw_maze_is_inner (stroke->map, cell, side))
          spray (stroke, mw_point_step (mw_lattice_from_cell (cell), side));
    }
}

static void
update (MwStroke *stroke)
{
  MwVector from = stroke->previous, to = stroke->position;
  int steps = 1 + (int) MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 1; i <= steps; i++)
    spray_around (stroke, MW_VECTOR (from.x + (to.x - from.x) * i / steps,
                                     from.y + (to.y - from.y) * i / steps));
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
  .kinds = MW_ANY_MAP,
  .group = "brush",
  .options = 1 << MW_SCATTER_SIZE | 1 << MW_DENSITY,
  .mixes = TRUE,
  .state_size = sizeof (State),
  .begin = begin,
  .update = update,
  .show = preview,
  .preview = preview,
};
