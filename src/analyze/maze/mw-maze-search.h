#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* These functions search a maze breadth-first. They fail only when cancelled. */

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

/* Returns for each cell the number of moves from @origin, or MW_UNREACHED. */
guint32 *mw_maze_get_distances (const MwMap *maze, MwPoint origin, MwProgress *progress,
                                GError **error);
/* Fills @stats, and returns the distances from the start. Without a start they are from the end, or
 * else from the first cell of the largest region. */
guint32 *mw_maze_survey (const MwMap *maze, MwMazeStats *stats, MwProgress *progress,
                         GError **error);
