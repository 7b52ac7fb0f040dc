#include "mw-level-threats.h"

#include "mw-level-caps.h"

#include <math.h>

/* These heights are in tiles above the feet. */
#define ENEMY_EYE 0.17
#define PLAYER_MIDDLE 0.075

/* Returns whether the line is clear and, if @needs_ground, has ground under all of it. */
static gboolean
follow_line (const MwTerrain *terrain, MwPoint enemy, MwVoxel player, gboolean needs_ground)
{
  int dx = ABS (player.cell.x - enemy.x), dy = ABS (player.cell.y - enemy.y);
  double eye = mw_thing_get_voxel (terrain->level, enemy).height + ENEMY_EYE,
         rise = player.height + PLAYER_MIDDLE - eye;
  MwPoint cell = enemy;

  for (int x = 0, y = 0, entry = (int) eye; x <= dx && y <= dy;)
    {
      gboolean across = (2 * x + 1) * dy < (2 * y + 1) * dx;
      double share = x == dx && y == dy ? 1 : across ? (x + 0.5) / dx : (y + 0.5) / dy;
      int exit = (int) (eye + rise * share);
      guint8 tile = mw_map_get (terrain->level, cell);
      guint passed = (2U << MAX (entry, exit)) - (1U << MIN (entry, exit));

      if ((passed & ~terrain->free[tile]) != 0
          || (needs_ground && (tile == MW_TILE_ELEVATOR || !(terrain->stands[tile] & passed))))
        return FALSE;

      entry = exit;
      x += across;
      y += !across;
      cell = MW_POINT (enemy.x + (player.cell.x < enemy.x ? -x : x),
                       enemy.y + (player.cell.y < enemy.y ? -y : y));
    }

  return TRUE;
}

gboolean
mw_enemy_sees (const MwTerrain *terrain, MwPoint enemy, MwVoxel player)
{
  return follow_line (terrain, enemy, player, FALSE);
}

/* Returns the chance of a hit in percent. A knight charges and always hits; a grunt shoots. */
static int
get_chance (const MwTerrain *terrain, MwPoint enemy, MwVoxel player)
{
  static const guint8 by_distance[] = { 100, 100, 45, 18, 9, 7, 6, 4, 2 };
  int rise = player.height - mw_thing_get_voxel (terrain->level, enemy).height;
  int dx = player.cell.x - enemy.x, dy = player.cell.y - enemy.y;
  double distance = sqrt (dx * dx + dy * dy + rise * rise);

  if (mw_thing_on_floor (mw_map_get (terrain->level, enemy), MW_FLOOR_ONE) == MW_THING_KNIGHT)
    return rise == 0 && follow_line (terrain, enemy, player, TRUE) ? 100 : 0;
  return distance <= MW_GRUNT_RANGE ? by_distance[lround (distance)] : 0;
}

static void
add_enemy (MwThreats *threats, const MwTerrain *terrain, MwPoint enemy)
{
  MW_FOR_EACH_CELL (cell, threats->area)
    for (MwVoxel player = { cell, 0 }; player.height < MW_N_HEIGHTS; player.height++)
      {
        guint8 *threat = &threats->at[cell.y * threats->area.width + cell.x][player.height];

        if ((terrain->stands[mw_map_get (terrain->level, cell)] >> player.height & 1)
            && *threat < MW_THREAT_SEEN + 100 && mw_enemy_sees (terrain, enemy, player))
          *threat = MIN (MAX (*threat, MW_THREAT_SEEN) + get_chance (terrain, enemy, player),
                         MW_THREAT_SEEN + 100);
      }
}

MwThreats *
mw_threats_new (const MwMap *level, const MwPoint *only, MwProgress *progress, GError **error)
{
  MwRect area =
      mw_rect_intersect (mw_map_bounds (level), MW_RECT (0, 0, MW_GAME_MAX_SIDE, MW_GAME_MAX_SIDE));
  g_autofree MwThreats *threats =
      g_malloc0 (sizeof *threats + mw_rect_area (area) * sizeof *threats->at);
  g_autoptr (GArray) enemies = mw_caps_find_kept (MW_CAP_GRUNTS, MW_CAP_KNIGHTS, level);
  const MwTerrain terrain = mw_terrain_of (level);

  threats->area = area;

  for (guint i = 0; i < enemies->len; i++)
    {
      MwPoint enemy = g_array_index (enemies, MwPoint, i);

      if (mw_rect_contains (area, enemy) && (only == NULL || mw_point_equal (*only, enemy)))
        add_enemy (threats, &terrain, enemy);
      if (!mw_progress_report (progress, i, enemies->len, error))
        return NULL;
    }

  return g_steal_pointer (&threats);
}
