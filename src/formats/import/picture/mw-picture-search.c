/* Reads the maze in a picture by trying each colour as that of the walls, each part of the picture
 * that could be the maze, and each grid that fits it. */

#include "mw-picture-search.h"

#include "mw-ascii.h"
#include "mw-pixel-grid.h"
#include "mw-token-table.h"
#include "mw-trace.h"

#include <glib/gi18n.h>

/* Finding the blots of a larger picture would take too long. */
#define MAX_BLOT_PIXELS 40000000
#define MIN_CONTRAST 20
#define FRINGE_DISTANCE 110

/* The maze is all of the ink or its most intricate blot, with or without what sticks out of it,
 * such as the ticks of a plot. Tiles without a border may fill a picture without a margin. */
typedef enum
{
  ALL_INK,
  BLOT,
  TRIMMED_BLOT,
  TRIMMED_INK,
  WHOLE_PICTURE,
  N_AREA_TYPES
} AreaType;

typedef struct
{
  MwPoint cells; /* what the user asked for, or zero */
  int attempts;
  MwVerdict verdict; /* of the best reading so far, which the rest describes */
  MwMap *maze;
  gboolean is_tiled;
  MwPixel color;
} Search;

static void
search_area (Search *search, const MwBitmap *ink, MwRect area, AreaType type)
{
  g_autoptr (GArray) grids = mw_bitmap_find_grids (ink, area, search->cells);

  for (guint i = 0; i < grids->len && search->verdict < MW_VERDICT_CERTAIN; i++)
    {
      const MwPixelGrid *grid = &g_array_index (grids, MwPixelGrid, i);
      gboolean is_tiled = grid->x.line == 0;
      g_autoptr (MwMap) maze = NULL;
      MwVerdict verdict = type == WHOLE_PICTURE && !is_tiled ? MW_VERDICT_NO_MAZE
                                                             : mw_pixel_grid_read (grid, &maze);

      /* What was cut off may have been a part of the maze, and a frame may hide doors. */
      if ((type == TRIMMED_BLOT || type == TRIMMED_INK) && verdict >= MW_VERDICT_POSSIBLE
          && maze != NULL)
        verdict -= 1 + (!is_tiled && mw_maze_count_marks (maze) + mw_maze_count_holes (maze) == 0);
      if (verdict > search->verdict && (verdict > MW_VERDICT_UNLIKELY || search->attempts == 0))
        {
          g_clear_pointer (&search->maze, mw_map_free);
          search->verdict = verdict;
          search->maze = g_steal_pointer (&maze);
          search->is_tiled = is_tiled;
          search->color = ink->color;
        }
      /* Thin walls could also be read as small tiles. */
      if (verdict != MW_VERDICT_NO_MAZE)
        break;
    }

  search->attempts++;
}

static void
search_ink (Search *search, const MwBitmap *ink)
{
  MwRect whole = { 0, 0, ink->size.x, ink->size.y };
  MwRect areas[N_AREA_TYPES] = { mw_bitmap_trim (ink, whole, 0), [WHOLE_PICTURE] = whole };

  for (AreaType i = 0; i < N_AREA_TYPES && search->verdict < MW_VERDICT_CERTAIN; i++)
    {
      if (i == BLOT)
        {
          MwBlot blot = mw_rect_area (whole) <= MAX_BLOT_PIXELS ? mw_bitmap_find_maze (ink)
                                                                : (MwBlot){ areas[ALL_INK] };

          areas[BLOT] = blot.has_rival ? areas[ALL_INK] : blot.bounds;
          areas[TRIMMED_BLOT] = mw_bitmap_trim (ink, areas[BLOT], 0.4);
          areas[TRIMMED_INK] = mw_bitmap_trim (ink, areas[ALL_INK], 0.5);
        }

      gboolean is_new = !mw_rect_is_empty (areas[i])
                        && (i != WHOLE_PICTURE || areas[ALL_INK].x == 0 || areas[ALL_INK].y == 0);

      for (AreaType earlier = 0; earlier < i; earlier++)
        is_new &= !mw_rect_equal (areas[earlier], areas[i]);
      if (is_new)
        search_area (search, ink, areas[i], i);
    }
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

      MwPixel paper = by_area[colors[i] == by_area[0]];

      /* Compression leaves fringes as bright as the paper, or like the walls already found. */
      if (ABS (get_lightness (colors[i]) - get_lightness (paper)) < MIN_CONTRAST
          || (search->maze != NULL
              && mw_pixel_compare (colors[i], search->color) < FRINGE_DISTANCE))
        continue;

      g_auto (MwBitmap) ink = mw_bitmap_new (picture, colors[i], paper);

      search_ink (search, &ink);
    }

  return TRUE;
}

/* Tiles are read as the same grid is in a text, so they may be a lattice, and may have doors. */
static gboolean
read_tiles (MwSourceFile *source, MwTableForm form, GError **error)
{
  g_autoptr (MwMap) tiles = g_steal_pointer (&source->map);
  g_auto (MwTokenTable) table = { 0 };
  guint8 ids[MW_N_LATTICE_VALUES];

  if (!mw_token_table_init (&table, tiles->width, tiles->height, error))
    return FALSE;

  for (MwLatticeValue value = 0; value < MW_N_LATTICE_VALUES; value++)
    {
      ids[value] = mw_token_table_intern (&table, &"01234"[value], 1, NULL);
      mw_token_table_declare (&table, ids[value], value);
    }
  MW_FOR_EACH_CELL (tile, mw_map_bounds (tiles))
    mw_token_table_set (&table, tile,
                        ids[mw_maze_has_mark_in (tiles, MW_START, tile) ? MW_LATTICE_START
                            : mw_maze_has_mark_in (tiles, MW_END, tile) ? MW_LATTICE_END
                            : mw_maze_is_open (tiles, tile)             ? MW_LATTICE_OPEN
                                                                        : MW_LATTICE_WALL]);

  table.form = form;
  return mw_token_table_build (&table, source, error);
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

  source->map = search.maze;
  if (!is_done)
    return FALSE;
  if (source->map == NULL && cells.x > 0)
    return trace (source, picture, search.cells, progress, error);
  if (source->map == NULL)
    return mw_fail_ambiguous (
        error, MW_NOWHERE, "%s",
        search.verdict == MW_VERDICT_LOST_MARK
            ? _ ("Something is drawn in this maze that could not be read as its start and end")
            : _ ("No grid of straight, evenly spaced walls was found in this picture"));

  if (search.is_tiled)
    return read_tiles (source, cells.x > 0 ? MW_TABLE_TILES : MW_TABLE_ANY, error);

  if (mw_maze_count_marks (source->map) == 0)
    mw_ascii_guess_doors (source);
  return TRUE;
}
