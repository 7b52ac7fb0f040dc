#include "bench-support.h"

#include <stdio.h>

double
bench_now (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

double
bench_best (int runs, void (*work) (gconstpointer data), gconstpointer data)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < runs; run++)
    {
      double start = bench_now ();

      work (data);

      double taken = bench_now () - start;

      best = MIN (best, taken);
    }

  return best;
}

static int
compare_values (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_percentile (double *values, int count, int percent)
{
  qsort (values, count, sizeof *values, compare_values);
  return values[count * percent / 100];
}

void
bench_run (gconstpointer command)
{
  g_auto (GStrv) words = NULL;
  int status = 1;

  g_assert_true (g_shell_parse_argv (command, NULL, &words, NULL));
  /* With these flags GLib need not fork, which would cost more the more memory is in use here. */
  g_assert_true (g_spawn_sync (NULL, words, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

const char *
bench_cli (const char *arguments, const char *output)
{
  return keep (g_strdup_printf ("%s %s -o %s", keep (g_shell_quote (g_getenv ("MW_CLI"))),
                                arguments, keep (g_shell_quote (scratch_path (output)))));
}

void
bench_report (const char *name, double value, double target, const char *unit, const char *details)
{
  printf ("%-38s %7.2f %-3s (at most %g)%s  %s\n", name, value, unit, target,
          value > target ? " MISSED" : "", details);
  fflush (stdout);
}

double
bench_get_memory (const char *process, const char *field)
{
  const char *status = get_file (keep (g_strdup_printf ("/proc/%s/status", process)));

  return g_ascii_strtod (strstr (status, field) + strlen (field), NULL) / 1024;
}
