#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

#define MW_TYPE_GENERATE_DIALOG (mw_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, MW, GENERATE_DIALOG, AdwWindow)

typedef enum
{
  MW_GENERATE_NEW,
  MW_GENERATE_ALIKE, /* with the recipe of the session's origin */
  MW_GENERATE_SELECTION,
  MW_GENERATE_AROUND_SKETCH
} MwGeneratePurpose;

/* Previews maps. No document changes until the user takes one. @session is the one that it
 * may replace; it may be NULL for the first purpose, and must be a maze for the last. */
void mw_generate_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                             GSettings *settings, MwGeneratePurpose purpose);
