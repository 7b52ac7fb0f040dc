/* Reads a maze on a given grid. Each wall, cell or tile is drawn back over its pixels: it must be
 * ink all over or not at all, apart from a solution and a few letters. */

#include "mw-pixel-grid.h"
#include "mw-components.h"

#include <math.h>

#define MAX_SAMPLES 9
/* The start and the end may each have a letter or an arrow, which covers up to two places. */
#define MAX_STRAY_PLACES 4
#define MAX_TILE_COLORS 6

static MwProbe *
make_probes (const MwAxis *axis, int count, int size)
{
  MwProbe *probes = g_new0 (MwProbe, count);

  for (int i = 0; i < count; i++)
    {
      int point = axis->line > 0 ? i : 2 * i + 1;
      double length = point % 2 == 1 ? axis->pitch - axis->line : axis->line;
      int middle = CLAMP ((int) floor (axis->first + point * axis->pitch / 2), 0, size - 1);
      int reach = CLAMP ((int) (0.38 * length - 1), 0, MIN (middle, size - 1 - middle));
      int step = MAX (1, (reach + MAX_SAMPLES / 2 - 1) / (MAX_SAMPLES / 2));

      probes[i] = (MwProbe){ middle - reach / step * step, step, 2 * (reach / step) + 1 };
    }

  return probes;
}

static void
sampler_clear (MwSampler *sampler)
{
  g_free (sampler->columns);
  g_free (sampler->rows);
  mw_points_clear (&sampler->points);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSampler, sampler_clear)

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

/* Looks @across a thin line, which may be a pixel off, and returns 1 if it is there, 0 if not, and
 * a half in doubt. Beside a coloured cell it can lose its own colour, and the seam of two colours
 * can look like ink, but only a line is nearer to the ink's brightness than both of its sides. */
static double
find_thin_line (const MwBitmap *ink, MwPoint at, MwPoint across, double width, gboolean is_outer)
{
  int distances[5], gray = mw_pixel_get_gray (ink->color);
  gboolean has_ink = FALSE;

  for (int i = 0; i < 5; i++)
    {
      int x = CLAMP (at.x + (i - 2) * across.x, 0, ink->size.x - 1),
          y = CLAMP (at.y + (i - 2) * across.y, 0, ink->size.y - 1);

      has_ink |= i > 0 && i < 4 && mw_bitmap_get (ink, x, y);
      distances[i] = ABS (mw_pixel_get_gray (mw_picture_get_pixel (ink->picture, x, y)) - gray);
      if (i % 4 == 0 && ABS (x - at.x) + ABS (y - at.y) < 2)
        distances[i] = ABS (mw_pixel_get_gray (ink->paper) - gray); /* It is off the picture. */
    }

  int side = MIN (distances[0], distances[4]),
      ridge = MIN (distances[2], MIN (distances[1], distances[3]));

  if (width >= 3 && 2 * ridge > side && side - ridge > 0.3 * side)
    return 0.5;
  if (has_ink)
    return is_outer || ridge < 40 || side - ridge > MAX (15, 0.25 * side) ? 1 : 0.5;
  if (side - ridge < MAX (8, 0.25 * side) || (is_outer && ABS (distances[0] - distances[4]) < 30))
    return 0;

  return side - ridge > MAX (20, 0.3 * side) ? 1 : 0.5;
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
          axis->line < 3.5 && axis->pitch >= axis->line + 3.5
              ? find_thin_line (ink, at, MW_POINT (is_upright, !is_upright), axis->line, is_outer)
              : mw_bitmap_get (ink, at.x, at.y);

      sum += share;
      *ends += share * ((i == 0) + (i == along.count - 1)) / 2;
    }

  return sum / along.count;
}

/* Builds the right and the bottom wall if they lie off the picture, and returns whether they do. */
static gboolean
close_open_end (const MwPixelGrid *grid, MwPointGrid *points)
{
  int walls = 0;

  for (int y = 1; y < points->height; y += 2)
    walls += *mw_points_get (points, MW_POINT (points->width - 1, y)) == MW_LATTICE_WALL;
  if (walls > 0 || grid->x.first + grid->x.cells * grid->x.pitch < grid->ink->size.x - 0.25)
    return FALSE;

  for (int y = 0; y < points->height; y++)
    *mw_points_get (points, MW_POINT (points->width - 1, y)) = MW_LATTICE_WALL;
  memset (mw_points_get (points, MW_POINT (0, points->height - 1)), MW_LATTICE_WALL, points->width);
  return TRUE;
}

/* Fills in the points, and returns whether they explain the ink. */
static gboolean
sample (MwSampler *sampler)
{
  const MwPixelGrid *grid = sampler->grid;
  gboolean has_tiny_cells = fmax (grid->x.pitch, grid->y.pitch) <= 4; /* A probe is one pixel. */
  int spare = MIN (MAX_STRAY_PLACES, grid->x.cells * grid->y.cells / 8), crossings = 0, inked = 0;

  MW_FOR_EACH_CELL (point, MW_RECT (0, 0, sampler->points.width, sampler->points.height))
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

  return inked <= spare + crossings + (crossings > 0);
}

/* Returns the lattice column or row that a pixel lies in. */
static int
locate_pixel (const MwAxis *axis, int pixel)
{
  double at = (pixel + 0.5 - axis->first + axis->line / 2) / axis->pitch;

  return CLAMP (2 * (int) at + ((at - (int) at) * axis->pitch > axis->line), 0, 2 * axis->cells);
}

/* Small cells leave the probes no room, so a corner of the lattice is compared pixel by pixel. */
static gboolean
matches_small_cells (const MwSampler *sampler)
{
  const MwPixelGrid *grid = sampler->grid;
  MwRect area = { (int) grid->x.first, (int) grid->y.first,
                  (int) (MIN (grid->x.cells, 30) * grid->x.pitch),
                  (int) (MIN (grid->y.cells, 30) * grid->y.pitch) };
  double pitch = fmin (grid->x.pitch, grid->y.pitch), wrong = 0;

  if (fmin (grid->x.pitch - grid->x.line, grid->y.pitch - grid->y.line) >= 6)
    return TRUE;

  MW_FOR_EACH_CELL (at,
                    mw_rect_intersect (area, MW_RECT (0, 0, grid->ink->size.x, grid->ink->size.y)))
    wrong += mw_bitmap_get (grid->ink, at.x, at.y)
             != (*mw_points_get (&sampler->points, MW_POINT (locate_pixel (&grid->x, at.x),
                                                             locate_pixel (&grid->y, at.y)))
                 == MW_LATTICE_WALL);

  return wrong
         <= (double) mw_rect_area (area) * (mw_rect_area (area) > 900 ? 0.02 + 0.5 / pitch : 0.02);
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

/* Thin lines may stop short of a post, or be too faint there. */
static void
add_posts (MwPointGrid *points)
{
  MwRect bounds = { 0, 0, points->width, points->height };

  MW_FOR_EACH_CELL (point, bounds)
    if (mw_lattice_is_wall (point) && *mw_points_get (points, point) == MW_LATTICE_WALL)
      for (MwSide side = point.x % 2; side < MW_N_SIDES; side += 2)
        *mw_points_get (points, mw_point_step (point, side)) = MW_LATTICE_WALL;
}

/* The doors of a shaped maze join it to the space around it. That space lacks posts, and reaches up
 * to the marked cells. This closes the doors with their marks, so that the shape can be found. */
static void
close_doors_of_shape (MwPointGrid *points, const MwMap *maze)
{
  g_autoptr (MwMap) cut = mw_map_copy (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_cell_type (cut, mw_maze_get_mark (maze, role).cell, MW_CELL_SOLID);

  g_autoptr (MwComponents) regions = mw_components_new_for_maze (cut);
  g_autofree guint8 *is_outside = g_malloc0 (mw_map_area (cut));

  for (int i = 0; i < mw_maze_count_outer_walls (cut); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (cut, i);

      is_outside[mw_components_find (regions, mw_map_index (cut, wall.cell))] |=
          !mw_maze_has_wall (cut, wall.cell, wall.side);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint cell = mw_maze_get_mark (maze, role).cell, next = mw_point_step (cell, side);

        if (!mw_maze_has_wall (maze, cell, side)
            && (!mw_map_contains (maze, next)
                || is_outside[mw_components_find (regions, mw_map_index (maze, next))]))
          {
            *mw_points_get (points, mw_lattice_from_cell (cell)) = MW_LATTICE_OPEN;
            *mw_points_get (points, mw_point_step (mw_lattice_from_cell (cell), side)) =
                MW_LATTICE_START + role;
          }
      }
}

static MwMap *
build_lattice (MwPointGrid *points)
{
  MwFlaw flaw;
  g_autoptr (MwMap) maze = mw_points_read_lattice (points, FALSE, &flaw);

  if (mw_maze_count_marks (maze) == MW_N_ROLES && mw_maze_count_holes (maze) > MAX_STRAY_PLACES)
    {
      close_doors_of_shape (points, maze);
      mw_map_free (maze);
      maze = mw_points_read_lattice (points, TRUE, &flaw);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type == MW_MARK_CELL)
      mw_maze_mark_cell_or_gap (maze, role, mw_maze_get_mark (maze, role).cell);

  return flaw.type <= MW_FLAW_FEW_POSTS ? g_steal_pointer (&maze) : NULL;
}

/* These figures tell a maze from other things that lie on a grid. */
typedef struct
{
  gsize open, regions, sealed;
  gsize rooms;     /* posts that no wall touches */
  gsize corridors; /* cells with a wall on two opposite sides */
  gsize gaps;      /* holes in the outer wall, or open tiles in the border */
  gsize ring_cuts; /* what blocks a corridor that runs all round, just inside the outer wall */
  gboolean is_solvable;
} Survey;

static Survey
survey_maze (const MwMap *maze, gboolean is_tiled)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  MwRect ring = mw_rect_grow (mw_map_bounds (maze), -is_tiled), core = mw_rect_grow (ring, -1);
  Survey survey = { .gaps = is_tiled ? 0 : mw_maze_count_holes (maze) };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      gboolean is_open = mw_maze_is_open (maze, cell);
      int walls = mw_map_get (maze, cell) & MW_ALL_WALLS;

      survey.open += is_open;
      survey.regions += is_open && regions[mw_map_index (maze, cell)] < 0;
      survey.sealed += is_open && walls == MW_ALL_WALLS;
      survey.rooms += (walls & MW_SIDE_BIT (MW_SIDE_TOP)) == 0
                      && (walls & MW_SIDE_BIT (MW_SIDE_LEFT)) == 0
                      && mw_lattice_is_lone_post (maze, MW_POINT (2 * cell.x, 2 * cell.y));
      survey.corridors += is_open && (walls & walls >> 2 & 3) != 0;
      survey.gaps += is_open && !mw_rect_contains (ring, cell);
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM && !mw_rect_contains (core, cell);
           side++)
        survey.ring_cuts += mw_rect_contains (ring, cell) && mw_maze_has_wall (maze, cell, side)
                            && mw_rect_contains (ring, mw_point_step (cell, side))
                            && !mw_rect_contains (core, mw_point_step (cell, side));
    }

  survey.is_solvable =
      mw_maze_count_marks (maze) == MW_N_ROLES
      && mw_components_find (regions, mw_map_index (maze, mw_maze_get_mark (maze, MW_START).cell))
             == mw_components_find (regions,
                                    mw_map_index (maze, mw_maze_get_mark (maze, MW_END).cell));
  return survey;
}

/* A thick outer wall at the very edge may really be the background of a maze in another colour. */
static gboolean
has_margin_of_ink (const MwPixelGrid *grid)
{
  const MwBitmap *ink = grid->ink;
  int depth = (int) (1.5 * (grid->y.line > 0 ? grid->y.line : grid->y.pitch));

  return depth < ink->size.y && mw_bitmap_get (ink, 0, 0)
         && memchr (ink->at + (gsize) depth * ink->size.x, 0, ink->size.x) == NULL;
}

/* The passages of a maze are a lattice as well, but one with an outer wall full of holes. With a
 * margin, they are a closed maze with a corridor all round, and so is a maze in a frame. */
static MwVerdict
judge_lattice (const MwPixelGrid *grid, const MwMap *maze, const Survey *survey)
{
  gsize perimeter = mw_maze_count_outer_walls (maze);
  gboolean has_ring = survey->gaps == 0 && survey->ring_cuts <= MW_N_ROLES
                      && MIN (maze->width, maze->height) > (survey->ring_cuts == 0 ? 2 : 4);

  if (survey->open < 2 || 2 * survey->sealed > survey->open
      || (4 * survey->rooms > survey->open && survey->regions > 1)
      || survey->gaps > MAX (CLAMP (perimeter / 6, MW_N_ROLES, MAX_STRAY_PLACES), perimeter / 10))
    return MW_VERDICT_NO_MAZE;
  if (grid->x.line > 0.6 * grid->x.pitch || has_margin_of_ink (grid))
    return survey->regions == 1 && !has_ring ? MW_VERDICT_POSSIBLE : MW_VERDICT_NO_MAZE;
  if (survey->regions > 1 || survey->open < 9 || (has_ring && survey->ring_cuts == 0)
      || (survey->gaps == 1 && mw_maze_count_marks (maze) == 0))
    return MW_VERDICT_UNLIKELY;

  return has_ring && !survey->is_solvable ? MW_VERDICT_POSSIBLE : MW_VERDICT_CERTAIN;
}

/* Any picture can be read as tiles of one pixel. Only a maze has a way from its start to its end,
 * or else a closed border and narrow, connected passages. */
static MwVerdict
judge_tiles (const MwPixelGrid *grid, const MwMap *maze, const Survey *survey)
{
  gboolean is_narrow = 25 * survey->corridors > survey->open,
           has_large_tiles = fmin (grid->x.pitch, grid->y.pitch) >= 6;
  gboolean has_ring = survey->gaps == 0 && survey->ring_cuts <= 2 * (gsize) MW_N_ROLES;
  gboolean is_centred =
      fabs (2 * grid->x.first + maze->width * grid->x.pitch - grid->ink->size.x) < 3
      && fabs (2 * grid->y.first + maze->height * grid->y.pitch - grid->ink->size.y) < 3;

  if (survey->open <= 4
      || (!is_narrow && !has_large_tiles && (!survey->is_solvable || mw_map_area (maze) > 2500))
      || 4 * survey->open < mw_map_area (maze) || 2 * survey->sealed > survey->open)
    return MW_VERDICT_NO_MAZE;
  if (survey->gaps > MAX_STRAY_PLACES)
    return survey->is_solvable && is_centred && mw_pixel_get_gray (grid->ink->color) < 140
                   && 10 * survey->open < 9 * mw_map_area (maze)
               ? MW_VERDICT_POSSIBLE
               : MW_VERDICT_NO_MAZE;
  if (survey->is_solvable)
    return has_ring || has_margin_of_ink (grid) ? MW_VERDICT_POSSIBLE : MW_VERDICT_CERTAIN;
  if (has_margin_of_ink (grid) || (has_ring && survey->regions > 1))
    return MW_VERDICT_NO_MAZE;

  if (survey->regions > 1 + survey->open / (has_large_tiles ? 15 : 200))
    return MW_VERDICT_NO_MAZE;
  if (!is_narrow && (survey->gaps != MW_N_ROLES || survey->open <= 20))
    return MW_VERDICT_NO_MAZE;

  return survey->regions > 1 || 5 * survey->open < 2 * mw_map_area (maze) ? MW_VERDICT_POSSIBLE
                                                                          : MW_VERDICT_CERTAIN;
}

MwVerdict
mw_pixel_grid_read (const MwPixelGrid *grid, MwMap **maze)
{
  gboolean is_tiled = grid->x.line == 0;
  MwPoint size = is_tiled ? MW_POINT (grid->x.cells, grid->y.cells)
                          : MW_POINT (2 * grid->x.cells + 1, 2 * grid->y.cells + 1);
  g_auto (MwSampler) sampler = { grid, make_probes (&grid->x, size.x, grid->ink->size.x),
                                 make_probes (&grid->y, size.y, grid->ink->size.y),
                                 mw_points_new (size.x, size.y) };
  int n_colors;

  if (!sample (&sampler))
    return MW_VERDICT_NO_MAZE;

  gboolean is_open_ended = !is_tiled && close_open_end (grid, &sampler.points);

  if (!is_tiled && 2 * grid->x.line != grid->x.pitch)
    add_posts (&sampler.points);
  if (!(is_tiled ? has_even_seams : matches_small_cells) (&sampler))
    return MW_VERDICT_NO_MAZE;

  gboolean has_more = mw_sampler_find_marks (&sampler, &n_colors);
  g_autoptr (MwMap) found =
      is_tiled ? mw_points_read_tiles (&sampler.points) : build_lattice (&sampler.points);

  if (found == NULL || (is_tiled && n_colors > MAX_TILE_COLORS))
    return MW_VERDICT_NO_MAZE;

  Survey survey = survey_maze (found, is_tiled);
  MwVerdict verdict = (is_tiled ? judge_tiles : judge_lattice) (grid, found, &survey);
  gsize ends = mw_maze_count_marks (found) + survey.gaps;

  if (verdict == MW_VERDICT_NO_MAZE)
    return MW_VERDICT_NO_MAZE;
  if (ends < MW_N_ROLES && (has_more || (is_open_ended && ends > 0)))
    return verdict == MW_VERDICT_CERTAIN && !is_tiled ? MW_VERDICT_LOST_MARK : MW_VERDICT_NO_MAZE;

  *maze = g_steal_pointer (&found);
  return verdict;
}
