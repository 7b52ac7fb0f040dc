#pragma once

#include "mw-commands.h"

/* A window that finds commands, tiles, stamps and the campaign's levels by their names. */
void mw_search_show (const MwCall *call);
