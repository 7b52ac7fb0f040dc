#include "mw-iso-pane.h"

#include "mw-drawing.h"
#include "mw-events.h"
#include "mw-iso-image.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A selection of more cells than this is shown flat, because tinting each would be slow. */
#define MAX_TINTED 4096

struct _MwIsoPane
{
  AdwBin parent_instance;

  MwSession *session;
  MwToolbox *toolbox;
  MwCanvas *canvas;
  MwIsoImage image;

  MwVector pointer, drag_origin;
  gboolean is_hovering, is_panning, is_painting;
  double stroke_height; /* a stroke stays at the height of its press, whatever it builds or digs */
};

G_DEFINE_FINAL_TYPE (MwIsoPane, mw_iso_pane, ADW_TYPE_BIN)

static MwVector
get_position (MwIsoPane *self)
{
  const MwMap *level = mw_session_get_map (self->session);

  return mw_iso_unproject (
      level, &self->image.view, self->pointer,
      self->is_painting
          ? self->stroke_height
          : mw_iso_find_height (level, &self->image.view, &self->image.floors, self->pointer));
}

/* Transforms @cr so that flat drawing lands on the top face of @cell, until cairo_restore(). */
static void
transform_to_top (MwIsoPane *self, cairo_t *cr, MwPoint cell)
{
  const MwMap *level = mw_session_get_map (self->session);
  cairo_matrix_t plane = mw_iso_get_plane (level, &self->image.view,
                                           mw_iso_get_top (level, &self->image.floors, cell));

  cairo_save (cr);
  cairo_transform (cr, &plane);
}

static void
tint_selection (MwIsoPane *self, cairo_t *cr)
{
  const MwRegion *selection = mw_toolbox_get_shown_selection (self->toolbox);
  MwViewport view = { self->image.view.scale };
  MwOverlay overlay = { cr, &view };

  if ((gsize) selection->bounds.width * selection->bounds.height > MAX_TINTED)
    {
      transform_to_top (self, cr, MW_POINT (-1, -1));
      mw_overlay_show_region (&overlay, selection);
      cairo_restore (cr);
      return;
    }

  MW_FOR_EACH_IN_REGION (cell, selection)
    {
      transform_to_top (self, cr, cell);
      mw_overlay_add_cells (&overlay, mw_rect_between (cell, cell));
      cairo_restore (cr);
    }
  mw_cairo_fill (cr, MW_ACCENT, 0.45);
}

static void
draw_tool (MwIsoPane *self, cairo_t *cr)
{
  MwViewport view = { self->image.view.scale };
  MwStyle style = mw_style_for_theme ();
  MwVector position = get_position (self);
  gboolean is_aiming =
      self->is_hovering && !self->is_panning
      && mw_map_contains (mw_session_get_map (self->session), mw_vector_to_cell (position));

  style.floors = self->image.floors;
  transform_to_top (self, cr,
                    mw_toolbox_shows_cursor (self->toolbox)
                        ? mw_cursor_get_cell (mw_toolbox_get_cursor (self->toolbox))
                        : mw_vector_to_cell (position));
  mw_toolbox_draw_tool (self->toolbox, &(MwOverlay){ cr, &view, &style },
                        is_aiming ? &position : NULL);
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwIsoPane *self = data;

  if (!mw_iso_image_paint (&self->image, cr))
    return;

  tint_selection (self, cr);
  draw_tool (self, cr);
}

/* A scale of 0 keeps the level fitted. */
static void
set_view (MwIsoPane *self, int turns, double scale, MwVector origin)
{
  MwTabView record = mw_session_get_view (self->session);

  self->image.is_fitted = scale == 0;
  self->image.view.turns = turns;
  if (!self->image.is_fitted)
    {
      self->image.view.scale = scale;
      self->image.view.origin = origin;
    }
  mw_iso_image_invalidate (&self->image);

  record.turns_3d = turns;
  record.scale_3d = scale;
  record.origin_3d = origin;
  mw_session_set_view (self->session, record);
}

static gboolean
on_scroll (MwIsoPane *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const MwIsoView *view = &self->image.view;
  double scale = CLAMP (view->scale * pow (1.2, -mw_scroll_count_steps (controller, dy)), 0.2, 160);
  double factor = scale / view->scale;

  set_view (self, view->turns, scale,
            MW_VECTOR (self->pointer.x + (view->origin.x - self->pointer.x) * factor,
                       self->pointer.y + (view->origin.y - self->pointer.y) * factor));
  return GDK_EVENT_STOP;
}

static void
on_motion (MwIsoPane *self, double x, double y)
{
  if (self->is_hovering && self->pointer.x == x && self->pointer.y == y)
    return;

  self->pointer = MW_VECTOR (x, y);
  self->is_hovering = TRUE;
  mw_cursor_hide (mw_toolbox_get_cursor (self->toolbox));
  gtk_widget_queue_draw (self->image.area);
}

static void
on_leave (MwIsoPane *self)
{
  self->is_hovering = FALSE;
  gtk_widget_queue_draw (self->image.area);
}

/* A drag that starts beside the level pans. */
static void
on_drag_begin (MwIsoPane *self, double x, double y, GtkGestureSingle *gesture)
{
  const MwMap *level = mw_session_get_map (self->session);
  guint button = gtk_gesture_single_get_current_button (gesture);
  MwPoint cell;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->pointer = MW_VECTOR (x, y);
  self->drag_origin = self->image.view.origin;
  self->stroke_height =
      mw_iso_find_height (level, &self->image.view, &self->image.floors, self->pointer);
  self->is_painting =
      mw_iso_pick (level, &self->image.view, &self->image.floors, self->pointer, &cell)
      && (button == GDK_BUTTON_PRIMARY
          || (button == GDK_BUTTON_SECONDARY && !mw_toolbox_get_tool (self->toolbox)->has_menu))
      && !mw_canvas_wants_to_pan (self->canvas);
  self->is_panning = !self->is_painting;

  if (self->is_painting)
    mw_toolbox_press (self->toolbox, get_position (self), mw_gesture_get_press_flags (gesture));
}

static void
on_drag_update (MwIsoPane *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->is_painting)
    {
      gtk_gesture_drag_get_start_point (gesture, &self->pointer.x, &self->pointer.y);
      self->pointer = MW_VECTOR (self->pointer.x + dx, self->pointer.y + dy);
      mw_toolbox_drag (self->toolbox, get_position (self), mw_gesture_get_drag_flags (gesture));
      gtk_widget_queue_draw (self->image.area);
      return;
    }

  set_view (self, self->image.view.turns, self->image.view.scale,
            MW_VECTOR (self->drag_origin.x + dx, self->drag_origin.y + dy));
}

static void
on_drag_end (MwIsoPane *self)
{
  if (self->is_painting)
    mw_toolbox_release (self->toolbox);

  self->is_painting = self->is_panning = FALSE;
  mw_iso_image_invalidate (&self->image);
}

static void
on_document_changed (MwIsoPane *self, const MwChange *change)
{
  if (self->is_painting)
    mw_iso_image_patch (&self->image, change);
  else
    mw_iso_image_invalidate (&self->image);
}

static void
on_floors_changed (MwIsoPane *self)
{
  MwFloors floors = mw_toolbox_get_floors (self->toolbox);
  gboolean differs = memcmp (floors.hidden, self->image.floors.hidden, sizeof floors.hidden) != 0;

  self->image.floors = floors;
  if (differs)
    mw_iso_image_invalidate (&self->image);
}

static void
on_analysis_changed (MwIsoPane *self)
{
  if (self->image.shows_route)
    mw_iso_image_invalidate (&self->image);
}

static void
on_show_route_changed (MwIsoPane *self, const char *key, GSettings *settings)
{
  self->image.shows_route = g_settings_get_boolean (settings, key);
  mw_iso_image_invalidate (&self->image);
}

/* Turning also fits the level. */
static void
turn_or_fit (GtkWidget *widget, const char *action, GVariant *unused)
{
  MwIsoPane *self = MW_ISO_PANE (widget);
  int quarters = g_str_equal (action, "iso.turn-right") - g_str_equal (action, "iso.turn-left");

  set_view (self, (self->image.view.turns + quarters) & 3, 0, self->image.view.origin);
}

static GtkWidget *
new_buttons (void)
{
  static const struct
  {
    const char *icon, *name, *action;
  } buttons[] = {
    { "object-rotate-left-symbolic", N_ ("Turn Left"), "iso.turn-left" },
    { "zoom-fit-best-symbolic", N_ ("Fit the 3D View"), "iso.fit" },
    { "object-rotate-right-symbolic", N_ ("Turn Right"), "iso.turn-right" },
    { "view-fullscreen-symbolic", N_ ("Fill the Window With the 3D View"), "win.full-3d" },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                 "margin-top", 6, "margin-end", 6, "spacing", 4, NULL);

  /* Turn Left belongs on the left in any reading direction. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", buttons[i].icon,
                                        "focus-on-click", FALSE, NULL);

      gtk_widget_add_css_class (button, "osd");
      mw_widget_set_name_and_tooltip (button, _ (buttons[i].name));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), buttons[i].action);
      gtk_box_append (GTK_BOX (box), button);
    }

  return box;
}

static void
mw_iso_pane_dispose (GObject *object)
{
  MwIsoPane *self = MW_ISO_PANE (object);

  mw_iso_image_clear (&self->image);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mw_iso_pane_parent_class)->dispose (object);
}

static void
mw_iso_pane_class_init (MwIsoPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_iso_pane_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "isopane");
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "iso.fit", NULL, turn_or_fit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "iso.turn-left", NULL, turn_or_fit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "iso.turn-right", NULL, turn_or_fit);
}

static void
mw_iso_pane_init (MwIsoPane *self)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "width-request", 160, "height-request", 100, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", area, NULL);
  GtkEventController *scroll = mw_widget_add_controller (
      area, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  GtkEventController *motion = mw_widget_add_controller (area, gtk_event_controller_motion_new ());
  GtkEventController *drag =
      mw_widget_add_controller (area, g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL));

  self->image = (MwIsoImage){ area, .view.scale = 1 };
  mw_widget_set_accessible_name (area, _ ("3D View"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, NULL);
  gtk_overlay_add_overlay (overlay, new_buttons ());
  g_object_set (self, "child", overlay, "visible", FALSE, NULL);

  g_signal_connect_swapped (area, "resize", G_CALLBACK (mw_iso_image_invalidate), &self->image);
  g_signal_connect_data (area, "map", G_CALLBACK (mw_iso_image_invalidate), &self->image, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
}

GtkWidget *
mw_iso_pane_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  MwIsoPane *self = g_object_new (MW_TYPE_ISO_PANE, NULL);
  MwTabView record = mw_session_get_view (session);

  self->session = self->image.session = g_object_ref (session);
  self->toolbox = mw_session_get_toolbox (session);
  self->canvas = canvas;
  set_view (self, record.turns_3d, record.scale_3d, record.origin_3d);

  mw_follow (canvas, "hover-changed", gtk_widget_queue_draw, self->image.area);
  mw_follow (self->toolbox, "notify::floors", on_floors_changed, self);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (mw_session_get_analysis (session), "notify::result", on_analysis_changed, self);
  mw_follow (settings, "changed::show-route", on_show_route_changed, self);
  on_show_route_changed (self, "show-route", settings);
  on_floors_changed (self);
  return GTK_WIDGET (self);
}

const MwIsoView *
mw_iso_pane_get_view (MwIsoPane *self)
{
  return &self->image.view;
}
