/* Toasts and progress, for whatever the workspace and its sessions report. */

#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-change-journal.h"
#include "mw-conflict-question.h"
#include "mw-file.h"
#include "mw-notify.h"
#include "mw-open-failure.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define ROLLBACK_NOTICE_SECONDS 10

static void
forget_toast (MwWindow *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* A new notice takes the place of the last: a queue of stale ones helps nobody. It changes that
 * toast's text, because libadwaita 1.2 crashes when toasts are dismissed in quick succession. */
static void
show_toast (MwWindow *self, const char *text, const char *undo_action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  gboolean is_new = self->toast == NULL;

  if (is_new)
    g_set_weak_pointer (&self->toast, adw_toast_new (""));
  g_object_set (self->toast, "title", markup, "button-label",
                undo_action != NULL ? _ ("Undo") : NULL, "action-name", undo_action, NULL);
  if (is_new)
    mw_follow (self->toast, "dismissed", forget_toast, self);

  /* Adding it once more starts its time afresh. */
  adw_toast_overlay_add_toast (self->toasts, is_new ? self->toast : g_object_ref (self->toast));
}

static void
show_notice (MwWindow *self, const char *text)
{
  show_toast (self, text, NULL);
}

void
mw_window_offer_undo (MwWindow *self, const char *text)
{
  show_toast (self, text != NULL ? text : _ ("The change to the campaign is undone"),
              text != NULL ? "win.undo-campaign" : NULL);
}

static void
offer_copy (MwWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  AdwToast *toast = adw_toast_new (_ ("Saved as a level; this tab is still the maze"));

  adw_toast_set_button_label (toast, _ ("_Open"));
  adw_toast_set_action_name (toast, "win.open-uri");
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

/* Only someone who has asked to see the way is waiting for it. */
static void
on_analysis_started (MwWindow *self, MwJob *job)
{
  GSettings *settings = self->context.settings;

  if (!g_settings_get_boolean (settings, "show-solution")
      && !g_settings_get_boolean (settings, "show-route"))
    return;

  mw_job_show (job, _ ("Finding the way"));
}

static void
on_conflict_changed (MwWindow *self, GParamSpec *unused, MwSession *session)
{
  if (mw_session_has_conflict (session))
    mw_ask_about_conflict_async (GTK_WINDOW (self), session, NULL, NULL);
}

static void
on_session_added (MwWindow *self, MwSession *session)
{
  mw_follow (session, "saved-copy", offer_copy, self);
  mw_follow (session, "notify::conflict", on_conflict_changed, self);
  mw_follow (mw_session_get_analysis (session), "started", on_analysis_started, self);
}

static void
on_open_failed (MwWindow *self, MwOpenFailure *failure)
{
  /* Or the window would come up over its own dialog. */
  mw_window_stop_waiting (self);
  if (!g_error_matches (failure->error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    {
      mw_explain_open_failure_async (GTK_WINDOW (self), self->context.workspace, NULL, failure,
                                     NULL, NULL);
      return;
    }

  mw_campaign_keeper_open (self->context.campaign, failure->file);
  g_settings_set_boolean (self->context.settings, "show-sidebar", TRUE);
}

void
mw_window_report_rollbacks (MwWindow *self, const GPtrArray *interrupted)
{
  for (guint i = 0; i < interrupted->len; i++)
    {
      const MwInterruptedChange *change = interrupted->pdata[i];

      if (change->error != NULL)
        {
          mw_show_error (self, _ ("Could Not Roll Back an Interrupted Change to the Campaign"),
                         change->folder, change->error);
          continue;
        }

      g_autofree char *name = mw_file_get_display_name (change->folder);
      g_autofree char *markup = g_markup_printf_escaped (
          _ ("A change to the campaign “%s” was interrupted, and has been rolled back"), name);
      AdwToast *toast = adw_toast_new (markup);

      /* This is a toast of its own, so that no other notice of the start takes its place. */
      adw_toast_set_timeout (toast, ROLLBACK_NOTICE_SECONDS);
      adw_toast_overlay_add_toast (self->toasts, toast);
    }
}

static void
on_game_crashed (MwWindow *self)
{
  show_notice (self, _ ("The game ended with an error"));
}

static void
on_game_folder_untidy (MwWindow *self, const GError *error)
{
  mw_show_error (self, _ ("Could Not Tidy the Game’s Folder"), NULL, error);
}

void
mw_window_init_notices (MwWindow *self)
{
  MwWorkspace *workspace = self->context.workspace;

  mw_follow (mw_notifier_get (), "notification", show_notice, self);
  mw_follow (mw_notifier_get (), "job-started", mw_busy_bar_watch, self->busy_bar);
  mw_follow (workspace, "added", on_session_added, self);
  mw_follow (workspace, "open-failed", on_open_failed, self);
  mw_follow (self->context.launcher, "crashed", on_game_crashed, self);
  mw_follow (self->context.launcher, "untidy", on_game_folder_untidy, self);
}
