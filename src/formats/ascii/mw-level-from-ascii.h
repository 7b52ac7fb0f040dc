#pragma once

#include "mw-input.h"
#include "mw-map.h"

/* A level with a tile for each block of an ASCII drawing, whose walls need not lie on a maze's
 * lattice. NULL if @input is no such ASCII drawing. */
MwMap *mw_level_from_ascii (const MwInput *input);
