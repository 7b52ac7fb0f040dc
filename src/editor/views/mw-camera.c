#include "mw-camera.h"

#include "mw-drawing.h"
#include "mw-object.h"

#include <math.h>

/* These lengths are in pixels. */
#define FIT_MARGIN 36
#define TIGHT_FIT_MARGIN 28 /* in a pane that is shorter than SMALL_PANE on a side */
#define SMALL_PANE 400
#define MAX_FITTED_CELL 64
#define MIN_VISIBLE 48 /* of the map, however far it is panned */

struct _MwCamera
{
  GObject parent_instance;

  GtkWidget *widget;
  MwSession *session;
  GtkAdjustment *adjustments[2]; /* indexed by GtkOrientation */
  gboolean is_configuring;       /* the adjustments are being set from the view */

  MwViewport view;
  gboolean is_fitted, is_allocated;
};

G_DEFINE_FINAL_TYPE (MwCamera, mw_camera, G_TYPE_OBJECT)

static guint changed_signal, moved_signal;

static MwVector
get_middle (MwCamera *self)
{
  return MW_VECTOR (mw_camera_get_size (self).x / 2, mw_camera_get_size (self).y / 2);
}

static MwRect
get_footprint (MwCamera *self)
{
  return mw_map_get_footprint (mw_session_get_map (self->session));
}

static void
emit_changed (MwCamera *self)
{
  MwTabView record = mw_session_get_view (self->session);

  record.cell_size = self->is_fitted ? 0 : self->view.cell;
  if (!self->is_fitted)
    record.middle = mw_viewport_to_map (&self->view, get_middle (self));

  /* A widget that is not yet or no longer in the window has no size, and so no middle. */
  if (self->is_allocated && gtk_widget_get_root (self->widget) != NULL)
    mw_session_set_view (self->session, record);
  g_signal_emit (self, changed_signal, 0);
}

/* Returns the origin that is nearest to @origin and keeps some of the map in sight. */
static double
configure_adjustment (MwCamera *self, GtkOrientation orientation, double origin, int cells)
{
  int page = gtk_widget_get_size (self->widget, orientation);
  double length = ceil (cells * self->view.cell), kept = fmin (MIN_VISIBLE, fmin (length, page));

  origin = round (CLAMP (origin, kept - length, page - kept));
  self->is_configuring = TRUE;
  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_configure (self->adjustments[orientation], -origin, kept - page,
                              length - kept + page, page * 0.1, page * 0.9, page);
  self->is_configuring = FALSE;
  return origin;
}

/* Brings the view within its limits, after it, the map or the widget has changed. */
static void
update (MwCamera *self)
{
  MwViewport *view = &self->view;
  MwRect bounds = get_footprint (self);
  double scale = mw_widget_get_scale (self->widget);
  int width = gtk_widget_get_width (self->widget), height = gtk_widget_get_height (self->widget);

  if (self->is_fitted)
    *view = mw_viewport_fit (bounds, width, height,
                             MIN (width, height) < SMALL_PANE ? TIGHT_FIT_MARGIN : FIT_MARGIN,
                             MAX_FITTED_CELL, scale);

  view->scale = scale;
  view->cell = mw_viewport_snap_cell (view->cell, scale);
  view->origin.x =
      configure_adjustment (self, GTK_ORIENTATION_HORIZONTAL, view->origin.x, bounds.width);
  view->origin.y =
      configure_adjustment (self, GTK_ORIENTATION_VERTICAL, view->origin.y, bounds.height);
  emit_changed (self);
}

static void
on_scrolled (MwCamera *self, GtkAdjustment *adjustment)
{
  double origin = -round (gtk_adjustment_get_value (adjustment));

  if (self->is_configuring)
    return;

  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    self->view.origin.x = origin;
  else
    self->view.origin.y = origin;

  /* This avoids update(), because configuring the adjustment would end its animation. */
  self->is_fitted = FALSE;
  emit_changed (self);
  g_signal_emit (self, moved_signal, 0);
}

/* When the map grows to the left or the top, its old cells keep their place on the screen. */
static void
on_document_changed (MwCamera *self, const MwChange *change)
{
  self->view.origin =
      mw_viewport_to_pixel (&self->view, MW_VECTOR (-change->shift.x, -change->shift.y));
  if (change->regridded)
    update (self);
}

static void
on_show_area (MwCamera *self, const MwRect *area)
{
  if (mw_rect_equal (*area, mw_map_bounds (mw_session_get_map (self->session))))
    mw_camera_fit (self);
  else
    mw_camera_reveal (self, mw_rect_corner (*area));
}

static void
mw_camera_dispose (GObject *object)
{
  g_clear_object (&MW_CAMERA (object)->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&MW_CAMERA (object)->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (mw_camera_parent_class)->dispose (object);
}

static void
mw_camera_class_init (MwCameraClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_camera_dispose;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
  moved_signal = mw_class_add_signal (klass, "moved", G_TYPE_NONE);
}

static void
mw_camera_init (MwCamera *self)
{
  self->view.cell = MW_NATURAL_CELL_SIZE;
  self->is_fitted = TRUE;
}

void
mw_camera_attach (MwCamera *self, GtkWidget *widget, MwSession *session)
{
  self->widget = widget;
  self->session = session;
  mw_follow (mw_session_get_document (session), "changed", on_document_changed, self);
  mw_follow (session, "show-area", on_show_area, self);
}

GtkAdjustment *
mw_camera_get_adjustment (MwCamera *self, GtkOrientation orientation)
{
  return self->adjustments[orientation];
}

void
mw_camera_set_adjustment (MwCamera *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);

  if (adjustment == NULL)
    return;

  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  mw_follow (adjustment, "value-changed", on_scrolled, self);
}

void
mw_camera_allocate (MwCamera *self)
{
  MwTabView record = mw_session_get_view (self->session);

  if (!self->is_allocated && record.cell_size > 0)
    {
      self->is_fitted = FALSE;
      self->view.cell =
          mw_viewport_snap_cell (record.cell_size, mw_widget_get_scale (self->widget));
      self->view.origin = MW_VECTOR (get_middle (self).x - record.middle.x * self->view.cell,
                                     get_middle (self).y - record.middle.y * self->view.cell);
    }

  self->is_allocated = TRUE;
  update (self);
}

const MwViewport *
mw_camera_get_view (MwCamera *self)
{
  return &self->view;
}

MwVector
mw_camera_get_size (MwCamera *self)
{
  return MW_VECTOR (gtk_widget_get_width (self->widget), gtk_widget_get_height (self->widget));
}

void
mw_camera_fit (MwCamera *self)
{
  self->is_fitted = TRUE;
  update (self);
}

void
mw_camera_pan_to (MwCamera *self, MwVector origin)
{
  self->is_fitted = FALSE;
  self->view.origin = origin;
  update (self);
  g_signal_emit (self, moved_signal, 0);
}

void
mw_camera_zoom_to (MwCamera *self, double cell, const MwVector *pixel)
{
  self->view = mw_viewport_zoom (&self->view, cell, pixel != NULL ? *pixel : get_middle (self));
  mw_camera_pan_to (self, self->view.origin);
}

void
mw_camera_center_on (MwCamera *self, MwVector position)
{
  mw_camera_pan_to (self, MW_VECTOR (get_middle (self).x - position.x * self->view.cell,
                                     get_middle (self).y - position.y * self->view.cell));
}

void
mw_camera_reveal (MwCamera *self, MwPoint cell)
{
  MwVector centre = mw_map_get_centre (mw_session_get_map (self->session), cell);
  MwVector corner = mw_viewport_to_pixel (&self->view, MW_VECTOR (centre.x - 0.5, centre.y - 0.5));
  double right = mw_camera_get_size (self).x - FIT_MARGIN - self->view.cell;
  double bottom = mw_camera_get_size (self).y - FIT_MARGIN - self->view.cell;
  MwVector pan = { CLAMP (corner.x, FIT_MARGIN, right) - corner.x,
                   CLAMP (corner.y, FIT_MARGIN, bottom) - corner.y };

  if (!self->is_fitted && (pan.x != 0 || pan.y != 0))
    mw_camera_pan_to (self, MW_VECTOR (self->view.origin.x + pan.x, self->view.origin.y + pan.y));
}
