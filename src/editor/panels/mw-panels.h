/* A table lists the panels and views around a page's canvas, each for some kinds of map.
 * What every page has, such as the tools and the status bar, is not in the table. */

#pragma once

#include "mw-canvas.h"

typedef enum
{
  MW_PANEL_IN_TOOLBAR,
  MW_PANEL_ON_MAP_PAGE, /* of the properties */
  MW_PANEL_ON_PLAY_PAGE,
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
MwPanelConstructor mw_attributes_panel_new, mw_caps_panel_new, mw_floor_switcher_new,
    mw_floors_panel_new, mw_maze_panel_new, mw_origin_panel_new;

/* Every page has these. The tool options are kept in @settings, and so shared by all tabs. */
GtkWidget *mw_problems_panel_new (MwSession *session, GSettings *settings);
GtkWidget *mw_tool_row_new (MwToolbox *toolbox, GSettings *settings);
/* Returns a box with one button for each group of tools, which shows the tool last used. */
GtkWidget *mw_tool_buttons_new (MwToolbox *toolbox);

/* These are parts of other panels. */
/* Returns a box with a button for each other tool of the current tool's group. */
GtkWidget *mw_tool_buttons_new_for_group (MwToolbox *toolbox);
/* Gives @button its popover, and borrows @session. Choosing a level activates the action
 * attribute.set-next-map with the level's path, in the form that nextMapName takes. */
void mw_level_chooser_attach (GtkMenuButton *button, MwSession *session);
