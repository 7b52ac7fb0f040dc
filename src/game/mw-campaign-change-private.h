#pragma once

#include "mw-campaign-change.h"
#include "mw-file-changes.h"

/* This adds, renames or removes one level. Its paths are relative to the maps folder. */
typedef struct
{
  char *from; /* NULL if the level is added */
  char *to;   /* NULL if it is removed */
  /* The file that is added. For a removal, it is the file that an addition made; as long as that is
   * unchanged, it is deleted and not put in the trash. Otherwise it is NULL. */
  MwFileState *state;
  gboolean is_new; /* The file is new, and does not come back from the trash. */
} MwLevelMove;

/* This says that a file's content or a symbolic link's target @before is to become @after. */
typedef struct
{
  GBytes *before, *after;
} MwReplacement;

struct _MwCampaignChange
{
  GFile *folder;
  GArray *moves; /* of MwLevelMove */
  /* This is the level after the added or removed one, or NULL. Links to a removed one go there. */
  char *successor;
  /* This maps the path of each level that gets a new link to that link, which may be NULL. */
  GHashTable *links;
  gboolean is_inverse;

  /* An inverse has these, with which it puts everything back exactly as it was. The first two hold
   * an MwReplacement by path. */
  GHashTable *contents, *symlinks;
  GPtrArray *made_folders; /* of GFile, the deepest last */
  GHashTable *attributes;  /* the old attributes of each amended MwState of an open level */
  MwState newest_state;    /* Any later state was made after the change. */
};

MwCampaignChange *mw_campaign_change_new (GFile *folder);
void mw_campaign_change_add_move (MwCampaignChange *change, MwLevelMove move);
void mw_replacements_add (GHashTable *table, const char *path, GBytes *before, GBytes *after);

/* Returns NULL if the level at @path stays where it is. */
const MwLevelMove *mw_campaign_change_find_move (const MwCampaignChange *change, const char *path);
/* Returns the new path of the level at @path, or NULL if it is removed. */
const char *mw_campaign_change_get_new_path (const MwCampaignChange *change, const char *path);
/* Returns where @link, a link of the level at @path, must lead once the levels have moved. */
const char *mw_campaign_change_redirect (const MwCampaignChange *change, const char *path,
                                         const char *link);

/* Adds to @change the removal of each symbolic link that would otherwise dangle. This blocks. */
void mw_campaign_change_remove_orphaned_symlinks (MwCampaignChange *change,
                                                  const MwCampaign *campaign);
/* Adds to @file_changes a new target for each symbolic link that moves or whose target moves. These
 * must come before the moves. This blocks. */
void mw_campaign_change_retarget_symlinks (const MwCampaignChange *change,
                                           MwCampaignChange *inverse, const MwCampaign *campaign,
                                           MwFileChanges *file_changes);
