#pragma once

#include "mw-input.h"

/* A stretch of an input's text. */
typedef struct
{
  const char *start, *end;
} MwSpan;

/* Replacements in a text, which keep every other byte of it. They must not overlap. */
typedef GArray MwPatch;

MwPatch *mw_patch_new (void);
void mw_patch_replace (MwPatch *patch, MwSpan span, const char *text);
/* Insertions at one place keep their order. */
void mw_patch_insert (MwPatch *patch, const char *place, const char *text);
void mw_patch_apply (MwPatch *patch, const MwInput *input, GString *out);

static inline char *
mw_span_dup (MwSpan span)
{
  return g_strndup (span.start, span.end - span.start);
}

static inline void
mw_span_append (MwSpan span, GString *out)
{
  g_string_append_len (out, span.start, span.end - span.start);
}

gboolean mw_span_equal (MwSpan span, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPatch, g_array_unref)
