/* The Move and Scatter tools use this file to drag and spray the things of a level. */

#include "mw-level-caps.h"
#include "mw-level-tools.h"
#include "mw-room-tools.h"

#include <glib/gi18n.h>

typedef struct
{
  MwPoint cell;
  guint8 tile;
} Thing;

static gboolean
is_shown_thing (const MwStroke *stroke, guint8 tile)
{
  return mw_thing_lookup (tile) != NULL && !stroke->floors.hidden[mw_thing_get_floor (tile)];
}

/* Things come before the room that they are in. The site has the tiles from before the drag. */
static gboolean
takes_things (const MwStroke *stroke)
{
  MwPoint cell = mw_point_subtract (mw_vector_to_cell (stroke->start), stroke->site->corner);

  return mw_stroke_starts_in_selection (stroke)
         || is_shown_thing (stroke, mw_level_get (stroke->site->map, cell));
}

const char *
mw_level_get_move_pointer (const MwStroke *stroke)
{
  return takes_things (stroke) ? "grab" : mw_get_pointer_for_part (stroke);
}

gboolean
mw_level_show_move (const MwStroke *stroke, const MwOverlay *overlay)
{
  return !takes_things (stroke) && mw_show_part (stroke, overlay);
}

static GArray *
find_things (const MwStroke *stroke)
{
  MwPoint pressed = mw_vector_to_cell (stroke->start);
  MwRegion one = MW_REGION (mw_rect_between (pressed, pressed));
  const MwRegion *area = mw_stroke_starts_in_selection (stroke) ? &stroke->selection : &one;
  GArray *things = g_array_new (FALSE, FALSE, sizeof (Thing));

  MW_FOR_EACH_IN_REGION (cell, area)
    if (is_shown_thing (stroke, mw_level_get (stroke->map, cell)))
      g_array_append_vals (things, &(Thing){ cell, mw_map_get (stroke->map, cell) }, 1);

  return things;
}

static const char *
explain_refusal (const MwMap *level, MwPoint cell, guint8 thing)
{
  if (mw_thing_lookup (mw_level_get (level, cell)) != NULL)
    return _ ("A tile can hold only one thing");

  return mw_thing_put_on (thing, mw_level_get (level, cell)) == 0 ? mw_describe_no_such_tile ()
                                                                  : NULL;
}

/* Either all the things move or none does. Ctrl copies them, except those that must be unique. */
static void
draw_things (MwStroke *stroke)
{
  MwPoint from = mw_vector_to_cell (stroke->start), to = mw_vector_to_cell (stroke->position);
  MwPoint offset = mw_point_subtract (to, from);
  g_autoptr (GArray) list = find_things (stroke);
  const Thing *things = (Thing *) list->data;

  for (guint i = 0; i < list->len; i++)
    if (!(stroke->flags & MW_PRESS_PICK) || mw_thing_lookup (things[i].tile)->unique)
      mw_map_set (stroke->map, things[i].cell, mw_tile_get_ground (things[i].tile));

  for (guint i = 0; i < list->len && stroke->outcome.notification == NULL; i++)
    {
      MwPoint cell = mw_point_add (things[i].cell, offset);

      stroke->outcome.notification = explain_refusal (stroke->map, cell, things[i].tile);
      if (stroke->outcome.notification != NULL)
        {
          stroke->obstacle = mw_rect_around (cell, 0);
          offset = MW_POINT (0, 0);
        }
    }

  for (guint i = 0; i < list->len; i++)
    {
      MwPoint cell = mw_point_add (things[i].cell, offset);

      mw_map_set (stroke->map, cell,
                  mw_thing_put_on (things[i].tile, mw_map_get (stroke->map, cell)));
    }

  MwPoint corner = mw_point_add (mw_rect_corner (stroke->selection.bounds), offset);

  if (list->len == 0)
    stroke->outcome.notification =
        _ ("The selection has no things; the Select tool moves its terrain");
  else if (mw_stroke_starts_in_selection (stroke) && stroke->outcome.notification == NULL)
    mw_outcome_select (&stroke->outcome, mw_region_move_to (&stroke->selection, corner));
}

void
mw_level_update_move (MwStroke *stroke)
{
  MwRect bounds = stroke->selection.bounds;

  if (!takes_things (stroke))
    {
      mw_drag_part (stroke);
      return;
    }

  mw_stroke_rewind (stroke);
  mw_outcome_clear (&stroke->outcome);
  if (!mw_point_equal (mw_vector_to_cell (stroke->start), mw_vector_to_cell (stroke->position)))
    mw_stroke_redraw (stroke, draw_things, bounds,
                      mw_stroke_starts_in_selection (stroke) ? mw_rect_area (bounds) : 1);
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

/* Returns how many things count against each of the game's limits, as cached in the stroke. */
static int *
get_cap_counts (MwStroke *stroke)
{
  if (stroke->kind_state != NULL)
    return stroke->kind_state;

  int *counts = stroke->kind_state = g_new (int, MW_N_CAPS);

  for (int cap = 0; cap < MW_N_CAPS; cap++)
    {
      g_autoptr (GArray) found = mw_cap_find_things (&mw_caps[cap], stroke->map);

      counts[cap] = (int) found->len;
    }

  return counts;
}

void
mw_level_scatter (const MwInk *ink, MwStroke *stroke, MwPoint cell)
{
  int *counts = get_cap_counts (stroke);
  int cap = 0;

  if (!can_stand (stroke, ink, cell))
    return;

  while (cap < MW_N_CAPS && (ink->symbol == 0 || strchr (mw_caps[cap].things, ink->symbol) == NULL))
    cap++;

  if (cap < MW_N_CAPS && counts[cap] >= mw_caps[cap].limit)
    {
      stroke->outcome.notification = _ ("The game keeps no more of these");
      return;
    }

  ink->apply (ink, stroke, cell);
  if (cap < MW_N_CAPS && mw_thing_lookup (mw_map_get (stroke->map, cell)) != NULL)
    counts[cap]++;
}
