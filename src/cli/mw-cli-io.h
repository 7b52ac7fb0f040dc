#pragma once

#include "mw-file.h"
#include "mw-path.h"

/* Reads, writes and reports for the commands. A @path of "-" or NULL is standard input or output,
 * except that in a message NULL stands for the program itself. */

typedef enum
{
  MW_EXIT_DONE,
  MW_EXIT_FAILED,
  MW_EXIT_USAGE
} MwExit;

/* Prints "FILE:LINE:COLUMN: error: cause", and returns the exit status for that error. */
MwExit mw_cli_fail (const char *path, const GError *error);
MwExit mw_cli_fail_with (const char *path, MwError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void mw_cli_warn (const char *path, const GPtrArray *warnings);

gboolean mw_cli_is_stream (const char *path);
/* Reads a file and records it as an input, which no later write may replace. */
GBytes *mw_cli_read (const char *path, MwProgress *progress, GError **error);
/* Lifts that protection from @path. Use it when a map is written back in its own format. */
void mw_cli_allow_overwriting_input (const char *path);
/* Checks before any long work that @path is no input, and that @right allows replacing it. */
gboolean mw_cli_check_output (const char *path, MwOverwriteRight right, GError **error);
/* Refuses to write a binary format to a terminal. */
gboolean mw_cli_check_terminal (const char *output, const MwFormat *format, GError **error);
gboolean mw_cli_write (const char *path, MwOverwriteRight right, const MwContent *content,
                       MwProgress *progress, GError **error);
/* Prints to standard output, and reports a failure. */
MwExit mw_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Applies each NAME=VALUE of @assignments, which may be NULL. */
gboolean mw_cli_set_options (MwOptions *options, GStrv assignments, GError **error);
