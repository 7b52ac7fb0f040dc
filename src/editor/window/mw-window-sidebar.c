#include "mw-window-private.h"

#include "mw-alerts.h"
#include "mw-menus.h"
#include "mw-object.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

void
mw_window_select_present_level (MwWindow *self)
{
  const MwCampaignLevel *level =
      mw_campaign_keeper_find (self->context.campaign, self->context.session);

  mw_level_list_select (self->context.levels, level != NULL ? level->path : NULL);
  /* A sidebar that lies over the tab has done its job. */
  if (level != NULL && adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
on_campaign_changed (MwWindow *self)
{
  const MwCampaignLevel *level =
      mw_campaign_keeper_find (self->context.campaign, self->context.session);

  if (level != NULL && mw_campaign_keeper_is_ready (self->context.campaign)
      && mw_level_list_get_selected (self->context.levels) == NULL)
    mw_level_list_select (self->context.levels, level->path);
  mw_window_update_actions (self);
}

static void
on_failed (MwWindow *self, const GError *error)
{
  mw_show_error (self, _ ("Could Not Change the Campaign"), NULL, error);
}

void
mw_window_init_sidebar (MwWindow *self)
{
  MwCampaignKeeper *campaign = self->context.campaign;
  MwCampaignHistory *history = mw_campaign_keeper_get_history (campaign);

  mw_campaign_sidebar_follow (self->sidebar, campaign, mw_menus_get ("level-menu"));
  mw_flap_slide_only_with_a_size (self->flap);
  g_settings_bind (self->context.settings, "show-sidebar", self->flap, "reveal-flap",
                   G_SETTINGS_BIND_DEFAULT);
  mw_follow (self->context.settings, "changed::show-sidebar", mw_window_update_actions, self);
  mw_follow (self->context.levels, "selected", mw_window_update_actions, self);
  mw_follow (campaign, "changed", on_campaign_changed, self);
  mw_follow (history, "applied", mw_window_offer_undo, self);
  mw_follow (history, "failed", on_failed, self);
}
