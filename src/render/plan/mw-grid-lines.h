/* These functions give the lines of a maze on any grid, in cells. */

#pragma once

#include "mw-crossings.h"

/* This is called with the corners of each line. */
typedef void (*MwLineFunc) (const MwVector *points, int count, gpointer data);

/* Gives the walls on the sides of @cell, so that all cells together give each wall once. A crossing
 * gives those beside its upper passage. */
void mw_grid_trace_walls (const MwMap *maze, MwPoint cell, MwLineFunc func, gpointer data);
/* Gives what is drawn for @cell: its walls or, in a weave, the outline of its tubes. */
void mw_grid_trace_drawing (const MwMap *maze, MwPoint cell, MwLineFunc func, gpointer data);
/* Gives a curve through @cell between the sides in @sides. A single side leads to the centre. */
void mw_grid_trace_way (const MwMap *maze, MwPoint cell, guint sides, MwLineFunc func,
                        gpointer data);
