#pragma once

#include "mw-draft.h"

/* Where drafts are kept. Each is named after its process, which holds a lock while it lives; so the
 * drafts of a process that has died can be told from those in use. All of this blocks. */

/* The place of one document's draft. Any thread may use it, but only one at a time. */
typedef struct _MwDraftSlot MwDraftSlot;

MwDraftSlot *mw_draft_slot_new (void);
/* The draft stays. */
void mw_draft_slot_free (MwDraftSlot *slot);
/* Large files go beside the draft, and are written only when they are other GBytes than before. */
gboolean mw_draft_slot_write (MwDraftSlot *slot, const MwDraft *draft, GError **error);
/* The draft at @path is deleted once the slot holds a newer one, or is emptied. */
void mw_draft_slot_succeed (MwDraftSlot *slot, const char *path);
void mw_draft_slot_empty (MwDraftSlot *slot);
gboolean mw_draft_slot_is_empty (const MwDraftSlot *slot);

/* The paths of drafts that no living process keeps, sorted. Removes all else that such a process
 * left behind. */
GPtrArray *mw_draft_folder_list_orphans (void);
MwDraft *mw_draft_folder_load (const char *path, GError **error);
void mw_draft_folder_delete (const char *path);
/* Moves the draft at @path and its parts to a folder of their own, where they are kept but no
 * longer offered. Returns its new path. */
char *mw_draft_folder_set_aside (const char *path, GError **error);
