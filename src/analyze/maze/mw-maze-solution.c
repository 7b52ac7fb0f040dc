#include "mw-maze-solution.h"

#include "mw-maze-route.h"

#define DIFFICULTY_PER_STAR 7.5
/* A maze is a sketch if at least one of this many cells is untouched. */
#define SKETCH_CELLS 20

static void
scale_heat (MwMazeSolution *solution, const guint32 *distances, gsize area)
{
  guint64 farthest = 1;

  for (gsize i = 0; i < area; i++)
    if (distances[i] != MW_UNREACHED)
      farthest = MAX (farthest, distances[i]);

  for (gsize i = 0; i < area; i++)
    solution->heat[i] =
        distances[i] == MW_UNREACHED ? MW_CUT_OFF : 1 + (guint64) distances[i] * 254 / farthest;
}

static void
mark_solution (MwMazeSolution *solution, const MwMap *maze, const char *route)
{
  MwPoint cell = mw_maze_get_mark (maze, MW_START).cell;

  for (const char *move = route; *move != '\0'; move++)
    {
      MwSide side = mw_side_from_letter (*move);

      solution->decisions += mw_maze_count_exits (maze, cell) > (move == route ? 1 : 2);
      solution->path[mw_map_index (maze, cell)] |= MW_ON_SOLUTION | MW_SIDE_BIT (side);
      cell = mw_point_step (cell, side);
      solution->path[mw_map_index (maze, cell)] |=
          MW_ON_SOLUTION | MW_SIDE_BIT (mw_side_opposite (side));
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      solution->path[mw_map_index (maze, mark.cell)] |=
          MW_ON_SOLUTION | (mark.type == MW_MARK_DOOR ? MW_SIDE_BIT (mark.side) : 0);
    }
}

/* A cell is untouched if it is sealed, or if no wall meets its bottom right corner. */
static gboolean
is_untouched (const MwMap *maze, MwPoint cell)
{
  MwPoint opposite = { cell.x + 1, cell.y + 1 };

  return mw_maze_is_open (maze, cell)
         && (mw_maze_count_exits (maze, cell) == 0
             || (mw_maze_can_step (maze, cell, MW_SIDE_RIGHT)
                 && mw_maze_can_step (maze, cell, MW_SIDE_BOTTOM)
                 && mw_maze_can_step (maze, opposite, MW_SIDE_LEFT)
                 && mw_maze_can_step (maze, opposite, MW_SIDE_TOP)));
}

static MwMazeStage
find_stage (const MwMap *maze, const MwMazeStats *stats)
{
  gboolean has_no_walls = stats->loops == (maze->width - 1) * (maze->height - 1);
  int untouched = 0;

  if (stats->perfect)
    return MW_MAZE_DRAWN;
  if (mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE
      && (gsize) stats->open_cells == mw_map_area (maze)
      && (stats->passages == 0 || (has_no_walls && stats->loops > 0)))
    return MW_MAZE_BLANK;

  /* Each untouched cell is a region or a loop, so a maze with few of those needs no search. */
  if ((stats->regions + stats->loops) * (gint64) SKETCH_CELLS >= stats->open_cells)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
      untouched += is_untouched (maze, cell);

  return untouched > 0 && untouched * (gint64) SKETCH_CELLS >= stats->open_cells ? MW_MAZE_SKETCH
                                                                                 : MW_MAZE_DRAWN;
}

int
mw_difficulty_to_stars (double difficulty)
{
  return MIN (1 + (int) (difficulty / DIFFICULTY_PER_STAR), MW_MAX_STARS);
}

const char *
mw_difficulty_get_star_text (double difficulty)
{
  static const char *const texts[MW_MAX_STARS] = { "★☆☆☆☆", "★★☆☆☆", "★★★☆☆", "★★★★☆", "★★★★★" };

  return texts[mw_difficulty_to_stars (difficulty) - 1];
}

MwMazeSolution *
mw_maze_solution_new (const MwMap *maze, MwProgress *progress, GError **error)
{
  MwMazeStats stats;
  g_autofree guint32 *distances = mw_maze_survey (maze, &stats, progress, error);

  if (distances == NULL)
    return NULL;

  g_autofree char *route =
      mw_maze_count_marks (maze) == MW_N_ROLES
          ? mw_maze_trace_route (maze, distances, mw_maze_get_mark (maze, MW_END).cell)
          : NULL;
  MwMazeSolution *solution = g_new (MwMazeSolution, 1);

  *solution = (MwMazeSolution){ maze->width,
                                maze->height,
                                g_malloc (mw_map_area (maze)),
                                g_malloc0 (mw_map_area (maze)),
                                .stats = stats,
                                .stage = find_stage (maze, &stats) };
  scale_heat (solution, distances, mw_map_area (maze));
  if (route != NULL)
    {
      mark_solution (solution, maze, route);
      solution->difficulty = mw_maze_rate_difficulty (maze, distances, route);
    }

  return solution;
}

void
mw_maze_solution_free (MwMazeSolution *solution)
{
  g_free (solution->heat);
  g_free (solution->path);
  g_free (solution);
}
