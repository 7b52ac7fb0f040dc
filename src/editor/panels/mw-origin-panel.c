/* Shows the algorithm and the seed of a generated map. The panel is hidden for any other map. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static void
show_origin (GtkLabel *label, GParamSpec *unused, MwSession *session)
{
  guint64 seed;
  const MwRecipe *recipe = mw_session_get_origin (session, &seed);
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), recipe != NULL);
  if (recipe != NULL)
    mw_label_printf (label, _ ("%s · Seed %s"), _ (recipe->generator->label), digits);
}

GtkWidget *
mw_origin_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkBox *panel = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkLabel *label = mw_wrapping_label_new (NULL, "dim-label", 20);

  gtk_box_append (panel, GTK_WIDGET (label));
  gtk_box_append (panel, mw_action_button_new (GTK_TYPE_BUTTON, "win.more-like-this",
                                               _ ("More Like This…"), NULL));

  mw_follow (session, "notify::origin", show_origin, label);
  show_origin (label, NULL, session);
  return GTK_WIDGET (panel);
}
