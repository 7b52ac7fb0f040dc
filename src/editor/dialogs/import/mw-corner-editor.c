#include "mw-corner-editor.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define COLOR 0x1c71d8
#define HANDLE_RADIUS 9
#define MARGIN 14
#define LENS_RADIUS 70
#define LENS_ZOOM 4

typedef struct
{
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image at the widget's size; made when it is needed */
} Layer;

struct _MwCornerEditor
{
  GtkWidget parent_instance;

  Layer picture, overlay;
  MwPoint size;
  MwTraceGrid grid;
  int current;        /* the corner that was last chosen */
  MwVector drag_from; /* where that corner was put when the drag began */
  gboolean shows_lens;
};

G_DEFINE_FINAL_TYPE (MwCornerEditor, mw_corner_editor, GTK_TYPE_WIDGET)

/* A cell of this view is a pixel of the picture. */
static MwViewport
get_view (MwCornerEditor *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)),
      height = gtk_widget_get_height (GTK_WIDGET (self));
  double scale = fmin (fmax (width - 2 * MARGIN, 1) / self->size.x,
                       fmax (height - 2 * MARGIN, 1) / self->size.y);

  return (MwViewport){ scale,
                       { round ((width - scale * self->size.x) / 2),
                         round ((height - scale * self->size.y) / 2) } };
}

MwVector
mw_corner_editor_locate (MwCornerEditor *self, MwVector pixel)
{
  MwViewport view = get_view (self);

  return mw_viewport_to_pixel (&view, pixel);
}

static void
paint_image (MwCornerEditor *self, cairo_t *cr, cairo_surface_t *image, const MwViewport *view)
{
  double scale = view->cell * self->size.x / cairo_image_surface_get_width (image);

  cairo_save (cr);
  cairo_translate (cr, view->origin.x, view->origin.y);
  cairo_scale (cr, scale, view->cell * self->size.y / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale > 4 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
snapshot_layer (MwCornerEditor *self, Layer *layer, GtkSnapshot *snapshot)
{
  MwViewport view = get_view (self);
  MwVector size = { gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
  double scale = mw_widget_get_scale (self);

  if (layer->image != NULL && layer->node == NULL)
    {
      cairo_surface_t *scaled = cairo_image_surface_create (
          CAIRO_FORMAT_ARGB32, (int) ceil (size.x * scale), (int) ceil (size.y * scale));
      g_autoptr (cairo_t) cr = cairo_create (scaled);

      cairo_scale (cr, scale, scale);
      paint_image (self, cr, layer->image, &view);
      layer->node = mw_node_from_image (self, scaled, size);
    }

  if (layer->node != NULL)
    gtk_snapshot_append_node (snapshot, layer->node);
}

static void
add_line (cairo_t *cr, const MwTraceGrid *grid, const MwViewport *view, MwVector from, MwVector to)
{
  from = mw_viewport_to_pixel (view, mw_trace_grid_to_pixel (grid, from));
  to = mw_viewport_to_pixel (view, mw_trace_grid_to_pixel (grid, to));
  mw_cairo_line (cr, from.x, from.y, to.x, to.y);
}

static void
draw_grid (cairo_t *cr, const MwTraceGrid *grid, const MwViewport *view)
{
  for (int x = 0; x <= grid->cells.x; x++)
    add_line (cr, grid, view, MW_VECTOR (x, 0), MW_VECTOR (x, grid->cells.y));
  for (int y = 0; y <= grid->cells.y; y++)
    add_line (cr, grid, view, MW_VECTOR (0, y), MW_VECTOR (grid->cells.x, y));
  mw_cairo_stroke (cr, COLOR, 0.7, 1);

  for (int i = 0; i < 4; i++)
    {
      MwVector at = mw_viewport_to_pixel (view, grid->corners[i]);

      mw_cairo_circle (cr, at.x, at.y, HANDLE_RADIUS);
      mw_cairo_stroke_preserve (cr, MW_WHITE, 1, 5);
      mw_cairo_stroke (cr, COLOR, 1, 3);
    }
}

/* The lens lies beside the corner, towards the middle of the widget. */
static void
draw_lens (MwCornerEditor *self, cairo_t *cr)
{
  MwVector corner = self->grid.corners[self->current], at = mw_corner_editor_locate (self, corner);
  MwVector middle =
      mw_corner_editor_locate (self, MW_VECTOR (self->size.x / 2.0, self->size.y / 2.0));
  MwViewport view = { get_view (self).cell * LENS_ZOOM };

  at.x += copysign (LENS_RADIUS, middle.x - at.x);
  at.y += copysign (LENS_RADIUS, middle.y - at.y);
  view.origin = MW_VECTOR (at.x - corner.x * view.cell, at.y - corner.y * view.cell);

  mw_cairo_circle (cr, at.x, at.y, LENS_RADIUS);
  mw_cairo_stroke_preserve (cr, COLOR, 1, 6);
  mw_cairo_fill_preserve (cr, 0x808080, 1);
  cairo_clip (cr);
  paint_image (self, cr, self->picture.image, &view);
  mw_cairo_line (cr, at.x - LENS_RADIUS, at.y, at.x + LENS_RADIUS, at.y);
  mw_cairo_line (cr, at.x, at.y - LENS_RADIUS, at.x, at.y + LENS_RADIUS);
  mw_cairo_stroke_preserve (cr, MW_WHITE, 0.6, 3);
  mw_cairo_stroke (cr, COLOR, 1, 1);
}

static void
mw_corner_editor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwCornerEditor *self = MW_CORNER_EDITOR (widget);

  if (self->picture.image == NULL)
    return;

  snapshot_layer (self, &self->picture, snapshot);
  snapshot_layer (self, &self->overlay, snapshot);

  MwViewport view = get_view (self);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  draw_grid (cr, &self->grid, &view);
  if (self->shows_lens && gtk_widget_is_focus (widget))
    draw_lens (self, cr);
}

static void
choose_corner (MwCornerEditor *self, int corner)
{
  const char *names[] = { _ ("Top left corner"), _ ("Top right corner"), _ ("Bottom right corner"),
                          _ ("Bottom left corner") };

  self->current = corner;
  self->shows_lens = TRUE;
  mw_widget_set_accessible_name (self, names[corner]);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_corner (MwCornerEditor *self, MwVector from, double x, double y)
{
  MwTraceGrid grid = self->grid;

  grid.corners[self->current] =
      MW_VECTOR (CLAMP (from.x + x, 0, self->size.x), CLAMP (from.y + y, 0, self->size.y));
  if (self->picture.image == NULL || !mw_trace_grid_is_valid (&grid))
    return;

  self->grid = grid;
  choose_corner (self, self->current);
  g_signal_emit_by_name (self, "moved");
}

static void
on_drag_update (MwCornerEditor *self, double x, double y)
{
  move_corner (self, self->drag_from, x / get_view (self).cell, y / get_view (self).cell);
}

/* A press beside the handles fetches the nearest one, so four clicks place them all. */
static void
on_drag_begin (MwCornerEditor *self, double x, double y)
{
  MwViewport view = get_view (self);
  double distances[4];
  int nearest = 0;

  for (int i = 0; i < 4; i++)
    {
      MwVector at = mw_viewport_to_pixel (&view, self->grid.corners[i]);

      distances[i] = hypot (at.x - x, at.y - y);
      nearest = distances[i] < distances[nearest] ? i : nearest;
    }

  choose_corner (self, nearest);
  self->drag_from = distances[nearest] <= HANDLE_RADIUS + 2
                        ? self->grid.corners[nearest]
                        : mw_viewport_to_map (&view, MW_VECTOR (x, y));
  on_drag_update (self, 0, 0);
}

static void
on_drag_end (MwCornerEditor *self)
{
  self->shows_lens = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (MwCornerEditor *self, guint key, guint code, GdkModifierType state)
{
  double step = (state & GDK_SHIFT_MASK ? 10 : 0.5) / get_view (self).cell;
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
      y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (x != 0 || y != 0)
    move_corner (self, self->grid.corners[self->current], x * step, y * step);
  return x != 0 || y != 0;
}

/* Tab visits each corner before it leaves the widget. */
static gboolean
mw_corner_editor_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MwCornerEditor *self = MW_CORNER_EDITOR (widget);
  gboolean is_back = direction == GTK_DIR_TAB_BACKWARD;
  int next = gtk_widget_is_focus (widget) ? self->current + (is_back ? -1 : 1) : 3 * is_back;

  gtk_widget_queue_draw (widget);
  if (next < 0 || next > 3)
    return FALSE;

  choose_corner (self, next);
  return TRUE;
}

static void
mw_corner_editor_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_clear_pointer (&MW_CORNER_EDITOR (widget)->picture.node, gsk_render_node_unref);
  g_clear_pointer (&MW_CORNER_EDITOR (widget)->overlay.node, gsk_render_node_unref);
}

static void
set_layer (Layer *layer, cairo_surface_t *image)
{
  g_clear_pointer (&layer->node, gsk_render_node_unref);
  cairo_surface_destroy (layer->image);
  layer->image = image;
}

static void
mw_corner_editor_finalize (GObject *object)
{
  set_layer (&MW_CORNER_EDITOR (object)->picture, NULL);
  set_layer (&MW_CORNER_EDITOR (object)->overlay, NULL);

  G_OBJECT_CLASS (mw_corner_editor_parent_class)->finalize (object);
}

static void
mw_corner_editor_class_init (MwCornerEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_corner_editor_finalize;
  widget_class->snapshot = mw_corner_editor_snapshot;
  widget_class->size_allocate = mw_corner_editor_size_allocate;
  widget_class->focus = mw_corner_editor_focus;
  mw_class_add_signal (klass, "moved", G_TYPE_NONE);
  gtk_widget_class_set_css_name (widget_class, "cornereditor");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_corner_editor_init (MwCornerEditor *self)
{
  gpointer drag = mw_widget_add_controller (self, gtk_gesture_drag_new ());

  self->size = MW_POINT (1, 1);
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  mw_widget_set_accessible_name (self, _ ("Top left corner"));
  mw_follow (drag, "drag-begin", on_drag_begin, self);
  mw_follow (drag, "drag-update", on_drag_update, self);
  mw_follow (drag, "drag-end", on_drag_end, self);
  mw_follow (mw_widget_add_controller (self, gtk_event_controller_key_new ()), "key-pressed",
             on_key_pressed, self);
}

void
mw_corner_editor_set_picture (MwCornerEditor *self, cairo_surface_t *image, MwPoint size,
                              const MwVector corners[4], MwPoint cells)
{
  self->size = size;
  self->grid.cells = cells;
  memcpy (self->grid.corners, corners, sizeof self->grid.corners);
  set_layer (&self->picture, image);
  mw_corner_editor_set_overlay (self, NULL);
}

void
mw_corner_editor_set_overlay (MwCornerEditor *self, cairo_surface_t *image)
{
  set_layer (&self->overlay, image);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

MwTraceGrid
mw_corner_editor_get_grid (MwCornerEditor *self)
{
  return self->grid;
}
