#pragma once

#include "mw-cli.h"
#include "mw-encode.h"
#include "mw-file-write.h"

/* The flags -f, -c and -o, and what they ask for. */
typedef struct
{
  char *format_name;
  GStrv assignments;
  char *path;

  const MwFormat *format;
  MwOptions *options;
  gboolean has_random_name; /* The user could not know the name, so no file may be replaced. */
  gboolean replaces_input;  /* set by mw_output_check_input() */
} MwOutput;

void mw_output_add_flags (MwOutput *output, GOptionContext *context);
/* Adds a line of help for each of @specs that is not among @known, which may be NULL. */
void mw_output_describe_options (GString *text, const MwOptionSpec *const *specs,
                                 const MwOptionSpec *const *known);
/* Settles the format and its options. @original may be NULL. */
gboolean mw_output_resolve (MwOutput *output, const MwFormat *fallback, MwOriginal *original,
                            GError **error);
/* Refuses to write over the file at @input, which was read as @original, unless the output keeps
 * the map in that file's own format. */
gboolean mw_output_check_input (MwOutput *output, const char *input, const MwOriginal *original,
                                GError **error);
MwRight mw_output_get_right (const MwOutput *output);
/* Writes to @path, or to standard output for NULL, and reports losses and failures. */
MwExit mw_output_write (const MwOutput *output, const char *path, const MwMap *map,
                        MwOriginal *original);
void mw_output_clear (MwOutput *output);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwOutput, mw_output_clear)
