/* The route and the problems of levels of the game's largest size that need jumps. */

#include "bench-support.h"
#include "mw-balance.h"
#include "mw-check-file.h"

#define SIDE 128

static guint8
islands (int x, int y)
{
  return x % 8 < 6 && y % 8 < 6 ? ' ' : '-';
}

static guint8
pillars (int x, int y)
{
  return x % 6 == 1 && y % 6 == 1 ? ' ' : '-';
}

/* Every place has terraces in reach that no jump gets onto. */
static guint8
hall (int x, int y)
{
  return x == SIDE / 2 ? '-' : (x * 7 + y * 13) % 5 == 0 ? 'p' : ' ';
}

/* Every place has others in reach that a wall hides. */
static guint8
corridors (int x, int y)
{
  return y % 2 == 0 && x != (y % 4 == 0 ? 0 : SIDE - 1) ? '#' : x % 16 == 8 ? '-' : ' ';
}

/* Every place can be left at any height. */
static guint8
elevators (int x, int y)
{
  return y % 2 == 0 ? 'e' : 'p';
}

static void
examine (gconstpointer level)
{
  g_autoptr (MwAnalysisResult) findings =
      mw_analysis_result_new_for_file (level, &(MwLevelLocation){ 0 }, NULL, NULL);

  g_assert_cmpint (findings->route->verdict, <, MW_VERDICT_NO_ROUTE);
}

static void
measure (const char *name, guint8 (*get_tile) (int x, int y), int side, double target)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, side, side);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    mw_map_set (level, cell, get_tile (cell.x, cell.y));
  mw_map_set (level, MW_POINT (1, 1), MW_THING_START);
  mw_map_set (level, MW_POINT (side - 7, side - 7), MW_THING_FINISH);

  bench_report (name, bench_best (7, examine, level), target, "ms", "");
}

static void
play (gconstpointer level)
{
  mw_balance_unref (mw_balance_new (
      level, &(MwBalanceSpec){ MW_AVERAGE, MW_DEFAULT_RUNS, MW_DEFAULT_BALANCE_SEED }, NULL, NULL));
}

static void
measure_balance (const char *style)
{
  double times[5];

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      g_autoptr (MwMap) level = generate (style, "", i + 1);

      times[i] = bench_best (1, play, level);
    }

  double median = bench_percentile (times, G_N_ELEMENTS (times), 50);

  bench_report (keep (g_strconcat ("fifty runs of ", style, NULL)), times[G_N_ELEMENTS (times) - 1],
                2000, "ms", keep (g_strdup_printf ("at worst; the median is %.0f ms", median)));
}

int
main (void)
{
  measure ("route over islands", islands, SIDE, 50);
  measure ("route over pillars", pillars, SIDE, 50);
  measure ("route under bridges", hall, SIDE, 50);
  measure ("route through corridors with pits", corridors, SIDE, 50);
  measure ("elevators beside bridges", elevators, SIDE, 50);
  measure ("the same, 1024 a side", elevators, MW_MAX_LEVEL_SIDE, 3000);
  measure_balance ("halls");
  measure_balance ("dungeon");
  measure_balance ("caves");
  measure_balance ("islands");
  return 0;
}
