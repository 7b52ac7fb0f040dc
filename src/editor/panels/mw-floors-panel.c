/* Shows a level's two floors as layers. Its buttons use window actions, so it holds no state. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *action;
  const char *name;         /* untranslated */
  const char *const *icons; /* off and on */
} Toggle;

static const char *const hide_icons[] = { "view-reveal-symbolic", "view-conceal-symbolic" };
static const char *const lock_icons[] = { "changes-allow-symbolic", "changes-prevent-symbolic" };

static const struct
{
  const char *target, *name, *hint;
  Toggle toggles[2];
} layers[] = {
  { "both", N_ ("Both Floors"), N_ ("The level from above") },
  { "2",
    N_ ("Floor 2"),
    N_ ("Terraces and bridges"),
    { { "win.hide-floor-2", N_ ("Hide Floor 2"), hide_icons },
      { "win.lock-floor-2", N_ ("Lock Floor 2"), lock_icons } } },
  { "1",
    N_ ("Floor 1"),
    N_ ("Ground and tunnels"),
    { { "win.hide-floor-1", N_ ("Hide Floor 1"), hide_icons },
      { "win.lock-floor-1", N_ ("Lock Floor 1"), lock_icons } } },
};

static void
update_icon (GtkToggleButton *button, const char *const *icons)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), icons[gtk_toggle_button_get_active (button)]);
}

static GtkWidget *
new_toggle (const Toggle *description)
{
  GtkWidget *button = mw_action_toggle_new (description->action, NULL);

  gtk_button_set_icon_name (GTK_BUTTON (button), description->icons[0]);
  mw_widget_set_name_and_tooltip (button, _ (description->name));
  g_signal_connect (button, "toggled", G_CALLBACK (update_icon), (gpointer) description->icons);
  return button;
}

GtkWidget *
mw_floors_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  gtk_grid_attach (grid, mw_label_new (_ ("Floors"), "heading"), 0, 0, 3, 1);

  for (int i = 0; i < (int) G_N_ELEMENTS (layers); i++)
    {
      GtkWidget *button = mw_action_toggle_new ("win.floor", layers[i].target);

      g_object_set (button, "child", mw_label_new (_ (layers[i].name), NULL), "tooltip-text",
                    _ (layers[i].hint), "hexpand", TRUE, NULL);
      gtk_widget_add_css_class (button, "layer");
      mw_widget_set_accessible_name (button, _ (layers[i].name));
      gtk_grid_attach (grid, button, 0, i + 1, 1, 1);

      for (int k = 0; k < 2 && layers[i].toggles[k].action != NULL; k++)
        gtk_grid_attach (grid, new_toggle (&layers[i].toggles[k]), k + 1, i + 1, 1, 1);
    }

  return GTK_WIDGET (grid);
}
