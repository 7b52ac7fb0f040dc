/* This file grows new walls in a part of a maze, around its solution, or around a picture. */

#include "mw-effort.h"
#include "mw-error.h"
#include "mw-graph-search.h"
#include "mw-grid-generator.h"
#include "mw-grid-maze.h"
#include "mw-maze-generator.h"

/* Returns for each cell a bit for each side that must stay as it is. Crossings stay. */
static guint8 *
find_locked (const MwGraph *graph, const MwRegion *region, MwRegrow how)
{
  guint8 *locked = mw_malloc_cells_filled (graph->count, 0xff);

  MW_FOR_EACH_IN_REGION (cell, region)
    {
      guint index = mw_map_index (graph->maze, cell);
      guint sides = how == MW_REGROW_WALLS ? mw_graph_get_exits (graph, index)
                                           : mw_graph_get_inner_sides (graph, index);

      MW_FOR_EACH_SIDE (side, sides)
        if (mw_region_contains (region,
                                mw_map_point (graph->maze, mw_graph_step (graph, index, side)))
            && !mw_graph_is_crossing (graph, index, side))
          locked[index] &= ~(1 << side);
    }

  return locked;
}

/* Both cells beside a wall have it locked or unlocked alike, so each can build its own half. */
static void
build_unlocked_walls (const MwGraph *graph, const guint8 *locked)
{
  for (guint cell = 0; cell < graph->count; cell++)
    graph->cells[cell] |= ~locked[cell];
}

/* Returns a copy of @locked in which the solution's walls are locked too, unless a branch behind
 * them would tempt a solver from @least to @most. Nobody is tempted by a branch at the end. */
static guint8 *
lock_entrances (const MwSearch *search, const guint8 *way, const guint8 *locked, double least,
                double most)
{
  const MwGraph *graph = search->graph;
  guint8 *result = g_memdup2 (locked, graph->count);

  for (guint cell = 0; cell < graph->count; cell++)
    MW_FOR_EACH_SIDE (side,
                      way[cell] != 0 ? mw_graph_get_inner_sides (graph, cell) & ~way[cell] : 0)
      {
        int onward = g_bit_nth_lsf (way[cell] & search->children[cell], -1);
        double temptation = onward >= 0 ? mw_graph_rate_temptation (graph, cell, side, onward) : 0;

        if (temptation >= least && temptation <= most)
          continue;

        result[cell] |= 1 << side;
        result[mw_graph_step (graph, cell, side)] |=
            1 << mw_graph_get_links (graph, cell)->backs[side];
      }

  return result;
}

/* The maze is grown in up to three rounds. The first allows only the entrances that suit the
 * difficulty best, and each later one connects what is still cut off. */
static gboolean
grow_around_solution (const MwGenerator *generator, MwGeneration *generation, const MwGraph *graph,
                      guint8 *locked, GError **error)
{
  static const struct
  {
    const char *difficulty;
    double least, most;
  } rounds[] = {
    { "easy", 0, 0 },       { "easy", 0, 0.3 }, { "easy", 0, 0.5 },
    { "medium", 0.5, 0.5 }, { "hard", 0.7, 1 }, { "hard", 0.5, 1 },
  };
  g_auto (MwSearch) search = mw_search_new (graph);
  g_autofree guint8 *way = mw_search_solve (&search);
  guint start = mw_graph_find_mark (graph, MW_START);

  if (way == NULL)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("There is no solution to keep: no way leads from a start to an end"));

  for (guint cell = 0; cell < graph->count; cell++)
    locked[cell] |= way[cell];
  build_unlocked_walls (graph, locked);

  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      if (!mw_options_is (generation->options, "difficulty", rounds[i].difficulty))
        continue;

      g_autofree guint8 *stricter =
          lock_entrances (&search, way, locked, rounds[i].least, rounds[i].most);

      if (!mw_grow (generator, generation, graph, stricter, start, error))
        return FALSE;
    }

  return mw_grow (generator, generation, graph, locked, start, error);
}

/* Solid cells in the picture were only the way to paint it, so they are opened. */
static gboolean
regrow_as_picture (const MwGenerator *generator, MwGeneration *generation, MwMap *maze,
                   const MwRegion *region, GError **error)
{
  g_autofree guint8 *picture = g_malloc0 (mw_map_area (maze));

  MW_FOR_EACH_IN_REGION (cell, region)
    {
      if (mw_grid_get_cell_type (maze, cell) == MW_CELL_SOLID)
        mw_grid_set_cell_type (maze, cell, MW_CELL_OPEN);
      picture[mw_map_index (maze, cell)] = mw_grid_is_open (maze, cell);
    }

  mw_grid_set_all_walls (maze, TRUE);
  return mw_hide_picture (generator, generation, maze, picture, TRUE, error)
         && mw_braid (generation, maze, mw_map_bounds (maze), NULL, error);
}

/* A crossing beside the solution would force a branch on it, whatever the difficulty. */
static void
close_crossing_branches (MwMap *weave, const MwRegion *region)
{
  g_auto (MwGraph) graph = mw_graph_new (weave);
  g_auto (MwSearch) search = mw_search_new (&graph);
  g_autofree guint8 *way = mw_search_solve (&search);

  MW_FOR_EACH_IN_REGION (cell, region)
    for (MwSide side = 0; side < MW_N_SIDES && way != NULL; side++)
      {
        MwPoint next = mw_point_step (cell, side);
        guint8 sides = way[mw_map_index (weave, cell)];

        if (sides != 0 && !(sides & MW_SIDE_BIT (side))
            && mw_grid_get_crossing (weave, cell) == MW_NO_CROSSING
            && mw_grid_get_crossing (weave, next) != MW_NO_CROSSING
            && mw_region_contains (region, next)
            && mw_region_contains (region, mw_point_step (next, side)))
          mw_grid_close_passage (weave, cell, side);
      }
}

static gboolean
regrow (const MwGenerator *generator, MwGeneration *generation, MwMap *maze, const MwRegion *region,
        MwRegrow how, GError **error)
{
  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_autofree guint8 *locked = find_locked (&graph, region, how);

  if (how == MW_REGROW_AREA || how == MW_REGROW_WALLS)
    build_unlocked_walls (&graph, locked);

  return (how == MW_REGROW_SOLUTION
              ? grow_around_solution (generator, generation, &graph, locked, error)
              : mw_grow (generator, generation, &graph, locked, MW_NO_INDEX, error))
         && mw_braid (generation, maze, region->bounds, locked, error);
}

MwMap *
mw_regrow_grid_maze (const MwMap *maze, const MwRegion *region, MwRegrow how,
                     const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  if (!mw_check_can_grow (generator, mw_map_get_grid (maze), error)
      || (how == MW_REGROW_PICTURE && !mw_grid_check_designable (maze, error)))
    return NULL;

  g_autoptr (MwMap) result = mw_map_copy (maze);

  if (how == MW_REGROW_SOLUTION && mw_map_get_grid (maze)->has_crossings)
    close_crossing_branches (result, region);

  return (how == MW_REGROW_PICTURE
              ? regrow_as_picture (generator, generation, result, region, error)
              : regrow (generator, generation, result, region, how, error))
             ? g_steal_pointer (&result)
             : NULL;
}
