#include "mw-status-bar.h"

#include "mw-cursor.h"
#include "mw-selection.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwStatusBar
{
  AdwBin parent_instance;

  GtkLabel *place;
  GtkLabel *size;
  GtkLabel *verdict;
  GtkMenuButton *zoom;
  guint zoom_update;

  /* Borrowed. */
  MwWorkbench *workbench;
  MwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (MwStatusBar, mw_status_bar, ADW_TYPE_BIN)

static void
show_size (MwStatusBar *self)
{
  const MwMap *map = mw_workbench_get_map (self->workbench);
  MwRect selection = mw_workbench_get_selection (self->workbench), frame;

  if (mw_canvas_get_resize_frame (self->canvas, &frame))
    mw_label_printf (self->size, "%d × %d → %d × %d", map->width, map->height, frame.width,
                     frame.height);
  else if (!mw_rect_is_empty (selection))
    mw_label_printf (self->size, _ ("%d × %d of %d × %d selected"), selection.width,
                     selection.height, map->width, map->height);
  else
    mw_label_printf (self->size, "%d × %d", map->width, map->height);
}

static void
show_place (MwStatusBar *self)
{
  const MwMap *map = mw_workbench_get_map (self->workbench);
  const MwKindTools *kind_tools = mw_workbench_get_kind_tools (self->workbench);
  const MwStroke *stroke = mw_workbench_get_stroke (self->workbench);
  const MwTool *tool = mw_workbench_get_tool (self->workbench);
  MwVector position;
  gboolean hovering = mw_canvas_get_hover (self->canvas, &position);
  gboolean keyboard = mw_workbench_shows_cursor (self->workbench);
  MwPoint cell =
      keyboard ? mw_workbench_get_cursor (self->workbench) : mw_vector_to_cell (position);

  show_size (self);

  if (!(hovering || keyboard) || !mw_map_contains (map, cell))
    {
      mw_label_printf (self->place, "%s: %s", _ (tool->name), _ (tool->hint));
      return;
    }

  g_autofree char *content = kind_tools->describe (map, cell);
  MwRect span = stroke != NULL && tool->spans && !tool->moves_blocks
                    ? mw_rect_between (mw_vector_to_cell (stroke->start), cell)
                    : MW_RECT (0, 0, 1, 1);

  if (span.width * span.height > 1)
    mw_label_printf (self->place, "%d, %d    %s    (%d × %d)", cell.x, cell.y, content, span.width,
                     span.height);
  else
    mw_label_printf (self->place, "%d, %d    %s", cell.x, cell.y, content);
}

static void
show_verdict (MwStatusBar *self, MwAnalysis *analysis)
{
  const MwFindings *findings = mw_analysis_get_findings (analysis);
  gboolean good = findings->route != NULL
                      ? findings->route->verdict < MW_VERDICT_NO_ROUTE
                      : findings->solution->stats.solution_length != MW_NO_SOLUTION;
  const char *text = good ? _ ("Can be solved") : _ ("No solution");

  mw_label_printf (self->verdict, "%s %s", good ? "✓" : "✗",
                   findings->route != NULL ? mw_verdict_describe (findings->route->verdict) : text);
  mw_widget_set_css_class (self->verdict, "success", good);
  mw_widget_set_css_class (self->verdict, "error", !good);
}

static gboolean
show_zoom (gpointer data)
{
  MwStatusBar *self = data;
  double percent = 100 * mw_canvas_get_view (self->canvas)->cell / MW_NATURAL_CELL_SIZE;

  g_autofree char *text = g_strdup_printf (_ ("%.*f %%"), percent < 5, percent);

  self->zoom_update = 0;
  gtk_menu_button_set_label (self->zoom, text);
  return G_SOURCE_REMOVE;
}

/* The view changes during layout too, when a label must not. */
static void
queue_zoom_update (MwStatusBar *self)
{
  if (self->zoom_update == 0)
    self->zoom_update = g_idle_add (show_zoom, self);
}

static GMenuModel *
new_zoom_menu (void)
{
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("Zoom _In"), "win.zoom-in");
  g_menu_append (menu, _ ("Zoom _Out"), "win.zoom-out");
  g_menu_append (menu, _ ("_Fit the Window"), "win.zoom-fit");
  g_menu_append (menu, _ ("_Normal Size"), "win.zoom-natural");
  return G_MENU_MODEL (menu);
}

static void
mw_status_bar_dispose (GObject *object)
{
  g_clear_handle_id (&MW_STATUS_BAR (object)->zoom_update, g_source_remove);

  G_OBJECT_CLASS (mw_status_bar_parent_class)->dispose (object);
}

static void
mw_status_bar_class_init (MwStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_status_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "statusbar");
}

static void
mw_status_bar_init (MwStatusBar *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));
  g_autoptr (GMenuModel) zoom_menu = new_zoom_menu ();

  self->place = GTK_LABEL (mw_label_new (NULL, "numeric"));
  self->size = GTK_LABEL (mw_label_new (NULL, "numeric"));
  self->zoom = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", zoom_menu, "has-frame", FALSE,
                             "direction", GTK_ARROW_UP, "tooltip-text", _ ("Zoom"), NULL);
  g_object_set (self->place, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_box_append (box, GTK_WIDGET (self->place));
  gtk_box_append (box, GTK_WIDGET (self->size));
  self->verdict = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, GTK_WIDGET (self->verdict));
  gtk_box_append (box, GTK_WIDGET (self->zoom));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

GtkWidget *
mw_status_bar_new (MwWorkbench *workbench, MwCanvas *canvas, MwAnalysis *analysis)
{
  MwStatusBar *self = g_object_new (MW_TYPE_STATUS_BAR, NULL);

  self->workbench = workbench;
  self->canvas = canvas;
  g_signal_connect_object (canvas, "hover-changed", G_CALLBACK (show_place), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (queue_zoom_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (show_verdict), self, G_CONNECT_SWAPPED);
  show_place (self);
  show_zoom (self);
  return GTK_WIDGET (self);
}
