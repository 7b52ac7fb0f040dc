#include "mw-drawing.h"

#include "mw-object.h"

#include <math.h>

double
mw_widget_get_scale (gpointer widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  double scale = gtk_widget_get_scale_factor (widget);

  /* A surface has had a fractional scale only since GTK 4.12. */
  if (surface != NULL
      && g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

void
mw_widget_align_view (gpointer widget, MwViewport *view)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = mw_viewport_get_scale (view);
  MwVector corner = { 0, 0 }, offset;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &corner.x, &corner.y);
  gtk_native_get_surface_transform (native, &offset.x, &offset.y);
  corner = MW_VECTOR (corner.x + offset.x, corner.y + offset.y);
  view->origin.x = round ((corner.x + view->origin.x) * scale) / scale - corner.x;
  view->origin.y = round ((corner.y + view->origin.y) * scale) / scale - corner.y;
}

GdkTexture *
mw_texture_from_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image),
      stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

GskRenderNode *
mw_node_from_image (gpointer widget, cairo_surface_t *image, MwVector size)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, size.x, size.y);

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      g_autoptr (GdkTexture) texture = mw_texture_from_image (image);

      return gsk_texture_node_new (texture, &bounds);
    }

  /* The cairo renderer of GTK 4.8 converts a texture pixel by pixel each time that it draws it. */
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, size.x / cairo_image_surface_get_width (image),
               size.y / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_destroy (image);
  return node;
}

MwStyle
mw_style_for_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (manager);
  MwStyle style = mw_style_default (dark);

  if (adw_style_manager_get_high_contrast (manager))
    {
      style.paper = dark ? MW_BLACK : MW_WHITE;
      style.ink = dark ? MW_WHITE : MW_BLACK;
    }

  return style;
}

void
mw_widget_redraw_with_theme (gpointer widget)
{
  mw_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}
