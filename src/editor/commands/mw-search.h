#pragma once

#include "mw-commands.h"

/* Shows a window that finds commands, tiles, stamps, notes and the campaign's levels. */
void mw_search_show (const MwCommandContext *context);
