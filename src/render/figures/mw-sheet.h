#pragma once

#include "mw-pages.h"

/* One map on paper, as large as fits. */
extern const MwOptionSpec *const mw_sheet_options[];

typedef enum
{
  MW_SHEET_LEGIBLE, /* cells that are too small are refused */
  MW_SHEET_ANY_SIZE
} MwSheetFit;

/* Whether @options ask for paper, or for something that needs it. */
gboolean mw_sheet_is_wanted (const MwOptions *options);
MwPages *mw_sheet_new (const MwMap *map, const MwOptions *options, MwSheetFit fit);
/* A second page, with the solution. Call it before they are laid out. */
void mw_sheet_add_answer (MwPages *sheet);
