#include "mw-balance-chart.h"

#include "mw-cairo-helpers.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define HEALTH_COLOR 0x26a269
#define AMMO_COLOR 0x3584e4
#define INSET 4

/* Each value is a share of the chart's height. The lines end where the last run does. */
typedef struct
{
  int stages;
  MwSupplies values[MW_N_STAGES];
} Chart;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;
  MwVector scale = { (width - 2.0 * INSET) / (MW_N_STAGES - 1), 2.0 * INSET - height };

  cairo_translate (cr, INSET, height - INSET);
  cairo_move_to (cr, 0, 0);
  for (int i = 0; i < chart->stages; i++)
    cairo_line_to (cr, i * scale.x, chart->values[i].health * scale.y);
  cairo_line_to (cr, (chart->stages - 1) * scale.x, 0);
  mw_cairo_fill (cr, HEALTH_COLOR, 0.6);

  for (int i = 0; i < chart->stages; i++)
    cairo_line_to (cr, i * scale.x, chart->values[i].ammo * scale.y);
  mw_cairo_stroke (cr, AMMO_COLOR, 1, 2);
}

GtkWidget *
mw_balance_chart_new (const MwBalance *balance)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2),
            *legend = mw_label_new (NULL, "caption");
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 56, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span color='#%06x'>■</span> %s   <span color='#%06x'>━</span> %s",
                               HEALTH_COLOR, _ ("Health"), AMMO_COLOR, _ ("Ammunition"));
  Chart chart = { balance->stages };
  float most_ammo = 1;

  for (int i = 0; i < chart.stages; i++)
    most_ammo = MAX (most_ammo, balance->supplies[i].ammo);
  for (int i = 0; i < chart.stages; i++)
    chart.values[i] = (MwSupplies){ balance->supplies[i].health / MW_FULL_HEALTH,
                                    balance->supplies[i].ammo / most_ammo };

  gtk_widget_add_css_class (area, "chart");
  mw_widget_set_name_and_tooltip (area, _ ("Health and Ammunition From Start to Finish"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&chart, sizeof chart),
                                  g_free);
  gtk_label_set_markup (GTK_LABEL (legend), markup);
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), legend);
  return box;
}
