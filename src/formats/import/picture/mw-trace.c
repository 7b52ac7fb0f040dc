/* Traces a maze in three steps: it straightens the picture, finds how far the grid lines lie from
 * where the corners put them, and then divides the places of walls into dark and light ones. */

#include "mw-ascii.h"
#include "mw-raster.h"

#include <complex.h>
#include <glib/gi18n.h>
#include <math.h>

#define SCALE 12 /* the raster's pixels for a cell */
#define MAX_TRACED_CELLS (500 * 500)
/* The lines are located by the cells up to this far away, which lets them follow a bent page. */
#define DRIFT_REACH 2
#define SHADE_REACH 5 /* in lattice points */
/* A wall is doubtful within this share of the contrast from the threshold. */
#define DOUBT 0.2

typedef struct
{
  MwPoint cells;
  MwRaster raster;           /* with a margin of one cell, and with walls darker than the floor */
  MwRaster drift_x, drift_y; /* for each cell, how far its lines are off, in cells */
  MwRaster paper;            /* for each cell, the brightness of the floor */
} Tracer;

static void
tracer_clear (Tracer *tracer)
{
  mw_raster_clear (&tracer->raster);
  mw_raster_clear (&tracer->drift_x);
  mw_raster_clear (&tracer->drift_y);
  mw_raster_clear (&tracer->paper);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tracer, tracer_clear)

static MwRaster
new_cell_raster (MwPoint cells)
{
  return (MwRaster){ cells.x, cells.y, g_new0 (float, (gsize) cells.x *cells.y) };
}

/* Thin walls are the rarer shade. Among blocks, the walls have the shade of the outline. */
static gboolean
has_light_walls (const MwRaster *raster)
{
  g_auto (MwRaster) mean = mw_raster_blur (raster, SCALE);
  MwRect inside = mw_rect_grow (MW_RECT (0, 0, raster->width, raster->height), -SCALE);
  double squares = 0, cubes = 0, outline = 0;

  MW_FOR_EACH_CELL (at, inside)
    {
      double excess = *mw_raster_get (raster, at.x, at.y) - *mw_raster_get (&mean, at.x, at.y);

      squares += excess * excess;
      cubes += excess * excess * excess;
      outline += mw_rect_contains (mw_rect_grow (inside, -2), at) ? 0 : excess;
    }

  double skew = cubes * sqrt ((double) mw_rect_area (inside)) / pow (squares + 1e-9, 1.5);

  return fabs (skew) > 0.5 ? skew > 0 : outline > 0;
}

/* Ink repeats with the cells, so the phase of that wave says where the lines are. Each phase is
 * taken near that of the neighbour towards the middle, where the corners' errors cancel out. */
static MwRaster
find_drift (const Tracer *tracer, gboolean is_vertical)
{
  MwRect bounds = { 0, 0, tracer->cells.x, tracer->cells.y };
  g_auto (MwRaster) cosines = new_cell_raster (tracer->cells);
  g_auto (MwRaster) sines = new_cell_raster (tracer->cells);
  MwRaster drift = new_cell_raster (tracer->cells);
  MwPoint middle = mw_rect_middle (bounds);

  MW_FOR_EACH_CELL (cell, bounds)
    for (int i = 0; i < SCALE; i++)
      {
        float complex wave = cexpf ((float) (2 * G_PI * (i + 0.5) / SCALE) * I);
        float ink = 0;

        for (int j = 0; j < SCALE; j++)
          ink -= *mw_raster_get (&tracer->raster, (cell.x + 1) * SCALE + (is_vertical ? j : i),
                                 (cell.y + 1) * SCALE + (is_vertical ? i : j));
        *mw_raster_get (&cosines, cell.x, cell.y) += ink * crealf (wave);
        *mw_raster_get (&sines, cell.x, cell.y) += ink * cimagf (wave);
      }

  g_auto (MwRaster) real = mw_raster_blur (&cosines, DRIFT_REACH);
  g_auto (MwRaster) imaginary = mw_raster_blur (&sines, DRIFT_REACH);

  MW_FOR_EACH_CELL (step, bounds)
    {
      int x = step.x <= middle.x ? middle.x - step.x : step.x,
          y = step.y <= middle.y ? middle.y - step.y : step.y;
      double phase = atan2f (*mw_raster_get (&imaginary, x, y), *mw_raster_get (&real, x, y));
      double inner = *mw_raster_get (&drift, x + (x < middle.x) - (x > middle.x),
                                     y + (y < middle.y) - (y > middle.y));

      *mw_raster_get (&drift, x, y) = (float) (inner + remainder (phase / (2 * G_PI) - inner, 1));
    }

  return drift;
}

/* Returns the mean brightness of @size pixels around a position in cells. */
static double
look (const Tracer *tracer, double x, double y, MwPoint size)
{
  double left =
             (x + 1 + *mw_raster_get (&tracer->drift_x, (int) x, (int) y)) * SCALE - size.x / 2.0,
         top = (y + 1 + *mw_raster_get (&tracer->drift_y, (int) x, (int) y)) * SCALE - size.y / 2.0;
  double sum = 0;

  MW_FOR_EACH_CELL (at, MW_RECT ((int) lround (left), (int) lround (top), size.x, size.y))
    sum += *mw_raster_get (&tracer->raster, at.x, at.y);

  return sum / (size.x * size.y);
}

/* The lightest quarter of a cell is beside any drawn solution. A cell that is much darker than its
 * neighbours is filled, and not in a shadow. */
static MwRaster
find_paper (const Tracer *tracer)
{
  MwRect bounds = { 0, 0, tracer->cells.x, tracer->cells.y };
  g_auto (MwRaster) own = new_cell_raster (tracer->cells);
  MwRaster paper = new_cell_raster (tracer->cells);

  MW_FOR_EACH_CELL (cell, bounds)
    MW_FOR_EACH_CELL (part, MW_RECT (-1, -1, 3, 3))
      *mw_raster_get (&own, cell.x, cell.y) =
          fmaxf (*mw_raster_get (&own, cell.x, cell.y),
                 (float) look (tracer, cell.x + 0.5 + 0.22 * part.x, cell.y + 0.5 + 0.22 * part.y,
                               MW_POINT (3, 3)));

  MW_FOR_EACH_CELL (cell, bounds)
    {
      float lightest = 0.01F, value = *mw_raster_get (&own, cell.x, cell.y);

      MW_FOR_EACH_CELL (near, mw_rect_around (cell, 2))
        lightest = fmaxf (lightest, *mw_raster_get (&own, near.x, near.y));
      *mw_raster_get (&paper, cell.x, cell.y) = value > 0.55F * lightest ? value : lightest;
    }

  return paper;
}

/* Returns how much darker than the floor the lattice point is. A wall counts by its lighter half,
 * which a solution that crosses it does not reach, and may be a pixel off. */
static double
measure_ink (const Tracer *tracer, MwPoint point)
{
  MwRect cells = mw_lattice_get_cells (point);
  double paper = fminf (*mw_raster_get (&tracer->paper, cells.x, cells.y),
                        *mw_raster_get (&tracer->paper, point.x / 2, point.y / 2));
  double darkest = INFINITY, x = point.x / 2.0, y = point.y / 2.0;
  MwPoint along = { point.x % 2, point.y % 2 }, size = { 2 + along.x, 2 + along.y };

  if (!mw_lattice_is_wall (point))
    return 1 - look (tracer, x, y, MW_POINT (SCALE / 2, SCALE / 2)) / paper;

  for (int shift = -1; shift <= 1; shift++)
    {
      double at_x = x + shift * along.y / (double) SCALE,
             at_y = y + shift * along.x / (double) SCALE;

      darkest =
          fmin (darkest, fmax (look (tracer, at_x - 0.14 * along.x, at_y - 0.14 * along.y, size),
                               look (tracer, at_x + 0.14 * along.x, at_y + 0.14 * along.y, size)));
    }

  return 1 - darkest / paper;
}

/* Returns the mean ink of the walls, or of the open places for walls, around each lattice point.
 * Where there is none, it is the mean of them all. */
static MwRaster
find_shade (const MwRaster *ink, const MwRaster *shares, gboolean of_walls)
{
  g_auto (MwRaster) sums = new_cell_raster (MW_POINT (ink->width, ink->height));
  g_auto (MwRaster) counts = new_cell_raster (MW_POINT (ink->width, ink->height));
  float sum = of_walls ? 1e-3F : 0, count = 1e-3F;

  for (gsize i = 1; i < (gsize) ink->width * ink->height; i += 2)
    if ((shares->at[i] > 0.5F) == of_walls)
      {
        sum += sums.at[i] = ink->at[i];
        count += counts.at[i] = 1;
      }

  MwRaster shade = mw_raster_blur (&sums, SHADE_REACH);
  g_auto (MwRaster) density = mw_raster_blur (&counts, SHADE_REACH);

  for (gsize i = 0; i < (gsize) ink->width * ink->height; i++)
    shade.at[i] = (shade.at[i] + 0.01F * sum / count) / (density.at[i] + 0.01F);

  return shade;
}

/* Returns where each point lies between the floor's shade, at 0, and that of the walls, at 1. Each
 * round sorts the points anew. */
static MwRaster
find_shares (const MwRaster *ink)
{
  MwRaster shares = new_cell_raster (MW_POINT (ink->width, ink->height));
  gsize area = (gsize) ink->width * ink->height;
  float mean = 0;

  for (gsize i = 1; i < area; i += 2)
    mean += 2 * ink->at[i] / (float) area;
  for (gsize i = 0; i < area; i++)
    shares.at[i] = 0.5F + ink->at[i] - mean;

  for (int round = 0; round < 4; round++)
    {
      g_auto (MwRaster) floor = find_shade (ink, &shares, FALSE);
      g_auto (MwRaster) wall = find_shade (ink, &shares, TRUE);

      for (gsize i = 0; i < area; i++)
        shares.at[i] = (ink->at[i] - floor.at[i]) / fmaxf (wall.at[i] - floor.at[i], 0.05F);
    }

  return shares;
}

static MwTracing *
classify (const MwRaster *ink)
{
  MwTracing *tracing = g_new (MwTracing, 1);
  MwMap *maze = mw_map_new_filled (MW_KIND_MAZE, ink->width / 2, ink->height / 2, 0);
  g_auto (MwRaster) shares = find_shares (ink);

  *tracing = (MwTracing){ maze, g_array_new (FALSE, FALSE, sizeof (MwPoint)) };

  MW_FOR_EACH_CELL (point, mw_lattice_bounds (maze))
    {
      double share = *mw_raster_get (&shares, point.x, point.y);
      MwPoint cell;
      MwSide side;

      if (!mw_lattice_to_wall (maze, point, &cell, &side))
        continue;

      mw_maze_set_wall (maze, cell, side, share > 0.5);
      if (fabs (share - 0.5) < DOUBT)
        g_array_append_val (tracing->doubtful, point);
    }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_map_get (maze, cell) == MW_ALL_WALLS
        && *mw_raster_get (&shares, 2 * cell.x + 1, 2 * cell.y + 1) > 0.5)
      mw_maze_set_cell_type (maze, cell, MW_CELL_SOLID);

  if (mw_maze_count_holes (maze) <= MW_N_ROLES)
    mw_ascii_make_gaps_doors (maze);
  return tracing;
}

MwTracing *
mw_trace (const MwPicture *picture, const MwTraceGrid *grid, MwProgress *progress, GError **error)
{
  g_return_val_if_fail (mw_trace_grid_is_valid (grid), NULL);

  if (grid->cells.x * grid->cells.y > MAX_TRACED_CELLS)
    {
      mw_fail (error, MW_ERROR_LIMIT, _ ("At most %d cells can be traced"), MAX_TRACED_CELLS);
      return NULL;
    }

  g_auto (Tracer) tracer = { grid->cells,
                             mw_raster_new (picture, grid, MW_POINT (SCALE, SCALE), 1) };
  g_auto (MwRaster) ink = new_cell_raster (MW_POINT (2 * grid->cells.x + 1, 2 * grid->cells.y + 1));

  if (has_light_walls (&tracer.raster))
    for (gsize i = 0; i < (gsize) tracer.raster.width * tracer.raster.height; i++)
      tracer.raster.at[i] = 1 - tracer.raster.at[i];
  if (!mw_progress_report (progress, 1, 2, error))
    return NULL;

  tracer.drift_x = find_drift (&tracer, FALSE);
  tracer.drift_y = find_drift (&tracer, TRUE);
  tracer.paper = find_paper (&tracer);
  MW_FOR_EACH_CELL (point, MW_RECT (0, 0, ink.width, ink.height))
    *mw_raster_get (&ink, point.x, point.y) = (float) measure_ink (&tracer, point);

  return mw_progress_report (progress, 2, 2, error) ? classify (&ink) : NULL;
}

void
mw_tracing_free (MwTracing *tracing)
{
  mw_map_free (tracing->maze);
  g_array_unref (tracing->doubtful);
  g_free (tracing);
}
