/* Finds the start and the end in a picture: each is a colour that one cell has, or has far more of
 * than the cells that a solution runs through. */

#include "mw-pixel-grid.h"

#define MAX_COLORS 24
#define SAME_COLOR_DISTANCE 40
#define CLEAR_CONTRAST 70

typedef struct
{
  MwPixel color;
  int n_places;
  MwPoint place;     /* where it covers most */
  double most, next; /* the share that it covers there, and in the runner-up */
  int hits;          /* in the place that is being sampled */
} Paint;

typedef struct
{
  Paint paints[MAX_COLORS];
  int count;
  gboolean has_strokes; /* Something is drawn that is too thin to have an even colour. */
} Palette;

static void
add_sample (Palette *palette, const MwBitmap *ink, int x, int y, int reach)
{
  MwPixel pixel = mw_picture_get_pixel (ink->picture, x, y),
          beside = mw_picture_get_pixel (ink->picture, MAX (x - reach, 0), MAX (y - reach, 0));
  int change = pixel == beside ? 0 : mw_pixel_compare (pixel, beside), i = 0;

  palette->has_strokes |= change >= CLEAR_CONTRAST || mw_bitmap_get (ink, x, y);
  if (change >= SAME_COLOR_DISTANCE || mw_bitmap_get (ink, x, y))
    return;

  while (i < palette->count && palette->paints[i].color != pixel
         && mw_pixel_compare (palette->paints[i].color, pixel) >= SAME_COLOR_DISTANCE)
    i++;
  if (i == palette->count && i < MAX_COLORS)
    palette->paints[palette->count++] = (Paint){ pixel };
  if (i < MAX_COLORS)
    palette->paints[i].hits++;
}

/* What is found at @point counts for @place, since a door and its cell are one mark. */
static void
sample_point (Palette *palette, const MwSampler *sampler, MwPoint point, MwPoint place)
{
  MwProbe column = sampler->columns[point.x], row = sampler->rows[point.y];
  int total = column.count * row.count;

  /* Most blocks of one pixel are plain floor. */
  if (total == 1 && palette->paints[0].n_places > 2
      && mw_picture_get_pixel (sampler->grid->ink->picture, column.first, row.first)
             == palette->paints[0].color)
    return;

  for (int y = 0; y < row.count; y++)
    for (int x = 0; x < column.count; x++)
      add_sample (palette, sampler->grid->ink, column.first + x * column.step,
                  row.first + y * row.step, column.count > 1 && row.count > 1);

  for (Paint *paint = palette->paints; paint < palette->paints + palette->count; paint++)
    {
      double share = (double) paint->hits / total;

      if (paint->hits > (total > 9)
          && (paint->n_places == 0 || !mw_point_equal (paint->place, place)))
        {
          paint->n_places++;
          paint->next = MAX (paint->next, MIN (share, paint->most));
          paint->place = share > paint->most ? place : paint->place;
          paint->most = MAX (paint->most, share);
        }
      paint->hits = 0;
    }
}

/* Compression and smoothing leave fringes, which are like a widespread colour or lie in a mark. */
static gboolean
is_mark (const Palette *palette, const Paint *paint)
{
  for (const Paint *other = palette->paints; other < palette->paints + palette->count; other++)
    if (other != paint
        && (other->n_places > 2
                ? paint->most < 0.9
                      && mw_pixel_compare (paint->color, other->color) < CLEAR_CONTRAST
                : other->n_places == 1 && mw_point_equal (other->place, paint->place)
                      && (other->most > paint->most
                          || (other->most == paint->most && other < paint))))
      return FALSE;

  return paint->n_places == 1
         || (paint->n_places > 2 && paint->most > 0.5 && paint->most > 1.6 * paint->next);
}

/* Rates green highest, and then orange, which our exports pair with cyan. Others are negative. */
static int
rate_as_start (MwPixel color)
{
  int red = mw_pixel_get_channel (color, 2), green = mw_pixel_get_channel (color, 1),
      blue = mw_pixel_get_channel (color, 0);
  int rank = green > MAX (red, blue) + 10                    ? 2
             : green - blue > (red - blue) / 3 && red > blue ? 1
                                                             : -1;

  return 512 * rank + green - red;
}

gboolean
mw_sampler_find_marks (MwSampler *sampler, int *n_colors)
{
  const MwAxis *axis = &sampler->grid->x;
  MwRect bounds = { 0, 0, sampler->points.width, sampler->points.height };
  MwRect inside = mw_rect_grow (bounds, axis->line > 0 ? -1 : 0);
  gboolean only_cells = axis->line > 0 && 3 * axis->line <= axis->pitch;
  Palette palette = { 0 };
  const Paint *marks[MAX_COLORS];
  int count = 0, used = 0, ratings[MW_N_ROLES] = { 0 };

  MW_FOR_EACH_CELL (point, bounds)
    if (*mw_points_get (&sampler->points, point) == MW_LATTICE_OPEN
        && (!only_cells || (point.x & point.y & 1) != 0))
      sample_point (&palette, sampler, point,
                    mw_rect_contains (inside, point) || !mw_lattice_is_wall (point)
                        ? point
                        : mw_rect_clamp (inside, point));

  for (const Paint *paint = palette.paints; paint < palette.paints + palette.count; paint++)
    {
      used += paint->n_places > 0;
      if (palette.count > 1 && is_mark (&palette, paint))
        marks[count++] = paint;
    }

  count = count <= MW_N_ROLES && palette.count < MAX_COLORS ? count : 0;
  /* A lone speck beside a thin solution is a part of it. */
  count -= count == 1 && palette.has_strokes && marks[0]->most <= 0.5;
  for (int i = 0; i < count; i++)
    ratings[i] = rate_as_start (marks[i]->color);
  for (int i = 0; i < count; i++)
    *mw_points_get (&sampler->points, marks[i]->place) =
        (ratings[0] >= ratings[1]) == (i == 0) ? MW_LATTICE_START : MW_LATTICE_END;

  *n_colors = used;
  return palette.has_strokes || used > count + 1;
}
