/* Exports a maze as binary STL in millimetres, for a 3D printer. */

#include "mw-cairo-helpers.h"
#include "mw-export-preview.h"
#include "mw-solid.h"
#include "mw-svg-cut.h"

#include <glib/gi18n.h>

#define HEADER_SIZE 80

static gboolean
init_solid (const MwWriting *writing, MwSolid *solid, GError **error)
{
  const MwOptions *options = writing->options;

  *solid = (MwSolid){ mw_options_get_number (options, "cell-mm"),
                      mw_options_get_number (options, "wall-mm"),
                      mw_options_get_number (options, "base-mm"),
                      mw_options_get_number (options, "height-mm") };
  if (mw_map_get_grid (writing->map)->has_crossings)
    {
      mw_fail (error, MW_ERROR_INPUT,
               _ ("A weave maze cannot be made as a solid, since its passages cross"));
      return FALSE;
    }

  return mw_check_wall_mm (writing, 0, error) && mw_solid_init (solid, writing->map, error);
}

static void
append_floats (GString *out, const float values[3])
{
  for (int i = 0; i < 3; i++)
    {
      guint32 word;

      memcpy (&word, &values[i], sizeof word);
      word = GUINT32_TO_LE (word);
      g_string_append_len (out, (const char *) &word, sizeof word);
    }
}

static void
append_triangle (const float normal[3], const float corners[3][3], gpointer out)
{
  append_floats (out, normal);
  for (int i = 0; i < 3; i++)
    append_floats (out, corners[i]);
  g_string_append_len (out, "\0", 2);
}

static gboolean
write_stl (const MwWriting *writing, GString *out, GError **error)
{
  const gsize triangle_size = 12 * sizeof (float) + 2;
  g_auto (MwSolid) solid = { 0 };
  guint32 count;

  g_string_append_printf (out, "%-*s", (int) (HEADER_SIZE + sizeof count), mw_format_stl.signature);
  if (!init_solid (writing, &solid, error)
      || !mw_solid_trace (&solid, append_triangle, out, writing->progress, error))
    return FALSE;

  count = GUINT32_TO_LE ((out->len - HEADER_SIZE - sizeof count) / triangle_size);
  memcpy (out->str + HEADER_SIZE, &count, sizeof count);
  return TRUE;
}

/* The preview shows the solid from the front and above, as a few layers of each shape. */
static void
draw_prism (cairo_t *cr, const GPtrArray *shape, double rise, MwColor side, MwColor top)
{
  const int layers = 8;

  for (int layer = 0; layer <= layers; layer++)
    {
      cairo_translate (cr, 0, layer > 0 ? -rise / layers : 0);
      for (guint i = 0; i < shape->len; i++)
        {
          const GArray *outline = shape->pdata[i];

          mw_cairo_polygon (cr, &g_array_index (outline, double, 0), 2 * (gsize) outline->len);
        }
      mw_cairo_fill (cr, layer < layers ? side : top, 1);
    }
}

static gboolean
preview_stl (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  g_auto (MwSolid) solid = { 0 };

  if (!init_solid (writing, &solid, error))
    return FALSE;

  double height = solid.base + solid.height, tilt = fmin (0.35, 0.45 * solid.cell / height);
  g_autoptr (cairo_t) cr = mw_export_preview_begin (
      preview, MW_VECTOR (solid.bounds.width, solid.bounds.height + tilt * height));

  cairo_translate (cr, -solid.bounds.x, tilt * height - solid.bounds.y);
  draw_prism (cr, solid.ground, tilt * solid.base, 0x9a9996, 0xdeddda);
  draw_prism (cr, solid.walls, tilt * solid.height, 0x1a5fb4, 0x62a0ea);
  preview->summary = g_strdup_printf (_ ("%.4g × %.4g × %.4g mm"), solid.bounds.width,
                                      solid.bounds.height, height);
  return TRUE;
}

static const MwOptionSpec *const options[] = {
  &(const MwOptionSpec){ "cell-mm", N_ ("Cell Size"), N_ ("In millimetres, with one wall"),
                         MW_OPTION_NUMBER, "10", 0.5, 200 },
  &(const MwOptionSpec){ "wall-mm", N_ ("Wall Thickness"), N_ ("In millimetres"), MW_OPTION_NUMBER,
                         "2", 0.1, 200 },
  &(const MwOptionSpec){ "height-mm", N_ ("Wall Height"), N_ ("In millimetres, above the base"),
                         MW_OPTION_NUMBER, "6", 0.1, 1000 },
  &(const MwOptionSpec){ "base-mm", N_ ("Base Thickness"), N_ ("In millimetres"), MW_OPTION_NUMBER,
                         "2", 0.1, 1000 },
  NULL,
};

const MwFormat mw_format_stl = {
  .name = "stl",
  .label = N_ ("STL"),
  .extension = ".stl",
  .about = N_ ("One closed solid with a base, for a 3D printer"),
  .also_writes = MW_ANY_MAZE,
  .signature = "Mazewright maze, in millimetres",
  .is_binary = TRUE,
  .is_export = TRUE,
  .options = options,
  .write = write_stl,
  .preview = preview_stl,
};
