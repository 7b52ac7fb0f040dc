#pragma once

#include "mw-cli.h"
#include "mw-original.h"

/* The flags --input-format and -I, and what they ask for. A @path of "-" is standard input. */
typedef struct
{
  char *format_name;
  GStrv assignments;

  const MwFormat *format;
  MwOptions *options;
} MwCliInput;

/* mw_cli_parse() with these flags. */
gboolean mw_cli_input_parse (MwCliInput *input, GOptionContext *context, GStrv *arguments,
                             guint min_others, guint max_others, GError **error);
void mw_cli_input_clear (MwCliInput *input);

/* As mw_original_attempt(), but NULL if the file cannot be read at all. */
MwOriginal *mw_cli_attempt (const MwCliInput *input, const char *path, GError **error);
MwOriginal *mw_cli_load_quietly (const MwCliInput *input, const char *path, GError **error);
/* These print the reader's notes. */
MwOriginal *mw_cli_load (const MwCliInput *input, const char *path, GError **error);
MwOriginal *mw_cli_load_maze (const MwCliInput *input, const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCliInput, mw_cli_input_clear)
