/* Many readings explain a picture's pixels without being its maze: those on too fine a grid, those
 * that take the passages for the walls, and those of pictures that show something else. */

#include "mw-components.h"
#include "mw-pixel-grid.h"

#define MAX_TILE_COLORS 6
/* As a share of the pitch, lines up to the first width are surely walls, and lines past the second
 * are more likely the passages. */
#define THIN_LINE 0.4
#define THICK_LINE 0.6
#define MAX_DARK_GRAY 140
/* Almost any picture fits smaller tiles, so they need more proof. */
#define LARGE_TILE 6

typedef struct
{
  gsize open, regions, sealed;
  gsize rooms;     /* posts that no wall touches */
  gsize corridors; /* cells with a wall on two opposite sides */
  gsize gaps;      /* holes in the outer wall, or open tiles in the border, without a mark */
  gsize ring_cuts; /* what blocks a corridor that runs all round, just inside the outer wall */
  MwRect bounds;   /* of the open cells */
  gboolean is_solvable;
} Survey;

static Survey
survey_maze (const MwMap *maze, gboolean is_tiled)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  MwRect ring = mw_rect_grow (mw_map_bounds (maze), -is_tiled), core = mw_rect_grow (ring, -1);
  Survey survey = { .gaps = is_tiled ? 0 : mw_maze_count_holes (maze) };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      gboolean is_open = mw_maze_is_open (maze, cell);
      int walls = mw_map_get (maze, cell) & MW_ALL_WALLS;

      if (is_open && !mw_rect_contains (survey.bounds, cell))
        survey.bounds = mw_rect_union (survey.bounds, MW_RECT (cell.x, cell.y, 1, 1));
      survey.open += is_open;
      survey.regions += is_open && regions[mw_map_index (maze, cell)] < 0;
      survey.sealed += is_open && walls == MW_ALL_WALLS;
      survey.rooms += (walls & (MW_SIDE_BIT (MW_SIDE_TOP) | MW_SIDE_BIT (MW_SIDE_LEFT))) == 0
                      && mw_lattice_is_lone_post (maze, MW_POINT (2 * cell.x, 2 * cell.y));
      survey.corridors += is_open && (walls & walls >> 2 & 3) != 0;
      survey.gaps += is_open && !mw_rect_contains (ring, cell) && !mw_maze_is_marked (maze, cell);
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM && !mw_rect_contains (core, cell);
           side++)
        survey.ring_cuts += mw_rect_contains (ring, cell) && mw_maze_has_wall (maze, cell, side)
                            && mw_rect_contains (ring, mw_point_step (cell, side))
                            && !mw_rect_contains (core, mw_point_step (cell, side));
    }

  survey.is_solvable =
      mw_maze_count_marks (maze) == MW_N_ROLES
      && mw_components_find (regions, mw_map_index (maze, mw_maze_get_mark (maze, MW_START).cell))
             == mw_components_find (regions,
                                    mw_map_index (maze, mw_maze_get_mark (maze, MW_END).cell));
  return survey;
}

static gboolean
is_dark (const MwPixelGrid *grid)
{
  return mw_pixel_get_gray (grid->ink->color) < MAX_DARK_GRAY;
}

/* The passages of a maze are a lattice as well, but one with an outer wall full of holes. With a
 * margin, they are a closed maze with a corridor all round, and so is a maze in a frame. */
static MwVerdict
judge_lattice (const MwPixelGrid *grid, const MwMap *maze, const Survey *survey)
{
  gsize perimeter = mw_maze_count_outer_walls (maze), marks = mw_maze_count_marks (maze);
  double line = grid->x.line > 0 ? grid->x.line / grid->x.pitch : 0.5,
         extra_border = grid->x.border - grid->x.line;
  gboolean is_connected = survey->regions == 1, has_even_border = fabs (extra_border) < 1.5;
  gboolean has_ring = survey->gaps == 0 && survey->ring_cuts <= MW_N_ROLES
                      && MIN (maze->width, maze->height) > (survey->ring_cuts == 0 ? 2 : 4);

  if (survey->open < 2 || 3 * survey->open < mw_map_area (maze) || 2 * survey->sealed > survey->open
      || !mw_rect_equal (survey->bounds, mw_map_bounds (maze))
      || survey->gaps
             > MAX (CLAMP (perimeter / 6, MW_N_ROLES, MW_MAX_STRAY_PLACES), perimeter / 10))
    return MW_VERDICT_NO_MAZE;
  if (!is_connected
      && (4 * survey->rooms > survey->open || line > THICK_LINE
          || (line > THIN_LINE
              && (has_ring || !has_even_border || (survey->gaps > 0 && marks == 0)))))
    return MW_VERDICT_NO_MAZE;
  if (survey->open < 9)
    return MW_VERDICT_UNLIKELY;
  if (line > THIN_LINE && has_ring)
    return has_even_border && line <= THICK_LINE
                   && (is_dark (grid) || survey->is_solvable || grid->area.x > 0)
               ? MW_VERDICT_POSSIBLE
               : MW_VERDICT_NO_MAZE;
  if (line > THICK_LINE || (line > THIN_LINE && !has_even_border))
    return MW_VERDICT_POSSIBLE;

  /* What merges with the outer wall may have closed the doors. */
  gboolean has_usual_ends = survey->gaps + marks == MW_N_ROLES
                            || (survey->gaps == 0 && (marks > 0 || extra_border < 1.5));

  return is_connected && has_usual_ends && !(has_ring && survey->ring_cuts == 0)
             ? MW_VERDICT_CERTAIN
             : MW_VERDICT_UNLIKELY;
}

/* Tiles without a border need a way from the start to the end, and an even margin. A margin of one
 * tile could be their border. */
static gboolean
is_borderless (const MwPixelGrid *grid, const Survey *survey)
{
  return survey->is_solvable && is_dark (grid)
         && fabs (grid->x.first - grid->x.pitch) > grid->x.pitch / 10
         && ABS (2 * grid->area.x + grid->area.width - grid->ink->size.x) < 3
         && ABS (2 * grid->area.y + grid->area.height - grid->ink->size.y) < 3;
}

/* Any picture can be read as tiles of one pixel. Only a maze has a way from its start to its end,
 * or else a closed border and narrow, connected passages. */
static MwVerdict
judge_tiles (const MwPixelGrid *grid, const MwMap *maze, const Survey *survey)
{
  double floor = (double) survey->open / (double) mw_map_area (maze);
  gboolean is_narrow = 25 * survey->corridors > survey->open,
           is_large = fmin (grid->x.pitch, grid->y.pitch) >= LARGE_TILE;
  gboolean has_ring = survey->gaps == 0 && survey->ring_cuts <= 2 * (gsize) MW_N_ROLES,
           has_margin = MIN (survey->bounds.x, survey->bounds.y) > 1;

  if (survey->open <= 4 || floor < 0.25 || floor > 0.9 || 2 * survey->sealed > survey->open
      || (!is_narrow && !is_large && (!survey->is_solvable || mw_map_area (maze) > 2500))
      || ((has_ring || has_margin) && !is_dark (grid)))
    return MW_VERDICT_NO_MAZE;
  if (survey->gaps + mw_maze_count_marks (maze) > MW_N_ROLES)
    return is_borderless (grid, survey) ? MW_VERDICT_POSSIBLE : MW_VERDICT_NO_MAZE;
  if (mw_map_area (maze) < 36)
    return MW_VERDICT_UNLIKELY;
  if (survey->is_solvable)
    return has_ring || has_margin ? MW_VERDICT_POSSIBLE : MW_VERDICT_CERTAIN;
  if (has_margin || survey->regions > (has_ring ? 1 : 1 + survey->open / (is_large ? 15 : 200))
      || (!is_narrow && (survey->gaps != MW_N_ROLES || survey->open <= 20)))
    return MW_VERDICT_NO_MAZE;
  if (survey->regions == 1 && floor >= 0.4)
    return MW_VERDICT_CERTAIN;

  return is_dark (grid) ? MW_VERDICT_POSSIBLE : MW_VERDICT_NO_MAZE;
}

MwVerdict
mw_pixel_grid_judge (const MwPixelGrid *grid, const MwPixelReading *reading)
{
  const MwMap *maze = reading->maze;

  if (maze == NULL || (grid->x.line == 0 && reading->n_colors > MAX_TILE_COLORS))
    return MW_VERDICT_NO_MAZE;

  Survey survey = survey_maze (maze, reading->is_tiled);
  MwVerdict verdict = (reading->is_tiled ? judge_tiles : judge_lattice) (grid, maze, &survey);
  gsize ends = mw_maze_count_marks (maze) + survey.gaps;

  if (ends < MW_N_ROLES && (reading->has_unread || (reading->is_open_ended && ends > 0)))
    return verdict == MW_VERDICT_CERTAIN && !reading->is_tiled ? MW_VERDICT_LOST_MARK
                                                               : MW_VERDICT_NO_MAZE;

  return verdict;
}
