#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* All that a breadth-first search of a maze tells. Each function fails only when cancelled. */

#define MW_NO_SOLUTION (-1)
#define MW_UNREACHED G_MAXUINT32

typedef struct
{
  int open_cells;
  int passages;        /* open walls between two cells */
  int regions;         /* groups of cells that are connected */
  int loops;           /* passages that could be closed without cutting anything off */
  int dead_ends;       /* cells with exactly one passage; doors and holes do not count */
  int solution_length; /* moves from the start cell to the end cell, or MW_NO_SOLUTION */
  gboolean perfect;
} MwMazeStats;

/* The moves from @origin to each cell, by index, or MW_UNREACHED. */
guint32 *mw_maze_get_distances (const MwMap *maze, MwPoint origin, MwProgress *progress,
                                GError **error);
/* Both in one search. The origin, whose distance is 0, is the start, else the end, else the first
 * cell of the largest region. */
guint32 *mw_maze_survey (const MwMap *maze, MwMazeStats *stats, MwProgress *progress,
                         GError **error);
