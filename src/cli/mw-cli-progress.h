#pragma once

#include "mw-progress.h"

/* Returns the MwProgress for some long work, or NULL if standard error is not a terminal. Once the
 * work has lasted a moment, a line there shows @text and the percentage. */
MwProgress *mw_cli_progress_begin (const char *text);
/* Erases the line and frees @progress. */
void mw_cli_progress_end (MwProgress *progress);

typedef MwProgress MwCliProgress;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCliProgress, mw_cli_progress_end)
