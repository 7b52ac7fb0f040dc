#pragma once

#include "mw-commands.h"

/* Shows a window that finds commands, tiles, stamps and the campaign's levels by their names. */
void mw_search_show (const MwCommandContext *context);
