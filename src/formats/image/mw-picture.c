/* Decodes a PNG, and tells its walls from the rest by colour. */

#include "mw-picture.h"

#include "mw-images.h"

#include <glib/gi18n.h>
#include <png.h>

/* Colours nearer than this count as one. */
#define ALIKE 60
/* A thin line that falls between two pixels covers half of each. */
#define LEAST_COVER 0.4
/* What deflate can make of a byte, in pixels of one bit. */
#define MOST_PIXELS_A_BYTE 8300
#define SIGNATURE_SIZE 8
#define CHUNK_OVERHEAD 12

static gboolean
refuse_damaged (const char *cause, GError **error)
{
  return mw_fail (error, MW_ERROR_INPUT, _ ("The picture is damaged or cut off (%s)"), cause);
}

/* libpng allocates whatever length a chunk claims. */
static gboolean
has_whole_chunks (const guint8 *data, gsize size)
{
  guint32 length;

  for (gsize at = SIGNATURE_SIZE;
       at + CHUNK_OVERHEAD <= size && memcmp (data + at + sizeof length, "IEND", 4) != 0;
       at += CHUNK_OVERHEAD + length)
    {
      memcpy (&length, data + at, sizeof length);
      if ((length = GUINT32_FROM_BE (length)) > size - at)
        return FALSE;
    }

  return TRUE;
}

gboolean
mw_picture_init (MwPicture *picture, GBytes *png, GError **error)
{
  png_image image = { .version = PNG_IMAGE_VERSION };
  gsize size = g_bytes_get_size (png);

  *picture = (MwPicture){ 0 };
  if (!has_whole_chunks (g_bytes_get_data (png, NULL), size))
    return refuse_damaged (_ ("a part is longer than the file"), error);
  if (!png_image_begin_read_from_memory (&image, g_bytes_get_data (png, NULL), size))
    return refuse_damaged (image.message, error);

  gsize area = (gsize) image.width * image.height;

  if (!mw_png_check_size (MW_POINT ((int) image.width, (int) image.height), NULL)
      || area > size * MOST_PIXELS_A_BYTE)
    {
      png_image_free (&image);
      return mw_fail (error, MW_ERROR_LIMIT,
                      _ ("A picture of %u × %u pixels is past the limit, or this one is cut off"),
                      image.width, image.height);
    }

  picture->width = (int) image.width;
  picture->height = (int) image.height;
  picture->pixels = g_malloc (area);
  image.format = PNG_FORMAT_RGBA_COLORMAP;
  image.colormap_entries = G_N_ELEMENTS (picture->colors);
  if (!png_image_finish_read (&image, NULL, picture->pixels, 0, picture->colors))
    return refuse_damaged (image.message, error);

  for (gsize i = 0; i < area; i++)
    picture->counts[picture->pixels[i]]++;
  for (guint i = 0; i < G_N_ELEMENTS (picture->colors); i++)
    for (int channel = 0; channel < 3; channel++)
      picture->colors[i][channel] =
          255 - (255 - picture->colors[i][channel]) * picture->colors[i][3] / 255;

  return TRUE;
}

void
mw_picture_clear (MwPicture *picture)
{
  g_clear_pointer (&picture->pixels, g_free);
}

int
mw_picture_compare (const MwPicture *picture, guint8 a, guint8 b)
{
  int most = 0;

  for (int channel = 0; channel < 4; channel++)
    most = MAX (most, ABS (picture->colors[a][channel] - picture->colors[b][channel]));

  return most;
}

/* The most frequent colour unlike all of @others, or -1. */
static int
find_other_color (const MwPicture *picture, const guint8 *others, int count)
{
  int best = -1;

  for (int color = 0; color < 256; color++)
    {
      gboolean is_new = picture->counts[color] > (best >= 0 ? picture->counts[best] : 0);

      for (int i = 0; i < count; i++)
        is_new &= mw_picture_compare (picture, color, others[i]) >= ALIKE;
      best = is_new ? color : best;
    }

  return best;
}

/* Dark colours go first, unless another runs round the picture with doors in it. */
static int
rank_ink (const MwPicture *picture, guint8 ink)
{
  const guint8 *color = picture->colors[ink];
  int rim = 2 * (picture->width + picture->height), covered = 0;

  for (int x = 0; x < 2 * picture->width; x++)
    covered += mw_picture_get (picture, x / 2, x % 2 * (picture->height - 1)) == ink;
  for (int y = 0; y < 2 * picture->height; y++)
    covered += mw_picture_get (picture, y % 2 * (picture->width - 1), y / 2) == ink;

  return covered < rim && 4 * covered > 3 * rim ? -1
                                                : color[0] + color[1] + color[2] + 255 - color[3];
}

static int
compare_inks (gconstpointer a, gconstpointer b, gpointer picture)
{
  return rank_ink (picture, *(const guint8 *) a) - rank_ink (picture, *(const guint8 *) b);
}

int
mw_picture_list_inks (const MwPicture *picture, guint8 inks[MW_MAX_INKS])
{
  int count = 0;

  for (int color; count < MW_MAX_INKS && (color = find_other_color (picture, inks, count)) >= 0;)
    inks[count++] = color;

  g_qsort_with_data (inks, count, 1, compare_inks, (gpointer) picture);
  return count > 1 ? count : 0;
}

/* A wall is what lies on the way from the paper's colour to the ink's, and far enough along it. */
void
mw_picture_choose_ink (MwPicture *picture, guint8 ink)
{
  int other = find_other_color (picture, &ink, 1);

  picture->paper = other >= 0 ? other : ink;

  const guint8 *from = picture->colors[picture->paper], *to = picture->colors[ink];

  for (int color = 0; color < 256; color++)
    {
      double along = 0, length = 0, distance = 0;

      for (int channel = 0; channel < 4; channel++)
        {
          int full = to[channel] - from[channel],
              part = picture->colors[color][channel] - from[channel];

          along += full * part;
          length += full * full;
          distance += part * part;
        }

      picture->is_wall[color] = length > 0 && along >= LEAST_COVER * length
                                && distance - along * along / length < ALIKE * ALIKE;
    }
}

static void
find_extent (const int *counts, int length, gboolean only_long, int *first, int *size)
{
  int most = 0, last = length - 1;

  for (int i = 0; i < length && only_long; i++)
    most = MAX (most, counts[i]);
  for (*first = 0; *first < length && 2 * counts[*first] <= most;)
    ++*first;
  while (last >= *first && 2 * counts[last] <= most)
    last--;

  *size = last + 1 - *first;
}

MwRect
mw_picture_find_walls (const MwPicture *picture, gboolean only_long)
{
  g_autofree int *columns = g_new0 (int, picture->width), *rows = g_new0 (int, picture->height);
  MwRect area;

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      {
        columns[x] += mw_picture_is_wall (picture, x, y);
        rows[y] += mw_picture_is_wall (picture, x, y);
      }

  find_extent (columns, picture->width, only_long, &area.x, &area.width);
  find_extent (rows, picture->height, only_long, &area.y, &area.height);
  return area;
}
