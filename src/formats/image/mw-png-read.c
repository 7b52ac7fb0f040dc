/* Reads a maze off a picture, by looking where its grid has posts, walls and cells. */

#include "mw-ascii.h"
#include "mw-components.h"
#include "mw-images.h"
#include "mw-picture.h"
#include "mw-png-label.h"

#include <glib/gi18n.h>
#include <math.h>

/* A letter or an arrow for the start, and one for the end. */
#define MAX_BLOTS 4
/* The least difference of a mark's colour from the paper's. */
#define MARKED 40

typedef struct
{
  const MwPicture *picture;
  MwAxis x, y;
} Grid;

/* Where to look at one column or row of spots: across a line, or at three places between two. */
typedef struct
{
  int at[3];
} Probe;

static Probe
get_probe (const MwAxis *axis, int spot)
{
  double middle = axis->first + spot * axis->pitch / 2;
  double reach = spot % 2 == 1 ? floor (0.3 * (axis->pitch - axis->line - 1))
                               : axis->pitch >= 6 && !axis->is_exact;
  Probe probe;

  for (int i = 0; i < 3; i++)
    probe.at[i] = CLAMP ((int) floor (middle + (i - 1) * reach), axis->from, axis->to - 1);

  return probe;
}

/* Returns how many spots are wall only in part. */
static gsize
sample (const Grid *grid, MwSpots *spots)
{
  g_autofree Probe *columns = g_new (Probe, spots->width);
  gsize blots = 0;

  for (int x = 0; x < spots->width; x++)
    columns[x] = get_probe (&grid->x, x);

  for (int y = 0; y < spots->height; y++)
    {
      Probe row = get_probe (&grid->y, y);

      for (int x = 0; x < spots->width; x++)
        {
          guint hits = 0, all = x % 2 == 1 && y % 2 == 1 ? 0x1ff : x % 2 == 1 || y % 2 == 1 ? 7 : 1;

          for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
              hits |= mw_picture_is_wall (grid->picture, columns[x].at[i], row.at[j])
                      << (x % 2 * i + y % 2 * j * (x % 2 == 1 ? 3 : 1));

          *mw_spots_get (spots, MW_POINT (x, y)) = hits == all ? MW_SPOT_WALL : MW_SPOT_OPEN;
          blots += hits != 0 && hits != all;
        }
    }

  return blots;
}

/* Positive for a likely start: green, and after it orange, which our exports pair with cyan. */
static int
rate_as_start (const guint8 color[3])
{
  int red = color[0], green = color[1], blue = color[2];
  int rank = green > MAX (red, blue) ? 2 : green - blue > (red - blue) / 3 && red > blue ? 1 : -1;

  return 512 * rank + green - red;
}

/* Colours that only one cell has are the start and the end. A drawn solution runs through the
 * middle of cells, so they are looked at off it first. */
static void
find_colored_marks (const Grid *grid, MwMap *maze, int place)
{
  const MwPicture *picture = grid->picture;
  int step = fmin (grid->x.pitch - grid->x.line, grid->y.pitch - grid->y.line) >= 4;
  guint counts[256] = { 0 };
  MwPoint cells[256];
  int found[MW_N_ROLES], ratings[MW_N_ROLES] = { 0 }, count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        int x = get_probe (&grid->x, 2 * cell.x + 1).at[place],
            y = get_probe (&grid->y, 2 * cell.y + 1).at[place];
        guint8 color = mw_picture_get (picture, x, y);
        /* The smoothed edge of a line has many colours. */
        gboolean is_even =
            mw_picture_compare (picture, color,
                                mw_picture_get (picture, MIN (x + step, picture->width - 1),
                                                MIN (y + step, picture->height - 1)))
            < MARKED;

        counts[color] += is_even ? 1 : 2;
        cells[color] = cell;
      }

  for (int color = 0; color < 256; color++)
    if (counts[color] == 1 && !picture->is_wall[color]
        && mw_picture_compare (picture, color, picture->paper) >= MARKED && count++ < MW_N_ROLES)
      {
        found[count - 1] = color;
        ratings[count - 1] = rate_as_start (picture->colors[color]);
      }

  for (int i = 0; i < count && count <= MW_N_ROLES; i++)
    mw_maze_mark_cell_or_gap (maze, (ratings[0] >= ratings[1]) == (i == 0) ? MW_START : MW_END,
                              cells[found[i]]);
}

/* The passages of a maze are a lattice as well, but one with an outer wall full of holes. */
static MwMap *
read_grid (const Grid *grid)
{
  g_auto (MwSpots) spots = mw_spots_new (2 * grid->x.cells + 1, 2 * grid->y.cells + 1);
  MwFlaw flaw;

  if (sample (grid, &spots) > (gsize) MIN (MAX_BLOTS, grid->x.cells * grid->y.cells / 4))
    return NULL;

  g_autoptr (MwMap) maze = mw_spots_read_lattice (&spots, FALSE, &flaw);
  int rim = mw_maze_count_outer_walls (maze);

  if (flaw.type > MW_FLAW_FEW_POSTS || mw_maze_count_cells (maze, MW_CELL_OPEN) < 2
      || mw_maze_count_holes (maze) > MAX (CLAMP (rim / 6, MW_N_ROLES, 4), rim / 10))
    return NULL;

  for (int place = 0; place < 2 && mw_maze_count_marks (maze) == 0; place++)
    find_colored_marks (grid, maze, place);
  return g_steal_pointer (&maze);
}

static MwMap *
read_area (const MwPicture *picture, MwRect area)
{
  MwAxis axes[2][MW_MAX_AXES];
  MwMap *maze = NULL;

  mw_picture_find_grids (picture, area, axes);
  for (int sum = 0; sum < 2 * MW_MAX_AXES - 1; sum++)
    for (int x = MAX (0, sum + 1 - MW_MAX_AXES); x <= MIN (sum, MW_MAX_AXES - 1) && maze == NULL;
         x++)
      if (axes[0][x].cells > 0 && axes[1][sum - x].cells > 0)
        maze = read_grid (&(Grid){ picture, axes[0][x], axes[1][sum - x] });

  return maze;
}

/* Any picture is blocks of one pixel. A maze has a wall round it and narrow ways that hang
 * together. */
static gboolean
looks_like_maze (const MwMap *maze)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  gsize open = 0, roomy = 0, gaps = 0, apart = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        open++;
        roomy += mw_maze_count_exits (maze, cell) == MW_N_SIDES;
        gaps +=
            cell.x == 0 || cell.y == 0 || cell.x == maze->width - 1 || cell.y == maze->height - 1;
        apart +=
            mw_components_find (regions, mw_map_index (maze, cell)) == mw_map_index (maze, cell);
      }

  return 4 * open >= mw_map_area (maze) && open > 4 && 4 * roomy <= open && gaps <= MAX_BLOTS
         && apart <= 1 + open / 200;
}

/* Blocks that are no lattice: each is a cell. */
static MwMap *
read_blocks (MwPicture *picture, guint8 ink)
{
  mw_picture_choose_ink (picture, ink);

  MwRect area = mw_picture_find_walls (picture, FALSE);
  int block = area.width > 0 ? mw_picture_find_block (picture, area) : 0;

  if (block == 0
      || !mw_kind_check_size (MW_KIND_MAZE, area.width / block, area.height / block, NULL))
    return NULL;

  g_auto (MwSpots) spots = mw_spots_new (area.width / block, area.height / block);

  MW_FOR_EACH_CELL (spot, MW_RECT (0, 0, spots.width, spots.height))
    *mw_spots_get (&spots, spot) =
        mw_picture_is_wall (picture, area.x + spot.x * block, area.y + spot.y * block)
            ? MW_SPOT_WALL
            : MW_SPOT_OPEN;

  g_autoptr (MwMap) maze = mw_spots_read_tiles (&spots);

  if (!looks_like_maze (maze))
    return NULL;

  find_colored_marks (&(Grid){ picture,
                               { spots.width, area.x, block, 0, area.x, area.x + area.width },
                               { spots.height, area.y, block, 0, area.y, area.y + area.height } },
                      maze, 1);
  return g_steal_pointer (&maze);
}

/* Decoding rounds the colours of a picture that has many. */
static int
find_nearest_color (const MwPicture *picture, MwColor wanted)
{
  const guint8 channels[] = { wanted >> 16, wanted >> 8 & 0xff, wanted & 0xff, 0xff };
  int nearest = 0, least = G_MAXINT;

  for (int color = 0; color < 256; color++)
    {
      int distance = 0;

      for (int i = 0; i < 4; i++)
        distance += ABS (picture->colors[color][i] - channels[i]);
      if (picture->counts[color] > 0 && distance < least)
        {
          least = distance;
          nearest = color;
        }
    }

  return nearest;
}

/* NULL if the picture no longer is what its label says. */
static MwMap *
read_labelled (MwPicture *picture, const MwPngLabel *label)
{
  int line = label->line_width, extra = line + 2 * label->margin,
      pitch = label->width > 0 ? (picture->width - extra) / label->width : 0;
  double first = label->margin + line / 2.0;
  const guint8 *ink = picture->colors[find_nearest_color (picture, label->ink)];

  if (pitch <= line || label->height == 0 || picture->width != pitch * label->width + extra
      || picture->height != (gint64) pitch * label->height + extra)
    return NULL;

  const Grid grid = { picture,
                      { label->width, first, pitch, line, 0, picture->width, TRUE },
                      { label->height, first, pitch, line, 0, picture->height, TRUE } };
  g_auto (MwSpots) spots = mw_spots_new (2 * label->width + 1, 2 * label->height + 1);
  /* Earlier releases did not list the outside cells, so missing posts must show them. */
  gboolean guesses_shape = label->is_shaped && label->outside_runs == NULL;
  MwFlaw flaw;

  for (int color = 0; color < 256; color++)
    picture->is_wall[color] = memcmp (picture->colors[color], ink, sizeof *picture->colors) == 0;
  sample (&grid, &spots);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (label->marks[role].type != MW_MARK_NONE)
      {
        MwPoint before = mw_point_step (label->marks[role].cell, label->marks[role].side);

        /* An arrow or a letter stands there. */
        if (label->marks[role].type == MW_MARK_DOOR
            && mw_rect_contains (MW_RECT (0, 0, label->width, label->height), before))
          *mw_spots_get (&spots, mw_lattice_from_cell (before)) = MW_SPOT_OPEN;
        *mw_spots_get (&spots, mw_lattice_from_cell (label->marks[role].cell)) = MW_SPOT_OPEN;
        *mw_spots_get (&spots, mw_lattice_from_mark (label->marks[role])) =
            guesses_shape ? MW_SPOT_START + role : MW_SPOT_OPEN;
      }
  MW_FOR_EACH_CELL (post, MW_RECT (0, 0, guesses_shape ? 0 : label->width + 1, label->height + 1))
    *mw_spots_get (&spots, MW_POINT (2 * post.x, 2 * post.y)) = MW_SPOT_WALL;

  g_autoptr (MwMap) maze = mw_spots_read_lattice (&spots, TRUE, &flaw);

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
read_ink (MwPicture *picture, guint8 ink)
{
  mw_picture_choose_ink (picture, ink);

  MwRect all = mw_picture_find_walls (picture, FALSE);
  MwMap *maze = all.width > 0 ? read_area (picture, all) : NULL;

  if (maze != NULL || all.width == 0)
    return maze;

  MwRect framed = mw_picture_find_walls (picture, TRUE);

  return !mw_rect_equal (framed, all) ? read_area (picture, framed) : NULL;
}

/* The margin and the passages of a maze in light lines are a closed maze too, one with a corridor
 * all round. */
static void
prefer_light_lines (MwPicture *picture, guint8 dark, guint8 light, MwMap **maze)
{
  g_autoptr (MwMap) other = mw_maze_count_holes (*maze) == 0 ? read_ink (picture, light) : NULL;

  if (other != NULL && other->width < (*maze)->width && mw_maze_count_holes (other) <= MW_N_ROLES
      && (mw_map_area (other) >= 16 || 2 * picture->counts[light] < picture->counts[dark]))
    {
      mw_map_free (*maze);
      *maze = g_steal_pointer (&other);
    }
}

static gboolean
read_unlabelled (MwPicture *picture, MwOriginal *original, MwProgress *progress, GError **error)
{
  guint8 inks[MW_MAX_INKS];
  int count = mw_picture_list_inks (picture, inks);

  for (int i = 0; i < count && original->map == NULL; i++)
    {
      original->map = read_ink (picture, inks[i]);
      if (original->map != NULL && i == 0)
        prefer_light_lines (picture, inks[0], inks[count - 1], &original->map);
      if (!mw_progress_report (progress, i + 1, count, error))
        return FALSE;
    }

  if (original->map == NULL && count > 0)
    original->is_tile_a_cell = (original->map = read_blocks (picture, inks[0])) != NULL;
  if (original->map == NULL)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("No grid of straight, evenly spaced walls was found in this picture"));

  if (mw_maze_count_marks (original->map) == 0)
    mw_ascii_guess_doors (original);
  return TRUE;
}

gboolean
mw_png_read (MwOriginal *original, MwProgress *progress, GError **error)
{
  g_auto (MwPicture) picture = { 0 };
  g_auto (MwPngLabel) label = { MW_KIND_MAZE };

  gboolean is_ours = mw_png_find_label (original->bytes, &label);

  if (is_ours && label.kind == MW_KIND_MAZE && label.line_width == 0)
    return mw_fail (
        error, MW_ERROR_INPUT,
        _ ("This export has walls in the colour of its background, so it cannot be opened"));
  if (label.kind == MW_KIND_LEVEL)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("This picture of a level is an export, which cannot be opened; open the "
                       "level that it was made from"));

  return mw_picture_init (&picture, original->bytes, error)
         && mw_progress_report (progress, 0, 1, error)
         && ((original->map = read_labelled (&picture, &label)) != NULL
             || read_unlabelled (&picture, original, progress, error));
}
