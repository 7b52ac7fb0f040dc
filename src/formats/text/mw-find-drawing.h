#pragma once

#include "mw-frame.h"

/* Fills in what @text says about its drawing. */
void mw_find_drawing (MwText *text);
