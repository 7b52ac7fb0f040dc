/* Keeps the open tabs and the campaign in the settings, so that the next run has them again. */

#pragma once

#include "mw-commands.h"

#define MW_TYPE_TAB_MEMORY (mw_tab_memory_get_type ())
G_DECLARE_FINAL_TYPE (MwTabMemory, mw_tab_memory, MW, TAB_MEMORY, GObject)

/* Saves by itself, shortly after each change. It borrows @context. */
MwTabMemory *mw_tab_memory_new (const MwCommandContext *context, AdwTabView *tabs);
void mw_tab_memory_restore (MwTabMemory *self);
void mw_tab_memory_save (MwTabMemory *self);
