#pragma once

#include "mw-effort.h"
#include "mw-maze-search.h"

#define MW_CUT_OFF 0
#define MW_ON_SOLUTION 0x80

/* This says how far the drawing of a maze has come. */
typedef enum
{
  MW_MAZE_BLANK,  /* It has no start, and either every inner wall or none. */
  MW_MAZE_SKETCH, /* A part of it is still open space, or cells with every wall. */
  MW_MAZE_DRAWN
} MwMazeStage;

/* Holds the statistics of a maze on any grid, and a byte per cell for each of its overlays. */
typedef struct
{
  const MwGridInfo *grid;
  int width, height;
  guint8 *heat;      /* MW_CUT_OFF, else the distance from the origin, scaled from 1 to 255 */
  guint8 *path;      /* MW_ON_SOLUTION and a bit for each side that it passes; else 0 */
  int decisions;     /* cells of the solution with more than one way on */
  double effort;     /* 0 without a solution */
  double difficulty; /* 0 without a solution, and on any grid but the square one */
  MwMazeStats stats;
  MwMazeStage stage;
} MwMazeSolution;

/* Returns NULL only when cancelled. */
MwMazeSolution *mw_maze_solution_new (const MwMap *maze, MwProgress *progress, GError **error);
void mw_maze_solution_free (MwMazeSolution *solution);

/* Estimates the difficulty of a square maze after McClendon (Bridges 2001), to two decimals.
 * @distances are from the start, and @route is the solution that they give. @children has a zeroed
 * byte for each cell, and receives the tree of shortest ways that mw_graph_rate_effort() takes. */
double mw_maze_rate_difficulty (const MwMap *maze, const guint32 *distances, const char *route,
                                guint8 *children);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMazeSolution, mw_maze_solution_free)
