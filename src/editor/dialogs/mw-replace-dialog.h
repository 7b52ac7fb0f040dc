#pragma once

#include "mw-page.h"

/* Replaces one ink by another in the selection, or else the whole map. */
void mw_replace_dialog_run (MwPage *page);
