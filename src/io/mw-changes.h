#pragma once

#include "mw-file-state.h"

/* A list of changes to files, which are made in order and can be taken back. No change replaces a
 * file that is in its way, or one that holds something other than it expects. All of this blocks.
 * mw-change-journal.h makes such a list survive a crash. */
typedef GArray MwChanges;

MwChanges *mw_changes_new (void);
/* Turns @file from @before into @after. NULL for @before creates it, and NULL for @after deletes it.
 * A folder is deleted only if it is empty, and otherwise stays. */
void mw_changes_replace (MwChanges *changes, GFile *file, MwFileState *before, MwFileState *after);
/* Taking this back creates the file again from @before, and leaves a copy in the trash. */
void mw_changes_trash (MwChanges *changes, GFile *file, MwFileState *before);
/* A link is moved as a link. */
void mw_changes_move (MwChanges *changes, GFile *file, GFile *destination);

/* Stops at the first failure, whose message names the file. Sets @count to the number of changes
 * that were made. */
gboolean mw_changes_make (const MwChanges *changes, guint *count, GError **error);
/* Takes back those of the first @count changes that the files show to have been made, so it may be
 * repeated after a crash. It goes on after a failure, and reports the first. */
gboolean mw_changes_take_back (const MwChanges *changes, guint count, GError **error);

/* Each change is stored as its URI, that of its destination, and its two states. */
#define MW_CHANGES_TYPE "a(smsm" MW_FILE_STATE_TYPE "m" MW_FILE_STATE_TYPE ")"

/* The result is floating. */
GVariant *mw_changes_serialize (const MwChanges *changes);
MwChanges *mw_changes_deserialize (GVariant *stored);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChanges, g_array_unref)
