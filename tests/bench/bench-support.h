#pragma once

#include "test-support.h"

/* Times are in milliseconds. */
double bench_now (void);
/* The least of several runs, since noise only ever adds. */
double bench_best (int runs, void (*work) (gconstpointer data), gconstpointer data);
/* Sorts @values. */
double bench_percentile (double *values, int count, int percent);

/* Runs a command line that must succeed. */
void bench_run (gconstpointer command);
/* The command line of mazewright-cli, with an @output in the scratch folder. */
const char *bench_cli (const char *arguments, const char *output);

/* Prints a figure beside the most that it should be. A miss is shown, and is no failure. */
void bench_report (const char *name, double value, double target, const char *unit,
                   const char *details);
/* Returns a @field such as "VmRSS:" of the process with the id @process, or "self", in MiB. */
double bench_get_memory (const char *process, const char *field);
