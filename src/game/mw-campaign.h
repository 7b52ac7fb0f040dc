#pragma once

#include "mw-encode.h"

/* A campaign is a snapshot of the levels of a maps folder, in the order of play. A level's link is
 * the next map that it names. */

#define MW_QUICKLOAD_NAME "_quickload.dqm"

#define MW_TYPE_CAMPAIGN_LEVEL (mw_campaign_level_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignLevel, mw_campaign_level, MW, CAMPAIGN_LEVEL, GObject)

typedef enum
{
  MW_LINK_NONE,
  MW_LINK_FOLLOWS, /* It leads to the next level in the list. */
  MW_LINK_JOINS,   /* It leads into a chain that is listed earlier. */
  MW_LINK_LOOPS,   /* It leads back into its own chain. */
  MW_LINK_BROKEN
} MwLink;

/* A level is immutable, so threads can share it. */
struct _MwCampaignLevel
{
  GObject parent_instance;

  char *path;                     /* relative to the maps folder */
  GBytes *bytes;                  /* including unsaved changes; NULL if the file cannot be read */
  gboolean is_unsaved, is_hidden; /* A hidden level is not in the game's menu. */
  char *error_text;               /* why it does not open, or NULL */

  GFile *real_file;     /* where its content is, once symbolic links are followed */
  char *symlink_target; /* NULL unless it is a symbolic link */
  /* If it is a symbolic link to the same file as another level, this is the path of that level, and
   * only that one has a place in the order of play. Otherwise it is NULL. */
  char *same_as;

  char *next, *saved_next; /* the link's path with and without unsaved changes, or NULL */
  MwLink link;
  int number; /* its position in its chain, from 1; 0 for a level on its own */
};

typedef struct
{
  GFile *folder, *real_folder;
  GPtrArray *levels; /* each chain in turn, the longest first, and loops last */
  GHashTable *levels_by_path;
  GPtrArray *subfolders;
  GPtrArray *problems; /* the problems of the folder as a whole */
} MwCampaign;

/* @unsaved maps paths to GBytes that stand in for those files. Levels that have not changed are
 * shared with @before, an earlier list. Both may be NULL. This blocks. */
MwCampaign *mw_campaign_load (GFile *folder, GHashTable *unsaved, const GPtrArray *before,
                              MwProgress *progress, GError **error);
/* Returns newly loaded @levels in the order of play, and sets their same_as, link and number. */
GPtrArray *mw_campaign_order_levels (GPtrArray *levels);
void mw_campaign_free (MwCampaign *campaign);
/* Returns NULL if there is no such level, or if @path is NULL. */
MwCampaignLevel *mw_campaign_find (const MwCampaign *campaign, const char *path);
/* This is like mw_campaign_find(), but follows same_as. */
MwCampaignLevel *mw_campaign_resolve (const MwCampaign *campaign, const char *path);
/* Returns the level whose content is that of @file, under any name, or NULL. This blocks. */
MwCampaignLevel *mw_campaign_find_file (const MwCampaign *campaign, GFile *file);
/* Returns a level other than @except whose path differs from @path only in case, or NULL. On
 * Windows the two would be one file. */
MwCampaignLevel *mw_campaign_find_ignoring_case (const MwCampaign *campaign, const char *path,
                                                 const char *except);
/* Returns the level's path without the extension, and safe to show. */
char *mw_campaign_level_dup_name (const MwCampaignLevel *level);

/* Refuses a name for a level or a folder that the game could not use. @name has no extension. */
gboolean mw_campaign_check_name (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCampaign, mw_campaign_free)
