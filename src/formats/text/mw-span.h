#pragma once

#include <glib.h>

/* A stretch of text, which need not be valid UTF-8. */
typedef struct
{
  const char *start, *end;
} MwSpan;

/* Web pages and chats put non-breaking and other spaces in place of plain ones. */
static inline gboolean
mw_is_space (gunichar character)
{
  return character == ' '
         || (character >= 0xa0 && character <= 0x3000
             && g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR);
}

static inline gboolean
mw_span_is_empty (MwSpan span)
{
  return span.start == span.end;
}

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
/* In characters. */
gsize mw_span_count (MwSpan span);
/* Takes up to @count characters off the front. */
MwSpan mw_span_take (MwSpan *span, int count);
/* Take spaces and tabs off the front, counting them, or off the end. */
gssize mw_span_skip_spaces (MwSpan *span);
void mw_span_drop_spaces (MwSpan *span);
