#pragma once

#include "mw-window.h"

/* Asks for a size, and adds a tab with a new map. */
void mw_new_dialog_run (MwWindow *window, MwKind kind);
