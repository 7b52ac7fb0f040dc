#pragma once

#include "mw-generator.h"

/* The option "shape" names the outline of a generated maze. A mask is a maze whose open cells form
 * such an outline. */

/* Sets the width and the height that suit the shape, where @size has 0 for them. If it has one of
 * them, the shape keeps its proportions. Without either, a large mask becomes 60 cells long. A
 * rectangle leaves the options as they are. */
gboolean mw_shape_choose_size (MwOptions *options, const MwMap *mask, MwPoint size, GError **error);

/* Cuts a laid-out maze to its shape, joins the parts, and puts doors on the outline. */
gboolean mw_shape_cut (MwGeneration *generation, MwMap *maze, GError **error);

/* Returns a mask of @text in a bold face, or NULL if it is blank or no font has a character. */
MwMap *mw_mask_from_letters (const char *text, GError **error);

static inline MwMap *
mw_mask_new (int width, int height)
{
  return mw_map_new_filled (MW_KIND_MAZE, width, height, MW_CELL_OUTSIDE | MW_ALL_WALLS);
}
