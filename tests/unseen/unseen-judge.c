/* Compares a map with the truth. A map may stand for the blocks of a plan in several ways, and it
 * is right if its walls, its start and its end agree in one of them. */

#include "unseen-judge.h"
#include "mw-maze.h"

/* A view says which block of the plan a cell of the map stands for. */
typedef struct
{
  const Sample *sample;
  const MwMap *map;
  gboolean is_lattice;
  int even_width, odd_width; /* of tiles: the cells that a block takes in a row */
} View;

static const MwSide sides[] = { MW_SIDE_TOP, MW_SIDE_RIGHT, MW_SIDE_BOTTOM, MW_SIDE_LEFT };

static Spot
get_block (const View *view, MwPoint cell)
{
  int period = view->even_width + view->odd_width, inset = view->sample->plan.has_border;

  if (view->is_lattice)
    return (Spot){ 2 * cell.x + inset, 2 * cell.y + inset };
  return (Spot){ cell.x / period * 2 + (cell.x % period >= view->even_width), cell.y };
}

static gboolean
has_right_size (const View *view)
{
  const Plan *plan = &view->sample->plan;
  int extra = plan->has_border ? 1 : -1;

  if (view->is_lattice)
    return plan->width == 2 * view->map->width + extra
           && plan->height == 2 * view->map->height + extra;
  return view->map->height == plan->height
         && view->map->width
                == (plan->width + 1) / 2 * view->even_width + plan->width / 2 * view->odd_width;
}

static gboolean
has_right_cell (const View *view, MwPoint cell)
{
  const Plan *plan = &view->sample->plan;
  Spot block = get_block (view, cell);
  gboolean is_open = mw_maze_is_open (view->map, cell);

  /* A drawing of lines does not show a post at which no walls meet. */
  if (plan->is_lattice && block.x % 2 == 0 && block.y % 2 == 0 && walls_around (plan, block) == 0)
    return TRUE;
  if (is_open == is_wall (plan, block))
    return FALSE;

  for (int side = 0; is_open && side < 4; side++)
    {
      Spot beside = step (block, side);

      if (view->is_lattice
              ? is_on_plan (plan, beside)
                    && mw_maze_shows_wall (view->map, cell, sides[side]) != is_wall (plan, beside)
              : mw_maze_is_inner (view->map, cell, sides[side])
                    && mw_maze_has_wall (view->map, cell, sides[side]))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_mark_at (const View *view, MwRole role, Spot spot)
{
  const Plan *plan = &view->sample->plan;
  MwMark mark = mw_maze_get_mark (view->map, role);

  /* A door of a lattice belongs to the cell behind it. */
  if (view->is_lattice && plan->has_border)
    spot = (Spot){ CLAMP (spot.x, 1, plan->width - 2), CLAMP (spot.y, 1, plan->height - 2) };

  return mark.type != MW_MARK_NONE && is_same_spot (get_block (view, mark.cell), spot);
}

static gboolean
are_marks_at (const View *view, Spot start, Spot end)
{
  return is_mark_at (view, MW_START, start) && is_mark_at (view, MW_END, end);
}

static gboolean
is_missing_or_at_an_end (const View *view, MwRole role)
{
  return mw_maze_get_mark (view->map, role).type == MW_MARK_NONE
         || is_mark_at (view, role, view->sample->plan.start)
         || is_mark_at (view, role, view->sample->plan.end);
}

static const char *
judge_marks (const View *view, const char *warnings)
{
  const Sample *sample = view->sample;
  const Plan *plan = &sample->plan;
  Spot start = plan->start, end = plan->end;

  if (plan->ends == ENDS_NONE)
    return mw_maze_count_marks (view->map) == 0 ? NULL : "a mark is invented";
  if (are_marks_at (view, start, end))
    return NULL;
  if (sample->has_bare_pairs && !is_wall (plan, (Spot){ start.y, start.x })
      && !is_wall (plan, (Spot){ end.y, end.x })
      && are_marks_at (view, (Spot){ start.y, start.x }, (Spot){ end.y, end.x }))
    return NULL;

  /* A warning excuses a guess that a person would have had to make too. */
  if (has_marks (plan) && sample->has_unclear_marks && *warnings != '\0'
      && is_missing_or_at_an_end (view, MW_START) && is_missing_or_at_an_end (view, MW_END))
    return NULL;
  if (are_marks_at (view, end, start))
    return plan->ends == ENDS_GAPS && strstr (warnings, "start") != NULL ? NULL
                                                                         : "the ends are swapped";

  return mw_maze_count_marks (view->map) < 2 ? "an end is dropped" : "an end is misplaced";
}

const char *
find_misreading (const Sample *sample, const MwMap *map, const char *warnings)
{
  const View views[] = {
    { sample, map, TRUE, 1, 1 },
    { sample, map, FALSE, 1, 1 },
    { sample, map, FALSE, sample->even_width, sample->odd_width },
  };

  if (sample->plan.walls == NULL)
    return "the file shows no such map";
  if (map->kind != MW_KIND_MAZE)
    return "it is taken as a level";

  for (const View *view = views; view < views + G_N_ELEMENTS (views); view++)
    if (has_right_size (view))
      {
        for (guint i = 0; i < mw_map_area (map); i++)
          if (!has_right_cell (view, mw_map_point (map, i)))
            return "the walls differ";

        return judge_marks (view, warnings);
      }

  return sample->is_cut_off ? "it is cut off" : "the size differs";
}
