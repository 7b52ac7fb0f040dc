/* Plots the enemies that are met along a level's route against the ammunition and health found. */

#include "mw-panels.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define ENEMY_COLOR 0xed333b
#define AMMO_COLOR 0x3584e4
#define HEALTH_COLOR 0x26a269
#define INSET 4
#define HEALTH_ROW 12 /* the height of the strip below the chart that marks health pickups */

static const MwBalance *
get_balance (MwAnalysis *analysis)
{
  return mw_analysis_get_result (analysis) != NULL ? mw_analysis_get_result (analysis)->balance
                                                   : NULL;
}

static const MwEncounter *
get_last (const MwBalance *balance)
{
  return &g_array_index (balance, MwEncounter, balance->len - 1);
}

static void
trace_steps (cairo_t *cr, const MwBalance *balance, MwVector scale, int y_max, gboolean of_enemies)
{
  for (const MwEncounter *at = &g_array_index (balance, MwEncounter, 0); at <= get_last (balance);
       at++)
    {
      double y = -scale.y * MIN (y_max, of_enemies ? at->enemies : at->armed_for);

      cairo_line_to (cr, scale.x * at->step, y);
      cairo_line_to (cr, scale.x * at[at < get_last (balance)].step, y);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer analysis)
{
  const MwBalance *balance = get_balance (analysis);
  int y_max = 1, health = 0;

  if (balance == NULL)
    return;

  for (guint i = 0; i < balance->len; i++)
    y_max = MAX (y_max, MAX (g_array_index (balance, MwEncounter, i).enemies,
                             g_array_index (balance, MwEncounter, i).armed_for));

  /* Plenty of ammunition would flatten the enemies, so its line is clipped at the top. */
  y_max = MIN (y_max, 8 + 2 * get_last (balance)->enemies);

  MwVector scale = { (width - 2.0 * INSET) / MAX (1, get_last (balance)->step),
                     (double) (height - INSET - HEALTH_ROW) / y_max };

  cairo_translate (cr, INSET, height - HEALTH_ROW);
  trace_steps (cr, balance, scale, y_max, TRUE);
  cairo_line_to (cr, width - 2 * INSET, 0);
  cairo_line_to (cr, 0, 0);
  mw_cairo_fill (cr, ENEMY_COLOR, 0.7);
  trace_steps (cr, balance, scale, y_max, FALSE);
  mw_cairo_stroke (cr, AMMO_COLOR, 1, 2);

  for (const MwEncounter *at = &g_array_index (balance, MwEncounter, 0); at <= get_last (balance);
       health = at++->health)
    if (at->health > health)
      {
        mw_cairo_line (cr, scale.x * at->step - 4, HEALTH_ROW / 2.0, scale.x * at->step + 4,
                       HEALTH_ROW / 2.0);
        mw_cairo_line (cr, scale.x * at->step, HEALTH_ROW / 2.0 - 4, scale.x * at->step,
                       HEALTH_ROW / 2.0 + 4);
      }
  mw_cairo_stroke (cr, HEALTH_COLOR, 1, 2.5);
}

static void
update_legend (GtkLabel *legend, GParamSpec *unused, MwAnalysis *analysis)
{
  const MwBalance *balance = get_balance (analysis);

  gtk_widget_set_visible (gtk_widget_get_prev_sibling (GTK_WIDGET (legend)), balance != NULL);
  if (balance == NULL)
    {
      gtk_label_set_text (legend, _ ("The estimate needs a route."));
      return;
    }

  const MwEncounter *last = get_last (balance);
  g_autofree char *enemies =
      g_strdup_printf (ngettext ("%d enemy met", "%d enemies met", last->enemies), last->enemies);
  g_autofree char *ammo = g_strdup_printf (_ ("Ammunition for %d"), last->armed_for);
  g_autofree char *health = g_strdup_printf (
      ngettext ("%d health pickup", "%d health pickups", last->health), last->health);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span color='#%06x'>■</span> %s\n<span color='#%06x'>━</span> "
                               "%s\n<span color='#%06x'>✚</span> %s",
                               ENEMY_COLOR, enemies, AMMO_COLOR, ammo, HEALTH_COLOR, health);

  gtk_label_set_markup (legend, markup);
}

GtkWidget *
mw_balance_chart_new (MwSession *session)
{
  MwAnalysis *analysis = mw_session_get_analysis (session);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 76, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkWidget *legend = mw_label_new (NULL, "caption"),
            *title = mw_label_new (_ ("An estimate, from start to finish"), "caption");

  gtk_widget_add_css_class (area, "chart");
  gtk_widget_add_css_class (title, "dim-label");
  mw_widget_set_accessible_name (area, _ ("Balance"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_object_ref (analysis),
                                  g_object_unref);
  gtk_box_append (box, title);
  gtk_box_append (box, area);
  gtk_box_append (box, legend);
  mw_follow (analysis, "notify::result", gtk_widget_queue_draw, area);
  mw_follow (analysis, "notify::result", update_legend, legend);
  update_legend (GTK_LABEL (legend), NULL, analysis);
  return GTK_WIDGET (box);
}
