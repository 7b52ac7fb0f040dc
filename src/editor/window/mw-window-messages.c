#include "mw-window-messages.h"

#include "mw-alerts.h"
#include "mw-change-journal.h"
#include "mw-file.h"
#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

#define ROLLBACK_TOAST_SECONDS 10

struct _MwWindowMessages
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *toast; /* weak; the one that notifications share */
};

G_DEFINE_FINAL_TYPE (MwWindowMessages, mw_window_messages, G_TYPE_OBJECT)

static void
forget_toast (MwWindowMessages *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* A new notification replaces the last, since a queue of stale ones helps nobody. It reuses that
 * toast, because libadwaita 1.2 crashes when toasts are dismissed in quick succession. */
static void
show_toast (MwWindowMessages *self, const char *text, const char *undo_action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  gboolean is_new = self->toast == NULL;

  if (is_new)
    g_set_weak_pointer (&self->toast, adw_toast_new (""));
  g_object_set (self->toast, "title", markup, "button-label",
                undo_action != NULL ? _ ("Undo") : NULL, "action-name", undo_action, NULL);
  if (is_new)
    mw_follow (self->toast, "dismissed", forget_toast, self);

  /* Adding a toast that is already shown restarts its timeout. */
  adw_toast_overlay_add_toast (self->overlay, is_new ? self->toast : g_object_ref (self->toast));
}

static void
show_notification (MwWindowMessages *self, const char *text)
{
  show_toast (self, text, NULL);
}

/* @text is NULL if the change was itself an undo. */
static void
on_campaign_change_applied (MwWindowMessages *self, const char *text)
{
  show_toast (self, text != NULL ? text : _ ("The change to the campaign is undone"),
              text != NULL ? "win.undo-campaign" : NULL);
}

static void
on_campaign_change_failed (MwWindowMessages *self, const GError *error)
{
  mw_show_error (self->overlay, _ ("Could Not Change the Campaign"), NULL, error);
}

static void
on_game_crashed (MwWindowMessages *self)
{
  show_notification (self, _ ("The game ended with an error"));
}

static void
on_cleanup_failed (MwWindowMessages *self, const GError *error)
{
  mw_show_error (self->overlay, _ ("Could Not Clean Up the Game’s Folder"), NULL, error);
}

static void
mw_window_messages_dispose (GObject *object)
{
  forget_toast (MW_WINDOW_MESSAGES (object));

  G_OBJECT_CLASS (mw_window_messages_parent_class)->dispose (object);
}

static void
mw_window_messages_class_init (MwWindowMessagesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_window_messages_dispose;
}

static void
mw_window_messages_init (MwWindowMessages *self)
{
}

MwWindowMessages *
mw_window_messages_new (const MwCommandContext *context, AdwToastOverlay *overlay)
{
  MwWindowMessages *self = g_object_new (MW_TYPE_WINDOW_MESSAGES, NULL);
  MwCampaignHistory *history = mw_campaign_monitor_get_history (context->campaign);

  self->overlay = overlay;
  mw_follow (mw_notifier_get (), "notification", show_notification, self);
  mw_follow (history, "applied", on_campaign_change_applied, self);
  mw_follow (history, "failed", on_campaign_change_failed, self);
  mw_follow (context->launcher, "crashed", on_game_crashed, self);
  mw_follow (context->launcher, "cleanup-failed", on_cleanup_failed, self);
  return self;
}

void
mw_window_messages_report_rollbacks (MwWindowMessages *self, const GPtrArray *interrupted)
{
  for (guint i = 0; i < interrupted->len; i++)
    {
      const MwInterruptedChange *change = interrupted->pdata[i];

      if (change->error != NULL)
        {
          mw_show_error (self->overlay,
                         _ ("Could Not Roll Back an Interrupted Change to the Campaign"),
                         change->folder, change->error);
          continue;
        }

      g_autofree char *name = mw_file_get_display_name (change->folder);
      g_autofree char *markup = g_markup_printf_escaped (
          _ ("A change to the campaign “%s” was interrupted, and has been rolled back"), name);
      AdwToast *toast = adw_toast_new (markup);

      /* This has a toast of its own, so that no other notification at startup replaces it. */
      adw_toast_set_timeout (toast, ROLLBACK_TOAST_SECONDS);
      adw_toast_overlay_add_toast (self->overlay, toast);
    }
}
