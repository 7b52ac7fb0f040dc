/* Whole runs of the command line, beside a bare loop and beside Tiled's rasterizer. */

#include "bench-support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define SIDE 1000
#define STRIDE 1024

/* The textbook algorithm with a cheap random number, and no output. */
static void
run_bare_backtracker (gconstpointer unused)
{
  static const int steps[] = { -STRIDE, 1, STRIDE, -1 };
  g_autofree guint8 *passages = g_malloc0 (STRIDE * SIDE);
  g_autofree int *stack = g_new0 (int, SIDE *SIDE);
  guint32 random = 1;
  int carved = 0;

  for (int depth = 0; depth >= 0;)
    {
      int cell = stack[depth], x = cell % STRIDE, y = cell / STRIDE, sides[4], count = 0;

      if (y > 0 && passages[cell - STRIDE] == 0)
        sides[count++] = 0;
      if (x < SIDE - 1 && passages[cell + 1] == 0)
        sides[count++] = 1;
      if (y < SIDE - 1 && passages[cell + STRIDE] == 0)
        sides[count++] = 2;
      if (x > 0 && passages[cell - 1] == 0)
        sides[count++] = 3;

      if (count == 0)
        {
          depth--;
          continue;
        }

      random ^= random << 13;
      random ^= random >> 17;
      random ^= random << 5;

      int side = sides[(guint64) random * count >> 32];

      passages[cell] |= 1 << side;
      passages[cell + steps[side]] |= 1 << (side ^ 2);
      stack[++depth] = cell + steps[side];
      carved++;
    }

  g_assert_cmpint (carved, ==, SIDE * SIDE - 1);
}

static void
measure_generating (void)
{
  const char *command = bench_cli ("gen -a backtracker -s 1000x1000 --seed 1", "maze.txt");
  const char *earlier = g_getenv ("MW_EARLIER_CLI");
  double loop = G_MAXDOUBLE, process = G_MAXDOUBLE, earlier_process = G_MAXDOUBLE;

  /* In turns, so that both meet the same noise. A new file needs no sync to the disk. */
  for (int run = 0; run < 30; run++)
    {
      g_unlink (scratch_path ("maze.txt"));

      double one_loop = bench_best (1, run_bare_backtracker, NULL),
             one_process = bench_best (1, bench_run, command);

      loop = MIN (loop, one_loop);
      process = MIN (process, one_process);
      if (earlier == NULL)
        continue;

      g_unlink (scratch_path ("maze.txt"));
      earlier_process = fmin (
          earlier_process,
          bench_best (1, bench_run, keep (g_strconcat (earlier, strstr (command, " gen "), NULL))));
    }

  if (earlier != NULL)
    bench_report ("gen to text / an earlier release", process / earlier_process, 0.9, "x",
                  keep (g_strdup_printf ("%.1f and %.1f ms", process, earlier_process)));

  bench_report ("gen to text / bare loop", process / loop, 1.05, "x",
                keep (g_strdup_printf ("%.1f and %.1f ms", process, loop)));
}

static void
measure_batch (void)
{
  const char *command = bench_cli ("gen -a wilson -s 300x300 --seed 1 --count 60", "batch/{}.json");
  double one = bench_best (3, bench_run, keep (g_strconcat ("taskset -c 0 ", command, NULL)));
  double all = bench_best (3, bench_run, command);

  bench_report ("a batch on all cores / on one", all / one, 0.6, "x",
                keep (g_strdup_printf ("%.0f and %.0f ms", all, one)));
}

/* The whole level is a maze, so that every route in it is long. */
static void
measure_regenerating (void)
{
  bench_run (bench_cli ("gen -a backtracker -s 511x511 --seed 1", "huge.dqm"));
  bench_report (
      "20 x 20 anew in the largest level",
      bench_best (3, bench_run,
                  bench_cli (keep (g_strdup_printf ("regenerate '%s' --area 500,500,20x20 --seed 1",
                                                    scratch_path ("huge.dqm"))),
                             "changed.dqm")),
      1000, "ms", "");
}

static double
get_peak_memory (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static void
measure_memory (void)
{
  for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
    if (*generator != &mw_generator_random && (*generator)->kind == MW_KIND_MAZE)
      bench_run (
          bench_cli (keep (g_strdup_printf ("gen -a %s -s 4096x4096 --seed 1", (*generator)->name)),
                     "largest.json"));

  bench_report ("gen of the largest maze to JSON", get_peak_memory (), 200, "MiB",
                "the hungriest algorithm");
}

/* 601 tiles of 16 pixels, and 300 cells of 32 with a 16-pixel wall, are both 9616 pixels. */
static void
measure_png (void)
{
  bench_run (bench_cli ("gen -s 300x300 --seed 1", "maze.json"));

  const char *convert =
      keep (g_strconcat ("convert ", keep (g_shell_quote (scratch_path ("maze.json"))), NULL));

  bench_run (bench_cli (convert, "maze.tmj"));
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);

  double ours = bench_best (
      5, bench_run,
      bench_cli (keep (g_strconcat (convert, " -c space=16 -c line-width=16", NULL)), "ours.png"));
  double tiled =
      bench_best (2, bench_run,
                  keep (g_strdup_printf ("tmxrasterizer --tilesize 16 --no-smoothing '%s' '%s'",
                                         scratch_path ("maze.tmj"), scratch_path ("tiled.png"))));

  bench_report ("PNG / tmxrasterizer", ours / tiled, 0.33, "x",
                keep (g_strdup_printf ("%.0f and %.0f ms", ours, tiled)));
}

/* First of all, since the peak is that of every run so far. */
static void
measure_books (void)
{
  const char *book = keep (g_strdup_printf ("book '%s'", scratch_path ("long.mazebook")));

  bench_run (bench_cli ("book --count 200 -s 30x30 --seed 1", "long.mazebook"));

  double time = bench_best (3, bench_run, bench_cli (book, "book.pdf"));
  double memory = get_peak_memory ();

  bench_run (bench_cli ("book --count 1000 -s 30x30 --seed 1", "book.pdf"));
  bench_report ("a book of 200 mazes to PDF", time, 3000, "ms", "30 x 30, with answers");
  bench_report ("memory for 1000 mazes / for 200", get_peak_memory () / memory, 1.2, "x",
                keep (g_strdup_printf ("%.1f and %.1f MiB", get_peak_memory (), memory)));
}

static void
measure_scene (void)
{
  bench_report ("a 128 x 128 level to glTF",
                bench_best (3, bench_run, bench_cli ("-a caves -s 128x128 --seed 1", "caves.glb")),
                500, "ms", "with generating it");
}

static void
measure_playtest (void)
{
  bench_run (bench_cli ("-a dungeon -s 40x30 --seed 1", "dungeon.dqm"));
  bench_report ("playtest of a 40 x 30 dungeon",
                bench_best (3, bench_run,
                            keep (g_strdup_printf ("sh -c '\"$MW_CLI\" playtest \"%s\" >/dev/null'",
                                                   scratch_path ("dungeon.dqm")))),
                2000, "ms", "");
}

static const char *
convert_random_level (int side, const char *options, const char *output)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, side, side);

  for (gsize i = 0; i < mw_map_area (level); i++)
    level->cells[i] = "# -wepPcoOgGkKdh"[g_rand_int_range (random, 0, 16)];
  return bench_cli (
      keep (g_strdup_printf ("convert '%s' %s",
                             put_file ("random.dqm", write_as (level, "dqm", NULL)), options)),
      output);
}

static void
measure_level_figures (void)
{
  double small = bench_best (3, bench_run, convert_random_level (128, "", "level.pdf"));
  double large = bench_best (3, bench_run, convert_random_level (324, "", "level.pdf"));
  GStatBuf svg;

  bench_report ("PDF of 6.4 times the tiles", large / small, 6.4 * 1.3, "x",
                keep (g_strdup_printf ("%.0f and %.0f ms", large, small)));
  bench_run (convert_random_level (324, "-c view=iso", "level.svg"));
  g_assert_cmpint (g_stat (scratch_path ("level.svg"), &svg), ==, 0);
  bench_report ("isometric SVG of 324 x 324 tiles", (double) svg.st_size / (1 << 20), 200, "MiB",
                "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/books", measure_books);
  g_test_add_func ("/commands/scene", measure_scene);
  g_test_add_func ("/commands/playtest", measure_playtest);
  g_test_add_func ("/commands/generating", measure_generating);
  g_test_add_func ("/commands/batch", measure_batch);
  g_test_add_func ("/commands/regenerating", measure_regenerating);
  g_test_add_func ("/commands/memory", measure_memory);
  g_test_add_func ("/commands/png", measure_png);
  g_test_add_func ("/commands/level-figures", measure_level_figures);

  return g_test_run ();
}
