#pragma once

#include "mw-encode.h"

/* The levels of a maps folder in the order of play, as they were at one moment. */

#define MW_QUICKLOAD_NAME "_quickload.dqm"

#define MW_TYPE_CAMPAIGN_LEVEL (mw_campaign_level_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignLevel, mw_campaign_level, MW, CAMPAIGN_LEVEL, GObject)

typedef enum
{
  MW_LINK_NONE,
  MW_LINK_FOLLOWS, /* to the next in the list */
  MW_LINK_JOINS,   /* to one in a chain that is listed earlier */
  MW_LINK_LOOPS,   /* back to one in its own chain */
  MW_LINK_BROKEN
} MwLink;

/* It never changes, so threads can share it. */
struct _MwCampaignLevel
{
  GObject parent_instance;

  char *path;                     /* from the folder */
  GBytes *bytes;                  /* with unsaved changes; NULL if it cannot be read */
  gboolean is_unsaved, is_hidden; /* hidden: not in the game's menu */
  char *fault;                    /* why it does not open, or NULL */

  GFile *real_file;     /* where its content is, once symbolic links are followed */
  char *symlink_target; /* NULL unless it is a symbolic link */
  /* If it is a symbolic link to the same file as another level, this is the path of that level, and
   * only that one has a place in the order of play. Otherwise it is NULL. */
  char *same_as;

  char *next, *saved_next; /* paths, or NULL; the second as on the disk */
  MwLink link;
  int number; /* in its chain, from 1; 0 for a level on its own */
};

typedef struct
{
  GFile *folder, *real_folder;
  GPtrArray *levels; /* each chain in turn, the longest first, and loops last */
  GHashTable *levels_by_path;
  GPtrArray *subfolders;
  GPtrArray *problems; /* of the folder as a whole */
} MwCampaign;

/* @unsaved has GBytes by path, which stand in for files. Levels that have not changed are shared
 * with @before, an earlier list. Each may be NULL. Blocks. */
MwCampaign *mw_campaign_load (GFile *folder, GHashTable *unsaved, const GPtrArray *before,
                              MwProgress *progress, GError **error);
void mw_campaign_free (MwCampaign *campaign);
/* NULL if there is none. @path may be NULL. */
MwCampaignLevel *mw_campaign_find (const MwCampaign *campaign, const char *path);
/* The same, but for a level that is the same file as another, it returns that other one. */
MwCampaignLevel *mw_campaign_resolve (const MwCampaign *campaign, const char *path);
/* The level whose content is that of @file, under any name; or NULL. Blocks. */
MwCampaignLevel *mw_campaign_find_file (const MwCampaign *campaign, GFile *file);
/* A level other than @except whose path differs from @path only in case, or NULL. On Windows the two
 * would be one file. */
MwCampaignLevel *mw_campaign_find_ignoring_case (const MwCampaign *campaign, const char *path,
                                                 const char *except);
/* Its path without the ending, safe to show. */
char *mw_campaign_level_dup_name (const MwCampaignLevel *level);

/* Refuses a name for a level or a folder that the game could not use. It has no extension. */
gboolean mw_campaign_check_name (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCampaign, mw_campaign_free)
