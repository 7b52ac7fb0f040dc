#pragma once

#include "mw-file-changes.h"

/* The journal makes a list of changes happen completely or not at all, even if the program is
 * killed meanwhile. The list is kept in the state folder while it is applied. These functions
 * block. */

/* After a failure the files are as they were, or the message says which one is not. */
gboolean mw_change_journal_run (GFile *folder, const MwFileChanges *changes, GError **error);

typedef struct
{
  GFile *folder; /* as it was given to mw_change_journal_run() */
  GError *error; /* why the changes could not all be rolled back, or NULL */
} MwInterruptedChange;

/* Rolls back the changes of each run that was interrupted, and returns an MwInterruptedChange for
 * each. A run whose folder is missing, as on an unmounted disk, waits for a later call. */
GPtrArray *mw_change_journal_roll_back (void);
