/* A new panel, or a new kind of map, is registered here. */

#include "mw-panels.h"

#include "mw-iso-pane.h"
#include "mw-play-panel.h"

const MwPanelInfo mw_panels[] = {
  { MW_LEVELS, MW_PANEL_BESIDE_CANVAS, mw_iso_pane_new },
  { MW_LEVELS, MW_PANEL_IN_TOOLBAR, mw_floor_switcher_new },
  { MW_ANY_MAZE, MW_PANEL_ON_MAP_PAGE, mw_maze_panel_new },
  { MW_LEVELS, MW_PANEL_ON_MAP_PAGE, mw_floors_panel_new },
  { MW_LEVELS, MW_PANEL_ON_MAP_PAGE, mw_attributes_panel_new },
  { MW_ANY_MAP, MW_PANEL_ON_MAP_PAGE, mw_origin_panel_new },
  { MW_LEVELS, MW_PANEL_ON_PLAY_PAGE, mw_play_panel_new },
  { MW_LEVELS, MW_PANEL_ON_PLAY_PAGE, mw_caps_panel_new },
  { 0 },
};
