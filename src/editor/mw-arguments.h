/* Opens the files named on the editor's command line, in whichever process has the window. */

#pragma once

#include "mw-workspace.h"

/* Runs in the process that was started, and passes @arguments on to the "open" signal of the
 * primary instance. Prints any failure, and returns the exit status. */
int mw_arguments_send (GApplication *application, const char *const *arguments);
/* Handles that signal. */
void mw_arguments_receive (MwWorkspace *workspace, GFile **files, int count, const char *hint);
