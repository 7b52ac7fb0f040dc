#pragma once

#include "mw-draft.h"

/* Stores drafts in the state folder. Each is named after its process, which holds a lock while it
 * lives, so the drafts of a dead process can be told from those in use. These functions block. */

/* A slot holds the draft of one document. Any thread may use it, but only one at a time. */
typedef struct _MwDraftSlot MwDraftSlot;

MwDraftSlot *mw_draft_slot_new (void);
/* This does not delete the draft. */
void mw_draft_slot_free (MwDraftSlot *slot);
/* Large files are stored beside the draft, and written again only if their GBytes is new. */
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
/* Moves the draft at @path and its parts to a folder of their own, where they are kept but no
 * longer offered. Returns its new path. */
char *mw_draft_folder_set_aside (const char *path, GError **error);
