#include "mw-halls.h"

/* Returns the distance from @cell to the nearer side of @area, on each axis. */
static MwPoint
get_inset (MwRect area, MwPoint cell)
{
  return MW_POINT (MIN (cell.x - area.x, area.x + area.width - 1 - cell.x),
                   MIN (cell.y - area.y, area.y + area.height - 1 - cell.y));
}

gboolean
mw_hall_contains (const MwHall *hall, MwPoint cell)
{
  int width = hall->area.width, height = hall->area.height;
  MwPoint inset = get_inset (hall->area, cell);
  double x = (width - 1.0 - 2 * inset.x) / width, y = (height - 1.0 - 2 * inset.y) / height;

  if (inset.x < 0 || inset.y < 0)
    return FALSE;

  switch (MIN (width, height) > 3 ? hall->outline : MW_HALL_BOX)
    {
    case MW_HALL_OCTAGON:
      return inset.x + inset.y >= MIN (width, height) / 3;
    case MW_HALL_ROUND:
      return x * x + y * y <= 1;
    case MW_HALL_CROSS:
      return inset.x >= (width + 1) / 4 || inset.y >= (height + 1) / 4;
    case MW_HALL_CORNER:
      /* The hall's position decides which corner is missing. */
      return (hall->area.x % 2 ? cell.x - hall->area.x : hall->area.x + width - 1 - cell.x)
                 >= (width - 1) / 2
             || (hall->area.y % 2 ? cell.y - hall->area.y : hall->area.y + height - 1 - cell.y)
                    >= (height - 1) / 2;
    default:
      return TRUE;
    }
}

void
mw_hall_fill (MwMap *level, const MwHall *hall, guint8 tile)
{
  MW_FOR_EACH_CELL (cell, hall->area)
    if (mw_hall_contains (hall, cell))
      mw_map_set (level, cell, tile);
}

typedef enum
{
  COLONNADE,
  COVER,
  THORNS,
  PIT,
  CATWALK,
  MOAT,
  OTHER_FLOOR,
  N_FEATURES
} Feature;

/* Returns the tile that @feature puts at @cell, or 0 to keep the ground. */
static guint8
choose_tile (const MwHall *hall, Feature feature, MwPoint cell, MwRandom *random)
{
  MwPoint inset = get_inset (hall->area, cell);
  int depth = MIN (inset.x, inset.y),
      rim = hall->outline == MW_HALL_BOX || MIN (hall->area.width, hall->area.height) < 8 ? 1 : 2;
  gboolean is_post = (inset.x - rim) % 2 == 0 && (inset.y - rim) % 2 == 0;
  MwPoint middle = mw_rect_middle (hall->area);
  gboolean is_on_axis = cell.x == middle.x || cell.y == middle.y;

  switch (feature)
    {
    case COLONNADE:
      return is_post && depth == rim ? MW_TILE_WALL : 0;
    case COVER:
      if (!is_post || mw_random_chance (random, 35))
        return 0;
      return hall->floor == MW_FLOOR_TWO     ? MW_TILE_WALL
             : mw_random_chance (random, 35) ? MW_TILE_TALL_OBSTACLE
                                             : MW_TILE_OBSTACLE;
    case THORNS:
      return inset.x == inset.y && depth % 2 == rim % 2 ? MW_TILE_THORNS : 0;
    case PIT:
      return depth >= rim ? MW_TILE_VOID : 0;
    case CATWALK:
      return !is_on_axis ? MW_TILE_VOID : 0;
    case MOAT:
      return depth == rim ? MW_TILE_VOID : 0;
    default:
      return depth >= MAX (rim, MIN (hall->area.width, hall->area.height) / 4)
                 ? mw_floor_get_ground (!hall->floor)
                 : 0;
    }
}

void
mw_hall_decorate (MwMap *level, const MwHall *hall, MwRandom *random)
{
  static const int min_sides[N_FEATURES] = { 5, 3, 5, 4, 5, 7, 5 };
  g_autoptr (MwMap) bare = mw_map_copy (level);
  Feature feature = mw_random_below (random, N_FEATURES);

  if (MIN (hall->area.width, hall->area.height) < min_sides[feature])
    feature = COVER;

  MW_FOR_EACH_CELL (cell, hall->area)
    {
      guint8 tile = mw_hall_contains (hall, cell) && mw_level_is_open_ground (bare, cell)
                        ? choose_tile (hall, feature, cell, random)
                        : 0;

      if (tile != 0)
        mw_map_set (level, cell, tile);
    }
}
