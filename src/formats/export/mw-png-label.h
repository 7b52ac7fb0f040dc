/* An exported PNG has a label with what its pixels cannot say. An empty room hides its grid, marks
 * may have any colour or none, and a hole in a shape looks like a sealed room. The walls are still
 * read from the pixels. */

#pragma once

#include "mw-color.h"
#include "mw-maze.h"
#include "mw-progress.h"

typedef struct
{
  int width, height;
  int line_width; /* 0 if the walls cannot be seen */
  gboolean is_shaped;
  MwMark marks[MW_N_ROLES];
  int margin;
  MwColor ink;
  char *outside_runs; /* which cells are outside; NULL if the label does not say */
} MwPngLabel;

/* Unless the picture @is_readable as a square maze, the label only names the kind of map. */
void mw_png_add_label (GString *png, const MwMap *map, gboolean is_readable, int line_width,
                       int margin, MwColor ink);
/* Leaves @label as it is if the file has none. It fails if the export is one that cannot open. */
gboolean mw_png_read_label (GBytes *png, MwPngLabel *label, GError **error);
void mw_png_label_clear (MwPngLabel *label);
/* Returns NULL if @label is zeroed, if the picture is damaged or no longer matches it, or if the
 * work is cancelled. */
MwMap *mw_png_label_read_maze (const MwPngLabel *label, GBytes *bytes, MwProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPngLabel, mw_png_label_clear)
