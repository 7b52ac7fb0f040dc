#pragma once

#include "mw-session.h"

#include <adwaita.h>

/* A maze's figures, its start and end, and the buttons for its overlays and repairs. */
#define MW_TYPE_MAZE_PANEL (mw_maze_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwMazePanel, mw_maze_panel, MW, MAZE_PANEL, AdwBin)

GtkWidget *mw_maze_panel_new (MwSession *session);
