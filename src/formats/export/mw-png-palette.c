/* Writes a maze as a PNG with a palette, band by band. That is many times faster than cairo's own
 * PNG writer, and the file is smaller. */

#include "mw-images.h"

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

#define BAND_HEIGHT 32
#define MAX_COLORS 5
#define OPAQUE 0xff000000

typedef struct
{
  const MwFigure *figure;
  MwPoint size;
  guint32 pixels[MAX_COLORS]; /* the palette as cairo's ARGB values */
  int count;

  cairo_surface_t *band;
  MwPaintCache *cache;
  guint32 *previous; /* the last row that was packed */
  guint8 *packed;
} Image;

static void
append (png_structp png, png_bytep data, size_t length)
{
  g_string_append_len (png_get_io_ptr (png), (const char *) data, (gssize) length);
}

static void
write_header (png_structp png, png_infop info, Image *image)
{
  const MwStyle *style = &image->figure->style;
  const MwColor colors[MAX_COLORS] = { style->paper, style->ink, style->mark_colors[MW_START],
                                       style->mark_colors[MW_END], MW_ROUTE_COLOR };
  png_color palette[MAX_COLORS];

  /* Only the background, which comes first, can be transparent in the image. */
  for (int i = 0; i < MAX_COLORS; i++)
    if (i == 0 || colors[i] != MW_TRANSPARENT)
      {
        palette[image->count] =
            (png_color){ colors[i] >> 16 & 0xff, colors[i] >> 8 & 0xff, colors[i] & 0xff };
        image->pixels[image->count++] = colors[i] == MW_TRANSPARENT ? 0 : OPAQUE | colors[i];
      }

  png_set_IHDR (png, info, image->size.x, image->size.y, 4, PNG_COLOR_TYPE_PALETTE,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE (png, info, palette, image->count);
  if (colors[0] == MW_TRANSPARENT)
    png_set_tRNS (png, info, (const png_byte[]){ 0 }, 1, NULL);

  /* Most rows repeat the one above, which this filter turns into one run. */
  png_set_filter (png, 0, PNG_FILTER_UP);
  png_set_compression_strategy (png, Z_RLE);
  png_write_info (png, info);
}

static void
pack_row (Image *image, const guint32 *row)
{
  int index = 0;

  memset (image->packed, 0, (image->size.x + 1) / 2);
  for (int x = 0; x < image->size.x; x++)
    {
      for (int tries = image->count; tries > 0 && image->pixels[index] != row[x]; tries--)
        index = index + 1 < image->count ? index + 1 : 0;
      image->packed[x / 2] |= index << (x % 2 == 0 ? 4 : 0);
    }
}

static void
write_band (png_structp png, Image *image, int top)
{
  cairo_t *cr = cairo_create (image->band);
  gsize row_size = image->size.x * sizeof (guint32);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  if (image->pixels[0] == 0)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
  cairo_translate (cr, 0, -top);
  mw_figure_paint (image->figure, cr, image->cache);
  cairo_destroy (cr);
  cairo_surface_flush (image->band);

  for (int y = 0; y < MIN (BAND_HEIGHT, image->size.y - top); y++)
    {
      const guint8 *row = cairo_image_surface_get_data (image->band)
                          + y * cairo_image_surface_get_stride (image->band);

      if (top + y == 0 || memcmp (row, image->previous, row_size) != 0)
        pack_row (image, memcpy (image->previous, row, row_size));
      png_write_row (png, image->packed);
    }
}

/* libpng reports errors by longjmp() to here, so nothing that this calls may need freeing. */
static gboolean
write_image (png_structp png, png_infop info, Image *image, MwProgress *progress, GError **error)
{
  if (setjmp (png_jmpbuf (png)))
    return mw_fail (error, MW_ERROR_LIMIT, _ ("The image could not be drawn: %s"),
                    g_strerror (ENOMEM));

  write_header (png, info, image);
  for (int top = 0; top < image->size.y; top += BAND_HEIGHT)
    {
      if (!mw_progress_report (progress, top, image->size.y, error))
        return FALSE;
      write_band (png, image, top);
    }

  png_write_end (png, NULL);
  return TRUE;
}

gboolean
mw_png_write_maze (const MwFigure *figure, GString *out, MwProgress *progress, GError **error)
{
  MwPoint size = figure->size;
  g_autoptr (cairo_surface_t) band =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, BAND_HEIGHT);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();
  g_autofree guint32 *previous = g_new (guint32, size.x);
  g_autofree guint8 *packed = g_malloc (size.x / 2 + 1);
  Image image = { figure, size, .band = band, cache, previous, packed };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  png_set_write_fn (png, out, append, NULL);

  gboolean written = write_image (png, info, &image, progress, error);

  png_destroy_write_struct (&png, &info);
  return written;
}
