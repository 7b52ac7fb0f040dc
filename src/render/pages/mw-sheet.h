/* A sheet is one map on paper, as large as it fits. */

#pragma once

#include "mw-pages.h"

extern const MwOptionSpec *const mw_sheet_options[];

typedef enum
{
  MW_SHEET_LEGIBLE, /* Cells that are too small are refused. */
  MW_SHEET_ANY_SIZE
} MwSheetFit;

/* Returns whether @options ask for paper. A title, a margin or a wall width implies it. */
gboolean mw_sheet_is_wanted (const MwOptions *options);
MwPages *mw_sheet_new (const MwMap *map, const MwOptions *options, MwSheetFit fit);
/* Adds a second page with the solution. Call it before mw_pages_lay_out(). */
void mw_sheet_add_answer (MwPages *sheet);
