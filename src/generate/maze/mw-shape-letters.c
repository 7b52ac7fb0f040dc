#include "mw-shape.h"

#include "mw-components.h"
#include "mw-error.h"
#include "mw-grid.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define FONT "Sans Bold 112px"
/* Cairo draws no image with a longer side. */
#define MAX_SIDE 32767
/* These are for spaced letters, in pixels. */
#define SPACING 6
#define MARGIN 20
/* A dot or an accent is at most this share of its line's height away from its letter. */
#define MAX_ACCENT_GAP 0.2

static GArray *
list_baselines (PangoLayout *layout, PangoRectangle ink)
{
  GArray *baselines = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);

  do
    {
      double share =
          (pango_units_to_double (pango_layout_iter_get_baseline (line)) - ink.y) / ink.height;

      g_array_append_val (baselines, share);
    }
  while (pango_layout_iter_next_line (line));

  return baselines;
}

gboolean
mw_letters_init (MwLetters *letters, const char *text, gboolean are_spaced, GError **error)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle ink;

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  if (are_spaced)
    pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (SPACING * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  if (ink.width <= 0 || ink.height <= 0 || pango_layout_get_unknown_glyphs_count (layout) > 0)
    return mw_fail (error, MW_ERROR_OPTION, "%s",
                    ink.width <= 0 ? _ ("The shape is empty; type some letters")
                                   : _ ("No installed font has all of these characters"));

  if (are_spaced)
    ink = (PangoRectangle){ ink.x - MARGIN, ink.y - MARGIN, ink.width + 2 * MARGIN,
                            ink.height + 2 * MARGIN };

  if (MAX (ink.width, ink.height) > MAX_SIDE)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("The letters would be %d × %d pixels, past the limit of %d a side; "
                       "use a shorter text"),
                    ink.width, ink.height, MAX_SIDE);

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
  *letters = (MwLetters){ mask, list_baselines (layout, ink) };
  return TRUE;
}

void
mw_letters_clear (MwLetters *letters)
{
  g_clear_pointer (&letters->mask, mw_map_free);
  g_clear_pointer (&letters->baselines, g_array_unref);
}

static void
join_neighbours (const MwMap *maze, MwComponents *parts, MwPoint cell)
{
  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    if (mw_grid_is_inner (maze, cell, side))
      mw_components_join (parts, mw_map_index (maze, cell),
                          mw_map_index (maze, mw_grid_get_neighbour (maze, cell, side)));
}

/* Opens the run of at most @longest closed cells beyond @from, if another part lies at its end. */
static void
bridge_gap (MwMap *maze, MwComponents *parts, MwPoint from, MwSide side, int longest)
{
  MwPoint to = mw_point_step (from, side);

  if (!mw_grid_is_open (maze, from))
    return;

  while (mw_map_contains (maze, to) && !mw_grid_is_open (maze, to) && longest-- > 0)
    to = mw_point_step (to, side);
  if (!mw_grid_is_open (maze, to)
      || !mw_components_join (parts, mw_map_index (maze, from), mw_map_index (maze, to)))
    return;

  for (MwPoint at = mw_point_step (from, side); !mw_point_equal (at, to);
       at = mw_point_step (at, side))
    {
      maze->cells[mw_map_index (maze, at)] =
          mw_grid_get_sealed_cell (mw_map_get_grid (maze), MW_CELL_OPEN);
      join_neighbours (maze, parts, at);
    }
}

void
mw_letters_join (const MwLetters *letters, MwMap *maze)
{
  g_autoptr (MwComponents) parts = mw_components_new (mw_map_area (maze));
  int accent_gap = (int) ceil (MAX_ACCENT_GAP * maze->height / letters->baselines->len);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    join_neighbours (maze, parts, cell);

  for (guint i = 0; i < letters->baselines->len; i++)
    {
      int row = (int) round (g_array_index (letters->baselines, double, i) * maze->height) - 1;

      MW_FOR_EACH_CELL (cell, MW_RECT (0, CLAMP (row, 0, maze->height - 1), maze->width, 1))
        bridge_gap (maze, parts, cell, MW_SIDE_RIGHT, maze->width);
    }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    bridge_gap (maze, parts, cell, MW_SIDE_BOTTOM, accent_gap);
}
