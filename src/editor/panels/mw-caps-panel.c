#include "mw-caps-panel.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

static void
update (MwAnalysis *analysis, GtkGrid *grid)
{
  for (int i = 0; i < MW_N_CAPS; i++)
    {
      GtkLabel *label = GTK_LABEL (gtk_grid_get_child_at (grid, i % 2, i / 2));
      int used = mw_analysis_get_findings (analysis)->used[i];

      mw_label_printf (label, "%s %d / %d", _ (mw_caps[i].name), used, mw_caps[i].limit);
      mw_widget_set_css_class (label, "error", used > mw_caps[i].limit);
    }
}

GtkWidget *
mw_caps_panel_new (MwAnalysis *analysis)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "tooltip-text",
                                  _ ("Used, of as many as the game keeps"), NULL);

  for (int i = 0; i < MW_N_CAPS; i++)
    gtk_grid_attach (GTK_GRID (grid), mw_label_new (NULL, "caption"), i % 2, i / 2, 1, 1);

  gtk_widget_add_css_class (grid, "caps");
  g_signal_connect_object (analysis, "changed", G_CALLBACK (update), grid, 0);
  return grid;
}
