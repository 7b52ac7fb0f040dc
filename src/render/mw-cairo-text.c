#include "mw-cairo-text.h"

#include <pango/pangocairo.h>

/* Text is laid out at this size and then scaled, so that it is the same on any surface. */
#define LAYOUT_SIZE 100

static PangoLayout *
new_layout (const char *text, MwTextStyle style)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (style & MW_TEXT_BOLD ? "Sans Bold" : "Sans");
  g_autofree char *line = g_strdelimit (g_strdup (text), "\t\n\r", ' ');
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, line, -1);
  pango_layout_set_alignment (layout,
                              style & MW_TEXT_CENTERED ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, style & MW_TEXT_TWO_LINES ? -2 : -1);
  return layout;
}

MwVector
mw_cairo_text (cairo_t *cr, const char *text, double size, MwTextStyle style, MwVector corner,
               double width)
{
  g_autoptr (PangoLayout) layout = new_layout (text, style);
  double scale = size / LAYOUT_SIZE;
  MwPoint taken;

  pango_layout_set_width (layout, pango_units_from_double (MAX (width, size) / scale));
  pango_layout_get_pixel_size (layout, &taken.x, &taken.y);
  if (cr != NULL)
    {
      mw_cairo_enter_square (cr, corner, scale);
      cairo_move_to (cr, 0, 0);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
      cairo_restore (cr);
    }

  return MW_VECTOR (taken.x * scale, taken.y * scale);
}

gboolean
mw_cairo_can_show_text (const char *text)
{
  g_autoptr (PangoLayout) layout = new_layout (text, MW_TEXT_BOLD);

  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}
