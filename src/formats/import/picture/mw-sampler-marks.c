/* Finds the start and the end in a picture: each is a colour that one cell has, or has far more of
 * than the cells that a solution runs through. Two letters in a closed maze count too. */

#include "mw-pixel-grid.h"

#define MAX_COLORS 24
#define SAME_COLOR_DISTANCE 40
#define CLEAR_CONTRAST 70
#define GREEN_RATING 768
#define CYAN 0x00f7ff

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
  /* A stroke is too thin to have an even colour, as in a letter or a solution. */
  gboolean has_stroke; /* in the place that is being sampled */
  int n_stroked;
  MwPoint stroked[MW_N_ROLES];
} Palette;

static void
add_sample (Palette *palette, const MwBitmap *ink, int x, int y, int reach)
{
  MwPixel pixel = mw_picture_get_pixel (ink->picture, x, y),
          beside = mw_picture_get_pixel (ink->picture, MAX (x - reach, 0), MAX (y - reach, 0));
  int change = pixel == beside ? 0 : mw_pixel_compare (pixel, beside), i = 0;

  palette->has_stroke |= change >= CLEAR_CONTRAST || mw_bitmap_get (ink, x, y);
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

  if (palette->has_stroke && palette->n_stroked++ < MW_N_ROLES)
    palette->stroked[palette->n_stroked - 1] = place;
  palette->has_stroke = FALSE;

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

  return (paint->n_places == 1 && (palette->n_stroked <= MW_N_ROLES || paint->most > 0.35))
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

void
mw_sampler_find_marks (MwSampler *sampler, MwPixelReading *reading)
{
  const MwAxis *axis = &sampler->grid->x;
  MwRect bounds = { 0, 0, sampler->points.width, sampler->points.height };
  MwRect inside = mw_rect_grow (bounds, -1);
  gboolean only_cells = axis->line > 0 && 3 * axis->line <= axis->pitch, has_gaps = FALSE;
  Palette palette = { 0 };
  const Paint *marks[MAX_COLORS];
  int count = 0, used = 0, ratings[MW_N_ROLES] = { 0 };

  MW_FOR_EACH_CELL (point, bounds)
    if (*mw_points_get (&sampler->points, point) == MW_LATTICE_OPEN)
      {
        gboolean is_gap = !mw_rect_contains (inside, point);

        has_gaps |= is_gap;
        if (!only_cells || (point.x & point.y & 1) != 0)
          sample_point (&palette, sampler, point,
                        is_gap && axis->line > 0 && mw_lattice_is_wall (point)
                            ? mw_rect_clamp (inside, point)
                            : point);
      }

  for (const Paint *paint = palette.paints; paint < palette.paints + palette.count; paint++)
    {
      used += paint->n_places > 0;
      if (palette.count > 1 && is_mark (&palette, paint))
        marks[count++] = paint;
    }

  count = count <= MW_N_ROLES && palette.count < MAX_COLORS ? count : 0;
  for (int i = 0; i < count; i++)
    ratings[i] = rate_as_start (marks[i]->color);

  gboolean is_clear = count > 0
                      && (MAX (ratings[0], ratings[1]) >= GREEN_RATING
                          || (count == MW_N_ROLES
                              && mw_pixel_compare (marks[ratings[0] >= ratings[1]]->color, CYAN)
                                     < SAME_COLOR_DISTANCE)),
           is_lossy = sampler->grid->ink->picture->is_lossy;

  /* A lone spot beside a thin solution is a part of it, and compression leaves spots too. */
  if ((count == 1 && palette.n_stroked > MW_N_ROLES) || (!is_clear && is_lossy))
    count = 0;
  for (int i = 0; i < count; i++)
    *mw_points_get (&sampler->points, marks[i]->place) =
        (ratings[0] >= ratings[1]) == (i == 0) ? MW_LATTICE_START : MW_LATTICE_END;

  gboolean has_letters = !is_lossy && used == 1 && !has_gaps && palette.n_stroked == MW_N_ROLES
                         && axis->pitch - axis->line >= MW_MIN_LETTER_SIZE;

  for (MwRole role = 0; role < MW_N_ROLES && has_letters; role++)
    *mw_points_get (&sampler->points, palette.stroked[role]) = MW_LATTICE_START + role;

  reading->n_colors = used;
  reading->has_unread = palette.n_stroked > 0 || used > count + 1;
  reading->may_be_swapped = has_letters || (count > 0 && !is_clear);
}
