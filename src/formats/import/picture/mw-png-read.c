/* Reads a maze from a picture by sampling it where its grid has posts, walls and cells. */

#include "mw-ascii.h"
#include "mw-bitmap.h"
#include "mw-components.h"
#include "mw-images.h"
#include "mw-png-label.h"

#include <glib/gi18n.h>
#include <math.h>

/* The start and the end may each have a letter or an arrow, which covers up to two points. */
#define MAX_STRAY_POINTS 4
/* A mark's colour differs from the paper's by at least this much. */
#define MIN_MARK_CONTRAST 40

typedef struct
{
  const MwBitmap *bitmap;
  MwAxis x, y;
} PixelGrid;

/* A probe holds three pixel positions at which a lattice column or row is sampled. */
typedef struct
{
  int at[3];
} Probe;

static Probe
get_probe (const MwAxis *axis, int point)
{
  double middle = axis->first + point * axis->pitch / 2;
  double reach = point % 2 == 1 ? floor (0.3 * (axis->pitch - axis->line - 1))
                                : axis->pitch >= 6 && !axis->is_exact;
  Probe probe;

  for (int i = 0; i < 3; i++)
    probe.at[i] = CLAMP ((int) floor (middle + (i - 1) * reach), axis->from, axis->to - 1);

  return probe;
}

/* Returns how many points are only partly wall. */
static gsize
sample (const PixelGrid *grid, MwPointGrid *points)
{
  g_autofree Probe *columns = g_new (Probe, points->width);
  gsize stray_points = 0;

  for (int x = 0; x < points->width; x++)
    columns[x] = get_probe (&grid->x, x);

  for (int y = 0; y < points->height; y++)
    {
      Probe row = get_probe (&grid->y, y);

      for (int x = 0; x < points->width; x++)
        {
          guint hits = 0, all = x % 2 == 1 && y % 2 == 1 ? 0x1ff : x % 2 == 1 || y % 2 == 1 ? 7 : 1;

          for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
              hits |= mw_bitmap_is_wall (grid->bitmap, columns[x].at[i], row.at[j])
                      << (x % 2 * i + y % 2 * j * (x % 2 == 1 ? 3 : 1));

          *mw_points_get (points, MW_POINT (x, y)) =
              hits == all ? MW_LATTICE_WALL : MW_LATTICE_OPEN;
          stray_points += hits != 0 && hits != all;
        }
    }

  return stray_points;
}

/* Rates green highest, and then orange, which our exports pair with cyan. Others are negative. */
static int
rate_as_start (const guint8 color[3])
{
  int red = color[0], green = color[1], blue = color[2];
  int rank = green > MAX (red, blue) ? 2 : green - blue > (red - blue) / 3 && red > blue ? 1 : -1;

  return 512 * rank + green - red;
}

/* Colours that only one cell has are the start and the end. A drawn solution runs through the
 * middle of cells, so the caller first tries a @place off the middle. */
static void
find_colored_marks (const PixelGrid *grid, MwMap *maze, int place)
{
  const MwBitmap *bitmap = grid->bitmap;
  int step = fmin (grid->x.pitch - grid->x.line, grid->y.pitch - grid->y.line) >= 4;
  guint counts[256] = { 0 };
  MwPoint cells[256];
  int found[MW_N_ROLES], ratings[MW_N_ROLES] = { 0 }, count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        int x = get_probe (&grid->x, 2 * cell.x + 1).at[place],
            y = get_probe (&grid->y, 2 * cell.y + 1).at[place];
        guint8 color = mw_bitmap_get (bitmap, x, y);
        /* The smoothed edge of a line has many colours. */
        gboolean is_even =
            mw_bitmap_compare (bitmap, color,
                               mw_bitmap_get (bitmap, MIN (x + step, bitmap->width - 1),
                                              MIN (y + step, bitmap->height - 1)))
            < MIN_MARK_CONTRAST;

        counts[color] += is_even ? 1 : 2;
        cells[color] = cell;
      }

  for (int color = 0; color < 256; color++)
    if (counts[color] == 1 && !bitmap->is_wall[color]
        && mw_bitmap_compare (bitmap, color, bitmap->paper) >= MIN_MARK_CONTRAST
        && count++ < MW_N_ROLES)
      {
        found[count - 1] = color;
        ratings[count - 1] = rate_as_start (bitmap->colors[color]);
      }

  for (int i = 0; i < count && count <= MW_N_ROLES; i++)
    mw_maze_mark_cell_or_gap (maze, (ratings[0] >= ratings[1]) == (i == 0) ? MW_START : MW_END,
                              cells[found[i]]);
}

/* The passages of a maze are a lattice as well, but one with an outer wall full of holes. */
static MwMap *
read_grid (const PixelGrid *grid)
{
  g_auto (MwPointGrid) points = mw_points_new (2 * grid->x.cells + 1, 2 * grid->y.cells + 1);
  MwFlaw flaw;

  if (sample (grid, &points) > (gsize) MIN (MAX_STRAY_POINTS, grid->x.cells * grid->y.cells / 4))
    return NULL;

  g_autoptr (MwMap) maze = mw_points_read_lattice (&points, FALSE, &flaw);
  int perimeter = mw_maze_count_outer_walls (maze);

  if (flaw.type > MW_FLAW_FEW_POSTS || mw_maze_count_cells (maze, MW_CELL_OPEN) < 2
      || mw_maze_count_holes (maze) > MAX (CLAMP (perimeter / 6, MW_N_ROLES, 4), perimeter / 10))
    return NULL;

  for (int place = 0; place < 2 && mw_maze_count_marks (maze) == 0; place++)
    find_colored_marks (grid, maze, place);
  return g_steal_pointer (&maze);
}

static MwMap *
read_area (const MwBitmap *bitmap, MwRect area)
{
  MwAxis axes[2][MW_MAX_AXES];
  MwMap *maze = NULL;

  mw_bitmap_find_grids (bitmap, area, axes);
  for (int sum = 0; sum < 2 * MW_MAX_AXES - 1; sum++)
    for (int x = MAX (0, sum + 1 - MW_MAX_AXES); x <= MIN (sum, MW_MAX_AXES - 1) && maze == NULL;
         x++)
      if (axes[0][x].cells > 0 && axes[1][sum - x].cells > 0)
        maze = read_grid (&(PixelGrid){ bitmap, axes[0][x], axes[1][sum - x] });

  return maze;
}

/* Any picture can be read as blocks of one pixel, but only a maze has a closed border and narrow,
 * connected passages. */
static gboolean
looks_like_maze (const MwMap *maze)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  gsize open = 0, junctions = 0, gaps = 0, region_count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        open++;
        junctions += mw_maze_count_exits (maze, cell) == MW_N_SIDES;
        gaps +=
            cell.x == 0 || cell.y == 0 || cell.x == maze->width - 1 || cell.y == maze->height - 1;
        region_count +=
            mw_components_find (regions, mw_map_index (maze, cell)) == mw_map_index (maze, cell);
      }

  return 4 * open >= mw_map_area (maze) && open > 4 && 4 * junctions <= open
         && gaps <= MAX_STRAY_POINTS && region_count <= 1 + open / 200;
}

/* Reads a picture of square blocks that are not a lattice, with one cell for each block. */
static MwMap *
read_blocks (MwBitmap *bitmap, guint8 ink)
{
  mw_bitmap_choose_ink (bitmap, ink);

  MwRect area = mw_bitmap_find_walls (bitmap, FALSE);
  int block = area.width > 0 ? mw_bitmap_find_block (bitmap, area) : 0;

  if (block == 0
      || !mw_kind_check_size (MW_KIND_MAZE, area.width / block, area.height / block, NULL))
    return NULL;

  g_auto (MwPointGrid) points = mw_points_new (area.width / block, area.height / block);

  MW_FOR_EACH_CELL (point, MW_RECT (0, 0, points.width, points.height))
    *mw_points_get (&points, point) =
        mw_bitmap_is_wall (bitmap, area.x + point.x * block, area.y + point.y * block)
            ? MW_LATTICE_WALL
            : MW_LATTICE_OPEN;

  g_autoptr (MwMap) maze = mw_points_read_tiles (&points);

  if (!looks_like_maze (maze))
    return NULL;

  find_colored_marks (
      &(PixelGrid){ bitmap,
                    { points.width, area.x, block, 0, area.x, area.x + area.width },
                    { points.height, area.y, block, 0, area.y, area.y + area.height } },
      maze, 1);
  return g_steal_pointer (&maze);
}

/* Decoding rounds the colours of a picture that has many. */
static int
find_nearest_color (const MwBitmap *bitmap, MwColor wanted)
{
  const guint8 channels[] = { wanted >> 16, wanted >> 8 & 0xff, wanted & 0xff, 0xff };
  int nearest = 0, least = G_MAXINT;

  for (int color = 0; color < 256; color++)
    {
      int distance = 0;

      for (int i = 0; i < 4; i++)
        distance += ABS (bitmap->colors[color][i] - channels[i]);
      if (bitmap->counts[color] > 0 && distance < least)
        {
          least = distance;
          nearest = color;
        }
    }

  return nearest;
}

/* Returns NULL if the picture no longer matches its label. */
static MwMap *
read_labelled (MwBitmap *bitmap, const MwPngLabel *label)
{
  int line = label->line_width, extra = line + 2 * label->margin,
      pitch = label->width > 0 ? (bitmap->width - extra) / label->width : 0;
  double first = label->margin + line / 2.0;
  const guint8 *ink = bitmap->colors[find_nearest_color (bitmap, label->ink)];

  if (pitch <= line || label->height == 0 || bitmap->width != pitch * label->width + extra
      || bitmap->height != (gint64) pitch * label->height + extra)
    return NULL;

  const PixelGrid grid = { bitmap,
                           { label->width, first, pitch, line, 0, bitmap->width, TRUE },
                           { label->height, first, pitch, line, 0, bitmap->height, TRUE } };
  g_auto (MwPointGrid) points = mw_points_new (2 * label->width + 1, 2 * label->height + 1);
  /* Earlier releases did not list the outside cells, so missing posts must show them. */
  gboolean guesses_shape = label->is_shaped && label->outside_runs == NULL;
  MwFlaw flaw;

  for (int color = 0; color < 256; color++)
    bitmap->is_wall[color] = memcmp (bitmap->colors[color], ink, sizeof *bitmap->colors) == 0;
  sample (&grid, &points);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (label->marks[role].type != MW_MARK_NONE)
      {
        MwPoint before = mw_point_step (label->marks[role].cell, label->marks[role].side);

        if (label->marks[role].type == MW_MARK_DOOR
            && mw_rect_contains (MW_RECT (0, 0, label->width, label->height), before))
          *mw_points_get (&points, mw_lattice_from_cell (before)) = MW_LATTICE_OPEN;
        *mw_points_get (&points, mw_lattice_from_cell (label->marks[role].cell)) = MW_LATTICE_OPEN;
        *mw_points_get (&points, mw_lattice_from_mark (label->marks[role])) =
            guesses_shape ? MW_LATTICE_START + role : MW_LATTICE_OPEN;
      }
  MW_FOR_EACH_CELL (post, MW_RECT (0, 0, guesses_shape ? 0 : label->width + 1, label->height + 1))
    *mw_points_get (&points, MW_POINT (2 * post.x, 2 * post.y)) = MW_LATTICE_WALL;

  g_autoptr (MwMap) maze = mw_points_read_lattice (&points, TRUE, &flaw);

  mw_png_label_cut_shape (label, maze);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = label->marks[role];

      if (mark.type == MW_MARK_CELL && mw_maze_is_open (maze, mark.cell))
        mw_maze_set_mark (maze, role, MW_CELL_MARK (mark.cell));
      else if (mark.type == MW_MARK_DOOR && mw_maze_faces_outside (maze, mark.cell, mark.side))
        mw_maze_set_mark (maze, role, mark);
    }

  return flaw.type < MW_FLAW_WALL_IN_CELL ? g_steal_pointer (&maze) : NULL;
}

static MwMap *
read_ink (MwBitmap *bitmap, guint8 ink)
{
  mw_bitmap_choose_ink (bitmap, ink);

  MwRect all = mw_bitmap_find_walls (bitmap, FALSE);
  MwMap *maze = all.width > 0 ? read_area (bitmap, all) : NULL;

  if (maze != NULL || all.width == 0)
    return maze;

  MwRect within_long_walls = mw_bitmap_find_walls (bitmap, TRUE);

  return !mw_rect_equal (within_long_walls, all) ? read_area (bitmap, within_long_walls) : NULL;
}

/* In a maze drawn in light lines, the dark margin and passages also form a closed maze, with a
 * corridor all round. The smaller, light one is then meant. */
static void
prefer_light_lines (MwBitmap *bitmap, guint8 dark, guint8 light, MwMap **maze)
{
  g_autoptr (MwMap) other = mw_maze_count_holes (*maze) == 0 ? read_ink (bitmap, light) : NULL;

  if (other != NULL && other->width < (*maze)->width && mw_maze_count_holes (other) <= MW_N_ROLES
      && (mw_map_area (other) >= 16 || 2 * bitmap->counts[light] < bitmap->counts[dark]))
    {
      mw_map_free (*maze);
      *maze = g_steal_pointer (&other);
    }
}

static gboolean
read_unlabelled (MwBitmap *bitmap, MwSourceFile *source, MwProgress *progress, GError **error)
{
  guint8 inks[MW_MAX_INKS];
  int count = mw_bitmap_list_inks (bitmap, inks);

  for (int i = 0; i < count && source->map == NULL; i++)
    {
      source->map = read_ink (bitmap, inks[i]);
      if (source->map != NULL && i == 0)
        prefer_light_lines (bitmap, inks[0], inks[count - 1], &source->map);
      if (!mw_progress_report (progress, i + 1, count, error))
        return FALSE;
    }

  if (source->map == NULL && count > 0)
    source->is_tile_a_cell = (source->map = read_blocks (bitmap, inks[0])) != NULL;
  if (source->map == NULL)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("No grid of straight, evenly spaced walls was found in this picture"));

  if (mw_maze_count_marks (source->map) == 0)
    mw_ascii_guess_doors (source);
  return TRUE;
}

gboolean
mw_png_read (MwSourceFile *source, MwProgress *progress, GError **error)
{
  g_auto (MwBitmap) bitmap = { 0 };
  g_auto (MwPngLabel) label = { 0 };
  gboolean is_ours = mw_png_find_label (source->bytes, &label);

  if (label.other_kind != NULL)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("This picture of %s is an export, which cannot be opened; open the map "
                       "that it was made from"),
                    _ (label.other_kind->noun));
  if (is_ours && label.line_width == 0)
    return mw_fail (
        error, MW_ERROR_INPUT,
        _ ("This export has walls in the colour of its background, so it cannot be opened"));

  return mw_bitmap_init (&bitmap, source->bytes, error)
         && mw_progress_report (progress, 0, 1, error)
         && ((source->map = read_labelled (&bitmap, &label)) != NULL
             || read_unlabelled (&bitmap, source, progress, error));
}
