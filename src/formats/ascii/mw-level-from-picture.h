#pragma once

#include "mw-input.h"
#include "mw-map.h"

/* A level with a tile for each block of a picture, whose walls need not lie on a maze's lattice.
 * NULL if @input is no such picture. */
MwMap *mw_level_from_picture (const MwInput *input);
