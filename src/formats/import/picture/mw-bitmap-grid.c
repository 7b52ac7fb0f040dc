/* Finds the grid that a picture's walls stand on. Across a grid line, walls begin half a line width
 * before it and end half a width after it. */

#include "mw-bitmap.h"

#include <math.h>

/* Not all edges lie on the grid, because letters and arrows have edges too. */
#define MIN_SHARE_ON_GRID 0.88

/* These histograms count the runs of wall pixels along one axis, by position and by length. */
typedef struct
{
  int size;
  int *begins, *ends;
  int *inner, *leading, *trailing;
} Runs;

static Runs
runs_new (int size)
{
  int *counts = g_new0 (int, 5 * (size + 1));

  return (Runs){ size,
                 counts,
                 counts + (size + 1),
                 counts + 2 * (size + 1),
                 counts + 3 * (size + 1),
                 counts + 4 * (size + 1) };
}

static void
runs_clear (Runs *runs)
{
  g_free (runs->begins);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Runs, runs_clear)

/* @begin is where the current run began, or -1. */
static inline void
track_run (Runs *runs, int *begin, int place, gboolean is_wall)
{
  if (is_wall == (*begin >= 0))
    return;

  if (is_wall)
    {
      runs->begins[ *begin = place]++;
      return;
    }

  runs->ends[place]++;
  (*begin == 0           ? runs->leading
   : place == runs->size ? runs->trailing
                         : runs->inner)[place - *begin]++;
  *begin = -1;
}

static void
count_runs (const MwBitmap *bitmap, MwRect area, Runs *across, Runs *down)
{
  g_autofree int *begins = memset (g_new (int, area.width), -1, area.width * sizeof (int));

  for (int y = 0; y <= area.height; y++)
    {
      int begin = -1;

      for (int x = 0; x < area.width; x++)
        {
          gboolean is_wall = y < area.height && mw_bitmap_is_wall (bitmap, area.x + x, area.y + y);

          track_run (across, &begin, x, is_wall);
          track_run (down, &begins[x], y, is_wall);
        }
      track_run (across, &begin, area.width, FALSE);
    }
}

/* Returns the shortest length that is frequent, or infinity. Antialiasing spreads it over two whole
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

/* Returns whether most edges between the outer walls lie on @axis. Thin walls may end in the middle
 * of a line. */
static gboolean
is_on_grid (const Runs *runs, const MwAxis *axis, const GArray *places, gint64 total)
{
  double slack = fmin (1 + axis->pitch / 50, (axis->pitch - 2) / 4) + 1e-6,
         cap = 3 * axis->line <= axis->pitch ? axis->line / 2 : 0;
  gint64 spare = (gint64) ((1 - MIN_SHARE_ON_GRID) * (double) total);

  for (guint i = 0; i < places->len && spare >= 0; i++)
    {
      int place = g_array_index (places, int, i);
      double at = axis->from + place - axis->first;
      double late = remainder (at + axis->line / 2 - cap / 2, axis->pitch),
             early = remainder (at - axis->line / 2 + cap / 2, axis->pitch);

      spare -= (fabs (late) > slack + cap / 2 ? runs->begins[place] : 0)
               + (fabs (early) > slack + cap / 2 ? runs->ends[place] : 0);
    }

  return spare >= 0;
}

/* The outer wall may be thicker than the others, or half cut off. */
static void
find_axes (const Runs *runs, int from, double line, MwAxis axes[MW_MAX_AXES])
{
  double lead = find_thickness (runs->leading, runs->size),
         trail = find_thickness (runs->trailing, runs->size);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 total = 0;

  lead = lead < 3 * line || 3 * lead < runs->size ? lead : line;
  trail = trail < 3 * line || 3 * trail < runs->size ? trail : line;
  for (int place = 0; place <= runs->size; place++)
    if (place > lead + (line > 1) && place < runs->size - trail - (line > 1)
        && runs->begins[place] + runs->ends[place] > 0)
      {
        g_array_append_val (places, place);
        total += runs->begins[place] + runs->ends[place];
      }

  double span = runs->size - lead - trail + line;

  for (int cells = 1, count = 0;
       count < MW_MAX_AXES && cells <= MW_MAX_MAZE_SIDE && span / cells >= line + 1; cells++)
    {
      MwAxis axis = { cells, from + lead - line / 2, span / cells, line, from, from + runs->size };

      if (is_on_grid (runs, &axis, places, total))
        axes[count++] = axis;
    }
}

void
mw_bitmap_find_grids (const MwBitmap *bitmap, MwRect area, MwAxis axes[2][MW_MAX_AXES])
{
  g_auto (Runs) across = runs_new (area.width);
  g_auto (Runs) down = runs_new (area.height);

  count_runs (bitmap, area, &across, &down);

  double line =
      fmin (find_thickness (across.inner, area.width), find_thickness (down.inner, area.height));

  if (isinf (line))
    line = fmin (find_thickness (across.leading, area.width),
                 find_thickness (down.leading, area.height));

  memset (axes, 0, sizeof (MwAxis[2][MW_MAX_AXES]));
  if (isinf (line))
    return;

  find_axes (&across, area.x, line, axes[0]);
  find_axes (&down, area.y, line, axes[1]);
}

static gboolean
has_only_edges_every (const Runs *runs, int step)
{
  for (int place = 0; place <= runs->size; place++)
    if (place % step != 0 && runs->begins[place] + runs->ends[place] > 0)
      return FALSE;

  return TRUE;
}

int
mw_bitmap_find_block (const MwBitmap *bitmap, MwRect area)
{
  g_auto (Runs) across = runs_new (area.width);
  g_auto (Runs) down = runs_new (area.height);
  int block = MIN (area.width, area.height);

  count_runs (bitmap, area, &across, &down);
  while (block > 1
         && (area.width % block != 0 || !has_only_edges_every (&across, block)
             || !has_only_edges_every (&down, block)))
    block--;

  return block;
}
