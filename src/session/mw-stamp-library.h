#pragma once

#include "mw-clip.h"

#include <gio/gio.h>

/* The stamps in one folder, which it follows. The folder is made when the first is saved.
 *
 * Signals:
 *   changed (): the stamps are different now.
 */
#define MW_TYPE_STAMP_LIBRARY (mw_stamp_library_get_type ())
G_DECLARE_FINAL_TYPE (MwStampLibrary, mw_stamp_library, MW, STAMP_LIBRARY, GObject)

typedef struct
{
  GFile *file;
  char *name;    /* the file's, without its extension, and safe to show */
  MwClip *clip;  /* NULL if the file is damaged */
  GError *error; /* then says how */
} MwStamp;

MwStampLibrary *mw_stamp_library_new (GFile *folder);
/* That of the user's data folder. It is borrowed. */
MwStampLibrary *mw_stamp_library_get_default (void);
/* Of MwStamp, by name. It lasts until the next change. */
const GPtrArray *mw_stamp_library_get_stamps (MwStampLibrary *self);

/* None of these overwrites another stamp. */
gboolean mw_stamp_library_add (MwStampLibrary *self, const char *name, const MwClip *clip,
                               GError **error);
gboolean mw_stamp_library_rename (MwStampLibrary *self, GFile *file, const char *name,
                                  GError **error);
gboolean mw_stamp_library_delete (MwStampLibrary *self, GFile *file, GError **error);
