#pragma once

#include "mw-file-state.h"

/* This is a list of changes to files, which are applied in order and can be rolled back. No change
 * replaces a file that is in its way, or one whose content is not what it expects. These functions
 * block. mw-change-journal.h makes such a list survive a crash. */
typedef GArray MwFileChanges;

MwFileChanges *mw_file_changes_new (void);
/* Turns @file from @before into @after. NULL for @before creates it, and NULL for @after deletes
 * it. A folder is deleted only if it is empty, and otherwise stays. */
void mw_file_changes_replace (MwFileChanges *changes, GFile *file, MwFileState *before,
                              MwFileState *after);
/* Rolling this back creates the file again from @before, and leaves a copy in the trash. */
void mw_file_changes_trash (MwFileChanges *changes, GFile *file, MwFileState *before);
/* A symbolic link is moved itself, not its target. */
void mw_file_changes_move (MwFileChanges *changes, GFile *file, GFile *destination);

/* Stops at the first failure, whose message names the file. Sets @count to the number of changes
 * that were made. */
gboolean mw_file_changes_apply (const MwFileChanges *changes, guint *count, GError **error);
/* Rolls back those of the first @count changes that the files show to have been applied, so it may
 * be repeated after a crash. It continues after a failure, and reports the first one. */
gboolean mw_file_changes_roll_back (const MwFileChanges *changes, guint count, GError **error);

/* Each change is stored as its URI, that of its destination, and its two states. */
#define MW_FILE_CHANGES_TYPE "a(smsm" MW_FILE_STATE_TYPE "m" MW_FILE_STATE_TYPE ")"

/* The result is floating. */
GVariant *mw_file_changes_serialize (const MwFileChanges *changes);
MwFileChanges *mw_file_changes_deserialize (GVariant *stored);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFileChanges, g_array_unref)
