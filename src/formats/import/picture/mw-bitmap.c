#include "mw-bitmap.h"

/* Colours nearer than this count as one. */
#define SAME_COLOR_DISTANCE 60
/* A thin line that falls between two pixels covers half of each. */
#define MIN_COVERAGE 0.4
/* A rarer colour is a fringe between two others. */
#define MIN_COLOR_SHARE 0.0007
#define N_BUCKETS 0x10000
#define MAX_COUNTED_PIXELS 2000000
#define MAX_COUNTED_ROWS 200

/* Colours share a bucket if the upper four bits of their channels agree. */
static inline guint
get_bucket (MwPixel pixel)
{
  return (pixel >> 4 & 0x0f0f) | (pixel >> 16 & 0xf0f0);
}

int
mw_bitmap_list_colors (const MwPicture *picture, MwPixel colors[MW_MAX_INKS])
{
  g_autofree guint *counts = g_new0 (guint, N_BUCKETS);
  g_autofree MwPixel *seen = g_new (MwPixel, N_BUCKETS);
  int step = 1 + picture->width * picture->height / MAX_COUNTED_PIXELS, n_seen = 0, count = 0;

  for (int y = 0; y < picture->height; y++)
    for (int x = y % step; x < picture->width; x += step)
      {
        MwPixel pixel = mw_picture_get_pixel (picture, x, y);

        if (counts[get_bucket (pixel)]++ == 0)
          seen[n_seen++] = pixel;
      }

  for (; count < MW_MAX_INKS && n_seen > 0; count++)
    {
      colors[count] = seen[0];
      for (int i = 1; i < n_seen; i++)
        if (counts[get_bucket (seen[i])] > counts[get_bucket (colors[count])])
          colors[count] = seen[i];
      if (counts[get_bucket (colors[count])]
          < MIN_COLOR_SHARE * picture->width * picture->height / step)
        break;
      for (int i = n_seen - 1; i >= 0; i--)
        if (mw_pixel_compare (seen[i], colors[count]) < SAME_COLOR_DISTANCE)
          seen[i] = seen[--n_seen];
    }

  return count;
}

static gboolean
is_mostly_ink (MwPixel pixel, MwPixel color, MwPixel paper)
{
  MwMixture mixture = mw_pixel_unmix (pixel, color, paper);

  return mixture.share >= MIN_COVERAGE
         && mixture.error < MIN (SAME_COLOR_DISTANCE, mw_pixel_compare (color, paper) / 2);
}

MwBitmap
mw_bitmap_new (const MwPicture *picture, MwPixel color, MwPixel paper)
{
  MwPoint size = mw_picture_get_size (picture);
  MwBitmap ink = { size, g_malloc ((gsize) size.x * size.y), picture, color, paper };
  g_autofree guint8 *verdicts = g_malloc0 (N_BUCKETS); /* 0 until known, then 1 + the answer */

  for (int y = 0; y < size.y; y++)
    {
      const guint8 *from = picture->data + y * picture->stride;
      guint8 *row = ink.at + (gsize) y * size.x;

      if (y > 0 && memcmp (from, from - picture->stride, (gsize) size.x * picture->channels) == 0)
        memcpy (row, row - size.x, size.x);
      else
        for (int x = 0; x < size.x; x++)
          {
            MwPixel pixel = mw_picture_get_pixel (picture, x, y);
            guint8 *verdict = &verdicts[get_bucket (pixel)];

            if (*verdict == 0)
              {
                *verdict = 1 + is_mostly_ink (pixel, color, paper);
                ink.n_shades++;
              }
            row[x] = *verdict - 1;
          }
    }

  return ink;
}

void
mw_bitmap_clear (MwBitmap *ink)
{
  g_clear_pointer (&ink->at, g_free);
}

static void
trim_counts (const int *counts, double share, int *from, int *length)
{
  int most = 0, first = 0;

  for (int i = 0; i < *length; i++)
    most = MAX (most, counts[i]);
  while (first < *length && counts[first] <= share * most)
    first++;
  while (*length > first && counts[*length - 1] <= share * most)
    --*length;

  *from += first;
  *length -= first;
}

MwRect
mw_bitmap_trim (const MwBitmap *ink, MwRect area, double share)
{
  g_autofree int *columns = g_new0 (int, area.width + 1), *rows = g_new0 (int, area.height + 1);

  for (int y = 0; y < area.height; y++)
    {
      const guint8 *row = ink->at + (gsize) (area.y + y) * ink->size.x + area.x;

      for (int x = 0; x < area.width; x++)
        {
          columns[x] += row[x];
          rows[y] += row[x];
        }
    }

  trim_counts (columns, share, &area.x, &area.width);
  trim_counts (rows, share, &area.y, &area.height);
  return area;
}

gsize
mw_bitmap_count_edges (const MwBitmap *ink, MwRect area)
{
  int step = 1 + 2 * (ink->size.y / MAX_COUNTED_ROWS);
  gsize edges = 0;

  for (int y = (area.y + step - 1) / step * step; y < area.y + area.height; y += step)
    for (int x = MAX (area.x, 1); x < area.x + area.width; x++)
      edges += mw_bitmap_get (ink, x, y) != mw_bitmap_get (ink, x - 1, y);

  return edges;
}
