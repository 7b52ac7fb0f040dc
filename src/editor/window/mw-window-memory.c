/* Keeps the open tabs and the campaign in the settings, so that the next run has them again. */

#include "mw-window-private.h"

#include "mw-object.h"

#define DELAY_SECONDS 2

static char *
dup_uri (GFile *file)
{
  return file != NULL ? g_file_get_uri (file) : g_strdup ("");
}

void
mw_window_remember (MwWindow *self)
{
  GSettings *settings = self->context.settings;
  MwSession *session = self->context.session;
  g_autofree char *present = dup_uri (session != NULL ? mw_session_get_file (session) : NULL);
  g_autofree char *campaign = dup_uri (mw_campaign_keeper_get_folder (self->context.campaign));

  g_clear_handle_id (&self->remembering, g_source_remove);
  g_settings_set_value (settings, "tabs", mw_workspace_describe_tabs (self->context.workspace));
  g_settings_reset (settings, "open-tabs");
  g_settings_set_string (settings, "campaign-folder", campaign);

  /* The tab that was in front may still be on its way. */
  if (self->last_present == NULL)
    g_settings_set_string (settings, "present-tab", present);
}

static gboolean
remember_now (gpointer self)
{
  mw_window_remember (self);
  return G_SOURCE_REMOVE;
}

static void
remember_soon (MwWindow *self)
{
  if (self->remembering == 0 && self->tabs != NULL)
    self->remembering = g_timeout_add_seconds (DELAY_SECONDS, remember_now, self);
}

static void
on_session_added (MwWindow *self, MwSession *session)
{
  GFile *file = mw_session_get_file (session);

  if (file != NULL && self->last_present != NULL && g_file_equal (file, self->last_present))
    {
      g_clear_object (&self->last_present);
      mw_workspace_raise (self->context.workspace, session);
    }

  mw_follow (session, "notify::file", remember_soon, self);
  mw_follow (session, "tab-state-changed", remember_soon, self);
}

static void
on_opening_changed (MwWindow *self)
{
  if (!mw_workspace_is_opening (self->context.workspace))
    g_clear_object (&self->last_present);
  remember_soon (self);
}

void
mw_window_restore (MwWindow *self)
{
  GSettings *settings = self->context.settings;
  g_autoptr (GVariant) tabs = g_settings_get_value (settings, "tabs");
  g_autoptr (GVariant) old_tabs = g_settings_get_value (settings, "open-tabs");
  g_autofree char *present = g_settings_get_string (settings, "present-tab");
  g_autofree char *campaign = g_settings_get_string (settings, "campaign-folder");
  g_autoptr (GFile) folder = *campaign != '\0' ? g_file_new_for_uri (campaign) : NULL;

  mw_campaign_keeper_open (self->context.campaign, folder);

  /* This release empties the old setting, so whatever that holds was stored more recently. */
  mw_workspace_restore_tabs (self->context.workspace,
                             g_variant_n_children (old_tabs) > 0 ? old_tabs : tabs);
  if (*present != '\0' && mw_workspace_is_opening (self->context.workspace))
    self->last_present = g_file_new_for_uri (present);
}

void
mw_window_init_memory (MwWindow *self)
{
  mw_follow (self->context.workspace, "added", on_session_added, self);
  mw_follow (self->context.workspace, "notify::opening", on_opening_changed, self);
  mw_follow (self->context.campaign, "changed", remember_soon, self);
  mw_follow (self->tabs, "notify::n-pages", remember_soon, self);
  mw_follow (self->tabs, "notify::selected-page", remember_soon, self);
}

void
mw_window_clear_memory (MwWindow *self)
{
  mw_window_remember (self);
  g_clear_object (&self->last_present);
}
