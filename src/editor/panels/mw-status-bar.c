#include "mw-status-bar.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwStatusBar
{
  AdwBin parent_instance;

  GtkLabel *hover;
  GtkLabel *size;
  GtkLabel *verdict;
  GtkWidget *problems_button;
  GtkMenuButton *zoom;

  /* These are borrowed. */
  MwToolbox *toolbox;
  MwCanvas *canvas;

  guint problems;
  gboolean counts_problems;
};

G_DEFINE_FINAL_TYPE (MwStatusBar, mw_status_bar, ADW_TYPE_BIN)

static void
show_size (MwStatusBar *self)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  MwRect selection = mw_toolbox_get_shown_selection (self->toolbox)->bounds, bounds;
  gboolean is_resizing = mw_canvas_get_resize_bounds (self->canvas, &bounds);
  g_autofree char *plain_size = mw_map_describe_size (map);
  g_autofree char *size = is_resizing
                              ? mw_left_to_right_printf ("%d × %d → %d × %d", map->width,
                                                         map->height, bounds.width, bounds.height)
                              : mw_left_to_right_printf ("%s", plain_size);
  g_autofree char *selected =
      mw_left_to_right_printf ("%d × %d", selection.width, selection.height);

  if (is_resizing || mw_rect_is_empty (selection) || mw_map_get_grid (map)->has_rings)
    gtk_label_set_text (self->size, size);
  else
    mw_label_printf (self->size, _ ("%s of %s selected"), selected, size);
}

static void
show_hover (MwStatusBar *self)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);
  const MwKindTools *kind_tools = mw_toolbox_get_kind_tools (self->toolbox);
  const MwStroke *stroke = mw_toolbox_get_stroke (self->toolbox);
  const MwTool *tool = mw_toolbox_get_tool (self->toolbox);
  MwVector position;
  gboolean hovering = mw_canvas_get_hover (self->canvas, &position);
  gboolean keyboard = mw_toolbox_shows_cursor (self->toolbox);
  MwPoint cell = keyboard ? mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox))
                          : mw_map_find_cell (map, position);

  show_size (self);

  if (!(hovering || keyboard) || !mw_map_contains (map, cell))
    {
      gtk_label_set_text (self->hover, "");
      return;
    }

  g_autofree char *content = kind_tools->describe (map, cell);
  MwRect span = stroke != NULL && tool->spans && !tool->moves_pieces
                    ? mw_rect_between (mw_vector_to_cell (stroke->start), cell)
                    : MW_RECT (0, 0, 1, 1);

  const char *refusal = mw_toolbox_explain_refusal (
      self->toolbox, keyboard ? mw_map_get_centre (map, cell) : position);
  g_autofree char *place = mw_left_to_right_printf ("%d, %d", cell.x, cell.y);
  g_autofree char *size = mw_left_to_right_printf ("%d × %d", span.width, span.height);

  if (refusal != NULL)
    mw_label_printf (self->hover, "%s    %s    ✗ %s", place, content, refusal);
  else if (span.width * span.height > 1)
    mw_label_printf (self->hover, "%s    %s    (%s)", place, content, size);
  else
    mw_label_printf (self->hover, "%s    %s", place, content);
}

static void
show_problems (MwStatusBar *self)
{
  g_autofree char *count = g_strdup_printf ("⚠ %u", self->problems);

  g_object_set (self->problems_button, "label", count, "visible",
                self->counts_problems && self->problems > 0, NULL);
}

static void
show_verdict (MwStatusBar *self, GParamSpec *unused, MwAnalysis *analysis)
{
  const MwAnalysisResult *analysis_result = mw_analysis_get_result (analysis);
  gboolean is_blank = analysis_result != NULL && mw_analysis_result_is_blank (analysis_result);

  self->problems = analysis_result != NULL && !is_blank ? analysis_result->problems->len : 0;
  show_problems (self);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), !is_blank);

  if (analysis_result == NULL)
    {
      gtk_label_set_text (self->verdict, _ ("Not Checked"));
      gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                                  (const char *[]){ "dim-label", NULL });
      return;
    }

  gboolean good = analysis_result->route != NULL
                      ? analysis_result->route->verdict < MW_VERDICT_NO_ROUTE
                      : analysis_result->solution->stats.solution_length != MW_NO_SOLUTION;
  const char *text = good ? _ ("Can be solved") : _ ("No solution");

  mw_label_printf (self->verdict, "%s %s", good ? "✓" : "✗",
                   analysis_result->route != NULL
                       ? mw_verdict_describe (analysis_result->route->verdict)
                       : text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ good ? "success" : "error", NULL });
}

static gboolean
show_zoom (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwStatusBar *self = MW_STATUS_BAR (widget);
  double percent = 100 * mw_canvas_get_view (self->canvas)->cell / MW_NATURAL_CELL_SIZE;
  g_autofree char *text = g_strdup_printf (_ ("%.*f %%"), percent < 5, percent);

  gtk_menu_button_set_label (self->zoom, text);
  return G_SOURCE_REMOVE;
}

/* The camera also changes during a layout, when a label must not, so this waits a frame. */
static void
queue_zoom_update (MwStatusBar *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_zoom, NULL, NULL);
}

static void
mw_status_bar_class_init (MwStatusBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "statusbar");
}

static void
mw_status_bar_init (MwStatusBar *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));

  self->hover = GTK_LABEL (mw_label_new (NULL, "numeric"));
  self->size = GTK_LABEL (mw_label_new (NULL, "numeric"));
  self->zoom = g_object_new (GTK_TYPE_MENU_BUTTON, "name", "zoom-menu", "has-frame", FALSE,
                             "direction", GTK_ARROW_UP, "tooltip-text", _ ("Zoom"), NULL);
  g_object_set (self->hover, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                1, NULL);

  gtk_box_append (box, GTK_WIDGET (self->hover));
  gtk_box_append (box, GTK_WIDGET (self->size));
  self->verdict = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, GTK_WIDGET (self->verdict));
  self->problems_button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", "win.show-problems", "has-frame", FALSE,
                    "focus-on-click", FALSE, "visible", FALSE, NULL);
  mw_widget_set_name_and_tooltip (self->problems_button, _ ("Show the Problems"));
  gtk_box_append (box, self->problems_button);
  gtk_box_append (box, GTK_WIDGET (self->zoom));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

GtkWidget *
mw_status_bar_new (MwSession *session, MwCanvas *canvas)
{
  MwStatusBar *self = g_object_new (MW_TYPE_STATUS_BAR, NULL);

  self->toolbox = mw_session_get_toolbox (session);
  self->canvas = canvas;
  mw_follow (canvas, "hover-changed", show_hover, self);
  mw_follow (mw_canvas_get_camera (canvas), "changed", queue_zoom_update, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", show_verdict, self);
  if (mw_analysis_get_state (mw_session_get_analysis (session)) != MW_ANALYSIS_OUTDATED)
    show_verdict (self, NULL, mw_session_get_analysis (session));
  show_hover (self);
  show_zoom (GTK_WIDGET (self), NULL, NULL);
  return GTK_WIDGET (self);
}

void
mw_status_bar_set_hover_visible (MwStatusBar *self, gboolean shown)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->hover), shown);
}

void
mw_status_bar_set_counts_problems (MwStatusBar *self, gboolean counts)
{
  self->counts_problems = counts;
  show_problems (self);
}
