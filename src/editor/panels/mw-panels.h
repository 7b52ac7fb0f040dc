/* The table of the panels and views that a page adds around its canvas, each for some kinds of map.
 * What every page has, such as the palette and the status bar, is not listed. */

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
