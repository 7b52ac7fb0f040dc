#include "mw-minimap.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 168
#define HEIGHT 126
#define MARGIN 6

struct _MwMinimap
{
  GtkWidget parent_instance;

  MwCamera *camera;
  MwToolbox *toolbox;
  MwPaintCache *cache;
  GskRenderNode *picture; /* of the map, or NULL if it must be painted again */
};

G_DEFINE_FINAL_TYPE (MwMinimap, mw_minimap, GTK_TYPE_WIDGET)

static MwViewport
get_view (MwMinimap *self)
{
  return mw_viewport_fit (mw_map_get_footprint (mw_toolbox_get_map (self->toolbox)), WIDTH, HEIGHT,
                          MARGIN, MW_MAX_CELL_SIZE, mw_widget_get_scale (self));
}

/* This runs during the canvas's layout, so it hides by opacity; visibility would start another. */
static void
update (MwMinimap *self)
{
  MwVector extent = mw_map_get_extent (mw_toolbox_get_map (self->toolbox));
  double cell = mw_camera_get_view (self->camera)->cell;
  gboolean needed = extent.x * cell > mw_camera_get_size (self->camera).x
                    || extent.y * cell > mw_camera_get_size (self->camera).y;

  gtk_widget_set_opacity (GTK_WIDGET (self), needed);
  gtk_widget_set_can_target (GTK_WIDGET (self), needed);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
repaint (MwMinimap *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  if (self->camera != NULL)
    update (self);
}

static void
on_drag_update (MwMinimap *self, double dx, double dy, GtkGestureDrag *drag)
{
  MwViewport view = get_view (self);
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  mw_camera_center_on (self->camera, mw_viewport_to_map (&view, MW_VECTOR (x + dx, y + dy)));
}

static void
on_drag_begin (MwMinimap *self, double x, double y, GtkGestureDrag *drag)
{
  on_drag_update (self, 0, 0, drag);
}

static GskRenderNode *
new_picture (MwMinimap *self)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  MwViewport view = get_view (self);
  MwStyle style = mw_style_for_theme ();

  style.floors = mw_toolbox_get_floors (self->toolbox);
  mw_widget_align_view (self, &view);
  mw_paint_map (cr, mw_toolbox_get_map (self->toolbox), &view, &style, self->cache);
  return node;
}

static void
mw_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwMinimap *self = MW_MINIMAP (widget);

  if (self->picture == NULL)
    self->picture = new_picture (self);
  gtk_snapshot_append_node (snapshot, self->picture);

  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  const MwViewport *seen = mw_camera_get_view (self->camera);
  MwViewport view = get_view (self);
  MwVector first = mw_viewport_to_pixel (&view, mw_viewport_to_map (seen, MW_VECTOR (0, 0)));
  MwVector last =
      mw_viewport_to_pixel (&view, mw_viewport_to_map (seen, mw_camera_get_size (self->camera)));

  cairo_rectangle (cr, first.x, first.y, last.x - first.x, last.y - first.y);
  mw_cairo_fill_preserve (cr, MW_ACCENT, 0.2);
  mw_cairo_stroke (cr, MW_ACCENT, 1, 2);
}

static void
mw_minimap_finalize (GObject *object)
{
  mw_paint_cache_free (MW_MINIMAP (object)->cache);
  g_clear_pointer (&MW_MINIMAP (object)->picture, gsk_render_node_unref);
  g_clear_object (&MW_MINIMAP (object)->toolbox);
  g_clear_weak_pointer (&MW_MINIMAP (object)->camera);

  G_OBJECT_CLASS (mw_minimap_parent_class)->finalize (object);
}

static void
mw_minimap_class_init (MwMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_minimap_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mw_minimap_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_minimap_init (MwMinimap *self)
{
  GtkGesture *drag = mw_widget_add_controller (self, gtk_gesture_drag_new ());

  self->cache = mw_paint_cache_new ();
  g_object_set (self, "width-request", WIDTH, "height-request", HEIGHT, "margin-end", 14,
                "margin-bottom", 14, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  mw_widget_set_name_and_tooltip (self, _ ("Minimap"));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
}

void
mw_minimap_attach (MwMinimap *self, MwSession *session, MwCamera *camera)
{
  g_set_weak_pointer (&self->camera, camera);
  self->toolbox = g_object_ref (mw_session_get_toolbox (session));
  mw_follow (camera, "changed", update, self);
  mw_follow (self->toolbox, "notify::floors", repaint, self);
  mw_follow (mw_session_get_document (session), "changed", repaint, self);
  mw_follow (adw_style_manager_get_default (), "notify::dark", repaint, self);
  mw_follow (self, "notify::scale-factor", repaint, self);
}
