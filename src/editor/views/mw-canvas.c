#include "mw-canvas-private.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <math.h>

#define FIT_MARGIN 36
#define MAX_FITTED_CELL 64
#define KEPT_IN_SIGHT 48 /* pixels of the map that panning cannot take away */

G_DEFINE_FINAL_TYPE_WITH_CODE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_GRID = 1,
  PROP_LETTERS,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};
enum
{
  VIEW_CHANGED,
  HOVER_CHANGED,
  RESIZE_REQUESTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Returns the origin that is nearest to @origin and keeps some of the map in sight. */
static double
sync_adjustment (MwCanvas *self, GtkOrientation orientation, double origin, int cells)
{
  int page = gtk_widget_get_size (GTK_WIDGET (self), orientation);
  double length = ceil (cells * self->view.cell), kept = fmin (KEPT_IN_SIGHT, fmin (length, page));

  origin = round (CLAMP (origin, kept - length, page - kept));
  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_configure (self->adjustments[orientation], -origin, kept - page,
                              length - kept + page, page * 0.1, page * 0.9, page);

  return origin;
}

static void
set_view (MwCanvas *self, MwViewport view)
{
  const MwMap *map = mw_toolbox_get_map (self->toolbox);

  view.scale = mw_widget_get_scale (self);
  view.cell = mw_viewport_snap_cell (view.cell, view.scale);
  self->view = view;
  self->syncing = TRUE;
  self->view.origin.x =
      sync_adjustment (self, GTK_ORIENTATION_HORIZONTAL, view.origin.x, map->width);
  self->view.origin.y =
      sync_adjustment (self, GTK_ORIENTATION_VERTICAL, view.origin.y, map->height);
  self->syncing = FALSE;

  mw_canvas_redraw_marks (self);
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
}

static void
refresh_view (MwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->fitted)
    self->view = mw_viewport_fit (mw_map_bounds (mw_toolbox_get_map (self->toolbox)),
                                  gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                                  FIT_MARGIN, MAX_FITTED_CELL, mw_widget_get_scale (self));

  set_view (self, self->view);
}

void
mw_canvas_move_view (MwCanvas *self, MwViewport view)
{
  self->fitted = FALSE;
  set_view (self, view);
  mw_canvas_continue_stroke (self);
  mw_canvas_announce_hover (self);
}

void
mw_canvas_announce_hover (MwCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  mw_canvas_speak_cursor (self);
  g_signal_emit (self, signals[HOVER_CHANGED], 0);
}

static void
on_scrolled (MwCanvas *self, GtkAdjustment *adjustment)
{
  double origin = -round (gtk_adjustment_get_value (adjustment));

  if (self->syncing)
    return;

  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    self->view.origin.x = origin;
  else
    self->view.origin.y = origin;

  /* Not through set_view(): configuring the adjustment would end its animation. */
  self->fitted = FALSE;
  mw_canvas_redraw_marks (self);
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
  mw_canvas_continue_stroke (self);
  mw_canvas_announce_hover (self);
}

static void
set_adjustment (MwCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);

  if (adjustment == NULL)
    return;

  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
}

static void
on_document_changed (MwCanvas *self, const MwChange *change)
{
  /* What was there before stays where it is on the screen. */
  self->view.origin =
      mw_viewport_to_pixel (&self->view, MW_VECTOR (-change->shift.x, -change->shift.y));
  if (change->regridded)
    refresh_view (self);
  mw_canvas_redraw_cells (self, change->regridded || change->properties ? NULL : &change->area);
  mw_canvas_announce_hover (self);
}

static void
on_findings_changed (MwCanvas *self)
{
  gboolean is_level = mw_toolbox_get_map (self->toolbox)->kind == MW_KIND_LEVEL;

  if (self->overlays & (is_level ? MW_OVERLAY_LEVEL_ROUTE : ~MW_OVERLAY_LEVEL_ROUTE))
    mw_canvas_redraw_map (self);
}

static void
on_marks_changed (MwCanvas *self)
{
  mw_canvas_redraw_marks (self);
  mw_canvas_announce_hover (self);
}

static void
follow_scale (GtkWidget *widget)
{
  mw_follow (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
             gtk_widget_queue_allocate, widget);
  mw_follow (widget, "notify::scale-factor", gtk_widget_queue_allocate, widget);
}

static void
mw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwCanvas *self = MW_CANVAS (widget);

  if (self->wanted.cell > 0)
    {
      double cell = self->view.cell =
          mw_viewport_snap_cell (self->wanted.cell, mw_widget_get_scale (self));

      self->view.origin = MW_VECTOR (width / 2.0 - self->wanted.middle.x * cell,
                                     height / 2.0 - self->wanted.middle.y * cell);
      self->wanted.cell = 0;
      self->fitted = FALSE;
    }
  refresh_view (self);
}

static void
mw_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwCanvas *self = MW_CANVAS (object);

  if (id == PROP_GRID || id == PROP_LETTERS)
    g_value_set_boolean (value, id == PROP_GRID ? self->grid : self->letters);
  else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mw_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MwCanvas *self = MW_CANVAS (object);

  if (id == PROP_GRID)
    self->grid = g_value_get_boolean (value);
  else if (id == PROP_LETTERS)
    self->letters = g_value_get_boolean (value);
  else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (self, id - PROP_HADJUSTMENT, g_value_get_object (value));

  mw_canvas_redraw_map (self);
}

static void
mw_canvas_dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_object (&self->session);
  mw_canvas_drop_layers (self);
  g_clear_pointer (&self->spoken, g_free);

  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_class_init (MwCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_canvas_get_property;
  object_class->set_property = mw_canvas_set_property;
  object_class->dispose = mw_canvas_dispose;
  widget_class->snapshot = mw_canvas_snapshot;
  widget_class->size_allocate = mw_canvas_size_allocate;

  g_object_class_install_property (
      object_class, PROP_GRID,
      g_param_spec_boolean ("grid", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_LETTERS,
      g_param_spec_boolean ("letters", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  signals[VIEW_CHANGED] = mw_class_add_signal (klass, "view-changed", G_TYPE_NONE);
  signals[HOVER_CHANGED] = mw_class_add_signal (klass, "hover-changed", G_TYPE_NONE);
  signals[RESIZE_REQUESTED] = mw_class_add_signal (klass, "resize-requested", G_TYPE_POINTER);
  mw_class_add_signal (klass, "draw-overlay", G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_canvas_init (MwCanvas *self)
{
  self->view.cell = MW_NATURAL_CELL_SIZE;
  self->fitted = self->editable = TRUE;

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_follow (adw_style_manager_get_default (), "notify", mw_canvas_drop_layers, self);
  g_signal_connect (self, "realize", G_CALLBACK (follow_scale), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (mw_canvas_drop_layers), NULL);
  mw_canvas_init_keys (self);
  mw_canvas_init_input (self);
}

static void
show_area (MwCanvas *self, const MwRect *area)
{
  if (mw_rect_equal (*area, mw_map_bounds (mw_session_get_map (self->session))))
    mw_canvas_fit (self);
  else
    mw_canvas_reveal (self, mw_rect_corner (*area));
}

void
mw_canvas_set_session (MwCanvas *self, MwSession *session)
{
  self->session = g_object_ref (session);
  self->toolbox = mw_session_get_toolbox (session);
  mw_canvas_speak_cursor (self);

  mw_follow (self->toolbox, "notify", on_marks_changed, self);
  mw_follow (self->toolbox, "notify::floors", mw_canvas_redraw_map, self);
  mw_follow (mw_toolbox_get_cursor (self->toolbox), "notify", mw_canvas_announce_hover, self);
  mw_follow (mw_session_get_selection (session), "notify", on_marks_changed, self);
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (mw_session_get_analysis (session), "notify::findings", on_findings_changed, self);
  mw_follow (session, "notify::editing", mw_canvas_update_pointer_shape, self);
  mw_follow (session, "show-area", show_area, self);
}

void
mw_canvas_set_overlays (MwCanvas *self, MwOverlays overlays)
{
  if (self->overlays != overlays)
    mw_canvas_redraw_map (self);
  self->overlays = overlays;
}

void
mw_canvas_set_threats (MwCanvas *self, const MwThreats *threats)
{
  if (threats != NULL || self->threats != NULL)
    mw_canvas_redraw_map (self);
  self->threats = threats;
}

void
mw_canvas_set_editable (MwCanvas *self, gboolean editable)
{
  self->editable = editable;
  mw_canvas_redraw_map (self);
  mw_canvas_redraw_marks (self);
}

const MwViewport *
mw_canvas_get_view (MwCanvas *self)
{
  return &self->view;
}

MwCanvasPlace
mw_canvas_get_place (MwCanvas *self)
{
  MwVector middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };

  return self->fitted
             ? self->wanted
             : (MwCanvasPlace){ self->view.cell, mw_viewport_to_map (&self->view, middle) };
}

void
mw_canvas_set_place (MwCanvas *self, MwCanvasPlace place)
{
  self->wanted = place;
}

void
mw_canvas_fit (MwCanvas *self)
{
  self->fitted = TRUE;
  refresh_view (self);
}

void
mw_canvas_zoom_to (MwCanvas *self, double cell)
{
  MwVector middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };

  mw_canvas_move_view (
      self, mw_viewport_zoom (&self->view, cell, self->hovering ? self->pointer : middle));
}

void
mw_canvas_zoom_step (MwCanvas *self, gboolean in)
{
  mw_canvas_zoom_to (self, mw_viewport_step_cell (&self->view, in));
}

void
mw_canvas_center_on (MwCanvas *self, MwVector position)
{
  double cell = self->view.cell;

  mw_canvas_move_view (
      self,
      (MwViewport){ cell,
                    { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 - position.x * cell,
                      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 - position.y * cell } });
}

void
mw_canvas_reveal (MwCanvas *self, MwPoint cell)
{
  MwVector corner = mw_viewport_to_pixel (&self->view, MW_VECTOR (cell.x, cell.y));
  double right = gtk_widget_get_width (GTK_WIDGET (self)) - FIT_MARGIN - self->view.cell;
  double bottom = gtk_widget_get_height (GTK_WIDGET (self)) - FIT_MARGIN - self->view.cell;
  MwVector pan = { CLAMP (corner.x, FIT_MARGIN, right) - corner.x,
                   CLAMP (corner.y, FIT_MARGIN, bottom) - corner.y };

  if (!self->fitted && (pan.x != 0 || pan.y != 0))
    mw_canvas_move_view (
        self, (MwViewport){ self->view.cell,
                            { self->view.origin.x + pan.x, self->view.origin.y + pan.y } });
}

gboolean
mw_canvas_get_hover (MwCanvas *self, MwVector *position)
{
  *position = mw_viewport_to_map (&self->view, self->pointer);
  return self->hovering;
}
