#include "mw-panel-flap.h"

#include "mw-workarounds.h"

static gboolean
wants_second (MwPanelFlap *self)
{
  return self->second_key != NULL && g_settings_get_boolean (self->settings, self->second_key);
}

static gboolean
is_wanted (MwPanelFlap *self)
{
  return g_settings_get_boolean (self->settings, self->key) || wants_second (self);
}

static gboolean
reveal_if_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MwPanelFlap *self = data;

  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_folded (self->flap) && is_wanted (self));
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
  gboolean is_revealed = adw_flap_get_reveal_flap (self->flap);

  if (adw_flap_get_folded (self->flap) || is_revealed == is_wanted (self))
    return;

  if (!is_revealed)
    self->had_second = wants_second (self);
  g_settings_set_boolean (self->settings, self->key, is_revealed);
  if (self->had_second)
    g_settings_set_boolean (self->settings, self->second_key, is_revealed);
}

void
mw_panel_flap_init (MwPanelFlap *self, AdwFlap *flap, GSettings *settings, const char *key,
                    const char *second_key)
{
  *self = (MwPanelFlap){ flap, settings, key, second_key };
  adw_flap_set_reveal_flap (flap, is_wanted (self));
  mw_flap_slide_only_with_a_size (flap);
  g_signal_connect_swapped (flap, "notify::folded", G_CALLBACK (on_folded), self);
  g_signal_connect_swapped (flap, "notify::reveal-flap", G_CALLBACK (on_revealed), self);
}
