#pragma once

#include "mw-grid-maze.h"
#include "test-support.h"

/* The grids after the square one. */
#define FOR_EACH_OTHER_GRID(grid) \
  for (const MwGridInfo *const *(grid) = mw_grids + 1; *(grid) != NULL; (grid)++)

/* @options are added to those of the size. A round maze has @height rings. */
MwMap *generate_on (const MwGridInfo *grid, const char *algorithm, int width, int height,
                    const char *options, guint64 seed);
/* Returns a small maze with arbitrary walls, cell types, crossings and marks. */
MwMap *random_grid_maze (GRand *random, const MwGridInfo *grid);

/* This is what a script learns from the format "graph", so it shares no code with the analysis. */
typedef struct
{
  guint count, passages;
  MwVector *centres;
  GArray **neighbours; /* of guint */
  int start, end;      /* -1 if there is none */
  int *parents;        /* towards the start, or else cell 0; -1 there, and -2 if cut off */
  guint *order;        /* the cells that were reached, the nearest first */
  guint reached;
} Network;

Network *network_of (const MwMap *maze);
void network_free (Network *network);
gboolean is_perfect (const MwMap *maze);
/* Returns a byte for each cell of the map, which is set on the shortest solution. */
guint8 *solution_cells_of (const MwMap *maze);
double effort_of (const MwMap *maze);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Network, network_free)
