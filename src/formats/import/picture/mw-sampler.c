/* Looks at each wall, cell or tile of a grid. It must be ink all over or not at all, apart from a
 * solution and a few letters. */

#include "mw-pixel-grid.h"

#define MAX_SAMPLES 9
/* A thinner line, in pixels, may be blurred so much that it is no longer ink. */
#define THIN_LINE 3.5
/* A thin line is judged by this many pixels across it. The first and the last are its sides. */
#define N_ACROSS 5
#define DOUBTFUL 0.5

static MwProbe *
make_probes (const MwAxis *axis, int count, int from, int size)
{
  MwProbe *probes = g_new0 (MwProbe, count);

  for (int i = 0; i < count; i++)
    {
      int point = axis->line > 0 ? i : 2 * i + 1;
      double length = point % 2 == 1 ? axis->pitch - axis->line : axis->line;
      int middle =
          CLAMP ((int) floor (axis->first + point * axis->pitch / 2), from, from + size - 1);
      int reach =
          CLAMP ((int) (0.38 * length - 1), 0, MIN (middle - from, from + size - 1 - middle));
      int step = MAX (1, (reach + MAX_SAMPLES / 2 - 1) / (MAX_SAMPLES / 2));

      probes[i] = (MwProbe){ middle - reach / step * step, step, 2 * (reach / step) + 1 };
    }

  return probes;
}

static double
measure_ink (const MwSampler *sampler, MwPoint point)
{
  MwProbe column = sampler->columns[point.x], row = sampler->rows[point.y];
  int hits = 0;

  for (int y = 0; y < row.count; y++)
    for (int x = 0; x < column.count; x++)
      hits += mw_bitmap_get (sampler->grid->ink, column.first + x * column.step,
                             row.first + y * row.step);

  return (double) hits / (column.count * row.count);
}

/* Where two colours meet, the @pixels across the seam are on average a mixture of them. A line adds
 * a third colour, even if it is no darker than one of the two. It would add @expected. */
static double
find_line_in_seam (const MwPixel pixels[N_ACROSS], double expected)
{
  MwPixel mean = 0;

  for (int channel = 0; channel < 4; channel++)
    mean |= (MwPixel) ((mw_pixel_get_channel (pixels[1], channel)
                        + mw_pixel_get_channel (pixels[2], channel)
                        + mw_pixel_get_channel (pixels[3], channel))
                       / 3)
            << 8 * channel;

  double found = 3 * mw_pixel_unmix (mean, pixels[0], pixels[4]).error;

  return found < MAX (20, expected / 4) ? 0 : found > MAX (30, expected / 2) ? 1 : DOUBTFUL;
}

/* Looks @across a thin line, which may be a pixel off, and returns 1 if it is there and 0 if not.
 * Beside a coloured cell it can lose its own colour, and the seam of two colours can look like ink,
 * but only a line is a ridge that is nearer to the ink's brightness than both of its sides. */
static double
find_thin_line (const MwBitmap *ink, MwPoint at, MwPoint across, double width, gboolean is_outer)
{
  int distances[N_ACROSS], gray = mw_pixel_get_gray (ink->color);
  MwPixel pixels[N_ACROSS];
  gboolean has_ink = FALSE;

  for (int i = 0; i < N_ACROSS; i++)
    {
      MwPoint pixel = { at.x + (i - 2) * across.x, at.y + (i - 2) * across.y };
      gboolean is_inside = mw_bitmap_contains (ink, pixel);

      has_ink |= i > 0 && i < 4 && is_inside && mw_bitmap_get (ink, pixel.x, pixel.y);
      pixels[i] = is_inside ? mw_picture_get_pixel (ink->picture, pixel.x, pixel.y) : ink->paper;
      distances[i] = ABS (mw_pixel_get_gray (pixels[i]) - gray);
    }

  int side = MIN (distances[0], distances[4]),
      ridge = MIN (distances[2], MIN (distances[1], distances[3]));
  gboolean is_ridge = side - ridge > MAX (20, 0.3 * side);

  if (is_outer && (has_ink || width >= 3 || ABS (distances[0] - distances[4]) < 30))
    return has_ink;
  if (is_ridge)
    return width >= 3 && 2 * ridge > side ? DOUBTFUL : 1;

  double third_color = mw_pixel_compare (pixels[0], pixels[4]) > 60
                           ? mw_pixel_unmix (ink->color, pixels[0], pixels[4]).error
                           : 0;

  /* Compression blurs a seam so much that a faint line in it is lost. */
  if (third_color > 25 && ink->picture->is_lossy && width < 2.5)
    return DOUBTFUL;
  if (third_color > 25)
    return find_line_in_seam (pixels, width * third_color);
  if (has_ink)
    return ridge < 40 ? 1 : DOUBTFUL;

  return side - ridge > MAX (8, 0.25 * side) ? DOUBTFUL : 0;
}

/* Returns the share of a wall's length that is ink, and sets @ends to the same for its two ends. */
static double
measure_wall (const MwSampler *sampler, MwPoint point, double *ends)
{
  gboolean is_upright = point.x % 2 == 0;
  const MwBitmap *ink = sampler->grid->ink;
  const MwAxis *axis = is_upright ? &sampler->grid->x : &sampler->grid->y;
  MwProbe along = is_upright ? sampler->rows[point.y] : sampler->columns[point.x],
          across = is_upright ? sampler->columns[point.x] : sampler->rows[point.y];
  gboolean is_outer = (is_upright ? point.x : point.y) % (2 * axis->cells) == 0;
  int middle = across.first + across.count / 2 * across.step;
  double sum = 0;

  for (int i = 0; i < along.count; i++)
    {
      int place = along.first + i * along.step;
      MwPoint at = is_upright ? MW_POINT (middle, place) : MW_POINT (place, middle);
      double share =
          axis->line < THIN_LINE && axis->pitch >= MAX (axis->line + THIN_LINE, 3 * axis->line)
              ? find_thin_line (ink, at, MW_POINT (is_upright, !is_upright), axis->line, is_outer)
              : mw_bitmap_get (ink, at.x, at.y);

      sum += share;
      *ends += share * ((i == 0) + (i == along.count - 1)) / 2;
    }

  return sum / along.count;
}

gboolean
mw_sampler_init (MwSampler *sampler, const MwPixelGrid *grid)
{
  MwPoint size = grid->x.line == 0 ? MW_POINT (grid->x.cells, grid->y.cells)
                                   : MW_POINT (2 * grid->x.cells + 1, 2 * grid->y.cells + 1);
  gboolean has_tiny_cells = fmax (grid->x.pitch, grid->y.pitch) <= 4; /* A probe is one pixel. */
  int spare = MIN (MW_MAX_STRAY_PLACES, grid->x.cells * grid->y.cells / 4), crossings = 0,
      inked = 0;

  *sampler = (MwSampler){ grid, make_probes (&grid->x, size.x, grid->area.x, grid->area.width),
                          make_probes (&grid->y, size.y, grid->area.y, grid->area.height),
                          mw_points_new (size.x, size.y) };
  MW_FOR_EACH_CELL (point, MW_RECT (0, 0, size.x, size.y))
    {
      if (has_tiny_cells)
        {
          if (mw_bitmap_get (grid->ink, sampler->columns[point.x].first,
                             sampler->rows[point.y].first))
            *mw_points_get (&sampler->points, point) = MW_LATTICE_WALL;
          continue;
        }

      gboolean is_wall = grid->x.line > 0 && mw_lattice_is_wall (point);
      gboolean is_cell = grid->x.line == 0 || (point.x & point.y & 1) != 0;
      double ends = 0;
      double share = is_wall ? measure_wall (sampler, point, &ends) : measure_ink (sampler, point);

      if (is_wall && ends > 0.25 && MIN (ends, share) < 0.7)
        return FALSE;
      if (is_cell && share > 0.6 && share < 0.9)
        return FALSE;

      crossings += is_wall && ends <= 0.25 && share > 0;
      inked += is_cell && share > 0 && share < 0.9;
      if (is_wall ? ends > 0.25 : share >= 0.9)
        *mw_points_get (&sampler->points, point) = MW_LATTICE_WALL;
    }

  sampler->is_solved = crossings > 0;
  return MIN (size.x, size.y) > 2 && inked <= spare + crossings + sampler->is_solved;
}

void
mw_sampler_clear (MwSampler *sampler)
{
  g_free (sampler->columns);
  g_free (sampler->rows);
  mw_points_clear (&sampler->points);
}
