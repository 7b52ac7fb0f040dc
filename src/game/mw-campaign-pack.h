/* Packing writes the levels of a campaign into a folder for players. They are numbered in their
 * order of play, have no notes, and get names that the game's menu lists. */

#pragma once

#include "mw-balance.h"
#include "mw-campaign.h"

typedef struct
{
  char *name;    /* of the new file */
  char *summary; /* how it plays, from mw_balance_describe() */
  MwRating rating;
  GBytes *bytes;
} MwPackedLevel;

/* Returns an MwPackedLevel for each of @levels, which are a campaign's, that players get. Unless
 * they are @linked, each leads back to the game's menu. This takes long, and writes nothing. */
GArray *mw_campaign_pack (const GPtrArray *levels, gboolean linked, MwProgress *progress,
                          GError **error);

/* Fails if @folder is in the campaign's folder @source. This blocks. */
gboolean mw_pack_check_folder (GFile *folder, GFile *source, GError **error);
/* Makes @folder if need be, and writes @packed into it. If it holds anything but some of these very
 * files, this fails with G_IO_ERROR_NOT_EMPTY and writes nothing. This blocks. */
gboolean mw_pack_write (const GArray *packed, GFile *folder, GError **error);
