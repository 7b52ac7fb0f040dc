#pragma once

#include "mw-options.h"

#include <adwaita.h>

/* A row for each character of a grid of tiles, to say what it means.
 *
 * Signals:
 *   changed (): the user chose another meaning.
 */
#define MW_TYPE_LEGEND_ROWS (mw_legend_rows_get_type ())
G_DECLARE_FINAL_TYPE (MwLegendRows, mw_legend_rows, MW, LEGEND_ROWS, AdwBin)

/* @legend, of MwLegendEntry, may be NULL. */
void mw_legend_rows_set_legend (MwLegendRows *self, const GArray *legend);
/* Adds the meanings to @options, which are for the reader of tiles. */
void mw_legend_rows_fill_in (MwLegendRows *self, MwOptions *options);
