/* Tracing finds the walls of a maze in a picture, given the maze's corners and its size. */

#pragma once

#include "mw-map.h"
#include "mw-picture.h"
#include "mw-progress.h"

/* This places a map on a picture, in perspective. */
typedef struct
{
  MwVector corners[4]; /* in pixels, clockwise from the top left, in the middle of the outer wall */
  MwPoint cells;
} MwTraceGrid;

typedef struct
{
  MwMap *maze;
  GArray *doubtful; /* of MwPoint: the lattice points of walls that may be wrong either way */
} MwTracing;

/* Returns the pixel at @position, which is in cells. */
MwVector mw_trace_grid_to_pixel (const MwTraceGrid *grid, MwVector position);
/* Returns whether the corners make a convex shape, as the other functions need. */
gboolean mw_trace_grid_is_valid (const MwTraceGrid *grid);

/* These return a best guess, of the whole grid or of the number of cells between given corners. */
MwTraceGrid mw_trace_guess_grid (const MwPicture *picture);
MwPoint mw_trace_guess_cells (const MwPicture *picture, const MwVector corners[4]);

/* Corners that are a few pixels off are corrected. */
MwTracing *mw_trace (const MwPicture *picture, const MwTraceGrid *grid, MwProgress *progress,
                     GError **error);
void mw_tracing_free (MwTracing *tracing);

/* Returns the part of @picture inside the corners, straightened to an image of @size pixels. */
cairo_surface_t *mw_trace_straighten (const MwPicture *picture, const MwTraceGrid *grid,
                                      MwPoint size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTracing, mw_tracing_free)
