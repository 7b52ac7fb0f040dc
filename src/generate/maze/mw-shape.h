#pragma once

#include "mw-generator.h"

/* The option "shape" names the outline of a generated maze. A mask is a maze whose open cells form
 * such an outline. */

/* Sets the width and the height that suit the shape or else the hidden picture, where @size has 0
 * for them. If it has one of them, the shape keeps its proportions. Without either, a large mask
 * becomes 60 cells long. A plain rectangle leaves the options as they are. A round maze gets its
 * rings from @size.y in the same way. */
gboolean mw_shape_choose_size (MwOptions *options, const MwMap *mask, const MwMap *picture,
                               MwPoint size, GError **error);

/* Cuts a laid-out square maze to its shape, joins the parts, and puts doors on the outline. */
gboolean mw_shape_cut (MwGeneration *generation, MwMap *maze, GError **error);
/* Cuts a maze on any grid, which has every wall and no marks, and joins the parts. */
gboolean mw_shape_cut_grid_maze (MwGeneration *generation, MwMap *maze, GError **error);
/* Returns a byte for each cell of @maze, which is set if the hidden picture covers it. */
guint8 *mw_shape_find_picture (const MwGeneration *generation, const MwMap *maze, GError **error);

/* Letters are a mask of some text in a bold face. */
typedef struct
{
  MwMap *mask;
  GArray *baselines; /* of double: for each line, as a share of the mask's height */
} MwLetters;

/* Fails if @text is blank or no font has a character. A hidden picture needs letters that
 * @are_spaced: farther apart, and with a margin. */
gboolean mw_letters_init (MwLetters *letters, const char *text, gboolean are_spaced,
                          GError **error);
void mw_letters_clear (MwLetters *letters);
/* Opens closed cells between the letters that @maze was cut to: along the baselines, and between
 * each dot or accent and its letter. */
void mw_letters_join (const MwLetters *letters, MwMap *maze);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLetters, mw_letters_clear)

/* Sets @mask to what the option @choice says: the letters in the option @text, which go into
 * @letters, or the @mask that was passed in, or NULL for neither. */
gboolean mw_shape_find_mask (const MwOptions *options, const MwOptionSpec *choice,
                             const MwOptionSpec *text, const MwMap **mask, MwLetters *letters,
                             GError **error);
/* Returns whether the built-in shape @name covers a point of the square from -1 to 1. */
gboolean mw_shape_covers (const char *name, double x, double y);
/* Fails if the shape has left too few cells. */
gboolean mw_shape_check_cells (const MwMap *maze, gsize count, GError **error);

static inline MwMap *
mw_mask_new (int width, int height)
{
  return mw_map_new_filled (MW_KIND_MAZE, width, height, MW_CELL_OUTSIDE | MW_ALL_WALLS);
}
