/* Turns the table of commands into the actions and shortcuts of a window. */

#pragma once

#include "mw-commands.h"

/* Gives the window of @context an action for each command. @context must last as long as that
 * window, and always describe its current tab. */
void mw_actions_install (const MwCommandContext *context);
/* The window must call this, because GTK may keep the actions for longer than the window. */
void mw_actions_remove (const MwCommandContext *context);
/* Call this at the start, and whenever the user has changed keys. */
void mw_actions_bind_keys (MwCommandContext *context);
/* Call when anything that a command looks at has changed. */
void mw_actions_update (const MwCommandContext *context);
