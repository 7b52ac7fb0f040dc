#include "mw-palette.h"

#include "mw-ink-button.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 4

struct _MwPalette
{
  GtkBox parent_instance;

  const MwKindTools *kind_tools;
};

G_DEFINE_FINAL_TYPE (MwPalette, mw_palette, GTK_TYPE_BOX)

static void
mw_palette_class_init (MwPaletteClass *klass)
{
}

static void
mw_palette_init (MwPalette *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "palette");
}

GtkWidget *
mw_palette_new (const MwKindTools *kind_tools)
{
  MwPalette *self = g_object_new (MW_TYPE_PALETTE, NULL);
  const char *group = NULL;
  GtkGrid *grid = NULL;
  int count = 0;

  self->kind_tools = kind_tools;
  for (const MwInk *const *ink = kind_tools->get_inks (); *ink != NULL; ink++, count++)
    {
      GtkWidget *button = mw_action_toggle_new ("win.ink", (*ink)->id);

      if (g_strcmp0 (group, (*ink)->group) != 0)
        {
          group = (*ink)->group;
          grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
          count = 0;
          gtk_box_append (GTK_BOX (self), mw_label_new (_ (group), "heading"));
          gtk_box_append (GTK_BOX (self), GTK_WIDGET (grid));
        }

      mw_button_show_ink (GTK_BUTTON (button), *ink);
      gtk_grid_attach (grid, button, count % COLUMNS, count / COLUMNS, 1, 1);
    }

  return GTK_WIDGET (self);
}

const MwKindTools *
mw_palette_get_kind_tools (MwPalette *self)
{
  return self->kind_tools;
}
