#pragma once

#include "mw-campaign-history.h"

/* This is the window's one Undo and Redo. It takes a step in the current tab or a campaign change
 * that concerns that tab, whichever is more recent. */
#define MW_TYPE_UNDO_MANAGER (mw_undo_manager_get_type ())
G_DECLARE_FINAL_TYPE (MwUndoManager, mw_undo_manager, MW, UNDO_MANAGER, GObject)

MwUndoManager *mw_undo_manager_new (MwCampaignHistory *campaigns);
/* @session is that of the current tab, or NULL if there is no tab. */
void mw_undo_manager_set_session (MwUndoManager *self, MwSession *session);

gboolean mw_undo_manager_can_undo_or_redo (MwUndoManager *self, MwDirection direction);
/* While a campaign's files are being changed, the request waits for its turn. */
void mw_undo_manager_undo_or_redo (MwUndoManager *self, MwDirection direction);
