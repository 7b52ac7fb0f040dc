#pragma once

#include "mw-campaign-keeper.h"
#include "mw-level-list.h"

typedef enum
{
  MW_NAME_NEW_LEVEL, /* to be played after the level */
  MW_NAME_COPY,
  MW_NAME_LEVEL,
  MW_NAME_FOLDER /* to move it to */
} MwNaming;

/* Asks for a name, and revises the campaign. @level may be NULL for a new one. @list goes on
 * selecting it. */
void mw_ask_for_level_name (MwLevelList *list, MwCampaignKeeper *keeper,
                            const MwCampaignLevel *level, MwNaming naming);
/* Without asking. The selection follows. */
void mw_rename_level (MwLevelList *list, MwCampaignKeeper *keeper, const MwCampaignLevel *level,
                      const char *path);
