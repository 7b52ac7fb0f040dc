#pragma once

#include "mw-cli.h"
#include "mw-file.h"

#include <json-glib/json-glib.h>

/* A @path of "-" or NULL is standard input or output. In a message, NULL is the program itself. */

/* Prints FILE:LINE:COLUMN: error: cause, and returns the status that goes with it. */
MwExit mw_cli_fail (const char *path, const GError *error);
void mw_cli_warn (const char *path, const GPtrArray *notes);

gboolean mw_cli_is_stream (const char *path);
GFile *mw_cli_get_file (const char *path);
/* Reads a file and records it as an input, which no later write may replace. */
GBytes *mw_cli_read (const char *path, MwProgress *progress, GError **error);
/* Allows the input at @path to be replaced after all, because it is written in its own format. */
void mw_cli_release_input (const char *path);
/* Fails as mw_cli_write() would for an input or a name that is taken, but before any long work. */
gboolean mw_cli_check_output (const char *path, MwRight right, GError **error);
/* Refuses to write a binary format to a terminal. */
gboolean mw_cli_check_spares_terminal (const char *output, const MwFormat *format, GError **error);
gboolean mw_cli_write (const char *path, MwRight right, const MwContent *content,
                       MwProgress *progress, GError **error);
MwExit mw_cli_print (const char *text);

/* Applies each NAME=VALUE of @assignments, which may be NULL. */
gboolean mw_cli_assign (MwOptions *options, GStrv assignments, GError **error);

/* One line, with its newline. */
char *mw_cli_format_json (JsonBuilder *builder);
