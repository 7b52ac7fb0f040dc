#pragma once

#include "mw-changes.h"
#include "mw-revision.h"

/* Keeps the symbolic links among a campaign's levels working through a revision. These block. */

/* Adds to @revision the removal of each symbolic link that would otherwise dangle. */
void mw_revision_remove_orphaned_symlinks (MwRevision *revision, const MwCampaign *campaign);
/* Adds to @changes a new target for each symbolic link that moves or whose target moves. These
 * changes must come before the moves. */
void mw_revision_retarget_symlinks (const MwRevision *revision, MwRevision *inverse,
                                    const MwCampaign *campaign, MwChanges *changes);
