/* Gives the readers of pictures quick access to the pixels. */

#pragma once

#include "mw-picture.h"

#include <math.h>

/* A pixel is 0xTTRRGGBB: how transparent it is, and then its colour as it looks on white. */
typedef guint32 MwPixel;

struct _MwPicture
{
  int width, height, channels;
  gsize stride;
  const guint8 *data;
  GObject *owner; /* of @data */
  int zoom;       /* An SVG is drawn this many times larger than it says. */
  gboolean is_lossy;
};

static inline int
mw_pixel_get_channel (MwPixel pixel, int channel)
{
  return (int) (pixel >> 8 * channel & 0xff);
}

static inline int
mw_pixel_get_gray (MwPixel pixel)
{
  return (int) (77 * (pixel >> 16 & 0xff) + 151 * (pixel >> 8 & 0xff) + 28 * (pixel & 0xff)) >> 8;
}

/* Returns the difference between two colours, from 0 to 255. */
static inline int
mw_pixel_compare (MwPixel a, MwPixel b)
{
  int most = 0;

  for (int channel = 0; channel < 4; channel++)
    most = MAX (most, ABS (mw_pixel_get_channel (a, channel) - mw_pixel_get_channel (b, channel)));

  return most;
}

typedef struct
{
  double share; /* of the first colour */
  double error; /* the distance of the pixel from that mixture */
} MwMixture;

/* Returns the mixture of two different colours that is nearest to @pixel. */
static inline MwMixture
mw_pixel_unmix (MwPixel pixel, MwPixel first, MwPixel second)
{
  double along = 0, length = 0, distance = 0;

  for (int i = 0; i < 4; i++)
    {
      int full = mw_pixel_get_channel (first, i) - mw_pixel_get_channel (second, i),
          part = mw_pixel_get_channel (pixel, i) - mw_pixel_get_channel (second, i);

      along += full * part;
      length += full * full;
      distance += part * part;
    }

  return (MwMixture){ along / length, sqrt (fmax (0, distance - along * along / length)) };
}

static inline MwPixel
mw_picture_get_pixel (const MwPicture *picture, int x, int y)
{
  const guint8 *at = picture->data + y * picture->stride + (gsize) x * picture->channels;

  if (picture->channels == 3 || at[3] == 0xff)
    return (MwPixel) at[0] << 16 | at[1] << 8 | at[2];

  return ~((MwPixel) at[3] << 24 | (0xff - at[0]) * at[3] / 0xff << 16
           | (0xff - at[1]) * at[3] / 0xff << 8 | (0xff - at[2]) * at[3] / 0xff);
}
