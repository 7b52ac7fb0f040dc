/* Saves a grid of tiles that stands in someone else's JSON, by editing only its values. */

#pragma once

#include "mw-format.h"

/* A value is named by the number of values before it in the text. A grid may be the root, but for
 * the others 0 means that there is none. */
struct _MwJsonGrid
{
  guint rows;                       /* a list of lists or of strings */
  guint size[2];                    /* the width and the height */
  guint marks[MW_N_ROLES];          /* a start or an end that is given beside the grid */
  guint coordinates[MW_N_ROLES][2]; /* its x and y */
  gboolean size_counts_cells;       /* In a lattice, the size is that of the cells. */
  gboolean coordinates_count_cells; /* The same holds for the coordinates. */
  gboolean is_row_first;            /* the order of a bare pair */
};

gboolean mw_json_grid_write (const MwWriting *writing, GString *out, GError **error);
