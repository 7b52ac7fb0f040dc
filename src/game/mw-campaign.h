#pragma once

#include "mw-check-file.h"

/* The levels of a maps folder, as the game's menu orders them, and how they lead to each other. */

typedef struct _MwCampaignLevel MwCampaignLevel;

struct _MwCampaignLevel
{
  char *path; /* from the folder */
  GFile *file;
  gboolean hidden; /* from the game's menu */

  GError *error; /* if it does not open; then the rest is empty */
  MwMap *map;
  MwVerdict verdict;
  guint problem_count;

  char *next_name;       /* or NULL */
  MwCampaignLevel *next; /* NULL too if it is missing */
};

/* Of MwCampaignLevel. Blocks. */
GPtrArray *mw_campaign_load (GFile *folder, MwProgress *progress, GError **error);
/* One line for each chain of links, such as "a.dqm → b.dqm → c.dqm (missing)". */
GPtrArray *mw_campaign_describe_chains (const GPtrArray *levels);
