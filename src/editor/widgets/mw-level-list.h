#pragma once

#include "mw-campaign.h"

#include <adwaita.h>

/* Lists the levels of a campaign. A click opens a level, and a drag moves it in the order of play.
 *
 * Signals:
 *   opened (MwCampaignLevel *): The user wants this level opened.
 *   selected (): The selection changed.
 *   dropped (const MwLevelDrop *): A level was dragged to another place in the order.
 */
#define MW_TYPE_LEVEL_LIST (mw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelList, mw_level_list, MW, LEVEL_LIST, AdwBin)

typedef struct
{
  const char *path, *neighbour; /* the dragged level, and the one that it was dropped beside */
  gboolean after;
} MwLevelDrop;

/* Call this once. A right click on a level shows @menu. */
void mw_level_list_set_levels (MwLevelList *self, GListModel *levels, GMenuModel *menu);
/* Selects the level at @path and scrolls to it, now or when it appears. @path may be NULL. */
void mw_level_list_select (MwLevelList *self, const char *path);
/* Returns NULL if no level is selected. */
MwCampaignLevel *mw_level_list_get_selected (MwLevelList *self);
