/* A table lists the panels and views around a page's canvas, each for some kinds of map.
 * What every page has, such as the palette and the status bar, is not in the table. */

#pragma once

#include "mw-canvas.h"

typedef enum
{
  MW_PANEL_BELOW_PALETTE,
  MW_PANEL_IN_PROPERTIES,
  MW_PANEL_BESIDE_CANVAS /* the 3D view; a kind of map can have only one */
} MwPanelSlot;

/* @canvas shows @session, and is borrowed. */
typedef GtkWidget *MwPanelConstructor (MwSession *session, GSettings *settings, MwCanvas *canvas);

typedef struct
{
  MwKinds kinds;
  MwPanelSlot slot;
  MwPanelConstructor *create;
} MwPanelInfo;

/* The panels of a slot are shown in this order. The last row has no constructor. */
extern const MwPanelInfo mw_panels[];

/* These panels have no other functions, and so no header of their own. */
MwPanelConstructor mw_attributes_panel_new, mw_caps_panel_new, mw_floors_panel_new,
    mw_maze_panel_new, mw_origin_panel_new;

/* Every page has these. The tool options are kept in @settings, and so shared by all tabs. */
GtkWidget *mw_problems_panel_new (MwSession *session);
GtkWidget *mw_stamps_panel_new (MwToolbox *toolbox);
GtkWidget *mw_tool_row_new (MwToolbox *toolbox, GSettings *settings);
