#include "mw-route-legend.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer symbol)
{
  mw_symbol_paint_sample (cr, GPOINTER_TO_INT (symbol), width, height);
}

GtkWidget *
mw_route_legend_new (void)
{
  GtkWidget *legend = g_object_new (
      GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "can-target", FALSE, "can-focus",
      FALSE, "max-children-per-line", MW_N_ROUTE_SYMBOLS, "visible", FALSE, NULL);

  gtk_widget_add_css_class (legend, "legend");
  return legend;
}

static GtkWidget *
new_entry (MwRouteSymbol symbol)
{
  gboolean is_line = symbol <= MW_SYMBOL_UPSTAIRS || symbol == MW_SYMBOL_RUN;
  GtkBox *entry = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3));
  GtkDrawingArea *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", is_line ? 24 : 16,
                                         "content-height", 16, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (sample, draw_sample, GINT_TO_POINTER (symbol), NULL);
  gtk_box_append (entry, GTK_WIDGET (sample));
  gtk_box_append (entry, mw_label_new (_ (mw_symbol_styles[symbol].label), NULL));
  return GTK_WIDGET (entry);
}

void
mw_route_legend_set_symbols (GtkWidget *legend, guint symbols)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (legend)) != NULL;)
    gtk_flow_box_remove (GTK_FLOW_BOX (legend), old);

  int count = 0;

  for (MwRouteSymbol symbol = 0; symbol < MW_N_ROUTE_SYMBOLS; symbol++)
    if (symbols >> symbol & 1)
      gtk_flow_box_insert (GTK_FLOW_BOX (legend), new_entry (symbol), count++);

  gtk_flow_box_set_max_children_per_line (GTK_FLOW_BOX (legend), MAX (count, 1));
  gtk_widget_set_visible (legend, count > 0);
}
