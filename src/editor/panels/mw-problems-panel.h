/* Lists a map's problems. Choosing one shows its place, and its button fixes it. */

#pragma once

#include "mw-session.h"

#include <adwaita.h>

#define MW_TYPE_PROBLEMS_PANEL (mw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, MW, PROBLEMS_PANEL, AdwBin)

GtkWidget *mw_problems_panel_new (MwSession *session);
