/* Keeps the overlay settings, which the actions and views follow, in step with the tab in front. */

#include "mw-window-private.h"

#include "mw-object.h"

static char *
dup_key (MwTabOverlay overlay)
{
  return g_strconcat ("show-", mw_tab_overlay_get_name (overlay), NULL);
}

static void
on_setting_changed (MwWindow *self, const char *changed_key)
{
  for (MwTabOverlay overlay = 0; overlay < MW_N_TAB_OVERLAYS; overlay++)
    {
      g_autofree char *key = dup_key (overlay);

      if (self->context.session == NULL || !g_str_equal (key, changed_key))
        continue;

      MwTabView view = mw_session_get_view (self->context.session);

      view.overlays[overlay] = g_settings_get_boolean (self->context.settings, key);
      mw_session_set_view (self->context.session, view);
    }
}

void
mw_window_show_overlays_of_tab (MwWindow *self)
{
  if (self->context.session == NULL)
    return;

  MwTabView view = mw_session_get_view (self->context.session);

  for (MwTabOverlay overlay = 0; overlay < MW_N_TAB_OVERLAYS; overlay++)
    {
      g_autofree char *key = dup_key (overlay);
      gboolean is_on = g_settings_get_boolean (self->context.settings, key);

      if (!view.has_overlays)
        view.overlays[overlay] = is_on;
      else if (view.overlays[overlay] != is_on)
        g_settings_set_boolean (self->context.settings, key, !is_on);
    }

  view.has_overlays = TRUE;
  mw_session_set_view (self->context.session, view);
}

void
mw_window_init_overlays (MwWindow *self)
{
  mw_follow (self->context.settings, "changed", on_setting_changed, self);
}
