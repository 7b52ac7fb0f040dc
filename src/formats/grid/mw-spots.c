#include "mw-spots.h"

#include "mw-components.h"

#include <glib/gi18n.h>

/* What is known of a region. */
enum
{
  IS_BARE = 1 << 0, /* it lacks a post or an outer wall */
  IS_MAZE = 1 << 1  /* it has a mark, or a wall inside it */
};

MwSpots
mw_spots_new (int width, int height)
{
  return (MwSpots){ width, height, mw_malloc_cells_filled ((gsize) width * height, MW_SPOT_OPEN) };
}

void
mw_spots_clear (MwSpots *spots)
{
  g_clear_pointer (&spots->at, g_free);
}

static void
note_flaw (MwFlaw *flaw, MwFlawType type, MwPoint spot)
{
  if (type > flaw->type)
    *flaw = (MwFlaw){ type, spot };
}

/* A mark between cells or in the outer wall is a wall so far. */
static void
read_cells (const MwSpots *spots, MwMap *maze, MwFlaw *flaw)
{
  guint8 *cell = maze->cells;

  for (int y = 1; y < spots->height; y += 2)
    for (int x = 1; x < spots->width; x += 2, cell++)
      {
        const guint8 *at = mw_spots_get (spots, MW_POINT (x, y));

        *cell = (at[-spots->width] != MW_SPOT_OPEN) << MW_SIDE_TOP
                | (at[1] != MW_SPOT_OPEN) << MW_SIDE_RIGHT
                | (at[spots->width] != MW_SPOT_OPEN) << MW_SIDE_BOTTOM
                | (at[-1] != MW_SPOT_OPEN) << MW_SIDE_LEFT;

        if (*at == MW_SPOT_WALL && *cell == MW_ALL_WALLS)
          *cell |= MW_CELL_SOLID;
        else if (*at == MW_SPOT_WALL)
          note_flaw (flaw, MW_FLAW_WALL_IN_CELL, MW_POINT (x, y));
      }
}

static gboolean
is_on_edge (const MwSpots *spots, MwPoint spot)
{
  return spot.x == 0 || spot.y == 0 || spot.x == spots->width - 1 || spot.y == spots->height - 1;
}

static gboolean
lacks_post (const MwSpots *spots, gboolean only_on_edge)
{
  for (MwPoint post = { 0, 0 }; post.y < spots->height; post.y += 2)
    for (post.x = 0; post.x < spots->width; post.x += 2)
      if (*mw_spots_get (spots, post) == MW_SPOT_OPEN
          && (!only_on_edge || is_on_edge (spots, post)))
        return TRUE;

  return FALSE;
}

static guint8
judge_cell (const MwSpots *spots, const MwMap *maze, MwComponents *regions, MwPoint cell)
{
  MwPoint middle = mw_lattice_from_cell (cell);
  guint8 facts = *mw_spots_get (spots, middle) != MW_SPOT_OPEN ? IS_MAZE : 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint wall = mw_point_step (middle, side);
      MwSpot spot = *mw_spots_get (spots, wall);

      if (*mw_spots_get (spots, mw_point_step (wall, (side + 1) % MW_N_SIDES)) == MW_SPOT_OPEN)
        facts |= IS_BARE;
      if (mw_maze_is_outer (maze, cell, side))
        facts |= spot == MW_SPOT_OPEN ? IS_BARE : spot != MW_SPOT_WALL ? IS_MAZE : 0;
      else if (spot != MW_SPOT_OPEN
               && mw_components_find (regions, mw_map_index (maze, cell))
                      == mw_components_find (regions,
                                             mw_map_index (maze, mw_point_step (cell, side))))
        facts |= IS_MAZE;
    }

  return facts;
}

static void
find_outside (const MwSpots *spots, MwMap *maze)
{
  g_autoptr (MwComponents) regions = mw_components_new_for_maze (maze);
  g_autofree guint8 *facts = g_malloc0 (mw_map_area (maze));
  gsize outside = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    facts[mw_components_find (regions, mw_map_index (maze, cell))] |=
        judge_cell (spots, maze, regions, cell);

  for (guint i = 0; i < mw_map_area (maze); i++)
    outside += facts[mw_components_find (regions, i)] == IS_BARE;
  if (outside == mw_maze_count_cells (maze, MW_CELL_OPEN))
    return;

  for (guint i = 0; i < mw_map_area (maze); i++)
    if (facts[mw_components_find (regions, i)] == IS_BARE)
      maze->cells[i] |= MW_CELL_OUTSIDE;
  mw_maze_settle (maze);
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
judge_missing_post (const MwSpots *spots, MwPoint post)
{
  if (post.x == 0 || post.x == spots->width - 1)
    return post.y == 0 || post.y == spots->height - 1 ? MW_FLAW_NONE : MW_FLAW_OUTER_POST;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (post, side);

      if (next.y >= 0 && next.y < spots->height && *mw_spots_get (spots, next) == MW_SPOT_WALL)
        return MW_FLAW_LOOSE_WALL;
    }

  return MW_FLAW_NONE;
}

/* Posts may be left out at the corners, and where no walls meet, but not everywhere. */
static void
check_posts (const MwSpots *spots, const MwMap *maze, MwFlaw *flaw)
{
  gint64 balance = 0;

  for (MwPoint post = { 0, 0 }; post.y < spots->height; post.y += 2)
    for (post.x = 0; post.x < spots->width; post.x += 2)
      if (*mw_spots_get (spots, post) != MW_SPOT_OPEN)
        balance += !is_on_edge (spots, post);
      else if (is_beside_maze (maze, post))
        {
          note_flaw (flaw, judge_missing_post (spots, post), post);
          balance--;
        }

  if (balance < 0)
    note_flaw (flaw, MW_FLAW_FEW_POSTS, MW_POINT (0, 0));
}

/* Of several, the first counts. */
static gboolean
find_mark (const MwSpots *spots, MwRole role, MwPoint *spot)
{
  const guint8 *found =
      memchr (spots->at, MW_SPOT_START + (int) role, (gsize) spots->width * spots->height);

  if (found != NULL)
    *spot = MW_POINT ((int) ((found - spots->at) % spots->width),
                      (int) ((found - spots->at) / spots->width));

  return found != NULL;
}

MwMap *
mw_spots_read_lattice (const MwSpots *spots, gboolean rooms_have_posts, MwFlaw *flaw)
{
  MwMap *maze = mw_map_new_filled (MW_KIND_MAZE, spots->width / 2, spots->height / 2, 0);
  MwPoint spot;

  *flaw = (MwFlaw){ MW_FLAW_NONE };
  read_cells (spots, maze, flaw);
  if (flaw->type != MW_FLAW_NONE)
    return maze;

  if (lacks_post (spots, !rooms_have_posts))
    find_outside (spots, maze);
  check_posts (spots, maze, flaw);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (find_mark (spots, role, &spot))
      {
        MwMark mark = mw_lattice_to_mark (maze, spot);

        mw_maze_set_mark (maze, role, mark);
        if (mark.type == MW_MARK_NONE)
          note_flaw (flaw, MW_FLAW_STRAY_MARK, spot);
      }

  return maze;
}

MwMap *
mw_spots_read_tiles (const MwSpots *spots)
{
  MwMap *maze = mw_map_new (MW_KIND_MAZE, spots->width, spots->height);
  MwPoint cell;

  for (gsize i = 0; i < mw_map_area (maze); i++)
    maze->cells[i] |= spots->at[i] == MW_SPOT_WALL ? MW_CELL_SOLID : 0;
  mw_maze_settle (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (find_mark (spots, role, &cell))
      mw_maze_set_mark (maze, role, MW_CELL_MARK (cell));

  return maze;
}

gboolean
mw_flaw_refuse (MwFlaw flaw, MwLocation place, GError **error)
{
  if (flaw.type == MW_FLAW_WALL_IN_CELL)
    return mw_fail_at (error, place, _ ("A wall stands where a cell should be"));
  if (flaw.type == MW_FLAW_STRAY_MARK)
    return mw_fail_at (error, place, _ ("A start or an end stands between cells"));

  return mw_fail_at (error, place, _ ("A post of the outer wall is missing here"));
}
