#include "mw-mark-picture.h"

#include "mw-drawings.h"
#include "mw-error.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* A PNG has its width and its height here, as big-endian words. */
#define SIZE_OFFSET 16
#define MAX_BYTES (32 << 20)

struct _MwMarkPicture
{
  const MwDrawing *drawing; /* or NULL */
  cairo_surface_t *image;
  char *checksum;
};

static cairo_status_t
read_bytes (void *closure, unsigned char *data, unsigned int length)
{
  GByteArray *rest = closure;

  if (length > rest->len)
    return CAIRO_STATUS_READ_ERROR;

  memcpy (data, rest->data, length);
  *rest = (GByteArray){ rest->data + length, rest->len - length };
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
decode (const char *base64)
{
  gsize length;
  g_autofree guint8 *png = g_base64_decode (base64, &length);
  guint32 size[2];

  if (length < SIZE_OFFSET + sizeof size || length > MAX_BYTES)
    return NULL;

  memcpy (size, png + SIZE_OFFSET, sizeof size);
  if (MAX (GUINT32_FROM_BE (size[0]), GUINT32_FROM_BE (size[1])) > MW_MARK_PICTURE_SIDE)
    return NULL;

  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_from_png_stream (read_bytes, &(GByteArray){ png, length });

  return cairo_surface_status (image) == CAIRO_STATUS_SUCCESS ? g_steal_pointer (&image) : NULL;
}

MwMarkPicture *
mw_mark_picture_new (const char *value)
{
  MwMarkPicture picture = { mw_drawing_find (value) };

  if (g_str_has_prefix (value, MW_MARK_PICTURE_PREFIX))
    picture.image = decode (value + strlen (MW_MARK_PICTURE_PREFIX));
  if (picture.image != NULL)
    picture.checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, value, -1);

  return picture.drawing != NULL || picture.image != NULL ? g_memdup2 (&picture, sizeof picture)
                                                          : NULL;
}

void
mw_mark_picture_free (MwMarkPicture *picture)
{
  g_clear_pointer (&picture->image, cairo_surface_destroy);
  g_free (picture->checksum);
  g_free (picture);
}

void
mw_mark_picture_paint (const MwMarkPicture *picture, cairo_t *cr)
{
  if (picture->drawing != NULL)
    {
      mw_drawing_paint (picture->drawing, cr);
      return;
    }

  /* Cairo changes a surface that it paints from, so each use has its own for the same pixels. The
   * identifier lets a PDF hold them only once. */
  int width = cairo_image_surface_get_width (picture->image);
  int height = cairo_image_surface_get_height (picture->image), side = MAX (width, height);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_for_data (cairo_image_surface_get_data (picture->image),
                                           cairo_image_surface_get_format (picture->image), width,
                                           height, cairo_image_surface_get_stride (picture->image));
  char *id = g_strdup (picture->checksum);

  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_UNIQUE_ID, (guchar *) id, strlen (id), g_free,
                               id);
  mw_cairo_enter_square (cr, MW_VECTOR (0, 0), 1.0 / side);
  cairo_set_source_surface (cr, image, (side - width) / 2.0, (side - height) / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

char *
mw_mark_picture_encode (cairo_surface_t *image)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (image, append_bytes, png);

  g_autofree char *base64 = g_base64_encode (png->data, png->len);

  return g_strconcat (MW_MARK_PICTURE_PREFIX, base64, NULL);
}

gboolean
mw_mark_picture_check (const char *value, GError **error)
{
  g_autoptr (MwMarkPicture) picture = mw_mark_picture_new (value);
  g_autofree char *shown = mw_excerpt (value, -1);

  return picture != NULL
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("“%s” is neither a built-in picture nor a PNG of up to %d pixels a side"),
                     shown, MW_MARK_PICTURE_SIDE);
}
