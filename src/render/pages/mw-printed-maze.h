/* Fits a maze into a box on paper, and paints it there. Lengths are in points. */

#pragma once

#include "mw-pages.h"

/* Printers of books take no thinner line than 0.75 points. */
#define MW_MIN_LINE 0.75

extern const MwOptionSpec mw_option_printed_wall;

typedef struct
{
  MwBox box; /* of the maze with its marks */
  MwVector origin;
  double cell, passage, wall, mark;
} MwPrintedMaze;

/* @wall is the width of the walls, or 0 for the look's. The cell is 0 if there is no room. */
MwPrintedMaze mw_place_maze (const MwMap *maze, const MwLook *look, double wall, MwBox room,
                             double max_cell);
gboolean mw_paint_placed_maze (cairo_t *cr, const MwMap *maze, const MwLook *look,
                               const MwPrintedMaze *placement, gboolean shows_solution,
                               MwProgress *progress, GError **error);
