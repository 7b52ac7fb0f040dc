/* Finds the maze among the connected pieces of ink in a picture. */

#include "mw-bitmap.h"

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
