/* Reads and writes the levels of Dungeon of Quake: rows of tiles, and attributes in braces. */

#pragma once

#include "mw-format.h"

/* This category of warning is distinct from every MwError. */
#define MW_WARNING_ON_UNKNOWN 100

/* If there are unknown tiles or attributes, adds a warning of that category which names them. */
void mw_dqm_warn_unknown (const MwMap *level, GPtrArray *warnings);

gboolean mw_dqm_write (const MwWriting *writing, GString *out, GError **error);
