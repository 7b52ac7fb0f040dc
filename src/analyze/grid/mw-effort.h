/* Effort estimates how many cells a solver visits who prefers to head for the end. Unlike the
 * difficulty score, it compares mazes of different sizes and grids, so the stars come from it. */

#pragma once

#include "mw-graph.h"

#define MW_MAX_STARS 5

/* @children is a tree of shortest ways from the start, with a bit for each side that leads on, and
 * @way has the bits of the solution. */
double mw_graph_rate_effort (const MwGraph *graph, const guint8 *children, const guint8 *way);
/* Returns the chance that a solver at @cell tries @side before the solution's step @onward. */
double mw_graph_rate_temptation (const MwGraph *graph, guint cell, guint side, guint onward);

/* Returns from 1 to MW_MAX_STARS. */
int mw_effort_to_stars (double effort);
/* Returns these stars as text, with the missing ones hollow. */
const char *mw_effort_get_star_text (double effort);
