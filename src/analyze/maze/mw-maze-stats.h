#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

#define MW_NO_SOLUTION (-1)

typedef struct
{
  int passages;        /* open walls between two cells */
  int regions;         /* groups of cells that are connected */
  int loops;           /* passages that could be closed without cutting anything off */
  int dead_ends;       /* cells with exactly one passage; doors and holes do not count */
  int solution_length; /* moves from the start cell to the end cell, or MW_NO_SOLUTION */
  gboolean perfect;
} MwMazeStats;

/* Fails only when cancelled. */
gboolean mw_maze_measure (const MwMap *maze, MwMazeStats *stats, MwProgress *progress,
                          GError **error);
