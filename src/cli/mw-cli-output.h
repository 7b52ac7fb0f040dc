#pragma once

#include "mw-cli.h"
#include "mw-encode.h"

/* The flags -f, -c and -o, and what they ask for. */
typedef struct
{
  char *format_name;
  GStrv assignments;
  char *path;

  const MwFormat *format;
  MwOptions *options;
} MwOutput;

void mw_output_add_flags (MwOutput *output, GOptionContext *context);
/* Adds a line of help for each of @specs that is not among @known, which may be NULL. */
void mw_output_describe_options (GString *text, const MwOptionSpec *const *specs,
                                 const MwOptionSpec *const *known);
/* Settles the format and its options. @original may be NULL. */
gboolean mw_output_resolve (MwOutput *output, const MwFormat *fallback, MwOriginal *original,
                            GError **error);
/* Writes to @path, or to standard output for NULL, and reports losses and failures. */
MwExit mw_output_write (const MwOutput *output, const char *path, const MwMap *map,
                        MwOriginal *original);
void mw_output_clear (MwOutput *output);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwOutput, mw_output_clear)
