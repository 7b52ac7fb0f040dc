#pragma once

#include "mw-options.h"

#include <adwaita.h>

/* Shows a row for each character in a grid of tiles, in which the user says what it means.
 *
 * Signals:
 *   changed (): The user chose another meaning.
 */
#define MW_TYPE_LEGEND_ROWS (mw_legend_rows_get_type ())
G_DECLARE_FINAL_TYPE (MwLegendRows, mw_legend_rows, MW, LEGEND_ROWS, AdwBin)

/* @legend is an array of MwLegendEntry, or NULL to hide the rows. */
void mw_legend_rows_set_legend (MwLegendRows *self, const GArray *legend);
/* Adds the meanings to @options, which are the reading options of the tiles format. */
void mw_legend_rows_fill_in (MwLegendRows *self, MwOptions *options);
