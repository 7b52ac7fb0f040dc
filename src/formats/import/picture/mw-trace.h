/* Tracing finds the walls of a maze in a picture, given the maze's corners and its size. */

#pragma once

#include "mw-map.h"
#include "mw-trace-grid.h"

typedef struct
{
  MwMap *maze;
  GArray *doubtful; /* of MwPoint: the lattice points of walls that may be wrong either way */
} MwTracing;

/* These return a best guess, of the whole grid or of the number of cells between given corners. */
MwTraceGrid mw_trace_guess_grid (const MwPicture *picture);
MwPoint mw_trace_guess_cells (const MwPicture *picture, const MwVector corners[4]);

/* Corners that are a few pixels off are corrected. */
MwTracing *mw_trace (const MwPicture *picture, const MwTraceGrid *grid, MwProgress *progress,
                     GError **error);
void mw_tracing_free (MwTracing *tracing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTracing, mw_tracing_free)
