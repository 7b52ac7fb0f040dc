/* Reads the maze in a picture by trying each colour as that of the walls, each part of the picture
 * that could be the maze, and each grid that fits it. */

#include "mw-picture-search.h"

#include "mw-pixel-grid.h"
#include "mw-token-table.h"
#include "mw-trace.h"

#include <glib/gi18n.h>

/* Finding the blots of a larger picture would take too long. */
#define MAX_BLOT_PIXELS 40000000
#define MIN_CONTRAST 20
#define FRINGE_DISTANCE 110
/* A drawn solution or a corner of the maze has less than this share of the picture's edges. */
#define MIN_EDGE_SHARE 0.22
/* A row or a column with less ink than such a share of the fullest has only ticks, or text. */
#define TICK_SHARE 0.4
#define TEXT_SHARE 0.5

/* The maze is all of the ink or its most intricate blot, with or without what sticks out of it.
 * Tiles without a border may fill a picture without a margin. */
typedef enum
{
  UNTRIMMED,
  TRIMMED,
  WHOLE_PICTURE
} AreaType;

typedef struct
{
  MwPoint cells; /* what the user asked for, or zero */
  int attempts;
  gsize most_edges;  /* of any ink so far */
  MwVerdict verdict; /* of the best reading so far, which the rest describes */
  MwPixelReading best;
  MwPixel color;
  gsize edges;
} Search;

/* What was trimmed may be a part of the maze, and a frame may hide the doors of thin walls. */
static MwVerdict
doubt_trimmed (MwVerdict verdict, const MwPixelGrid *grid, const MwMap *maze)
{
  if (verdict != MW_VERDICT_CERTAIN)
    return verdict == MW_VERDICT_POSSIBLE ? MW_VERDICT_UNLIKELY : verdict;

  return grid->x.line == 0 || grid->x.line >= 3
                 || mw_maze_count_marks (maze) + mw_maze_count_holes (maze) > 0
             ? MW_VERDICT_POSSIBLE
             : MW_VERDICT_UNLIKELY;
}

static void
search_area (Search *search, const MwBitmap *ink, MwRect area, AreaType type)
{
  gsize edges = mw_bitmap_count_edges (ink, area);

  if (search->verdict == MW_VERDICT_CERTAIN || mw_rect_is_empty (area)
      || (double) edges < MIN_EDGE_SHARE * (double) search->most_edges)
    return;

  g_autoptr (GArray) grids = mw_bitmap_find_grids (ink, area, search->cells);
  MwVerdict verdict = MW_VERDICT_NO_MAZE,
            least = search->attempts++ == 0 ? MW_VERDICT_UNLIKELY : MW_VERDICT_POSSIBLE;

  /* Thin walls could also be read as small tiles, so only the first grid that fits counts. */
  for (guint i = 0; i < grids->len && verdict == MW_VERDICT_NO_MAZE; i++)
    {
      const MwPixelGrid *grid = &g_array_index (grids, MwPixelGrid, i);
      MwPixelReading reading = type != WHOLE_PICTURE || grid->x.line == 0
                                   ? mw_pixel_grid_read (grid)
                                   : (MwPixelReading){ 0 };

      verdict = mw_pixel_grid_judge (grid, &reading);
      verdict = type == TRIMMED ? doubt_trimmed (verdict, grid, reading.maze) : verdict;
      if (verdict < MAX (least, search->verdict)
          || (verdict == search->verdict && 4 * edges <= 5 * search->edges))
        {
          g_clear_pointer (&reading.maze, mw_map_free);
          continue;
        }

      g_clear_pointer (&search->best.maze, mw_map_free);
      *search = (Search){ search->cells, search->attempts, search->most_edges,
                          verdict,       reading,          ink->color,
                          edges };
    }
}

static void
search_ink (Search *search, const MwBitmap *ink, gboolean is_darkest)
{
  MwRect whole = { 0, 0, ink->size.x, ink->size.y }, all = mw_bitmap_trim (ink, whole, 0);

  search->most_edges = MAX (search->most_edges, mw_bitmap_count_edges (ink, whole));
  search_area (search, ink, all, UNTRIMMED);
  if (search->verdict == MW_VERDICT_CERTAIN)
    return;

  MwBlot blot =
      mw_rect_area (whole) <= MAX_BLOT_PIXELS ? mw_bitmap_find_maze (ink) : (MwBlot){ all };
  MwRect bounds = blot.has_rival ? all : blot.bounds;
  MwRect without_ticks = mw_bitmap_trim (ink, bounds, TICK_SHARE),
         without_text = mw_bitmap_trim (ink, all, TEXT_SHARE);

  if (!mw_rect_equal (bounds, all))
    search_area (search, ink, bounds, UNTRIMMED);
  if (!mw_rect_equal (without_ticks, bounds)
      && 2 * mw_rect_area (without_ticks) > mw_rect_area (bounds))
    search_area (search, ink, without_ticks, TRIMMED);
  if (!mw_rect_equal (without_text, without_ticks) && !mw_rect_equal (without_text, bounds)
      && 3 * mw_rect_area (without_text) > mw_rect_area (all))
    search_area (search, ink, without_text, TRIMMED);
  if (is_darkest && !mw_rect_equal (all, whole) && MIN (all.x, all.y) == 0)
    search_area (search, ink, whole, WHOLE_PICTURE);
}

static int
get_lightness (MwPixel color)
{
  return mw_pixel_get_gray (color) + mw_pixel_get_channel (color, 3);
}

/* Dark colours go first, then the paper, and then the lightest. Pure colours thus go before their
 * mixtures with the paper. */
static int
compare_colors (gconstpointer a, gconstpointer b, gpointer paper)
{
  int first = get_lightness (*(const MwPixel *) a), second = get_lightness (*(const MwPixel *) b);

  return MIN (first, second) > get_lightness (*(MwPixel *) paper) ? second - first : first - second;
}

static gboolean
search_picture (Search *search, const MwPicture *picture, MwProgress *progress, GError **error)
{
  MwPixel by_area[MW_MAX_INKS], colors[MW_MAX_INKS];
  int count = mw_bitmap_list_colors (picture, by_area);

  memcpy (colors, by_area, count * sizeof *colors);
  g_qsort_with_data (colors, count, sizeof *colors, compare_colors, by_area);
  for (int i = 0; i < count && count > 1 && search->verdict < MW_VERDICT_CERTAIN; i++)
    {
      if (!mw_progress_report (progress, count + i, 2 * (gsize) count, error))
        return FALSE;

      const MwPixel *paper = by_area;

      while (paper < by_area + count
             && ABS (get_lightness (colors[i]) - get_lightness (*paper)) < MIN_CONTRAST)
        paper++;

      /* Compression leaves fringes as bright as the paper, or like the walls already found. */
      if (paper > by_area + 2 || paper == by_area + count
          || (search->best.maze != NULL
              && mw_pixel_compare (colors[i], search->color) < FRINGE_DISTANCE))
        continue;

      g_auto (MwBitmap) ink = mw_bitmap_new (picture, colors[i], *paper);

      search_ink (search, &ink, i == 0);
    }

  return TRUE;
}

/* Given the number of cells, a picture that is not clean enough to be checked can be traced. */
static gboolean
trace (MwSourceFile *source, const MwPicture *picture, MwPoint cells, MwProgress *progress,
       GError **error)
{
  MwTraceGrid grid = mw_trace_guess_grid (picture);
  gboolean is_confirmed = mw_point_equal (grid.cells, cells);

  grid.cells = cells;

  g_autoptr (MwTracing) tracing = mw_trace (picture, &grid, progress, error);

  if (tracing == NULL)
    return FALSE;

  /* A wrong number of cells misses an outer wall, or else many inner ones. */
  if (tracing->doubtful->len > mw_map_area (tracing->maze) / (is_confirmed ? 8 : 50)
      || mw_maze_count_holes (tracing->maze)
             > (is_confirmed ? mw_maze_count_outer_walls (tracing->maze) / 8 : 0))
    return mw_fail_ambiguous (error, MW_NOWHERE,
                              _ ("No maze of %d × %d cells was found in this picture"), cells.x,
                              cells.y);

  source->map = mw_map_copy (tracing->maze);
  mw_warnings_add (source->warnings, MW_NOWHERE,
                   _ ("The walls were traced, so compare them with the picture (doubtful: %u)"),
                   tracing->doubtful->len);
  return TRUE;
}

gboolean
mw_picture_find_maze (const MwPicture *picture, MwPoint cells, MwSourceFile *source,
                      MwProgress *progress, GError **error)
{
  Search search = { cells };
  gboolean is_done = search_picture (&search, picture, progress, error);
  g_autoptr (MwMap) maze = search.best.maze;

  if (!is_done)
    return FALSE;
  if ((maze == NULL || search.verdict == MW_VERDICT_LOST_MARK) && cells.x > 0)
    return trace (source, picture, cells, progress, error);
  if (maze == NULL)
    return mw_fail_ambiguous (
        error, MW_NOWHERE,
        _ ("No grid of straight, evenly spaced walls was found in this picture"));
  if (search.verdict == MW_VERDICT_LOST_MARK)
    return mw_fail_ambiguous (
        error, MW_NOWHERE,
        _ ("Something is drawn in this maze that could not be read as its start and end"));

  source->map = g_steal_pointer (&maze);
  source->is_tile_a_cell = search.best.is_tiled;
  if (search.best.may_be_swapped)
    mw_warnings_add (source->warnings, MW_NOWHERE,
                     _ ("The picture does not tell start from end, so they may be swapped"));
  mw_guess_missing_marks (source);
  return TRUE;
}
