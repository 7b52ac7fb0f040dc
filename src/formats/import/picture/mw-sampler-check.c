/* Draws the points that were sampled back over the picture. */

#include "mw-pixel-grid.h"

#define MAX_COMPARED_PIXELS 60000
#define MAX_COMPARED_POINTS 100
/* The pixels that differ may be a share of those on an edge, and a share of a cell for letters. */
#define MAX_WRONG_SHARE 0.08
#define LETTER_SHARE 0.4
/* A maze with fewer pixels a side comes straight from a program, and must match exactly. */
#define TINY_SIDE 30

/* Returns the lattice column or row at a position in pixels. */
static int
locate (const MwAxis *axis, double position)
{
  double at = (position - axis->first + axis->line / 2) / axis->pitch;

  return CLAMP (2 * (int) at + ((at - (int) at) * axis->pitch > axis->line), 0, 2 * axis->cells);
}

/* Compares rows of the ink with the lattice. An edge may be a little off, a line may stop short of
 * the far side of its post, and a solution may be ink. */
static gboolean
matches_pixels (const MwSampler *sampler)
{
  const MwPixelGrid *grid = sampler->grid;
  MwRect area = grid->area;
  gboolean is_tiny = MIN (area.width, area.height) < TINY_SIDE;
  double pitch = fmin (grid->x.pitch, grid->y.pitch), slack = is_tiny     ? 0
                                                              : pitch < 5 ? 0.4
                                                                          : 0.9 + pitch / 80;
  int step = 1 + (int) (mw_rect_area (area) / MAX_COMPARED_PIXELS), wrong = 0, edges = 0;

  for (int y = area.y; y < area.y + area.height; y += step)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        gboolean is_ink = mw_bitmap_get (grid->ink, x, y),
                 is_right = is_ink && sampler->is_solved && !is_tiny;
        MwPoint from = { locate (&grid->x, x + 0.5 - slack), locate (&grid->y, y + 0.5 - slack) },
                to = { locate (&grid->x, x + 0.5 + slack), locate (&grid->y, y + 0.5 + slack) };

        for (MwPoint point = from; point.y <= to.y; point.y++)
          for (point.x = from.x; point.x <= to.x; point.x++)
            is_right |= is_ink == (*mw_points_get (&sampler->points, point) == MW_LATTICE_WALL)
                        || ((point.x | point.y) % 2 == 0 && !is_ink && !is_tiny);
        wrong += !is_right;
        edges += x > area.x && is_ink != mw_bitmap_get (grid->ink, x - 1, y);
      }

  double space = pitch - grid->x.line,
         letters = space > MW_MIN_LETTER_SIZE ? LETTER_SHARE * space * space / step : 0;

  return wrong <= (is_tiny ? 0 : MAX_WRONG_SHARE * edges + letters);
}

/* Open tiles are all ruled or none is. Lines between only some of them are walls. */
static gboolean
has_even_seams (const MwSampler *sampler)
{
  const MwPicture *picture = sampler->grid->ink->picture;
  int plain = 0, ruled = 0;

  MW_FOR_EACH_CELL (tile, MW_RECT (1, 0, sampler->points.width - 1, sampler->points.height))
    {
      const guint8 *at = mw_points_get (&sampler->points, tile);
      int y = sampler->rows[tile.y].first, end = sampler->columns[tile.x].first, contrast = 0;
      int x = sampler->columns[tile.x - 1].first
              + (sampler->columns[tile.x - 1].count - 1) * sampler->columns[tile.x - 1].step;
      MwPixel floor = mw_picture_get_pixel (picture, x, y);

      if (at[0] == MW_LATTICE_WALL || at[-1] == MW_LATTICE_WALL
          || mw_pixel_compare (floor, mw_picture_get_pixel (picture, end, y)) > 30)
        continue;

      while (++x < end)
        contrast = MAX (contrast, mw_pixel_compare (floor, mw_picture_get_pixel (picture, x, y)));
      plain += contrast < 30;
      ruled += contrast > 70;
    }

  return 9 * MIN (plain, ruled) <= MAX (plain, ruled);
}

/* Returns whether the outer wall on @side has a gap, and more walls stand one cell beyond it. */
static gboolean
goes_on (const MwSampler *sampler, MwSide side)
{
  const MwPixelGrid *grid = sampler->grid;
  gboolean is_upright = mw_side_is_vertical (side),
           is_first = side == MW_SIDE_LEFT || side == MW_SIDE_TOP, has_gap = FALSE;
  const MwAxis *axis = is_upright ? &grid->x : &grid->y;
  int step = axis->line > 0 ? 2 : 1, border = is_first ? 0 : step * axis->cells + step - 2,
      balance = 0;
  int beyond =
      (int) floor (axis->first + axis->pitch * (is_first ? -step / 2.0 : axis->cells + step / 2.0));

  for (int i = step - 1; i < (is_upright ? sampler->points.height : sampler->points.width);
       i += step)
    {
      MwProbe probe = is_upright ? sampler->rows[i] : sampler->columns[i];
      guint inked = 0;

      MW_FOR_EACH_CELL (at, MW_RECT (beyond - 1, 0, 3, probe.count))
        {
          int place = probe.first + at.y * probe.step;
          MwPoint pixel = is_upright ? MW_POINT (at.x, place) : MW_POINT (place, at.x);

          inked |=
              (mw_bitmap_contains (grid->ink, pixel) && mw_bitmap_get (grid->ink, pixel.x, pixel.y))
              << at.y;
        }
      balance += inked + 1 == 1U << probe.count ? 1 : -1;
      has_gap |= *mw_points_get (&sampler->points,
                                 is_upright ? MW_POINT (border, i) : MW_POINT (i, border))
                 == MW_LATTICE_OPEN;
    }

  return has_gap && balance > 0 && axis->pitch > 3;
}

/* Returns whether nearly all edges lie on every second or third line. @step is the number of points
 * from one line to the next. */
static gboolean
is_too_fine (const MwPointGrid *points, int step, MwSide side)
{
  int lines = (side == MW_SIDE_LEFT ? points->width : points->height) / step;
  int edges[6] = { 0 }, all = 0;

  for (MwPoint at = { 0, step }; at.y < MIN (points->height - 1, MAX_COMPARED_POINTS); at.y++)
    for (at.x = step; at.x < MIN (points->width - 1, MAX_COMPARED_POINTS); at.x++)
      if ((*mw_points_get (points, at) == MW_LATTICE_WALL)
          != (*mw_points_get (points, mw_point_step (at, side)) == MW_LATTICE_WALL))
        {
          edges[(side == MW_SIDE_LEFT ? at.x : at.y) / step % 6]++;
          all++;
        }

  return lines > 5
         && MAX (lines % 2 == 0 ? edges[0] + edges[2] + edges[4] : 0,
                 lines % 3 == 0 ? edges[0] + edges[3] : 0)
                > 0.88 * all;
}

gboolean
mw_sampler_explains_ink (const MwSampler *sampler)
{
  gboolean has_tiles = sampler->grid->x.line == 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (goes_on (sampler, side))
      return FALSE;

  return (has_tiles ? has_even_seams (sampler) : matches_pixels (sampler))
         && (sampler->grid->is_chosen
             || (!is_too_fine (&sampler->points, 2 - has_tiles, MW_SIDE_LEFT)
                 && !is_too_fine (&sampler->points, 2 - has_tiles, MW_SIDE_TOP)));
}
