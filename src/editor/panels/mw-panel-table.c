/* A new panel, or a new kind of map, is registered here. */

#include "mw-panels.h"

#include "mw-iso-pane.h"
#include "mw-play-panel.h"

const MwPanelInfo mw_panels[] = {
  { MW_LEVELS, MW_PANEL_BESIDE_CANVAS, mw_iso_pane_new },
  { MW_LEVELS, MW_PANEL_BELOW_PALETTE, mw_caps_panel_new },
  { MW_ANY_MAP, MW_PANEL_IN_PROPERTIES, mw_origin_panel_new },
  { MW_MAZES, MW_PANEL_IN_PROPERTIES, mw_maze_panel_new },
  { MW_LEVELS, MW_PANEL_IN_PROPERTIES, mw_floors_panel_new },
  { MW_LEVELS, MW_PANEL_IN_PROPERTIES, mw_play_panel_new },
  { MW_LEVELS, MW_PANEL_IN_PROPERTIES, mw_attributes_panel_new },
  { 0 },
};
