#pragma once

#include "mw-page.h"

/* A page's problems. Choosing one shows its place, and its button fixes it. */
#define MW_TYPE_PROBLEMS_PANEL (mw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemsPanel, mw_problems_panel, MW, PROBLEMS_PANEL, AdwBin)

/* @page must outlive it. */
GtkWidget *mw_problems_panel_new (MwPage *page);
