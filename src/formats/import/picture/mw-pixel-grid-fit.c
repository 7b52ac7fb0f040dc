/* Finds the grids that a picture's walls may stand on. The middles of thin walls lie on the lines
 * of a grid, and so do the edges of tiles. */

#include "mw-pixel-grid.h"

#define MAX_AXES 7
#define MAX_ASPECT 3.2
#define MAX_SQUARE_ASPECT 1.03
/* A photograph has many shades, and trying each of its pixels as a tile would take long. */
#define MAX_FLAT_SHADES 200
#define MIN_SHADED_PITCH 2
/* Smaller tiles must be whole pixels, since almost anything fits them otherwise. */
#define MIN_SCALED_TILE 5.5

/* These histograms count the runs of ink along one axis. */
typedef struct
{
  int from, size;
  int *edges, *middles;            /* by position, in half pixels */
  int *inner, *leading, *trailing; /* by length */
  int longest_wall;                /* A longer run goes along a wall, and not across one. */
} Runs;

static void
add_run (Runs *runs, int begin, int end)
{
  gboolean is_inner = begin > 0 && end < runs->size;

  runs->edges[2 * (gsize) begin] += begin > 0;
  runs->edges[2 * (gsize) end] += end < runs->size;
  runs->middles[begin + end] += is_inner && end - begin <= runs->longest_wall;
  (is_inner ? runs->inner : begin == 0 ? runs->leading : runs->trailing)[end - begin]++;
}

/* A large picture is counted along an odd selection of its rows or columns. */
static void
count_runs (const MwBitmap *ink, MwRect area, gboolean is_vertical, Runs *runs)
{
  gsize along = is_vertical ? ink->size.x : 1, across = is_vertical ? 1 : ink->size.x;
  int lines = is_vertical ? area.width : area.height;

  for (int line = 0; line < lines; line += 1 + line % 13 * (lines / 600))
    {
      const guint8 *at = ink->at + (gsize) area.y * ink->size.x + area.x + line * across;

      for (int begin = 0, end = 1; end <= runs->size; end++)
        if (end == runs->size || at[end * along] != at[begin * along])
          {
            if (at[begin * along])
              add_run (runs, begin, end);
            begin = end;
          }
    }
}

/* Returns the shortest length that is frequent, or infinity. Scaling spreads it over two whole
 * lengths. */
static double
find_thickness (const int *lengths, int size)
{
  int most = 0;

  for (int length = 1; length <= size; length++)
    most = MAX (most, lengths[length]);

  for (int length = 1; length < size && most > 0; length++)
    if (4 * lengths[length] >= most)
      return length + (double) lengths[length + 1] / (lengths[length] + lengths[length + 1]);

  return INFINITY;
}

/* Returns the share of the inner lines of @axis that have something of @histogram on them, or -1 if
 * more than @spare of it is farther than @slack from every line. */
static double
measure_support (const Runs *runs, const int *histogram, const MwAxis *axis, double slack,
                 double spare)
{
  double last = 0, supported = 0;

  slack = fmin (slack, axis->pitch / 4) + 1e-6;
  for (int i = 0; i <= 2 * runs->size && spare >= 0; i++)
    if (histogram[i] > 0)
      {
        double at = (runs->from + i / 2.0 - axis->first) / axis->pitch, line = round (at);

        if (fabs (at - line) * axis->pitch > slack)
          spare -= histogram[i];
        else if (line > last && line < axis->cells)
          {
            supported++;
            last = line;
          }
      }

  return spare < 0 ? -1 : axis->cells > 1 ? supported / (axis->cells - 1) : 1;
}

/* Lists the coarsest ways to divide @whole, an axis of one cell, and returns their number. A
 * solution in the colour of the walls doubles the lines, so half as many are tried first. Rulings
 * between tiles need more slack, and then most lines must have them. */
static int
divide_axis (const Runs *runs, MwAxis whole, int wanted, MwAxis axes[MAX_AXES])
{
  const int *histogram = whole.line > 0 ? runs->middles : runs->edges;
  double total = 0;
  int count = 0;

  for (int i = 0; i <= 2 * runs->size; i++)
    total += histogram[i];

  for (int cells = MAX (wanted, 1);
       cells <= (wanted > 0 ? wanted : MW_MAX_MAZE_SIDE) && whole.pitch / cells > whole.line + 0.9
       && count < MAX_AXES - 1;
       cells++)
    {
      MwAxis axis = { cells, whole.first, whole.pitch / cells, whole.line, whole.border };

      if (whole.line == 0 && axis.pitch < MIN_SCALED_TILE && axis.pitch != floor (axis.pitch))
        continue;

      gboolean is_exact =
          whole.line == 0 && measure_support (runs, histogram, &axis, 1.25, 0.02 * total) >= 0;
      double support = measure_support (
          runs, histogram, &axis, 1.25 + axis.pitch / (whole.line > 0 ? 30 : 10), 0.15 * total);

      /* The ends of thin walls show a line as well. */
      if (support >= 0 && whole.line > 0 && 4 * whole.line < axis.pitch)
        support = measure_support (runs, runs->edges, &axis, 1.25 + whole.line / 2, INFINITY);

      /* The few lines of a small maze may have no walls at all. */
      if (!is_exact
          && support < (wanted > 0       ? 0
                        : whole.line > 0 ? 0.4 * (cells > 5)
                        : cells > 4      ? 0.9
                                         : 2))
        continue;

      if (whole.line > 0 && wanted == 0 && count == 0 && cells % 2 == 0 && cells >= 6)
        axes[count++] = (MwAxis){ cells / 2, axis.first, 2 * axis.pitch, axis.line, axis.border };
      axes[count++] = axis;
      if (is_exact || (whole.line > 0 && cells > 12 && support > 0.9))
        break;
    }

  return count;
}

static void
add_grids (GArray *grids, const MwPixelGrid *whole, const Runs runs[2], MwPoint cells)
{
  MwAxis across[MAX_AXES], down[MAX_AXES];
  int n_across = divide_axis (&runs[0], whole->x, cells.x, across),
      n_down = n_across > 0 ? divide_axis (&runs[1], whole->y, cells.y, down) : 0;
  gboolean is_flat = !whole->ink->picture->is_lossy && whole->ink->n_shades <= MAX_FLAT_SHADES;

  /* Square cells go first. */
  for (int round = 0; round < 2; round++)
    MW_FOR_EACH_CELL (choice, MW_RECT (0, 0, n_across, n_down))
      {
        MwPixelGrid grid = { whole->ink, across[choice.x], down[choice.y], whole->area,
                             cells.x > 0 };
        double aspect = fmax (grid.x.pitch / grid.y.pitch, grid.y.pitch / grid.x.pitch);

        if (aspect < MAX_ASPECT && (aspect > MAX_SQUARE_ASPECT) == round
            && (is_flat || grid.x.pitch >= MIN_SHADED_PITCH))
          g_array_append_val (grids, grid);
      }
}

/* The outer wall may be thicker than the others, or half cut off. */
static double
measure_outer_wall (const Runs *runs, const int *lengths, double line)
{
  double thickness = find_thickness (lengths, runs->size);

  return thickness < 3 * line || 3 * thickness < runs->size ? thickness : line;
}

GArray *
mw_bitmap_find_grids (const MwBitmap *ink, MwRect area, MwPoint cells)
{
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (MwPixelGrid));
  gsize room = 2 * (gsize) MAX (area.width, area.height) + 1;
  g_autofree int *counts = g_new0 (int, 10 * room);
  Runs runs[2];
  MwAxis walls[2], open_ended[2], tiles[2];
  double lines[2];

  for (int i = 0; i < 2; i++)
    {
      int *at = counts + 5 * room * i;

      runs[i] = (Runs){ i == 0 ? area.x : area.y,
                        i == 0 ? area.width : area.height,
                        at,
                        at + room,
                        at + 2 * room,
                        at + 3 * room,
                        at + 4 * room };
      count_runs (ink, area, i == 1, &runs[i]);
      lines[i] = find_thickness (runs[i].inner, runs[i].size);
    }

  for (int i = 0; i < 2; i++)
    {
      double line = lines[i] < MAX_ASPECT * lines[1 - i] ? lines[i] : lines[1 - i];

      line =
          isinf (line) ? fmin (find_thickness (runs[i].leading, runs[i].size), runs[i].size) : line;
      runs[i].longest_wall = (int) (1.5 * line + (line > 1.2) + 0.5);
      count_runs (ink, area, i == 1, &runs[i]);

      double lead = measure_outer_wall (&runs[i], runs[i].leading, line),
             trail = measure_outer_wall (&runs[i], runs[i].trailing, line);

      walls[i] = (MwAxis){ 1, runs[i].from + lead - line / 2, runs[i].size - lead - trail + line,
                           line, lead };
      open_ended[i] = (MwAxis){ 1, walls[i].first, runs[i].size, line, lead };
      tiles[i] = (MwAxis){ 1, runs[i].from, runs[i].size, 0 };
    }

  add_grids (grids, &(MwPixelGrid){ ink, walls[0], walls[1], area }, runs, cells);
  /* Many programs draw the right and bottom walls just off their canvas. */
  if (area.width == ink->size.x && area.height == ink->size.y)
    add_grids (grids, &(MwPixelGrid){ ink, open_ended[0], open_ended[1], area }, runs, cells);
  add_grids (grids, &(MwPixelGrid){ ink, tiles[0], tiles[1], area }, runs, cells);
  return grids;
}
