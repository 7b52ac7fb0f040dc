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
  MW_LINK_JOINS,   /* to one that is listed earlier */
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

  char *next, *saved_next; /* paths, or NULL; the second as on the disk */
  MwLink link;
  int number; /* in its chain, from 1; 0 for a level on its own */
};

typedef struct
{
  GFile *folder;
  GPtrArray *levels; /* each chain in turn, the longest first, and rings last */
  GPtrArray *subfolders;
  GPtrArray *problems; /* of the folder as a whole */
} MwCampaign;

/* @unsaved has GBytes by path, which stand in for files. Levels that have not changed are shared
 * with @before, an earlier list. Each may be NULL. Blocks. */
MwCampaign *mw_campaign_load (GFile *folder, GHashTable *unsaved, const GPtrArray *before,
                              MwProgress *progress, GError **error);
void mw_campaign_free (MwCampaign *campaign);
/* NULL if there is none. */
MwCampaignLevel *mw_campaign_find (const MwCampaign *campaign, const char *path);
/* Its path without the ending, safe to show. */
char *mw_campaign_level_dup_name (const MwCampaignLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCampaign, mw_campaign_free)
