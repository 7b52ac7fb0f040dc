#pragma once

#include "mw-campaign-history.h"

/* The one Undo and Redo of a window. It takes whichever is the more recent of a step in the tab in
 * front and a change to a campaign that concerns that tab. */
#define MW_TYPE_UNDO_MANAGER (mw_undo_manager_get_type ())
G_DECLARE_FINAL_TYPE (MwUndoManager, mw_undo_manager, MW, UNDO_MANAGER, GObject)

MwUndoManager *mw_undo_manager_new (MwCampaignHistory *campaigns);
/* @session is that of the tab in front, or NULL if there is no tab. */
void mw_undo_manager_set_session (MwUndoManager *self, MwSession *session);

gboolean mw_undo_manager_can_travel (MwUndoManager *self, MwDirection direction);
/* While a campaign's files are being changed, the request waits for its turn. */
void mw_undo_manager_travel (MwUndoManager *self, MwDirection direction);
