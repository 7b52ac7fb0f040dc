/* Turns a map into the bytes of a file, and finds out what the file loses by reading it back. */

#pragma once

#include "mw-source-file.h"

/* A target describes the file that a map is to become. */
typedef struct
{
  const MwFormat *format;
  /* NULL asks for the style of @source_file if that has this format, and else for the defaults. */
  const MwOptions *options;
  MwSourceFile *source_file; /* the file that the map came from, or NULL */
  const char *filename;      /* the name that the file will have, or NULL if that is not known */
  MwOptions *import_options; /* optional: receives the read_options that open the file as written */
} MwTarget;

/* An unchanged map in the style of its source file gives that file's bytes. @losses, if given, gets
 * a warning for everything that the file cannot hold. If a format that reads this kind of map adds
 * none, the file opens as the same map. Without @losses, a maze that would not open at all is an
 * error, unless the format is an export. */
GBytes *mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses,
                   MwProgress *progress, GError **error);

gboolean mw_target_keeps_style (const MwTarget *target);
/* These return the usual extension of a file in the style of @target, and whether @filename suits
 * such a file. The extension that the source file actually had also suits its format. */
const char *mw_target_get_extension (const MwTarget *target);
gboolean mw_target_suits_name (const MwTarget *target, const char *filename);
