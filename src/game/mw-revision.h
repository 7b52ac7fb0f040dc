#pragma once

#include "mw-campaign.h"
#include "mw-document.h"

/* A change to a campaign: levels that are added, moved or removed, and the links that change with
 * them. Applying a revision gives its inverse, which is a revision too, so Undo and Redo are the
 * same operation. */
typedef struct _MwRevision MwRevision;

/* Also hides, shows and moves a level. Every link to it follows. */
MwRevision *mw_revision_new_rename (const MwCampaign *campaign, const MwCampaignLevel *level,
                                    const char *path);
/* Puts @level before @neighbour in the order of play, or @after it. If @neighbour is NULL, it takes
 * @level out of that order. */
MwRevision *mw_revision_new_reorder (const MwCampaign *campaign, const MwCampaignLevel *level,
                                     const MwCampaignLevel *neighbour, gboolean after);
/* Moves @level to the trash. The levels that led to it then lead to its next map. */
MwRevision *mw_revision_new_removal (const MwCampaign *campaign, const MwCampaignLevel *level);
/* Adds a level with the content @bytes, to be played after @previous. If that is NULL, the new
 * level is outside the order of play, and leads nowhere. */
MwRevision *mw_revision_new_addition (const MwCampaign *campaign, const char *path, GBytes *bytes,
                                      const MwCampaignLevel *previous);
void mw_revision_free (MwRevision *revision);

GFile *mw_revision_get_folder (const MwRevision *revision);
gboolean mw_revision_is_empty (const MwRevision *revision);
/* The files that it adds or brings back, as GFile. */
GPtrArray *mw_revision_list_new_files (const MwRevision *revision);

/* A level that is open in the editor while a revision is applied. */
typedef struct
{
  /* The caller sets these. */
  GFile *file;
  MwOriginal *style;    /* the text that saving patches, or NULL */
  GError *link_refusal; /* why the level in the tab cannot be given a link, or NULL */

  /* mw_revision_apply() sets these. */
  char *path;           /* of the level before the revision, or NULL if it is not in the campaign */
  GFile *new_file;      /* NULL if the level has been removed */
  gboolean is_moved;    /* it, or the file that it is a symbolic link to, has another name now */
  MwOriginal *before;   /* its file as it was, or NULL if that has not been rewritten */
  MwOriginal *after;    /* its file as it is now, or NULL if that is no level */
  gboolean keeps_style; /* saving in @style still gives the file as it is now */
  /* Two versions of its file that show how the revision changes its link, or NULL. They apply even
   * if the file was left alone because the user has saved another link since. */
  MwOriginal *old_link, *new_link;
} MwOpenLevel;

void mw_open_level_clear (MwOpenLevel *level);

/* Changes all files or none, and no byte but those of the links. Returns the inverse, or NULL.
 * @open_levels is an array of MwOpenLevel, or NULL. Blocks. */
MwRevision *mw_revision_apply (MwRevision *revision, GArray *open_levels, GError **error);
/* Once @revision is applied, this gives the new link to every state in the history of @document,
 * which holds @level. So no step of that history undoes the revision, and @inverse does. Returns
 * FALSE if the state that counts as saved no longer has the link that the file has. */
gboolean mw_revision_amend_document (const MwRevision *revision, MwRevision *inverse,
                                     const MwOpenLevel *level, MwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRevision, mw_revision_free)
