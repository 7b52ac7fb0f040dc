#include "mw-game-differences.h"

#include "mw-level-caps.h"
#include "mw-strings.h"

#include <glib/gi18n.h>
#include <math.h>

static guint8
as_played (guint8 tile)
{
  return mw_tile_is_known (tile) ? tile : MW_TILE_VOID;
}

static guint8
get_game_tile (const MwGameReading *game, MwPoint cell)
{
  return mw_rect_contains (MW_RECT (0, 0, game->width, game->height), cell)
             ? as_played (game->cells[cell.y][cell.x])
             : MW_TILE_VOID;
}

/* Counts the tiles that differ, if the level starts @shift rows down in the game's grid. */
static int
count_tiles (const MwGameReading *game, const MwMap *level, int shift, MwPoint *first)
{
  int count = 0;

  MW_FOR_EACH_CELL (cell,
                    MW_RECT (0, -shift, MAX (game->width, level->width),
                             MAX (MIN (game->height, MW_GAME_GRID_SIDE), level->height + shift)))
    if (get_game_tile (game, MW_POINT (cell.x, cell.y + shift))
            != as_played (mw_level_get (level, cell))
        && count++ == 0)
      *first = cell;

  return count;
}

/* The game reads empty lines above a level as rows of void. A player cannot notice that as long as
 * the level still fits, so this returns the number of such rows that matches best. */
static int
find_shift (const MwGameReading *game, const MwMap *level)
{
  int shift = 0, fewest = G_MAXINT;
  MwPoint unused;

  for (int tried = 0;
       fewest > 0 && (tried == 0 || level->height + tried <= MIN (game->height, MW_GAME_MAX_SIDE));
       tried++)
    {
      int count = count_tiles (game, level, tried, &unused);

      shift = count < fewest ? tried : shift;
      fewest = MIN (count, fewest);
    }

  return shift;
}

static gboolean
is_near (double game, double shown)
{
  return game == shown || fabs (game - shown) <= 1e-4 * MAX (1, fabs (shown))
         || (isinf (game) && fabs (shown) > G_MAXFLOAT);
}

guint
mw_game_differences_find (const MwGameReading *game, const MwMap *level)
{
  if (game->outcome != MW_GAME_LOADS)
    return 1U << MW_DIFFERS_BY_CRASH;

  g_autofree char *next_map = mw_level_dup_next_map (level);
  MwVector facing = mw_level_get_facing (level);
  double sky[3] = { 0 }, fog = 0;
  MwPoint unused;

  mw_attribute_get_numbers (mw_level_get_attribute (level, MW_SKY_COLOR), sky, 3);
  mw_attribute_get_numbers (mw_level_get_attribute (level, MW_FOG_STRENGTH), &fog, 1);

  const gboolean differs[MW_N_DIFFERENCES] = {
    [MW_DIFFERS_IN_TILES] = count_tiles (game, level, find_shift (game, level), &unused) > 0,
    [MW_DIFFERS_IN_NEXT_MAP] = g_strcmp0 (game->next_map, next_map) != 0,
    [MW_DIFFERS_IN_FACING] =
        !is_near (game->facing.x, facing.x) || !is_near (game->facing.y, facing.y),
    [MW_DIFFERS_IN_SKY] = !is_near (game->sky[0], sky[0]) || !is_near (game->sky[1], sky[1])
                          || !is_near (game->sky[2], sky[2]),
    [MW_DIFFERS_IN_FOG] = !is_near (game->fog, fog),
  };
  guint bits = 0;

  for (MwDifference difference = 0; difference < MW_N_DIFFERENCES; difference++)
    bits |= differs[difference] << difference;

  return bits;
}

static char *
describe_tiles (const MwGameReading *game, const MwMap *level, MwPoint *cell)
{
  if (game->width == 0)
    return g_strdup (_ ("The player will get an empty level"));

  int shift = find_shift (game, level), count = count_tiles (game, level, shift, cell);
  g_autofree char *tile =
      mw_tile_describe (get_game_tile (game, MW_POINT (cell->x, cell->y + shift)));

  *cell = mw_rect_clamp (mw_map_bounds (level), *cell);
  return g_strdup_printf (
      ngettext ("The player will get a level of %d × %d in which %d tile differs: it becomes %s",
                "The player will get a level of %d × %d in which %d tiles differ: one becomes %s",
                count),
      game->width, game->height, count, tile);
}

char *
mw_game_difference_describe (MwDifference difference, const MwGameReading *game, const MwMap *level,
                             MwPoint *cell)
{
  g_autofree char *next_map = game->next_map != NULL ? mw_excerpt (game->next_map, -1) : NULL;

  switch (difference)
    {
    case MW_DIFFERS_BY_CRASH:
      return g_strdup (game->outcome == MW_GAME_CRASHES_ON_SIZE
                           ? _ ("The game will crash as it loads this file, in which it finds more "
                                "than 256 rows or columns")
                           : _ ("The game will crash as it loads this file: it reads past the end, "
                                "looking for attributes or the rows after them"));
    case MW_DIFFERS_IN_TILES:
      return describe_tiles (game, level, cell);
    case MW_DIFFERS_IN_NEXT_MAP:
      return next_map != NULL ? g_strdup_printf (
                 _ ("The player will get “%s” as the next map, unlike what is shown"), next_map)
                              : g_strdup (_ ("The player will get no next map, but the menu"));
    case MW_DIFFERS_IN_FACING:
      return g_strdup_printf (
          _ ("The player will face %.0f° clockwise from up, unlike what is shown"),
          fmod (360 + atan2 (game->facing.x, -game->facing.y) * 180 / G_PI, 360));
    case MW_DIFFERS_IN_SKY:
      return g_strdup_printf (
          _ ("The player will get the sky colour %g %g %g, unlike what is shown"), game->sky[0],
          game->sky[1], game->sky[2]);
    default:
      return g_strdup_printf (_ ("The player will get the fog strength %g, unlike what is shown"),
                              game->fog);
    }
}
