/* Shows how many enemies and pickups a level uses, and how many the game can hold. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static void
update (GtkGrid *grid, GParamSpec *unused, MwAnalysis *analysis)
{
  const MwAnalysisResult *analysis_result = mw_analysis_get_result (analysis);

  gtk_widget_set_opacity (GTK_WIDGET (grid), analysis_result != NULL);
  for (int i = 0; i < MW_N_CAPS && analysis_result != NULL; i++)
    {
      GtkLabel *label = GTK_LABEL (gtk_grid_get_child_at (grid, i % 2, i / 2));
      int used = analysis_result->used[i];
      g_autofree char *usage = mw_left_to_right_printf ("%d / %d", used, mw_caps[i].limit);

      mw_label_printf (label, "%s %s", _ (mw_caps[i].name), usage);
      mw_widget_set_css_class (label, "error", used > mw_caps[i].limit);
    }
}

GtkWidget *
mw_caps_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "tooltip-text",
                                  _ ("Used, of as many as the game keeps"), NULL);

  for (int i = 0; i < MW_N_CAPS; i++)
    gtk_grid_attach (GTK_GRID (grid), mw_label_new (NULL, "caption"), i % 2, i / 2, 1, 1);

  gtk_widget_add_css_class (grid, "caps");
  mw_follow (mw_session_get_analysis (session), "notify::result", update, grid);
  update (GTK_GRID (grid), NULL, mw_session_get_analysis (session));
  return grid;
}
