#pragma once

#include "mw-workspace.h"

/* A recovery holds the drafts of the documents that were unsaved when an earlier process ended. */
typedef struct
{
  GPtrArray *drafts;    /* of MwDraft */
  GPtrArray *set_aside; /* the new paths of damaged drafts, which no later start will find */
  GPtrArray *failures;  /* of GError, for other drafts that cannot be read; those are left alone */
} MwRecovery;

/* This blocks. It also removes the temporary files of saves that such a process did not finish. */
MwRecovery *mw_recovery_load (void);
/* If neither of these is called, the next start offers the drafts again. */
void mw_recovery_restore (MwRecovery *recovery, MwWorkspace *workspace);
void mw_recovery_discard (MwRecovery *recovery);
void mw_recovery_free (MwRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecovery, mw_recovery_free)
