#include "mw-panel-flap.h"

#include "mw-widgets.h"
#include "mw-workarounds.h"

static gboolean
reveal_if_wanted (gpointer data)
{
  MwPanelFlap *self = data;

  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_folded (self->flap)
                                            && g_settings_get_boolean (self->settings, self->key));
  self->idle_id = 0;
  return G_SOURCE_REMOVE;
}

/* A flap folds in the middle of a layout, when nothing else may change. */
static void
on_folded (MwPanelFlap *self)
{
  if (self->idle_id == 0)
    self->idle_id = g_idle_add (reveal_if_wanted, self);
}

static void
on_revealed (MwPanelFlap *self)
{
  if (!adw_flap_get_folded (self->flap))
    g_settings_set_boolean (self->settings, self->key, adw_flap_get_reveal_flap (self->flap));
}

void
mw_panel_flap_init (MwPanelFlap *self, AdwFlap *flap, GSettings *settings, const char *key)
{
  *self = (MwPanelFlap){ flap, settings, key };
  reveal_if_wanted (self);
  mw_flap_slide_only_with_a_size (flap);
  g_signal_connect_swapped (flap, "notify::folded", G_CALLBACK (on_folded), self);
  g_signal_connect_swapped (flap, "notify::reveal-flap", G_CALLBACK (on_revealed), self);
}

void
mw_panel_flap_clear (MwPanelFlap *self)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
}
