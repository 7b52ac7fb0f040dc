#include "mw-legend-rows.h"

#include "mw-grid.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwLegendRows
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MwLegendRows, mw_legend_rows, ADW_TYPE_BIN)

static const MwSpot meanings[] = { MW_SPOT_OPEN, MW_SPOT_WALL, MW_SPOT_START, MW_SPOT_END };
static guint changed_signal;

static void
mw_legend_rows_class_init (MwLegendRowsClass *klass)
{
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_legend_rows_init (MwLegendRows *self)
{
}

static void
emit_changed (MwLegendRows *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_row (MwLegendRows *self, const MwLegendEntry *entry)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (
      (const char *[]){ _ ("Passage"), _ ("Wall"), _ ("Start"), _ ("End"), NULL });
  g_autofree char *character = g_ucs4_to_utf8 (&entry->character, 1, NULL, NULL, NULL);
  g_autofree char *shown = mw_printable (character, -1);
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), shown);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u tile", "%u tiles", entry->count), entry->count);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", names,
                                   "subtitle", count, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 entry->character == ' ' ? _ ("Space") : quoted);
  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (meanings[i] == entry->meaning)
      adw_combo_row_set_selected (row, i);

  g_object_set_data (G_OBJECT (row), "character", GUINT_TO_POINTER (entry->character));
  mw_follow (row, "notify::selected", emit_changed, self);
  return GTK_WIDGET (row);
}

void
mw_legend_rows_set_legend (MwLegendRows *self, const GArray *legend)
{
  GtkListBox *list = mw_boxed_list_new ();

  for (guint id = 1; legend != NULL && id < legend->len; id++)
    gtk_list_box_append (list, new_row (self, mw_legend_get (legend, id)));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
  gtk_widget_set_visible (GTK_WIDGET (self), legend != NULL);
}

void
mw_legend_rows_fill_in (MwLegendRows *self, MwOptions *options)
{
  GtkWidget *list = adw_bin_get_child (ADW_BIN (self));

  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    mw_grid_assign (options, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "character")),
                    meanings[adw_combo_row_get_selected (ADW_COMBO_ROW (row))]);
}
