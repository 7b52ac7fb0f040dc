#pragma once

#include "mw-commands.h"

/* Opens the manual at the page about what is in use. */
void mw_help_show_for_context (const MwCommandContext *context);
