#pragma once

#include "mw-workspace.h"

/* Makes, undoes and redoes the changes to campaigns, one at a time. Each is applied to the files in
 * a thread, and then to the open tabs. Every maps folder has its own order of changes.
 *
 * Properties:
 *   busy: a change is being applied.
 * Signals:
 *   applied (const char *): a change is made or redone, and the text describes it; or a change is
 *     undone, and the text is NULL.
 *   files-changed (const GPtrArray *): this comes just before "applied", with the result of
 *     mw_campaign_change_list_moved_files().
 *   failed (const GError *): a change could not be applied, and nothing has changed.
 */
#define MW_TYPE_CAMPAIGN_HISTORY (mw_campaign_history_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignHistory, mw_campaign_history, MW, CAMPAIGN_HISTORY, GObject)

MwCampaignHistory *mw_campaign_history_new (MwWorkspace *workspace);
gboolean mw_campaign_history_is_busy (MwCampaignHistory *self);

/* Takes @change, applies it, and opens any level that it adds. Returns FALSE, and does nothing,
 * if the history is busy or nothing would change. */
gboolean mw_campaign_history_apply (MwCampaignHistory *self, MwCampaignChange *change,
                                    const char *description);

/* A change concerns every level in its campaign. This makes the change that was applied last
 * concern @session as well, because that tab was current at the time. */
void mw_campaign_history_involve (MwCampaignHistory *self, MwSession *session);

/* Says when the next change in @direction that concerns @session was last applied, by the clock of
 * mw_history_clock_tick(); or 0 if there is none. With NULL for @session, any change counts. With a
 * session, a change that has just failed does not, or it would block the steps behind it. */
guint64 mw_campaign_history_get_time (MwCampaignHistory *self, MwDirection direction,
                                      MwSession *session);
/* Undoes or redoes that change. It does nothing while the history is busy. */
void mw_campaign_history_undo_or_redo (MwCampaignHistory *self, MwDirection direction,
                                       MwSession *session);
