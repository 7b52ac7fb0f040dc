/* Shows which floor of a level the tools work on, and switches it through a window action. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const char *target, *label, *name;
} floors[] = {
  { "1", N_ ("1"), N_ ("Floor 1") },
  { "2", N_ ("2"), N_ ("Floor 2") },
  { "both", N_ ("Both"), N_ ("Both Floors") },
};

GtkWidget *
mw_floor_switcher_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkBox *switcher = g_object_new (GTK_TYPE_BOX, "spacing", 6, "name", "floors", NULL);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "css-classes",
                                     (const char *[]){ "linked", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      GtkWidget *button = mw_action_toggle_new ("win.floor", floors[i].target);

      g_object_set (button, "label", _ (floors[i].label), "has-frame", TRUE, NULL);
      mw_widget_set_name_and_tooltip (button, _ (floors[i].name));
      gtk_box_append (GTK_BOX (buttons), button);
    }

  gtk_box_append (switcher, gtk_label_new (_ ("Floor")));
  gtk_box_append (switcher, buttons);
  return GTK_WIDGET (switcher);
}
