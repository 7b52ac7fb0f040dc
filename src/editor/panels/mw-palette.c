#include "mw-palette.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 4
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

static GtkWidget *
new_button (const MwInk *ink)
{
  GtkWidget *button = mw_action_toggle_new ("win.ink", ink->id);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                  "content-height", ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, (gpointer) ink, NULL);
  mw_widget_redraw_with_theme (icon);
  gtk_box_append (box, icon);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (ink->name), "wrap", TRUE,
                                     "max-width-chars", 8, "justify", GTK_JUSTIFY_CENTER, NULL));

  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
  mw_widget_set_tooltip (button, _ (ink->description));
  mw_widget_set_accessible_name (button, _ (ink->name));
  return button;
}

GtkWidget *
mw_palette_new (const MwKindTools *kind_tools)
{
  GtkWidget *palette = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const char *group = NULL;
  GtkGrid *grid = NULL;
  int count = 0;

  gtk_widget_add_css_class (palette, "palette");

  for (const MwInk *const *ink = kind_tools->get_inks (); *ink != NULL; ink++, count++)
    {
      if (g_strcmp0 (group, (*ink)->group) != 0)
        {
          group = (*ink)->group;
          grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_START,
                               NULL);
          count = 0;
          gtk_box_append (GTK_BOX (palette), mw_label_new (_ (group), "heading"));
          gtk_box_append (GTK_BOX (palette), GTK_WIDGET (grid));
        }

      gtk_grid_attach (grid, new_button (*ink), count % COLUMNS, count / COLUMNS, 1, 1);
    }

  return palette;
}
