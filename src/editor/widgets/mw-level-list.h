#pragma once

#include "mw-campaign.h"

#include <adwaita.h>

/* The levels of a campaign, which can be clicked and dragged.
 *
 * Signals:
 *   opened (MwCampaignLevel *)
 *   selected (): another one is.
 *   dropped (const MwLevelDrop *): one was dragged to another place in the order.
 */
#define MW_TYPE_LEVEL_LIST (mw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelList, mw_level_list, MW, LEVEL_LIST, AdwBin)

typedef struct
{
  const char *path, *neighbour;
  gboolean after;
} MwLevelDrop;

/* Once. A right click shows @menu. */
void mw_level_list_set_levels (MwLevelList *self, GListModel *levels, GMenuModel *menu);
/* Selects the level at @path and scrolls to it, now or when it comes. @path may be NULL. */
void mw_level_list_select (MwLevelList *self, const char *path);
/* NULL if none is. */
MwCampaignLevel *mw_level_list_get_selected (MwLevelList *self);
