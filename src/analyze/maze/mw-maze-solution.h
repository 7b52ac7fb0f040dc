#pragma once

#include "mw-maze-search.h"

#define MW_CUT_OFF 0
#define MW_ON_SOLUTION 0x10
#define MW_MAX_STARS 5

/* This says how far the drawing of a maze has come. */
typedef enum
{
  MW_MAZE_BLANK,  /* It has no start, and either every inner wall or none. */
  MW_MAZE_SKETCH, /* A part of it is still open space, or cells with every wall. */
  MW_MAZE_DRAWN
} MwMazeStage;

/* Holds a maze's statistics, and a byte per cell for each of its overlays. */
typedef struct
{
  int width, height;
  guint8 *heat;      /* MW_CUT_OFF, else the distance from the origin, scaled from 1 to 255 */
  guint8 *path;      /* MW_ON_SOLUTION and a bit for each side that it passes; else 0 */
  int decisions;     /* cells of the solution with more than one way on */
  double difficulty; /* 0 without a solution */
  MwMazeStats stats;
  MwMazeStage stage;
} MwMazeSolution;

/* Returns NULL only when cancelled. */
MwMazeSolution *mw_maze_solution_new (const MwMap *maze, MwProgress *progress, GError **error);
void mw_maze_solution_free (MwMazeSolution *solution);

/* Estimates the difficulty after McClendon (Bridges 2001), to two decimals. @distances are from the
 * start, and @route is the solution that they give. */
double mw_maze_rate_difficulty (const MwMap *maze, const guint32 *distances, const char *route);
/* Returns from 1 to MW_MAX_STARS. */
int mw_difficulty_to_stars (double difficulty);
/* Returns these stars as text, with the missing ones hollow. */
const char *mw_difficulty_get_star_text (double difficulty);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMazeSolution, mw_maze_solution_free)
