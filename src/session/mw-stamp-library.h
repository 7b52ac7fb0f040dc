#pragma once

#include "mw-job.h"
#include "mw-toolbox.h"

/* Keeps the list of the stamps in one folder up to date, and makes the folder for the first one.
 *
 * Signals:
 *   changed (): the stamps are different now.
 *   edited (const MwStampEdit *): the file of a stamp holds another clip than before.
 */
#define MW_TYPE_STAMP_LIBRARY (mw_stamp_library_get_type ())
G_DECLARE_FINAL_TYPE (MwStampLibrary, mw_stamp_library, MW, STAMP_LIBRARY, GObject)

typedef struct
{
  GFile *file;
  char *name;    /* the file's name without its extension, safe to show */
  MwClip *clip;  /* NULL if the file is damaged */
  GError *error; /* how the file is damaged, or NULL */
} MwStamp;

typedef struct
{
  MwClip *before, *after;
} MwStampEdit;

MwStampLibrary *mw_stamp_library_new (GFile *folder);
/* Returns the library in the user's data folder. The caller does not own it. */
MwStampLibrary *mw_stamp_library_get_default (void);
/* Returns an array of MwStamp, sorted by name. It is valid until the next "changed". */
const GPtrArray *mw_stamp_library_get_stamps (MwStampLibrary *self);
/* Calls mw_toolbox_use_stamp(). If @clip is one of the library's, the toolbox's stamp then follows
 * the changes to its file. */
void mw_stamp_library_use_stamp (MwStampLibrary *self, MwClip *clip, MwToolbox *toolbox);

/* With @clip and @new_name, this adds a stamp. With @old_file and @new_name it renames one, and
 * with only @old_file it deletes one. It never overwrites another stamp. Call mw_job_finish() for
 * the result. */
void mw_stamp_library_change_async (MwStampLibrary *self, GFile *old_file, const char *new_name,
                                    MwClip *clip, GAsyncReadyCallback callback, gpointer data);
