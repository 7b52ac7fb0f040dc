#include "mw-shape.h"

#include "mw-error.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define FONT "Sans Bold 112px"
/* Cairo draws no image with a longer side. */
#define MAX_SIDE 32767

MwMap *
mw_mask_from_letters (const char *text, GError **error)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  PangoRectangle ink;

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  if (ink.width <= 0 || ink.height <= 0 || pango_layout_get_unknown_glyphs_count (layout) > 0)
    {
      mw_fail (error, MW_ERROR_OPTION, "%s",
               ink.width <= 0 ? _ ("The shape is empty; type some letters")
                              : _ ("No installed font has all of these characters"));
      return NULL;
    }

  if (MAX (ink.width, ink.height) > MAX_SIDE)
    {
      mw_fail (error, MW_ERROR_OPTION,
               _ ("The letters would be %d × %d pixels, past the limit of %d a side; "
                  "use a shorter text"),
               ink.width, ink.height, MAX_SIDE);
      return NULL;
    }

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, ink.width, ink.height);
  cairo_t *cr = cairo_create (image);
  MwMap *mask = mw_mask_new (ink.width, ink.height);

  cairo_move_to (cr, -ink.x, -ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  const guint8 *pixels = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);

  MW_FOR_EACH_CELL (pixel, mw_map_bounds (mask))
    if (pixels[pixel.y * stride + pixel.x] >= 128)
      mw_map_set (mask, pixel, MW_ALL_WALLS);

  cairo_surface_destroy (image);
  return mask;
}
