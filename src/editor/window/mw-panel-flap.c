#include "mw-panel-flap.h"

#include "mw-workarounds.h"

static gboolean
reveal_if_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MwPanelFlap *self = data;

  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_folded (self->flap)
                                            && g_settings_get_boolean (self->settings, self->key));
  return G_SOURCE_REMOVE;
}

/* A flap folds in the middle of a layout, when nothing else may change, so this waits a frame. */
static void
on_folded (MwPanelFlap *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->flap), reveal_if_wanted, self, NULL);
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
  adw_flap_set_reveal_flap (flap, g_settings_get_boolean (settings, key));
  mw_flap_slide_only_with_a_size (flap);
  g_signal_connect_swapped (flap, "notify::folded", G_CALLBACK (on_folded), self);
  g_signal_connect_swapped (flap, "notify::reveal-flap", G_CALLBACK (on_revealed), self);
}
