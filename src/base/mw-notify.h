/* Any layer may send a message to the user through the notifier. The window shows it as a toast. */

#pragma once

#include <glib-object.h>

/* There is one notifier, just as there is one window. Only the main thread may use it.
 *
 * Signals:
 *   notification (const char *): the text of a mw_notify_user().
 *   job-started (MwJob *): the user is waiting for this job, so its progress should be shown.
 */
#define MW_TYPE_NOTIFIER (mw_notifier_get_type ())
G_DECLARE_FINAL_TYPE (MwNotifier, mw_notifier, MW, NOTIFIER, GObject)

MwNotifier *mw_notifier_get (void);
/* Trailing white space is dropped, so the format may end in an argument that can be empty. */
void mw_notify_user (const char *format, ...) G_GNUC_PRINTF (1, 2);
