#pragma once

#include "mw-window.h"

#define MW_TYPE_GENERATE_DIALOG (mw_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, MW, GENERATE_DIALOG, AdwWindow)

/* Previews mazes. No document changes until the user takes one. */
void mw_generate_dialog_run (MwWindow *window);
