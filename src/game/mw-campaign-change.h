#pragma once

#include "mw-campaign.h"
#include "mw-document.h"

/* A campaign change adds, moves or removes levels, and updates the links between them. Applying a
 * change returns its inverse, which is a change too, so Undo and Redo are the same operation. */
typedef struct _MwCampaignChange MwCampaignChange;

/* Renaming also serves to hide, show and move a level. Every link to the level is updated. */
MwCampaignChange *mw_campaign_change_new_rename (const MwCampaign *campaign,
                                                 const MwCampaignLevel *level, const char *path);
/* Puts @level before @neighbour in the order of play, or @after it. If @neighbour is NULL, it takes
 * @level out of that order. */
MwCampaignChange *mw_campaign_change_new_reorder (const MwCampaign *campaign,
                                                  const MwCampaignLevel *level,
                                                  const MwCampaignLevel *neighbour, gboolean after);
/* Moves @level to the trash. The levels that led to it then lead to its next map. */
MwCampaignChange *mw_campaign_change_new_removal (const MwCampaign *campaign,
                                                  const MwCampaignLevel *level);
/* Adds a level with the content @bytes, to be played after @previous. If that is NULL, the new
 * level is outside the order of play, and leads nowhere. */
MwCampaignChange *mw_campaign_change_new_addition (const MwCampaign *campaign, const char *path,
                                                   GBytes *bytes, const MwCampaignLevel *previous);
void mw_campaign_change_free (MwCampaignChange *change);

GFile *mw_campaign_change_get_folder (const MwCampaignChange *change);
gboolean mw_campaign_change_is_empty (const MwCampaignChange *change);
/* Returns the GFiles that the change adds or restores. */
GPtrArray *mw_campaign_change_list_new_files (const MwCampaignChange *change);
/* Returns two GFiles for each level that the change moves or renames: the old one, then the new. */
GPtrArray *mw_campaign_change_list_moved_files (const MwCampaignChange *change);

/* This describes a level that is open in the editor while a change is applied. */
typedef struct
{
  /* The caller sets these. */
  GFile *file;
  MwSourceFile *style;  /* the text that saving patches, or NULL */
  GError *link_refusal; /* why the level in the tab cannot be given a link, or NULL */

  /* mw_campaign_change_apply() sets these. */
  char *path;           /* its path before the change, or NULL if it is not in the campaign */
  GFile *new_file;      /* NULL if the level has been removed */
  GFile *real_file;     /* left for the caller, to hold the new file with its links resolved */
  gboolean is_moved;    /* It, or the target of its symbolic link, has been renamed. */
  MwSourceFile *before; /* its file as it was, or NULL if that has not been rewritten */
  MwSourceFile *after;  /* its file as it is now, or NULL if that is no level */
  gboolean keeps_style; /* Saving in @style still gives the file as it is now. */
  /* Two versions of its file that show how the change changes its link, or NULL. They apply even
   * if the file was left alone because the user has saved another link since. */
  MwSourceFile *old_link, *new_link;
} MwOpenLevel;

void mw_open_level_clear (MwOpenLevel *level);

/* Changes all files or none, and changes only their links. Returns the inverse, or NULL on failure.
 * @open_levels is an array of MwOpenLevel, or NULL. This blocks. */
MwCampaignChange *mw_campaign_change_apply (MwCampaignChange *change, GArray *open_levels,
                                            GError **error);
/* Once @change is applied, this gives the new link to every state in the history of @document,
 * which holds @level. So no step of that history undoes the change, and @inverse does. Returns
 * FALSE if the state that counts as saved no longer has the link that the file has. */
gboolean mw_campaign_change_amend_document (const MwCampaignChange *change,
                                            MwCampaignChange *inverse, const MwOpenLevel *level,
                                            MwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCampaignChange, mw_campaign_change_free)
