#pragma once

#include "mw-window.h"

#define MW_TYPE_GENERATE_DIALOG (mw_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, MW, GENERATE_DIALOG, AdwWindow)

typedef enum
{
  MW_GENERATE_NEW,
  MW_GENERATE_SELECTION,
  MW_GENERATE_AROUND_SKETCH
} MwGeneratePurpose;

/* Previews maps. No document changes until the user takes one. All but the first purpose are about
 * the present page, which must be a maze. */
void mw_generate_dialog_run (MwWindow *window, MwGeneratePurpose purpose);
