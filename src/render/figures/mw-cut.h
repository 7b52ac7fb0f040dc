#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* The lines along which a cutter makes a maze's walls. No stretch is in two of them. */
typedef struct
{
  gboolean is_outline; /* round the walls; else along their middle */
  double cell, wall;   /* from the middle of a wall to that of the next, and across one */
} MwCut;

/* Hears of each line's corners. An outline is closed, and does not repeat the first. */
typedef void (*MwCutLine) (const MwVector *corners, guint count, gpointer data);

MwVector mw_cut_get_size (const MwCut *cut, const MwMap *maze);
gboolean mw_cut_trace (const MwCut *cut, const MwMap *maze, MwCutLine hear, gpointer data,
                       MwProgress *progress, GError **error);
