#include "mw-points.h"

#include "mw-components.h"

#include <glib/gi18n.h>

/* These flags say what is known about a connected region of cells. */
enum
{
  LACKS_OUTLINE = 1 << 0, /* It lacks a post or an outer wall. */
  IS_MAZE = 1 << 1        /* It has a mark, or a wall inside it. */
};

MwPointGrid
mw_points_new (int width, int height)
{
  return (MwPointGrid){ width, height,
                        mw_malloc_cells_filled ((gsize) width * height, MW_LATTICE_OPEN) };
}

void
mw_points_clear (MwPointGrid *points)
{
  g_clear_pointer (&points->at, g_free);
}

static void
record_flaw (MwFlaw *flaw, MwFlawType type, MwPoint point)
{
  if (type > flaw->type)
    *flaw = (MwFlaw){ type, point };
}

/* A mark between cells or in the outer wall counts as a wall until the marks are placed. */
static void
read_cells (const MwPointGrid *points, MwMap *maze, MwFlaw *flaw)
{
  guint8 *cell = maze->cells;

  for (int y = 1; y < points->height; y += 2)
    for (int x = 1; x < points->width; x += 2, cell++)
      {
        const guint8 *at = mw_points_get (points, MW_POINT (x, y));

        *cell = (at[-points->width] != MW_LATTICE_OPEN) << MW_SIDE_TOP
                | (at[1] != MW_LATTICE_OPEN) << MW_SIDE_RIGHT
                | (at[points->width] != MW_LATTICE_OPEN) << MW_SIDE_BOTTOM
                | (at[-1] != MW_LATTICE_OPEN) << MW_SIDE_LEFT;

        if (*at == MW_LATTICE_WALL && *cell == MW_ALL_WALLS)
          *cell |= MW_CELL_SOLID;
        else if (*at == MW_LATTICE_WALL)
          record_flaw (flaw, MW_FLAW_WALL_IN_CELL, MW_POINT (x, y));
      }
}

static gboolean
is_on_edge (const MwPointGrid *points, MwPoint point)
{
  return point.x == 0 || point.y == 0 || point.x == points->width - 1
         || point.y == points->height - 1;
}

static gboolean
lacks_post (const MwPointGrid *points, gboolean only_on_edge)
{
  for (MwPoint post = { 0, 0 }; post.y < points->height; post.y += 2)
    for (post.x = 0; post.x < points->width; post.x += 2)
      if (*mw_points_get (points, post) == MW_LATTICE_OPEN
          && (!only_on_edge || is_on_edge (points, post)))
        return TRUE;

  return FALSE;
}

static guint8
judge_cell (const MwPointGrid *points, const MwMap *maze, MwComponents *regions, MwPoint cell)
{
  MwPoint middle = mw_lattice_from_cell (cell);
  guint8 facts = *mw_points_get (points, middle) != MW_LATTICE_OPEN ? IS_MAZE : 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint wall = mw_point_step (middle, side);
      MwLatticeValue point = *mw_points_get (points, wall);

      if (*mw_points_get (points, mw_point_step (wall, (side + 1) % MW_N_SIDES)) == MW_LATTICE_OPEN)
        facts |= LACKS_OUTLINE;
      if (mw_maze_is_outer (maze, cell, side))
        facts |= point == MW_LATTICE_OPEN ? LACKS_OUTLINE : point != MW_LATTICE_WALL ? IS_MAZE : 0;
      else if (point != MW_LATTICE_OPEN
               && mw_components_find (regions, mw_map_index (maze, cell))
                      == mw_components_find (regions,
                                             mw_map_index (maze, mw_point_step (cell, side))))
        facts |= IS_MAZE;
    }

  return facts;
}

static void
find_outside (const MwPointGrid *points, MwMap *maze)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  g_autofree guint8 *facts = g_malloc0 (mw_map_area (maze));
  gsize outside = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    facts[mw_components_find (regions, mw_map_index (maze, cell))] |=
        judge_cell (points, maze, regions, cell);

  for (guint i = 0; i < mw_map_area (maze); i++)
    outside += facts[mw_components_find (regions, i)] == LACKS_OUTLINE;
  if (outside == mw_maze_count_cells (maze, MW_CELL_OPEN))
    return;

  for (guint i = 0; i < mw_map_area (maze); i++)
    if (facts[mw_components_find (regions, i)] == LACKS_OUTLINE)
      maze->cells[i] |= MW_CELL_OUTSIDE;
  mw_maze_normalize (maze);
}

static gboolean
is_beside_maze (const MwMap *maze, MwPoint post)
{
  MW_FOR_EACH_CELL (cell, mw_lattice_get_cells (post))
    if (mw_maze_get_cell_type (maze, cell) != MW_CELL_OUTSIDE)
      return TRUE;

  return FALSE;
}

static MwFlawType
judge_missing_post (const MwPointGrid *points, MwPoint post)
{
  if (post.x == 0 || post.x == points->width - 1)
    return post.y == 0 || post.y == points->height - 1 ? MW_FLAW_NONE : MW_FLAW_OUTER_POST;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (post, side);

      if (next.y >= 0 && next.y < points->height
          && *mw_points_get (points, next) == MW_LATTICE_WALL)
        return MW_FLAW_LOOSE_WALL;
    }

  return MW_FLAW_NONE;
}

/* Posts may be left out at the corners, and where no walls meet, but not everywhere. */
static void
check_posts (const MwPointGrid *points, const MwMap *maze, MwFlaw *flaw)
{
  gint64 balance = 0;

  for (MwPoint post = { 0, 0 }; post.y < points->height; post.y += 2)
    for (post.x = 0; post.x < points->width; post.x += 2)
      if (*mw_points_get (points, post) != MW_LATTICE_OPEN)
        balance += !is_on_edge (points, post);
      else if (is_beside_maze (maze, post))
        {
          record_flaw (flaw, judge_missing_post (points, post), post);
          balance--;
        }

  if (balance < 0)
    record_flaw (flaw, MW_FLAW_FEW_POSTS, MW_POINT (0, 0));
}

/* Finds the first point that has the mark. */
static gboolean
find_mark (const MwPointGrid *points, MwRole role, MwPoint *point)
{
  const guint8 *found =
      memchr (points->at, MW_LATTICE_START + (int) role, (gsize) points->width * points->height);

  if (found != NULL)
    *point = MW_POINT ((int) ((found - points->at) % points->width),
                       (int) ((found - points->at) / points->width));

  return found != NULL;
}

MwMap *
mw_points_read_lattice (const MwPointGrid *points, gboolean rooms_have_posts, MwFlaw *flaw)
{
  MwMap *maze = mw_map_new_filled (MW_KIND_MAZE, points->width / 2, points->height / 2, 0);
  MwPoint point;

  *flaw = (MwFlaw){ MW_FLAW_NONE };
  read_cells (points, maze, flaw);
  if (flaw->type != MW_FLAW_NONE)
    return maze;

  if (lacks_post (points, !rooms_have_posts))
    find_outside (points, maze);
  check_posts (points, maze, flaw);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (find_mark (points, role, &point))
      {
        MwMark mark = mw_lattice_to_mark (maze, point);

        mw_maze_set_mark (maze, role, mark);
        if (mark.type == MW_MARK_NONE)
          record_flaw (flaw, MW_FLAW_STRAY_MARK, point);
      }

  return maze;
}

MwMap *
mw_points_read_tiles (const MwPointGrid *points)
{
  MwMap *maze = mw_map_new (MW_KIND_MAZE, points->width, points->height);
  MwPoint cell;

  for (gsize i = 0; i < mw_map_area (maze); i++)
    maze->cells[i] |= points->at[i] == MW_LATTICE_WALL ? MW_CELL_SOLID : 0;
  mw_maze_normalize (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (find_mark (points, role, &cell))
      mw_maze_set_mark (maze, role, MW_CELL_MARK (cell));

  return maze;
}

gboolean
mw_flaw_set_error (MwFlaw flaw, MwLocation place, GError **error)
{
  if (flaw.type == MW_FLAW_WALL_IN_CELL)
    return mw_fail_at (error, place, _ ("A wall stands where a cell should be"));
  if (flaw.type == MW_FLAW_STRAY_MARK)
    return mw_fail_at (error, place, _ ("A start or an end stands between cells"));

  return mw_fail_at (error, place, _ ("A post of the outer wall is missing here"));
}
