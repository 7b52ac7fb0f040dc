#pragma once

#include "mw-draft.h"

/* Where and how a map is kept. It never changes, so threads can share it; a save makes a new one.
 */
typedef struct
{
  char *title;     /* safe to show */
  GFile *file;     /* NULL while it is untitled */
  GBytes *on_disk; /* what the file held when it was last read or written here, or NULL */
  MwTarget target; /* how a plain Save writes it */
} MwMapFile;

/* These keep a copy or a reference of all that they are given. */
MwMapFile *mw_map_file_new (GFile *file, GBytes *on_disk, const MwTarget *target);
MwMapFile *mw_map_file_new_untitled (const char *title, const MwTarget *target);
MwMapFile *mw_map_file_new_from_draft (const MwDraft *draft);
MwMapFile *mw_map_file_ref (MwMapFile *self);
void mw_map_file_unref (MwMapFile *self);
/* Makes *@place a reference to @self. */
void mw_map_file_set (MwMapFile **place, MwMapFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMapFile, mw_map_file_unref)
