/* Traces the lines along which a cutter makes a maze's walls, so that nothing is cut twice. */

#pragma once

#include "mw-grid.h"
#include "mw-progress.h"

typedef struct
{
  gboolean is_outline; /* The lines go round the walls, and not along their middle. */
  double cell, wall;   /* the distance between the middles of two walls, and their thickness */
} MwCut;

/* This is called with the corners of each line. A closed one does not repeat its first corner. */
typedef void (*MwCutLineFunc) (const MwVector *corners, guint count, gboolean is_closed,
                               gpointer data);

MwVector mw_cut_get_size (const MwCut *cut, const MwMap *maze);
gboolean mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func, gpointer data,
                       MwProgress *progress, GError **error);
