#pragma once

#include "mw-map.h"

/* A category that is no MwError. */
#define MW_NOTE_ON_UNKNOWN 100

/* Adds a note of that category which names the unknown tiles and attributes, if there are any. */
void mw_dqm_note_unknown (const MwMap *level, GPtrArray *notes);
