#pragma once

#include "mw-encode.h"

/* Says where and how a map is saved. It never changes, so threads can share it. */
typedef struct
{
  char *title;      /* safe to show */
  GFile *file;      /* NULL while it is untitled */
  GFile *real_file; /* the same with its links resolved; NULL also for a pipe or a device */
  GBytes *on_disk;  /* what the file held when it was last read or written here, or NULL */
  MwTarget target;  /* how a plain Save writes it */
} MwMapFile;

/* These keep a copy or a reference of all that they are given. */
MwMapFile *mw_map_file_new (GFile *file, GFile *real_file, GBytes *on_disk, const MwTarget *target);
MwMapFile *mw_map_file_new_untitled (const char *title, const MwTarget *target);
/* @map has been written as @bytes to the file and the target of @wanted. The encoder has filled
 * in @choices, and @had_losses says whether it warned. If the file would no longer open as it was
 * written, the result has import choices with which it does. This can take as long as reading the
 * file twice. */
MwMapFile *mw_map_file_new_saved (const MwMapFile *wanted, const MwMap *map, GBytes *bytes,
                                  const MwOptions *choices, gboolean had_losses);
MwMapFile *mw_map_file_ref (MwMapFile *self);
void mw_map_file_unref (MwMapFile *self);
/* Replaces the reference at @place with one to @self. */
void mw_map_file_set (MwMapFile **place, MwMapFile *self);

/* Returns the real file for a map file of @file. This blocks, so a job calls it. */
GFile *mw_map_file_resolve (GFile *file);
/* Returns whether @file, which may be NULL, is the file or the real file. This does not block. */
gboolean mw_map_file_is_at (const MwMapFile *self, GFile *file);

/* A job works on this copy of a session's map, while the user goes on editing. */
typedef struct
{
  MwMap *map;
  MwMapFile *map_file;
} MwSnapshot;

MwSnapshot mw_snapshot_take (const MwMap *map, MwMapFile *map_file);
void mw_snapshot_clear (gpointer snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMapFile, mw_map_file_unref)
