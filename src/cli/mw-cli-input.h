#pragma once

#include "mw-cli-io.h"

/* This holds the flags --input-format and -I, and what mw_cli_input_resolve() makes of them. */
typedef struct
{
  char *format_name;
  GStrv assignments;

  MwKinds kinds;
  const MwFormat *format;
  MwOptions *options;
} MwCliInput;

void mw_cli_input_add_flags (MwCliInput *input, GArray *flags);
gboolean mw_cli_input_resolve (MwCliInput *input, MwKinds kinds, GError **error);

/* This is like mw_source_file_try_read(), but returns NULL if the file cannot be read at all. */
MwSourceFile *mw_cli_try_load (const MwCliInput *input, const char *path, GError **error);
/* Refuses a map that is not of the input's kinds. */
gboolean mw_cli_check_kind (const MwCliInput *input, const MwMap *map, GError **error);
/* Reads a file, prints the reader's warnings, and checks the kind of its map. */
MwSourceFile *mw_cli_load (const MwCliInput *input, const char *path, GError **error);
