#pragma once

#include "mw-draft.h"

/* Stores drafts, the copies of unsaved maps that survive a crash, in the user's state folder. Each
 * is named after its owner, a process that holds a lock file while it lives, so the drafts of a
 * dead process can be told from those in use. These functions block. */

/* A slot holds the draft of one document. Any thread may use it, but only one at a time. */
typedef struct _MwDraftSlot MwDraftSlot;

MwDraftSlot *mw_draft_slot_new (void);
/* This does not delete the draft. */
void mw_draft_slot_free (MwDraftSlot *slot);
/* Each large file in @draft becomes a part: a file beside the draft that is written only once. */
gboolean mw_draft_slot_write (MwDraftSlot *slot, const MwDraft *draft, GError **error);
/* The draft at @path is deleted once the slot holds a newer one, or is emptied. */
void mw_draft_slot_replace_draft (MwDraftSlot *slot, const char *path);
void mw_draft_slot_delete_draft (MwDraftSlot *slot);
gboolean mw_draft_slot_is_empty (const MwDraftSlot *slot);

/* Returns the sorted paths of the drafts that no living process owns, and removes everything else
 * that dead processes left behind. */
GPtrArray *mw_draft_folder_list_orphans (void);
MwDraft *mw_draft_folder_load (const char *path, GError **error);
void mw_draft_folder_delete (const char *path);
/* Moves the draft at @path and its parts to the folder "damaged-drafts", where they are kept but no
 * longer offered for recovery. Returns its new path, or NULL on failure. */
char *mw_draft_folder_set_aside (const char *path);
