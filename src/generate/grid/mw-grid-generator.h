/* These functions generate a maze through its grid's table. That serves the other grids, and the
 * designed solutions of a square maze too. */

#pragma once

#include "mw-growth.h"

/* Makes one maze, without regard to the option "difficulty", and before mw_finish_doors(). */
MwMap *mw_make_grid_maze (const MwGenerator *generator, MwGeneration *generation, GError **error);
/* This implements mw_regrow(). */
MwMap *mw_regrow_grid_maze (const MwMap *maze, const MwRegion *region, MwRegrow how,
                            const MwGenerator *generator, MwGeneration *generation, GError **error);

/* Fails if @generator needs rows. For the square @grid, the message speaks of growing around a
 * solution, since only that brings a square maze here. */
gboolean mw_check_can_grow (const MwGenerator *generator, const MwGridInfo *grid, GError **error);

/* Places the marks that the option "doors" asks for, as far as that is possible before carving. */
void mw_place_doors (const MwOptions *options, MwMap *maze);
/* Does the rest once the maze is carved. */
gboolean mw_finish_doors (MwGeneration *generation, MwMap *maze, GError **error);

/* Scatters the crossings that the option "crossings" asks for over a weave that has every wall. */
void mw_add_crossings (MwGeneration *generation, MwMap *weave);

/* Carves @maze, which has every wall, so that its solution covers the cells that are set in
 * @picture and few others. Marks that @maze has are kept, unless @may_move_marks and they are too
 * far from the picture. */
gboolean mw_hide_picture (const MwGenerator *generator, MwGeneration *generation, MwMap *maze,
                          const guint8 *picture, gboolean may_move_marks, GError **error);
