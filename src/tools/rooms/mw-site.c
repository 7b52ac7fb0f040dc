#include "mw-site.h"

/* One revision can add this many tiles to a side of the level. */
#define MARGIN 16
/* The site in a larger level has this many tiles on a side, and moves in steps of SITE_STEP. */
#define MAX_SITE_SIDE 192
#define SITE_STEP 32
/* Whether a wall is needed depends on the tiles that are up to this far from it. */
#define UNKNOWN_RIM 3

/* Returns the first cell of the site on an axis on which the level has @length cells. */
static int
choose_start (int position, int length)
{
  int last = MAX (length + MARGIN - MAX_SITE_SIDE, -MARGIN);

  return CLAMP ((position + SITE_STEP / 2) / SITE_STEP * SITE_STEP - MAX_SITE_SIDE / 2, -MARGIN,
                last);
}

static MwMap *
copy_window (const MwMap *level, MwRect window)
{
  MwMap *copy = mw_map_new_filled (level->kind, window.width, window.height, MW_TILE_VOID);
  MwRect shared = mw_rect_intersect (window, mw_map_bounds (level));

  MW_FOR_EACH_CELL (cell, MW_RECT (shared.x, shared.y, 1, shared.height))
    memcpy (&copy->cells[mw_rect_index (window, cell)], &level->cells[mw_map_index (level, cell)],
            shared.width);

  return copy;
}

MwSite *
mw_site_new (const MwMap *level, MwPoint cell, MwSite *last)
{
  MwRect window = { choose_start (cell.x, level->width), choose_start (cell.y, level->height),
                    MIN (level->width + 2 * MARGIN, MAX_SITE_SIDE),
                    MIN (level->height + 2 * MARGIN, MAX_SITE_SIDE) };
  g_autoptr (MwMap) map = copy_window (level, window);
  const MwSite place = { mw_rect_corner (window),
                         MW_RECT (-window.x, -window.y, level->width, level->height),
                         mw_rect_grow (mw_map_bounds (map), -UNKNOWN_RIM) };

  if (last != NULL && mw_rect_equal (last->level_bounds, place.level_bounds)
      && mw_map_equal (last->map, map))
    return mw_site_ref (last);

  return mw_site_new_variant (&place, g_steal_pointer (&map));
}

MwSite *
mw_site_new_variant (const MwSite *site, MwMap *map)
{
  MwSite *variant = g_atomic_rc_box_new (MwSite);

  *variant = *site;
  variant->map = map;
  variant->layout = mw_layout_new (map);
  return variant;
}

MwSite *
mw_site_ref (MwSite *site)
{
  return g_atomic_rc_box_acquire (site);
}

static void
clear_site (gpointer data)
{
  MwSite *site = data;

  mw_map_free (site->map);
  mw_layout_free (site->layout);
}

void
mw_site_unref (MwSite *site)
{
  g_atomic_rc_box_release_full (site, clear_site);
}
