#include "mw-bitmap.h"

#include "mw-images.h"

#include <glib/gi18n.h>
#include <png.h>

/* Colours nearer than this count as one. */
#define SAME_COLOR_DISTANCE 60
/* A thin line that falls between two pixels covers half of each. */
#define MIN_COVERAGE 0.4
/* Deflate cannot pack more one-bit pixels than this into a byte. */
#define MAX_PIXELS_PER_BYTE 8300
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
mw_bitmap_init (MwBitmap *bitmap, GBytes *png, GError **error)
{
  png_image image = { .version = PNG_IMAGE_VERSION };
  gsize size = g_bytes_get_size (png);

  *bitmap = (MwBitmap){ 0 };
  if (!has_whole_chunks (g_bytes_get_data (png, NULL), size))
    return refuse_damaged (_ ("a part is longer than the file"), error);
  if (!png_image_begin_read_from_memory (&image, g_bytes_get_data (png, NULL), size))
    return refuse_damaged (image.message, error);

  gsize area = (gsize) image.width * image.height;

  if (!mw_png_check_size (MW_POINT ((int) image.width, (int) image.height), NULL)
      || area > size * MAX_PIXELS_PER_BYTE)
    {
      png_image_free (&image);
      return mw_fail (error, MW_ERROR_LIMIT,
                      _ ("A picture of %u × %u pixels is past the limit, or this one is cut off"),
                      image.width, image.height);
    }

  bitmap->width = (int) image.width;
  bitmap->height = (int) image.height;
  bitmap->pixels = g_malloc (area);
  image.format = PNG_FORMAT_RGBA_COLORMAP;
  image.colormap_entries = G_N_ELEMENTS (bitmap->colors);
  if (!png_image_finish_read (&image, NULL, bitmap->pixels, 0, bitmap->colors))
    return refuse_damaged (image.message, error);

  for (gsize i = 0; i < area; i++)
    bitmap->counts[bitmap->pixels[i]]++;
  for (guint i = 0; i < G_N_ELEMENTS (bitmap->colors); i++)
    for (int channel = 0; channel < 3; channel++)
      bitmap->colors[i][channel] =
          255 - (255 - bitmap->colors[i][channel]) * bitmap->colors[i][3] / 255;

  return TRUE;
}

void
mw_bitmap_clear (MwBitmap *bitmap)
{
  g_clear_pointer (&bitmap->pixels, g_free);
}

int
mw_bitmap_compare (const MwBitmap *bitmap, guint8 a, guint8 b)
{
  int most = 0;

  for (int channel = 0; channel < 4; channel++)
    most = MAX (most, ABS (bitmap->colors[a][channel] - bitmap->colors[b][channel]));

  return most;
}

/* Returns the most frequent colour that is unlike all of @others, or -1. */
static int
find_other_color (const MwBitmap *bitmap, const guint8 *others, int count)
{
  int best = -1;

  for (int color = 0; color < 256; color++)
    {
      gboolean is_new = bitmap->counts[color] > (best >= 0 ? bitmap->counts[best] : 0);

      for (int i = 0; i < count; i++)
        is_new &= mw_bitmap_compare (bitmap, color, others[i]) >= SAME_COLOR_DISTANCE;
      best = is_new ? color : best;
    }

  return best;
}

/* Dark colours go first, unless another colour borders the picture and has doors in it. */
static int
rank_ink (const MwBitmap *bitmap, guint8 ink)
{
  const guint8 *color = bitmap->colors[ink];
  int perimeter = 2 * (bitmap->width + bitmap->height), covered = 0;

  for (int x = 0; x < 2 * bitmap->width; x++)
    covered += mw_bitmap_get (bitmap, x / 2, x % 2 * (bitmap->height - 1)) == ink;
  for (int y = 0; y < 2 * bitmap->height; y++)
    covered += mw_bitmap_get (bitmap, y % 2 * (bitmap->width - 1), y / 2) == ink;

  return covered < perimeter && 4 * covered > 3 * perimeter
             ? -1
             : color[0] + color[1] + color[2] + 255 - color[3];
}

static int
compare_inks (gconstpointer a, gconstpointer b, gpointer bitmap)
{
  return rank_ink (bitmap, *(const guint8 *) a) - rank_ink (bitmap, *(const guint8 *) b);
}

int
mw_bitmap_list_inks (const MwBitmap *bitmap, guint8 inks[MW_MAX_INKS])
{
  int count = 0;

  for (int color; count < MW_MAX_INKS && (color = find_other_color (bitmap, inks, count)) >= 0;)
    inks[count++] = color;

  g_qsort_with_data (inks, count, 1, compare_inks, (gpointer) bitmap);
  return count > 1 ? count : 0;
}

/* A colour is wall if it is a mix of the paper and the ink with enough ink in it. */
void
mw_bitmap_choose_ink (MwBitmap *bitmap, guint8 ink)
{
  int other = find_other_color (bitmap, &ink, 1);

  bitmap->paper = other >= 0 ? other : ink;

  const guint8 *from = bitmap->colors[bitmap->paper], *to = bitmap->colors[ink];

  for (int color = 0; color < 256; color++)
    {
      double along = 0, length = 0, distance = 0;

      for (int channel = 0; channel < 4; channel++)
        {
          int full = to[channel] - from[channel],
              part = bitmap->colors[color][channel] - from[channel];

          along += full * part;
          length += full * full;
          distance += part * part;
        }

      bitmap->is_wall[color] =
          length > 0 && along >= MIN_COVERAGE * length
          && distance - along * along / length < SAME_COLOR_DISTANCE * SAME_COLOR_DISTANCE;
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
mw_bitmap_find_walls (const MwBitmap *bitmap, gboolean only_long)
{
  g_autofree int *columns = g_new0 (int, bitmap->width), *rows = g_new0 (int, bitmap->height);
  MwRect area;

  for (int y = 0; y < bitmap->height; y++)
    for (int x = 0; x < bitmap->width; x++)
      {
        columns[x] += mw_bitmap_is_wall (bitmap, x, y);
        rows[y] += mw_bitmap_is_wall (bitmap, x, y);
      }

  find_extent (columns, bitmap->width, only_long, &area.x, &area.width);
  find_extent (rows, bitmap->height, only_long, &area.y, &area.height);
  return area;
}
