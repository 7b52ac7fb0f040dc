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
      GtkLabel *label = GTK_LABEL (gtk_grid_get_child_at (grid, 1, i));
      int used = analysis_result->used[i];
      g_autofree char *usage = mw_left_to_right_printf ("%d / %d", used, mw_caps[i].limit);

      gtk_label_set_text (label, usage);
      mw_widget_set_css_class (label, "error", used > mw_caps[i].limit);
    }
}

GtkWidget *
mw_caps_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "tooltip-text",
                                _ ("How many are used, and how many the game can hold"), NULL);

  for (int i = 0; i < MW_N_CAPS; i++)
    {
      GtkWidget *value = mw_label_new (NULL, "numeric");

      g_object_set (value, "hexpand", TRUE, "xalign", 1.0, NULL);
      gtk_grid_attach (grid, mw_label_new (_ (mw_caps[i].name), "dim-label"), 0, i, 1, 1);
      gtk_grid_attach (grid, value, 1, i, 1, 1);
    }

  mw_follow (mw_session_get_analysis (session), "notify::result", update, grid);
  update (grid, NULL, mw_session_get_analysis (session));
  return mw_details_expander_new (_ ("Enemies and Pickups"), grid, settings);
}
