/* The sidebar holds the campaign, and the tiles and stamps for the map in front. The campaign has a
 * column of its own if both together take at most a third of the window, and is a page otherwise.
 *
 * Properties:
 *   shows-campaign: the campaign is in sight.
 * Signals:
 *   palette-added (MwPalette *): the palette for a kind of map has been made.
 */

#pragma once

#include "mw-campaign-sidebar.h"
#include "mw-toolbox.h"

#include <adwaita.h>

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwSidebar, mw_sidebar, MW, SIDEBAR, GtkGrid)

/* Call this once. The sidebar is the flap of @flap, which it opens and closes. It borrows both. */
void mw_sidebar_attach (MwSidebar *self, AdwFlap *flap, GSettings *settings);
MwCampaignSidebar *mw_sidebar_get_campaign (MwSidebar *self);
/* @toolbox is borrowed, and is NULL on the welcome page and beside the pages of a book. */
void mw_sidebar_set_toolbox (MwSidebar *self, MwToolbox *toolbox);
/* This may be called during a layout. */
void mw_sidebar_set_window_width (MwSidebar *self, int width);

gboolean mw_sidebar_shows_campaign (MwSidebar *self);
gboolean mw_sidebar_shows_stamps (MwSidebar *self);
/* These bring a page into sight. FALSE takes the campaign out of the sidebar. */
void mw_sidebar_show_campaign (MwSidebar *self, gboolean shown);
void mw_sidebar_show_stamps (MwSidebar *self);
/* Closes the sidebar if it lies over the map, as it does in a narrow window. */
void mw_sidebar_uncover_map (MwSidebar *self);
