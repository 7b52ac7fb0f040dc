#pragma once

#include "mw-document.h"

#include <adwaita.h>

/* A maze's figures, measured in the background after each edit, and its start and end. */
#define MW_TYPE_MAZE_PANEL (mw_maze_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwMazePanel, mw_maze_panel, MW, MAZE_PANEL, AdwBin)

GtkWidget *mw_maze_panel_new (MwDocument *document);
