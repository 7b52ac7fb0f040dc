#pragma once

#include "mw-commands.h"

/* Gives the window of @context an action for each command. @context must last as
 * long as that window, and always describe its present tab. */
void mw_actions_install (const MwCall *context);
/* GTK may keep them for longer than the window that they call. */
void mw_actions_remove (const MwCall *context);
/* Call it first, and whenever the user has changed keys. */
void mw_actions_bind_keys (const MwCall *context);
/* Call when anything that a command looks at has changed. */
void mw_actions_update (const MwCall *context);
