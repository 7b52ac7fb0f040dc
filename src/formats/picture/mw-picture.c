#include "mw-images.h"
#include "mw-mark-picture.h"
#include "mw-pixels.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

#define BYTES_PER_STEP 65536
/* A small SVG is enlarged to about this many pixels a side, so that its thin lines are solid. */
#define SVG_SIDE 1500

typedef struct
{
  const char *loader;  /* as gdk-pixbuf calls it */
  const char *package; /* of Debian, which holds the loader */
  const char *pattern; /* how a file starts; it has no capturing groups */
  gboolean is_lossy;
} ImageType;

static const ImageType image_types[] = {
  { "png", "libgdk-pixbuf-2.0-0", "\\x89PNG" },
  { "jpeg", "libgdk-pixbuf-2.0-0", "\\xff\\xd8\\xff", TRUE },
  { "gif", "libgdk-pixbuf-2.0-0", "GIF8[79]a" },
  { "bmp", "libgdk-pixbuf-2.0-0", "BM.{12}[\\x0c-\\x7c]\\x00{3}" },
  { "tiff", "libgdk-pixbuf-2.0-0", "II\\*\\x00|MM\\x00\\*" },
  { "webp", "webp-pixbuf-loader", "RIFF.{4}WEBP", TRUE },
  { "svg", "librsvg2-common",
    "(?:\\xef\\xbb\\xbf)?\\s*+(?:<\\?.*?\\?>\\s*+|<!--.*?-->\\s*+)*+<(?:!DOCTYPE "
    "|svg:)?svg[\\s>]" },
};

typedef struct
{
  gboolean is_svg;
  MwPoint size;
  int zoom;
  gint64 rows; /* how many have been decoded, in all passes */
} Decoding;

/* One pattern has a group for each type. */
static gpointer
compile_patterns (gpointer unused)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (image_types); i++)
    g_string_append_printf (all, "%s(%s)", i > 0 ? "|" : "", image_types[i].pattern);

  return g_regex_new (all->str, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL);
}

static const ImageType *
find_type (GBytes *bytes)
{
  static GOnce once = G_ONCE_INIT;
  g_autoptr (GMatchInfo) match = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0
                 && g_regex_match_full (g_once (&once, compile_patterns, NULL), data,
                                        MIN (size, BYTES_PER_STEP), 0, 0, &match, NULL)
             ? &image_types[g_match_info_get_match_count (match) - 2]
             : NULL;
}

gboolean
mw_picture_recognize (GBytes *bytes)
{
  return find_type (bytes) != NULL;
}

const char *
mw_picture_get_type_name (GBytes *bytes)
{
  const ImageType *type = find_type (bytes);

  return type != NULL ? type->loader : NULL;
}

/* A size of zero makes the loader stop before it allocates the pixels. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  decoding->size = MW_POINT (width, height);
  if (!mw_png_check_size (decoding->size, NULL))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (decoding->is_svg && width > 0 && height > 0)
    {
      decoding->zoom = MAX (1, SVG_SIDE / MAX (width, height));
      gdk_pixbuf_loader_set_size (loader, width * decoding->zoom, height * decoding->zoom);
    }
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows += height;
}

static gboolean
feed_loader (GdkPixbufLoader *loader, GBytes *bytes, MwProgress *progress, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean is_fed = TRUE;

  for (gsize at = 0; at < size && is_fed; at += BYTES_PER_STEP)
    is_fed = mw_progress_report (progress, at, 2 * size, error)
             && gdk_pixbuf_loader_write (loader, data + at, MIN (BYTES_PER_STEP, size - at), error);

  /* When it is closed, the loader for JPEG makes up the rows that are missing. */
  if (data[0] == 0xff)
    g_signal_handlers_disconnect_matched (loader, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_area_updated,
                                          NULL);

  return gdk_pixbuf_loader_close (loader, is_fed ? error : NULL) && is_fed;
}

static MwPicture *
wrap_pixbuf (GdkPixbuf *pixbuf, int zoom, gboolean is_lossy)
{
  MwPicture picture = { gdk_pixbuf_get_width (pixbuf),
                        gdk_pixbuf_get_height (pixbuf),
                        gdk_pixbuf_get_n_channels (pixbuf),
                        gdk_pixbuf_get_rowstride (pixbuf),
                        gdk_pixbuf_read_pixels (pixbuf),
                        G_OBJECT (pixbuf),
                        zoom,
                        is_lossy };

  return g_atomic_rc_box_dup (sizeof picture, &picture);
}

/* The loader gets only bytes. An SVG thus has no address, and librsvg then follows no reference to
 * a file or a server. */
MwPicture *
mw_picture_decode (GBytes *bytes, MwProgress *progress, GError **error)
{
  const ImageType *type = find_type (bytes);
  g_autoptr (GdkPixbufLoader) loader =
      type != NULL ? gdk_pixbuf_loader_new_with_type (type->loader, NULL) : NULL;
  g_autoptr (GError) cause = NULL;

  if (type == NULL)
    mw_fail (error, MW_ERROR_INPUT, _ ("This is no PNG, JPEG, GIF, BMP or SVG picture"));
  else if (loader == NULL)
    mw_fail (error, MW_ERROR_INPUT,
             _ ("This picture needs gdk-pixbuf's loader “%s”, which is not installed; Debian and "
                "Ubuntu have it in the package %s"),
             type->loader, type->package);
  if (loader == NULL)
    return NULL;

  Decoding decoding = { g_str_equal (type->loader, "svg"), .zoom = 1 };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);

  GdkPixbuf *pixbuf =
      feed_loader (loader, bytes, progress, &cause) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (!mw_png_check_size (decoding.size, NULL))
    mw_fail (error, MW_ERROR_LIMIT,
             _ ("A picture of %d × %d pixels is past the limit of %d a side and %d million in all"),
             decoding.size.x, decoding.size.y, MW_MAX_PNG_SIDE, MW_MAX_PNG_MEGAPIXELS);
  else if (pixbuf == NULL || decoding.rows < gdk_pixbuf_get_height (pixbuf))
    mw_fail (error, MW_ERROR_INPUT, _ ("The picture is damaged or cut off (%s)"),
             cause != NULL ? g_strchomp (cause->message) : _ ("rows are missing"));
  else if (gdk_pixbuf_get_option (pixbuf, "orientation") == NULL)
    return wrap_pixbuf (g_object_ref (pixbuf), decoding.zoom, type->is_lossy);
  else if ((pixbuf = gdk_pixbuf_apply_embedded_orientation (pixbuf)) != NULL)
    return wrap_pixbuf (pixbuf, decoding.zoom, type->is_lossy);
  else
    mw_fail (error, MW_ERROR_LIMIT, "%s", g_strerror (ENOMEM));

  return NULL;
}

MwPicture *
mw_picture_crop (const MwPicture *picture, MwRect area, GError **error)
{
  int zoom = picture->zoom;
  MwRect bounds = { 0, 0, picture->width / zoom, picture->height / zoom };

  if (mw_rect_equal (mw_rect_intersect (area, bounds), area))
    return wrap_pixbuf (gdk_pixbuf_new_subpixbuf (GDK_PIXBUF (picture->owner), area.x * zoom,
                                                  area.y * zoom, area.width * zoom,
                                                  area.height * zoom),
                        zoom, picture->is_lossy);

  mw_fail (error, MW_ERROR_OPTION, _ ("The crop reaches beyond the picture of %d × %d pixels"),
           bounds.width, bounds.height);
  return NULL;
}

MwPicture *
mw_picture_ref (MwPicture *picture)
{
  return g_atomic_rc_box_acquire (picture);
}

static void
picture_clear (gpointer picture)
{
  g_object_unref (((MwPicture *) picture)->owner);
}

void
mw_picture_unref (MwPicture *picture)
{
  g_atomic_rc_box_release_full (picture, picture_clear);
}

MwPoint
mw_picture_get_size (const MwPicture *picture)
{
  return MW_POINT (picture->width, picture->height);
}

/* Returns the mean colour of the pixels in @area. */
static MwPixel
average (const MwPicture *picture, MwRect area)
{
  guint64 red = 0, green = 0, blue = 0, count = mw_rect_area (area);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        MwPixel pixel = mw_picture_get_pixel (picture, x, y);

        red += pixel >> 16 & 0xff;
        green += pixel >> 8 & 0xff;
        blue += pixel & 0xff;
      }

  return count > 0 ? red / count << 16 | green / count << 8 | blue / count : 0;
}

cairo_surface_t *
mw_picture_make_surface (const MwPicture *picture, int max_side)
{
  double scale = fmin (1, (double) max_side / MAX (picture->width, picture->height));
  int width = MAX (1, (int) lround (picture->width * scale)),
      height = MAX (1, (int) lround (picture->height * scale));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < height && out != NULL; y++)
    for (int x = 0; x < width; x++)
      {
        int left = x * picture->width / width, top = y * picture->height / height;

        *out++ = 0xff000000
                 | average (picture, MW_RECT (left, top, (x + 1) * picture->width / width - left,
                                              (y + 1) * picture->height / height - top));
      }

  cairo_surface_mark_dirty (surface);
  return surface;
}

char *
mw_picture_read_mark (GBytes *bytes, MwProgress *progress, GError **error)
{
  g_autoptr (MwPicture) picture = mw_picture_decode (bytes, progress, error);
  g_autoptr (cairo_surface_t) image =
      picture != NULL ? mw_picture_make_surface (picture, MW_MARK_PICTURE_SIDE) : NULL;

  return image != NULL ? mw_mark_picture_encode (image) : NULL;
}
