/* The panels around the view, which fold away in a narrow window. */

#include "mw-page-private.h"

#include "mw-attributes-panel.h"
#include "mw-caps-panel.h"
#include "mw-floors-panel.h"
#include "mw-maze-panel.h"
#include "mw-origin-panel.h"
#include "mw-palette.h"
#include "mw-problems-panel.h"
#include "mw-route-legend.h"
#include "mw-stamps-panel.h"
#include "mw-tool-buttons.h"
#include "mw-tool-row.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

static const char *
get_panel_key (MwPage *self, AdwFlap *flap)
{
  return flap == self->palette_flap ? "show-palette" : "show-properties";
}

/* A narrow window folds a panel away without changing what the user wants. */
static gboolean
show_panels_as_wanted (gpointer data)
{
  MwPage *self = data;
  AdwFlap *flaps[] = { self->palette_flap, self->properties_flap };

  for (guint i = 0; i < G_N_ELEMENTS (flaps); i++)
    adw_flap_set_reveal_flap (
        flaps[i], !adw_flap_get_folded (flaps[i])
                      && g_settings_get_boolean (self->settings, get_panel_key (self, flaps[i])));

  self->panel_update = 0;
  return G_SOURCE_REMOVE;
}

/* Flaps fold in the middle of a layout, when nothing else may change. */
static void
on_panel_folded (MwPage *self)
{
  if (self->panel_update == 0)
    self->panel_update = g_idle_add (show_panels_as_wanted, self);
}

static void
remember_panel (MwPage *self, GParamSpec *unused, AdwFlap *flap)
{
  if (!adw_flap_get_folded (flap))
    g_settings_set_boolean (self->settings, get_panel_key (self, flap),
                            adw_flap_get_reveal_flap (flap));
}

static void
follow_folding (MwPage *self)
{
  AdwFlap *flaps[] = { self->palette_flap, self->properties_flap };

  show_panels_as_wanted (self);
  for (guint i = 0; i < G_N_ELEMENTS (flaps); i++)
    {
      mw_flap_slide_only_with_a_size (flaps[i]);
      g_signal_connect_swapped (flaps[i], "notify::folded", G_CALLBACK (on_panel_folded), self);
      g_signal_connect_swapped (flaps[i], "notify::reveal-flap", G_CALLBACK (remember_panel), self);
    }
}

static void
add_palette_pages (MwPage *self, GtkWidget *palette)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkStack *pages = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL);

  gtk_stack_add_titled (pages, palette, "tiles", _ ("Tiles"));
  gtk_stack_add_titled (pages, mw_stamps_panel_new (mw_session_get_toolbox (self->session)),
                        "stamps", _ ("Stamps"));
  gtk_widget_add_css_class (switcher, "palette-switcher");
  gtk_box_append (box, switcher);
  gtk_box_append (box, GTK_WIDGET (pages));
  gtk_viewport_set_child (self->palette_holder, GTK_WIDGET (box));
  self->palette_pages = pages;
}

void
mw_page_add_panels (MwPage *self)
{
  MwSession *session = self->session;
  MwKind kind = mw_session_get_map (session)->kind;
  MwToolbox *toolbox = mw_session_get_toolbox (session);
  GtkWidget *tool_row = mw_tool_row_new (toolbox, self->settings);
  GtkWidget *palette = mw_palette_new (mw_kind_tools_get (kind));

  follow_folding (self);
  gtk_box_append (self->tools, mw_tool_buttons_new (toolbox));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->toolbar)), tool_row,
                              self->toolbar);
  g_object_bind_property (self->toolbar, "visible", tool_row, "visible", G_BINDING_DEFAULT);
  add_palette_pages (self, palette);
  gtk_box_append (self->properties, mw_origin_panel_new (session));

  if (kind == MW_KIND_MAZE)
    gtk_box_append (self->properties, mw_maze_panel_new (session));
  else
    {
      GtkWidget *legend = mw_route_legend_new ();

      gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (self->minimap))),
                               legend);
      self->play_panel = mw_play_panel_new (session, self->settings, self->canvas, legend);
      mw_iso_pane_attach (self->iso_pane, session, self->canvas);
      gtk_box_append (self->palette_side, mw_caps_panel_new (session));
      gtk_box_append (self->properties, mw_floors_panel_new ());
      gtk_box_append (self->properties, GTK_WIDGET (self->play_panel));
      gtk_box_append (self->properties, mw_attributes_panel_new (session));
    }

  gtk_viewport_set_child (self->problems_holder, mw_problems_panel_new (session));
  self->status_bar = MW_STATUS_BAR (mw_status_bar_new (session, self->canvas));
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (self->status_bar));
}

void
mw_page_show_stamps (MwPage *self)
{
  adw_flap_set_reveal_flap (self->palette_flap, TRUE);
  gtk_stack_set_visible_child_name (self->palette_pages, "stamps");
}

void
mw_page_show_properties (MwPage *self)
{
  adw_flap_set_reveal_flap (self->properties_flap, TRUE);
}

void
mw_page_playtest (MwPage *self)
{
  mw_page_show_properties (self);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
          gtk_widget_get_ancestor (GTK_WIDGET (self->properties), GTK_TYPE_SCROLLED_WINDOW))),
      0);
  mw_play_panel_test (self->play_panel);
}
