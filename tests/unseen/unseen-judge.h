#pragma once

#include "mw-map.h"
#include "unseen.h"

/* Returns how @map differs from the truth of @sample, or NULL if it is right. @warnings is all that
 * the reader said about it, in English. */
const char *find_misreading (const Sample *sample, const MwMap *map, const char *warnings);
