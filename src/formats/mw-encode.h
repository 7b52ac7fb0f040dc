#pragma once

#include "mw-original.h"

/* Which file a map is to become. */
typedef struct
{
  const MwFormat *format;
  /* NULL asks for the original's style if it has this format, else for the defaults. */
  const MwOptions *options;
  MwOriginal *original; /* the file that the map came from, or NULL */
  const char *filename; /* the name that the file will have, or NULL if that is not known */
} MwTarget;

/* An untouched map in its original's style gives the original's bytes. Adds to @losses, if given, a
 * note for everything that the file cannot hold: if a format that reads this kind of map adds none,
 * the file opens as the same map. Without @losses, a maze that would not open at all is an error,
 * unless the format is an export. */
GBytes *mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses,
                   MwProgress *progress, GError **error);

/* What a file in the style of @target usually ends in, and whether @filename can be one. The
 * extension that the original actually had also suits its format. */
const char *mw_target_get_extension (const MwTarget *target);
gboolean mw_target_suits_name (const MwTarget *target, const char *filename);
