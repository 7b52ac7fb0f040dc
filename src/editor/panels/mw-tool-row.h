/* The row under the toolbar shows the chosen tool, the others of its group, and its options. */

#pragma once

#include "mw-toolbox.h"

#include <adwaita.h>

#define MW_TYPE_TOOL_ROW (mw_tool_row_get_type ())
G_DECLARE_FINAL_TYPE (MwToolRow, mw_tool_row, MW, TOOL_ROW, AdwBin)

/* The options are remembered in @settings, and so shared by all tabs. */
GtkWidget *mw_tool_row_new (MwToolbox *toolbox, GSettings *settings);
