#include "mw-bitmap.h"

/* Colours nearer than this count as one. */
#define SAME_COLOR_DISTANCE 60
/* A thin line that falls between two pixels covers half of each. */
#define MIN_COVERAGE 0.4
/* A rarer colour is a fringe between two others. */
#define MIN_COLOR_SHARE 0.0007
#define N_BUCKETS 0x10000
#define MAX_COUNTED_PIXELS 2000000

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
  double along = 0, length = 0, distance = 0;

  for (int i = 0; i < 4; i++)
    {
      int full = mw_pixel_get_channel (color, i) - mw_pixel_get_channel (paper, i),
          part = mw_pixel_get_channel (pixel, i) - mw_pixel_get_channel (paper, i);

      along += full * part;
      length += full * full;
      distance += part * part;
    }

  return along >= MIN_COVERAGE * length
         && distance - along * along / length < SAME_COLOR_DISTANCE * SAME_COLOR_DISTANCE;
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
              *verdict = 1 + is_mostly_ink (pixel, color, paper);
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

static void
add_pixel (MwBlot *blot, MwPoint pixel)
{
  for (int i = 0; i < 4; i++)
    {
      MwPoint gain = mw_point_subtract (pixel, blot->corners[i]);

      if (blot->bounds.width == 0
          || (i == 1 || i == 2 ? gain.x : -gain.x) > (i < 2 ? gain.y : -gain.y))
        blot->corners[i] = pixel;
    }

  if (!mw_rect_contains (blot->bounds, pixel))
    blot->bounds = mw_rect_union (blot->bounds, MW_RECT (pixel.x, pixel.y, 1, 1));
}

/* Takes the blot at @start out of @left, which is the ink that no blot has yet. */
static MwBlot
take_blot (const MwBitmap *ink, guint8 *left, MwPoint start, GArray *stack)
{
  MwRect bounds = { 0, 0, ink->size.x, ink->size.y };
  MwBlot blot = { 0 };

  for (g_array_append_val (stack, start); stack->len > 0;)
    {
      MwPoint at = g_array_index (stack, MwPoint, --stack->len);
      gboolean is_on_edge = FALSE;

      for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
          if (!mw_rect_contains (bounds, MW_POINT (x, y)) || !mw_bitmap_get (ink, x, y))
            is_on_edge = TRUE;
          else if (left[(gsize) y * bounds.width + x])
            {
              left[(gsize) y * bounds.width + x] = 0;
              g_array_append_vals (stack, &MW_POINT (x, y), 1);
            }

      blot.outline += is_on_edge;
      if (is_on_edge)
        add_pixel (&blot, at);
    }

  return blot;
}

static gboolean
is_within (MwRect inner, MwRect outer)
{
  return mw_rect_equal (mw_rect_union (inner, outer), outer);
}

/* The way between the doors cuts the walls into pieces that overlap or line up. A frame or the
 * edge of a page lies all round them instead, or leaves the picture. */
static gboolean
belongs_to_maze (const MwBlot *blot, const MwBlot *maze, MwRect inside)
{
  MwRect a = blot->bounds, b = maze->bounds;
  gsize shared = mw_rect_area (mw_rect_intersect (a, b));
  gboolean is_aligned = 4 * blot->outline > maze->outline
                        && (3 * (ABS (a.x - b.x) + ABS (a.width - b.width)) < b.width
                            || 3 * (ABS (a.y - b.y) + ABS (a.height - b.height)) < b.height);
  gboolean is_frame = is_within (mw_rect_grow (maze->bounds, 2), blot->bounds);

  is_frame |= is_within (mw_rect_grow (maze->bounds, maze->bounds.width / 16), inside)
              && !is_within (blot->bounds, inside);
  return !is_frame && 8 * MAX (a.width, a.height) > b.width
         && (3 * shared > MIN (mw_rect_area (a), mw_rect_area (b)) || is_aligned);
}

/* A plain outline, such as a frame's, goes round its bounds at most twice. */
static gint64
rate_blot (const MwBlot *blot)
{
  return MAX (blot->outline - 3 * (gint64) (blot->bounds.width + blot->bounds.height),
              blot->outline / 20);
}

MwBlot
mw_bitmap_find_maze (const MwBitmap *ink)
{
  g_autofree guint8 *left = g_memdup2 (ink->at, (gsize) ink->size.x * ink->size.y);
  g_autoptr (GArray) blots = g_array_new (FALSE, FALSE, sizeof (MwBlot));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  MwBlot best = { 0 };

  MW_FOR_EACH_CELL (pixel, MW_RECT (0, 0, ink->size.x, ink->size.y))
    if (left[(gsize) pixel.y * ink->size.x + pixel.x])
      {
        MwBlot blot = take_blot (ink, left, pixel, stack);

        best = rate_blot (&blot) >= rate_blot (&best) ? blot : best;
        if (50 * blot.outline > best.outline)
          g_array_append_val (blots, blot);
      }

  MwBlot maze = best;

  for (guint i = 0; i < 2 * blots->len; i++)
    {
      const MwBlot *blot = &g_array_index (blots, MwBlot, i < blots->len ? i : i - blots->len);

      if (!belongs_to_maze (blot, &maze, MW_RECT (1, 1, ink->size.x - 2, ink->size.y - 2)))
        maze.has_rival |= i >= blots->len && 3 * rate_blot (blot) > 2 * rate_blot (&best);
      else
        {
          for (int corner = 0; corner < 4; corner++)
            add_pixel (&maze, blot->corners[corner]);
          maze.bounds = mw_rect_union (maze.bounds, blot->bounds);
        }
    }

  return maze;
}
