#pragma once

#include "mw-original.h"

/* Which file a map is to become. */
typedef struct
{
  const MwFormat *format;
  /* NULL asks for the original's style if it has this format, else for the defaults. */
  const MwOptions *options;
  MwOriginal *original; /* the file that the map came from, or NULL */
} MwTarget;

/* An untouched map in its original's style gives the original's bytes. Adds to @losses, if given, a
 * note for everything that the file cannot hold. */
GBytes *mw_encode (const MwMap *map, const MwTarget *target, GPtrArray *losses,
                   MwProgress *progress, GError **error);

/* What a file in the style of @target usually ends in, and whether @filename can be one. */
const char *mw_target_get_extension (const MwTarget *target);
gboolean mw_target_suits_name (const MwTarget *target, const char *filename);
