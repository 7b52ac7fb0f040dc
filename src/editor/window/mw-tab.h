/* A tab holds one session in the window's tab view, and reports what happens to that session even
 * while another tab is current. Its child is an MwPage or an MwBookView, from the first time that
 * it is shown.
 *
 * Properties:
 *   title: the session's title, with a dot while the session is modified.
 *   folder: the folder of the session's file, for display; empty if there is no file.
 */

#pragma once

#include "mw-book-view.h"

#define MW_TYPE_TAB (mw_tab_get_type ())
G_DECLARE_FINAL_TYPE (MwTab, mw_tab, MW, TAB, AdwBin)

/* Borrows @settings. */
MwTab *mw_tab_new (MwSession *session, GSettings *settings);
MwSession *mw_tab_get_session (MwTab *self);
/* The child takes long to make and many tabs are never shown, so the first call makes it. */
GtkWidget *mw_tab_ensure_content (MwTab *self);
/* Stops following the session. A closed tab lingers while it fades out, and by then the session may
 * be in a new one. */
void mw_tab_disconnect (MwTab *self);

/* Each tab has its own overlays, but the actions and views follow the settings. So the current tab
 * puts its overlays into the settings, and records each @key that changes there. */
void mw_tab_apply_overlays (MwTab *self);
void mw_tab_record_overlay (MwTab *self, const char *key);
