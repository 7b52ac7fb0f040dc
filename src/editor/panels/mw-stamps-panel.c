#include "mw-stamps-panel.h"

#include "mw-alerts.h"
#include "mw-drawing.h"
#include "mw-overlay.h"
#include "mw-stamp-dialogs.h"
#include "mw-stamp-library.h"
#include "mw-stamps.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define THUMBNAIL_WIDTH 74
#define THUMBNAIL_HEIGHT 48
#define THUMBNAIL_MARGIN 2
#define THUMBNAIL_MAX_CELL 14
#define ROW_HEIGHT 88
#define MAX_SKIPPED 20

struct _MwStampsPanel
{
  AdwBin parent_instance;

  MwKind kind;
  GtkWidget *user_stamps, *bundled_grid;
  int bundled_count;

  /* A row of the user's stamps is empty unless it is near the view, as there may be thousands. */
  GPtrArray *own, *rows; /* borrowed MwStamps of this kind, and an AdwBin for each row of them */
  GtkAdjustment *scrolling;
};

G_DEFINE_FINAL_TYPE (MwStampsPanel, mw_stamps_panel, ADW_TYPE_BIN)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwClip *clip = data;
  MwViewport view = mw_viewport_fit (mw_map_bounds (clip->map), width, height, THUMBNAIL_MARGIN,
                                     THUMBNAIL_MAX_CELL, 1);
  MwStyle style = mw_style_for_theme ();

  mw_overlay_paint_clip (&(MwOverlay){ cr, &view, &style }, clip, MW_POINT (0, 0), 1);
}

static void
use_stamp (GtkWidget *button, MwClip *clip)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (button, MW_TYPE_STAMPS_PANEL), "chosen", clip);
}

static GtkWidget *
new_button (const char *name, MwClip *clip)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);
  GtkWidget *thumbnail = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                       "content-height", THUMBNAIL_HEIGHT, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_thumbnail, mw_clip_ref (clip),
                                  (GDestroyNotify) mw_clip_unref);
  mw_widget_redraw_with_theme (thumbnail);
  gtk_box_append (box, thumbnail);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, "lines", 2,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                     GTK_JUSTIFY_CENTER, NULL));
  mw_widget_set_accessible_name (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (use_stamp), clip);
  return button;
}

static void
make_menu (GtkMenuButton *button, gpointer uri)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  const char *const items[][2] = { { _ ("_Edit"), "win.open-uri" },
                                   { _ ("_Rename…"), "stamp.rename" },
                                   { _ ("_Delete"), "stamp.delete" } };

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (items[i][0], NULL);

      g_menu_item_set_action_and_target (item, items[i][1], "s", uri);
      g_menu_append_item (menu, item);
    }

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
new_menu_button (const MwStamp *stamp)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_menu,
                                         g_file_get_uri (stamp->file), g_free);
  mw_widget_set_name_and_tooltip (button, _ ("Stamp Menu"));
  return button;
}

static void
rename_or_delete_stamp (GtkWidget *widget, const char *action, GVariant *uri)
{
  const GPtrArray *stamps = mw_stamp_library_get_stamps (mw_stamp_library_get_default ());
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  for (guint i = 0; i < stamps->len; i++)
    {
      const MwStamp *stamp = stamps->pdata[i];

      if (g_file_equal (stamp->file, file))
        (g_str_equal (action, "stamp.rename") ? mw_rename_stamp_async : mw_delete_stamp_async) (
            widget, file, stamp->name, NULL, NULL);
    }
}

static GtkWidget *
new_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_START, NULL);
}

static void
attach (GtkWidget *grid, GtkWidget *child, int *count)
{
  gtk_grid_attach (GTK_GRID (grid), child, *count % COLUMNS, *count / COLUMNS, 1, 1);
  (*count)++;
}

static void
add_caption (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = GTK_WIDGET (mw_wrapping_label_new (text, css_class, 14));

  gtk_widget_set_margin_start (label, 4);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
new_row (MwStampsPanel *self, guint row)
{
  GtkWidget *grid = new_grid ();
  int count = 0;

  for (guint i = row * COLUMNS; i < MIN ((row + 1) * COLUMNS, self->own->len); i++)
    {
      const MwStamp *stamp = self->own->pdata[i];
      GtkWidget *tile =
          g_object_new (GTK_TYPE_OVERLAY, "child", new_button (stamp->name, stamp->clip), NULL);

      gtk_overlay_add_overlay (GTK_OVERLAY (tile), new_menu_button (stamp));
      attach (grid, tile, &count);
    }

  return grid;
}

static void
fill_rows_in_sight (MwStampsPanel *self)
{
  double top = gtk_adjustment_get_value (self->scrolling) / ROW_HEIGHT - 2;
  double bottom =
      top + 3 + fmax (gtk_adjustment_get_page_size (self->scrolling), 1200) / ROW_HEIGHT;

  for (guint row = 0; row < self->rows->len; row++)
    if (row < top || row > bottom)
      adw_bin_set_child (self->rows->pdata[row], NULL);
    else if (adw_bin_get_child (self->rows->pdata[row]) == NULL)
      adw_bin_set_child (self->rows->pdata[row], new_row (self, row));
}

static gboolean
fill_in_next_frame (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  fill_rows_in_sight (MW_STAMPS_PANEL (self));
  return G_SOURCE_REMOVE;
}

/* The view may scroll during a layout, in which nothing may change. */
static void
on_scrolled (MwStampsPanel *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_in_next_frame, NULL, NULL);
}

static void
note_skipped (GtkWidget *box, const MwStamp *stamp)
{
  g_autofree char *name = mw_file_get_display_name (stamp->file);
  g_autofree char *cause = mw_describe_error (NULL, stamp->error);
  g_autofree char *text = g_strdup_printf (_ ("Skipped “%s”: %s"), name, cause);

  add_caption (box, text, "warning");
}

static void
show_user_stamps (MwStampsPanel *self)
{
  const GPtrArray *stamps = mw_stamp_library_get_stamps (mw_stamp_library_get_default ());
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_ptr_array_set_size (self->own, 0);
  g_ptr_array_set_size (self->rows, 0);
  gtk_box_append (GTK_BOX (box), rows);
  for (guint i = 0, skipped = 0; i < stamps->len; i++)
    {
      MwStamp *stamp = stamps->pdata[i];

      if (stamp->clip == NULL && skipped++ < MAX_SKIPPED)
        note_skipped (box, stamp);
      else if (stamp->clip != NULL && stamp->clip->map->kind == self->kind)
        g_ptr_array_add (self->own, stamp);
    }

  while (self->rows->len * COLUMNS < self->own->len)
    {
      GtkWidget *row = g_object_new (ADW_TYPE_BIN, "height-request", ROW_HEIGHT, NULL);

      g_ptr_array_add (self->rows, row);
      gtk_box_append (GTK_BOX (rows), row);
    }

  if (self->own->len == 0)
    add_caption (box, _ ("Select part of the map and choose Save as Stamp."), "dim-label");
  fill_rows_in_sight (self);
  adw_bin_set_child (ADW_BIN (self->user_stamps), box);
}

static void
add_bundled (gpointer data, const char *name, MwClip *clip)
{
  MwStampsPanel *self = data;

  attach (self->bundled_grid, new_button (name, clip), &self->bundled_count);
}

static void
fill (MwStampsPanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->bundled_grid = new_grid ();
  self->user_stamps = adw_bin_new ();
  gtk_widget_add_css_class (GTK_WIDGET (box), "palette");
  gtk_box_append (box, mw_label_new (_ ("Yours"), "heading"));
  gtk_box_append (box, self->user_stamps);
  gtk_box_append (box, mw_label_new (_ ("Built In"), "heading"));
  gtk_box_append (box, self->bundled_grid);
  mw_stamps_visit_bundled (self->kind, add_bundled, self);
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (mw_scroller_new (box));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scroller));
  self->scrolling = gtk_scrolled_window_get_vadjustment (scroller);
  mw_follow (self->scrolling, "value-changed", on_scrolled, self);
  mw_follow (mw_stamp_library_get_default (), "changed", show_user_stamps, self);
  show_user_stamps (self);
}

static void
mw_stamps_panel_finalize (GObject *object)
{
  g_ptr_array_unref (MW_STAMPS_PANEL (object)->own);
  g_ptr_array_unref (MW_STAMPS_PANEL (object)->rows);

  G_OBJECT_CLASS (mw_stamps_panel_parent_class)->finalize (object);
}

static void
mw_stamps_panel_class_init (MwStampsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_stamps_panel_finalize;
  mw_class_add_signal (klass, "chosen", G_TYPE_POINTER);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "stamp.rename", "s",
                                   rename_or_delete_stamp);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "stamp.delete", "s",
                                   rename_or_delete_stamp);
}

static void
mw_stamps_panel_init (MwStampsPanel *self)
{
  self->own = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
}

GtkWidget *
mw_stamps_panel_new (MwKind kind)
{
  MwStampsPanel *self = g_object_new (MW_TYPE_STAMPS_PANEL, NULL);

  self->kind = kind;
  fill (self);
  return GTK_WIDGET (self);
}
