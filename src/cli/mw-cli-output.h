#pragma once

#include "mw-cli-io.h"
#include "mw-encode.h"

/* This holds the flags -f, -c and -o, and what mw_cli_output_resolve() makes of them. */
typedef struct
{
  char *format_name;
  GStrv assignments;
  char *path;

  const MwFormat *format;
  MwOptions *options;
  MwOverwriteRight right;  /* Naming a file with -o is the right to replace it. */
  gboolean replaces_input; /* set by mw_cli_output_check_input() */
} MwCliOutput;

void mw_cli_output_add_flags (MwCliOutput *output, GArray *flags);
/* Returns the help text that lists the formats. */
char *mw_cli_output_describe_formats (void);
/* Adds a line of help for each of @specs that is not among @known, which may be NULL. */
void mw_cli_output_describe_options (GString *text, const MwOptionSpec *const *specs,
                                     const MwOptionSpec *const *known);
/* Chooses the format and its options. @source_file may be NULL. */
gboolean mw_cli_output_resolve (MwCliOutput *output, const MwFormat *fallback,
                                MwSourceFile *source_file, GError **error);
/* Refuses to write over the file at @input, which was read as @source_file, unless the output keeps
 * the map in that file's own format. */
gboolean mw_cli_output_check_input (MwCliOutput *output, const char *input,
                                    const MwSourceFile *source_file, GError **error);
/* Writes to @path, or to standard output for NULL, and reports losses and failures. */
MwExit mw_cli_output_write (const MwCliOutput *output, const char *path, const MwMap *map,
                            MwSourceFile *source_file);

/* These are the two halves of that. The first prints nothing, and may run in any thread. */
typedef struct
{
  MwKind kind;
  GPtrArray *losses;
  GBytes *bytes; /* NULL if there is an error */
  GError *error;
} MwCliEncoded;

void mw_cli_output_encode (const MwCliOutput *output, const char *path, const MwMap *map,
                           MwSourceFile *source_file, MwProgress *progress, MwCliEncoded *encoded);
MwExit mw_cli_output_save (const MwCliOutput *output, const char *path, MwCliEncoded *encoded);
void mw_cli_encoded_clear (MwCliEncoded *encoded);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCliEncoded, mw_cli_encoded_clear)

/* Returns the format in which a map that was read is written if nothing names another. */
const MwFormat *mw_cli_get_own_format (const MwSourceFile *source_file);
