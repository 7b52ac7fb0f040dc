/* Traces the lines along which a cutter makes a maze's walls, so that nothing is cut twice. */

#pragma once

#include "mw-outlines.h"

typedef struct
{
  gboolean is_outline; /* The lines go round the walls, and not along their middle. */
  double cell, wall;   /* the distance between the middles of two walls, and their thickness */
} MwCut;

/* This is called with the corners of each line. A closed one does not repeat its first corner. */
typedef void (*MwCutLineFunc) (const MwVector *corners, guint count, gboolean is_closed,
                               gpointer data);

MwVector mw_cut_get_size (const MwCut *cut, const MwMap *maze);
/* Outlines come before those that they lie inside. */
gboolean mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func, gpointer data,
                       MwProgress *progress, GError **error);
/* Gives the outlines of a plate that would just carry walls of this thickness all round. */
gboolean mw_cut_trace_plate (const MwCut *cut, const MwMap *maze, MwCutLineFunc line_func,
                             gpointer data, GError **error);
