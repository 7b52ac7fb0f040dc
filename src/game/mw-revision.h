#pragma once

#include "mw-campaign.h"

/* A change to a campaign: first a plan, then the files, and perhaps their way back. */

/* Of a level's next map. Each is a path, or NULL for none. */
typedef struct
{
  char *from, *to;
} MwRelink;

typedef struct
{
  char *from, *to; /* paths; the first is NULL for a new level, the second for one that goes */
  MwRelink saved, unsaved; /* in its file, and in its tab */
  GBytes *before, *after;  /* the file's content, once that is known */
} MwLevelChange;

/* Of MwLevelChange. */
typedef GPtrArray MwRevision;

/* Also hides, shows and moves. Every link to it follows. */
MwRevision *mw_revision_new_rename (const MwCampaign *campaign, const MwCampaignLevel *level,
                                    const char *path);
/* Before @neighbour in the order of play, or @after it; out of that order if it is NULL. */
MwRevision *mw_revision_new_reorder (const MwCampaign *campaign, const MwCampaignLevel *level,
                                     const MwCampaignLevel *neighbour, gboolean after);
/* What led to it then leads to its next map. */
MwRevision *mw_revision_new_removal (const MwCampaign *campaign, const MwCampaignLevel *level);
/* To be played after @previous, unless that is NULL. */
MwRevision *mw_revision_new_addition (const char *path, GBytes *bytes,
                                      const MwCampaignLevel *previous);
/* Of one that has been applied. What was edited since stays. */
MwRevision *mw_revision_new_inverse (const MwRevision *revision);

/* Changes all files or none, and no byte but those of the links. Blocks. */
gboolean mw_revision_apply (MwRevision *revision, GFile *folder, GError **error);
/* Returns whether it changed @level, which it does only if that has the link that is to be
 * replaced. */
gboolean mw_relink_apply (const MwRelink *relink, MwMap *level);

/* Refuses a name for a level or a folder that the game could not use. It has no ending. */
gboolean mw_campaign_check_name (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRevision, g_ptr_array_unref)
