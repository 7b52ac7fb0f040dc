#pragma once

#include "mw-changes.h"

/* Makes a list of changes happen whole or not at all, even if the program is killed on the way. The
 * list is kept in the state folder while it is being made. These functions block. */

/* After a failure the files are as they were, or the message says which one is not. */
gboolean mw_change_journal_run (GFile *folder, const MwChanges *changes, GError **error);

typedef struct
{
  GFile *folder; /* as it was given to mw_change_journal_run() */
  GError *error; /* why the changes could not all be taken back, or NULL */
} MwInterruptedChange;

/* Takes back the changes of each run that was interrupted, and returns an MwInterruptedChange for
 * each. A run whose folder is not there, as on a disk that is not mounted, waits for a later call.
 */
GPtrArray *mw_change_journal_roll_back (void);
