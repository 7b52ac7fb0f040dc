/* Hides and locks a level's two floors. Its buttons use window actions, so it holds no state. */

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
  const char *name, *content;
  Toggle toggles[2];
} layers[] = {
  { N_ ("Floor 2"),
    N_ ("Terraces and bridges"),
    { { "win.hide-floor-2", N_ ("Hide Floor 2"), hide_icons },
      { "win.lock-floor-2", N_ ("Lock Floor 2"), lock_icons } } },
  { N_ ("Floor 1"),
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
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  mw_widget_set_name_and_tooltip (button, _ (description->name));
  g_signal_connect (button, "toggled", G_CALLBACK (update_icon), (gpointer) description->icons);
  return button;
}

GtkWidget *
mw_floors_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 2, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (layers); i++)
    {
      GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "hexpand", TRUE, NULL);
      GtkWidget *content =
          GTK_WIDGET (mw_wrapping_label_new (_ (layers[i].content), "caption", 20));

      gtk_widget_add_css_class (content, "dim-label");
      gtk_box_append (GTK_BOX (texts), mw_label_new (_ (layers[i].name), NULL));
      gtk_box_append (GTK_BOX (texts), content);
      gtk_grid_attach (grid, texts, 0, i, 1, 1);
      for (int k = 0; k < (int) G_N_ELEMENTS (layers[i].toggles); k++)
        gtk_grid_attach (grid, new_toggle (&layers[i].toggles[k]), k + 1, i, 1, 1);
    }

  return GTK_WIDGET (grid);
}
