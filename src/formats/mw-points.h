/* Builds a maze from a grid of points that a reader has classified as wall, floor or mark. */

#pragma once

#include "mw-format.h"
#include "mw-lattice.h"

typedef struct
{
  int width, height;
  guint8 *at; /* an MwLatticeValue each, row by row; none is MW_LATTICE_OUTSIDE */
} MwPointGrid;

/* A flaw keeps the points from being a maze's lattice. The types go from slight to serious. */
typedef enum
{
  MW_FLAW_NONE,
  MW_FLAW_FEW_POSTS,
  MW_FLAW_LOOSE_WALL,   /* A wall ends where there is no post. */
  MW_FLAW_OUTER_POST,   /* A post of the outer wall is missing. */
  MW_FLAW_STRAY_MARK,   /* A mark is neither in a cell nor a door. */
  MW_FLAW_WALL_IN_CELL, /* A cell is wall, but is not closed all round. */
} MwFlawType;

typedef struct
{
  MwFlawType type;
  MwPoint point;
} MwFlaw;

MwPointGrid mw_points_new (int width, int height);
void mw_points_clear (MwPointGrid *points);

static inline guint8 *
mw_points_get (const MwPointGrid *points, MwPoint point)
{
  return &points->at[(gsize) point.y * points->width + point.x];
}

/* The sides must be odd and within a maze's limits. Sets @flaw to the first of the most serious.
 * Empty space without posts becomes outside, but only along the edge unless @rooms_have_posts. */
MwMap *mw_points_read_lattice (const MwPointGrid *points, gboolean rooms_have_posts, MwFlaw *flaw);
/* Makes one cell of each point. */
MwMap *mw_points_read_tiles (const MwPointGrid *points);
/* Sets @error, at @place, and returns FALSE. */
gboolean mw_flaw_set_error (MwFlaw flaw, MwLocation place, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPointGrid, mw_points_clear)
