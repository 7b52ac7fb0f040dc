/* An exported PNG has a label with what its pixels cannot say. An empty room hides its grid, marks
 * may have any colour or none, and a hole in a shape looks like a sealed room. The walls are still
 * read from the pixels. */

#pragma once

#include "mw-color.h"
#include "mw-maze.h"

typedef struct
{
  const MwKindInfo *other_kind; /* set if the picture is not of a maze, and cannot be read */
  int width, height;
  int line_width; /* 0 if the walls cannot be seen */
  gboolean is_shaped;
  MwMark marks[MW_N_ROLES];
  int margin;
  MwColor ink;
  char *outside_runs; /* which cells are outside; NULL if the label does not say */
} MwPngLabel;

void mw_png_add_label (GString *png, const MwMap *map, int line_width, int margin, MwColor ink);
gboolean mw_png_find_label (GBytes *png, MwPngLabel *label);
void mw_png_label_clear (MwPngLabel *label);
/* Marks the cells that @label lists as outside. */
void mw_png_label_cut_shape (const MwPngLabel *label, MwMap *maze);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPngLabel, mw_png_label_clear)
