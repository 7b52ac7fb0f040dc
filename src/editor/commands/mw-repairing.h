#pragma once

#include "mw-window.h"

/* Runs @repair in the background, and makes its result one step unless the map has changed. */
void mw_repair_page (MwWindow *window, MwPage *page, MwRepair repair);
