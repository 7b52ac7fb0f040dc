#pragma once

#include "mw-input.h"

/* Replacements in a text, which keep every other byte of it. They must not overlap. */
typedef GArray MwPatch;

MwPatch *mw_patch_new (void);
void mw_patch_replace (MwPatch *patch, MwSpan span, const char *text);
/* Insertions at one place keep their order. */
void mw_patch_insert (MwPatch *patch, const char *place, const char *text);
void mw_patch_apply (MwPatch *patch, const MwInput *input, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, g_array_unref)
