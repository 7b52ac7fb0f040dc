/* The processor time of the whole editor while the pointer moves over a level. MW_EARLIER_EDITOR
 * names another build to compare with, and MW_EARLIER_SCHEMAS the folder of its settings schema. */

#include "bench-support.h"

#include <unistd.h>

#define RUNS 3
#define MOVES 300

/* Returns the milliseconds of all threads. */
static double
get_processor_time (GSubprocess *process)
{
  const char *status =
      get_file (keep (g_strdup_printf ("/proc/%s/stat", g_subprocess_get_identifier (process))));
  g_auto (GStrv) fields = g_strsplit (strrchr (status, ')') + 2, " ", -1);

  return (g_ascii_strtod (fields[11], NULL) + g_ascii_strtod (fields[12], NULL)) * 1000
         / (double) sysconf (_SC_CLK_TCK);
}

static double
measure (const char *editor, const char *schemas)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GString) moves = g_string_new ("xdotool");

  g_subprocess_launcher_setenv (launcher, "GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "memory", TRUE);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, editor, scratch_path ("level.dqm"), NULL);

  for (int i = 0; i < MOVES; i++)
    g_string_append_printf (moves, " mousemove %d %d sleep 0.016", 1000 + i * 5, 600 + i * 3);
  bench_run ("xdotool sleep 3 getactivewindow windowmove 0 0 windowsize 3820 2000 sleep 2 key "
             "ctrl+0 mousemove 990 590 sleep 2");

  double before = get_processor_time (process);

  bench_run (moves->str);

  double taken = get_processor_time (process) - before;

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  return taken;
}

int
main (void)
{
  const char *earlier = g_getenv ("MW_EARLIER_EDITOR");
  double times[2] = { G_MAXDOUBLE, G_MAXDOUBLE };

  bench_run (bench_cli ("-a halls -s 100x70 --seed 1", "level.dqm"));
  for (int run = 0; run < RUNS; run++)
    {
      times[0] =
          fmin (times[0], measure (g_getenv ("MW_EDITOR"), g_getenv ("GSETTINGS_SCHEMA_DIR")));
      if (earlier != NULL)
        times[1] = fmin (times[1], measure (earlier, g_getenv ("MW_EARLIER_SCHEMAS")));
    }

  bench_report ("processor time of a move", times[0] / MOVES, 8, "ms", "");
  if (earlier != NULL)
    bench_report ("that / an earlier release", times[0] / times[1], 0.25, "x",
                  keep (g_strdup_printf ("%.0f and %.0f ms", times[0], times[1])));
  return 0;
}
