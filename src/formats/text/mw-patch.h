/* A patch replaces parts of a text, which must not overlap, and keeps every other byte. */

#pragma once

#include "mw-input.h"

typedef GArray MwPatch;

MwPatch *mw_patch_new (void);
void mw_patch_replace (MwPatch *patch, MwSpan span, const char *text);
/* Insertions at one place keep their order. */
void mw_patch_insert (MwPatch *patch, const char *place, const char *text);
void mw_patch_apply (MwPatch *patch, const MwInput *input, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, g_array_unref)
