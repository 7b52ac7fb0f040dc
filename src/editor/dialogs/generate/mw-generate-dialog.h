#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

typedef enum
{
  MW_GENERATE_NEW,
  MW_GENERATE_ALIKE,         /* starts from the recipe that made the session's map */
  MW_GENERATE_SELECTION,     /* generates the selected area anew */
  MW_GENERATE_AROUND_SKETCH, /* fills in a maze around what the user has drawn */
  MW_GENERATE_AROUND_SOLUTION,
  MW_GENERATE_AROUND_PICTURE /* the solution draws the selected cells, or else the solid ones */
} MwGeneratePurpose;

/* Shows a gallery of generated maps. No document changes until the user picks one, which may then
 * replace the map of @session. @session may be NULL for MW_GENERATE_NEW. */
void mw_generate_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                              GSettings *settings, MwGeneratePurpose purpose);
