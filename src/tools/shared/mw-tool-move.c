#include "mw-level.h"
#include "mw-maze-inks.h"
#include "mw-maze.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

typedef struct
{
  const MwInk *mark; /* in a maze */
  gboolean is_refused;
  MwPoint obstacle;
} State;

typedef struct
{
  MwPoint cell;
  guint8 tile;
} Thing;

static gboolean
shows_thing (const MwStroke *stroke, MwPoint cell)
{
  guint8 tile = mw_level_get (stroke->map, cell);

  return mw_thing_lookup (tile) != NULL && !stroke->floors.hidden[mw_thing_get_floor (tile)];
}

static gboolean
takes_selection (const MwStroke *stroke)
{
  return mw_region_contains (&stroke->selection, mw_vector_to_cell (stroke->start));
}

static const MwInk *
find_mark (const MwStroke *stroke)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (stroke->map, role);

      if (mark.type != MW_MARK_NONE
          && mw_point_equal (mark.cell, mw_rect_clamp (mw_map_bounds (stroke->map),
                                                       mw_vector_to_cell (stroke->start))))
        return &mw_ink_marks[role];
    }

  return NULL;
}

static const char *
get_pointer (const MwStroke *stroke)
{
  if (stroke->document != NULL)
    return "grabbing";
  if (stroke->map->kind == MW_KIND_MAZE)
    return find_mark (stroke) != NULL ? "grab" : NULL;

  return takes_selection (stroke) || shows_thing (stroke, mw_vector_to_cell (stroke->start))
             ? "grab"
             : NULL;
}

static GArray *
find_things (const MwStroke *stroke)
{
  MwPoint pressed = mw_vector_to_cell (stroke->start);
  MwRegion one = MW_REGION (mw_rect_between (pressed, pressed));
  const MwRegion *area = takes_selection (stroke) ? &stroke->selection : &one;
  GArray *things = g_array_new (FALSE, FALSE, sizeof (Thing));

  MW_FOR_EACH_IN_REGION (cell, area)
    if (shows_thing (stroke, cell))
      g_array_append_vals (things, &(Thing){ cell, mw_map_get (stroke->map, cell) }, 1);

  return things;
}

static const char *
find_objection (const MwMap *level, MwPoint cell, guint8 thing)
{
  if (mw_thing_lookup (mw_level_get (level, cell)) != NULL)
    return _ ("A tile can hold only one thing");

  return mw_thing_put_on (thing, mw_level_get (level, cell)) == 0 ? mw_describe_no_such_tile ()
                                                                  : NULL;
}

/* All of them move, or none. There is only one start, so Ctrl moves that too. */
static void
draw_things (MwStroke *stroke)
{
  State *state = stroke->state;
  MwPoint from = mw_vector_to_cell (stroke->start), to = mw_vector_to_cell (stroke->position);
  g_autoptr (GArray) list = find_things (stroke);
  const Thing *things = (Thing *) list->data;

  for (guint i = 0; i < list->len; i++)
    if (!(stroke->flags & MW_PRESS_PICK) || mw_thing_lookup (things[i].tile)->unique)
      mw_map_set (stroke->map, things[i].cell, mw_tile_get_ground (things[i].tile));

  for (guint i = 0; i < list->len && stroke->outcome.remark == NULL; i++)
    {
      state->obstacle =
          MW_POINT (things[i].cell.x + to.x - from.x, things[i].cell.y + to.y - from.y);
      stroke->outcome.remark = find_objection (stroke->map, state->obstacle, things[i].tile);
    }

  state->is_refused = stroke->outcome.remark != NULL;

  for (guint i = 0; i < list->len; i++)
    {
      MwPoint cell = state->is_refused ? things[i].cell
                                       : MW_POINT (things[i].cell.x + to.x - from.x,
                                                   things[i].cell.y + to.y - from.y);

      mw_map_set (stroke->map, cell,
                  mw_thing_put_on (things[i].tile, mw_map_get (stroke->map, cell)));
    }

  if (list->len == 0)
    stroke->outcome.remark = _ ("There is no thing here to move; the Select tool moves terrain");
  else if (takes_selection (stroke) && !state->is_refused)
    {
      MwRect bounds = stroke->selection.bounds;

      mw_outcome_select (&stroke->outcome, mw_region_move_to (&stroke->selection,
                                                              MW_POINT (bounds.x + to.x - from.x,
                                                                        bounds.y + to.y - from.y)));
    }
}

static void
begin (MwStroke *stroke)
{
  if (stroke->map->kind == MW_KIND_MAZE)
    ((State *) stroke->state)->mark = find_mark (stroke);
}

static void
update (MwStroke *stroke)
{
  State *state = stroke->state;

  mw_stroke_rewind (stroke);
  mw_outcome_clear (&stroke->outcome);
  state->is_refused = FALSE;

  if (state->mark != NULL && stroke->position.x == stroke->start.x
      && stroke->position.y == stroke->start.y)
    return;

  if (state->mark != NULL)
    state->mark->apply (state->mark, stroke,
                        stroke->kind_tools->aim (stroke->map, state->mark, stroke->position));
  else if (stroke->map->kind == MW_KIND_LEVEL
           && !mw_point_equal (mw_vector_to_cell (stroke->start),
                               mw_vector_to_cell (stroke->position)))
    mw_stroke_redraw (stroke, draw_things, stroke->selection.bounds,
                      takes_selection (stroke) ? mw_rect_area (stroke->selection.bounds) : 1);
}

static void
show (const MwStroke *stroke, const MwOverlay *overlay)
{
  const State *state = stroke->state;

  if (state->is_refused)
    mw_overlay_cross_out (overlay, state->obstacle);
  else
    mw_tool_outline_cell (stroke, overlay);
}

const MwTool mw_tool_move = {
  .id = "move",
  .name = N_ ("Move"),
  .hint = N_ ("Drag a thing, or all things in the selection; Ctrl copies"),
  .icon = "mw-move-symbolic",
  .key = "v",
  .kinds = MW_ANY_MAP,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .moves_blocks = TRUE,
  .has_menu = TRUE,
  .state_size = sizeof (State),
  .begin = begin,
  .update = update,
  .show = show,
  .preview = mw_tool_outline_cell,
  .get_pointer = get_pointer,
};
