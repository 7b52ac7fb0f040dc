#pragma once

#include "mw-progress.h"

/* Where long work reports to. If standard error is a terminal, a line there shows @text and the
 * percentage once the work has lasted a moment; otherwise this gives NULL. */
MwProgress *mw_cli_progress_begin (const char *text);
/* Takes the line away again. */
void mw_cli_progress_end (MwProgress *progress);

typedef MwProgress MwCliProgress;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCliProgress, mw_cli_progress_end)
