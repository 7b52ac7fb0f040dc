#include "mw-ink-button.h"

#include "mw-drawing.h"
#include "mw-tiles.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define ICON_SIZE 32

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwInk *ink = data;
  MwStyle style = mw_style_for_theme ();

  mw_cairo_enter_square (cr, MW_VECTOR (0, 0), ICON_SIZE);
  mw_cairo_rounded (cr, 0, 0, 1, 1, 0.1);
  cairo_clip (cr);
  ink->draw_icon (ink, cr, &style);
  mw_cairo_rounded (cr, 0, 0, 1, 1, 0.1);
  mw_cairo_stroke (cr, style.ink, 0.2, 2.0 / ICON_SIZE);
  cairo_restore (cr);
}

void
mw_button_show_ink (GtkButton *button, const MwInk *ink)
{
  g_autofree char *name =
      ink->name != NULL ? g_strdup (_ (ink->name)) : mw_tile_describe (ink->symbol);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                  "content-height", ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, (gpointer) ink, NULL);
  mw_widget_redraw_with_theme (icon);
  gtk_box_append (box, icon);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "max-width-chars",
                                     8, "justify", GTK_JUSTIFY_CENTER, NULL));

  gtk_button_set_child (button, GTK_WIDGET (box));
  mw_widget_set_accessible_name (button, name);
  if (ink->description != NULL)
    mw_widget_set_tooltip (GTK_WIDGET (button), _ (ink->description));
}
