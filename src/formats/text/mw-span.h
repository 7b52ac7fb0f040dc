/* A span points at a part of a text, which need not be valid UTF-8 or end in a NUL. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *start, *end;
} MwSpan;

/* Web pages and chats put non-breaking and other spaces in place of plain ones. */
static inline gboolean
mw_is_space (gunichar character)
{
  return character == ' '
         || (character >= 0xa0 && (character < 0x2100 || character == 0x3000)
             && g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR);
}

static inline gboolean
mw_is_box (gunichar character)
{
  return character >= 0x2500 && character < 0x2580;
}

static inline gboolean
mw_span_is_empty (MwSpan span)
{
  return span.start == span.end;
}

/* Takes one character or invalid byte off the front. Any space, and the end, give ' '. */
static inline gunichar
mw_span_next (MwSpan *span)
{
  if (span->start == span->end)
    return ' ';
  if ((guchar) *span->start < 0x80)
    return *span->start++;

  gunichar character = g_utf8_get_char_validated (span->start, span->end - span->start);

  span->start = character <= 0x10ffff ? g_utf8_next_char (span->start) : span->start + 1;
  return mw_is_space (character) ? ' ' : MIN (character, 0x10ffff);
}

static inline gboolean
mw_is_one_of (gunichar character, const char *set)
{
  if (character < 0x80)
    return character != 0 && strchr (set, (int) character) != NULL;

  return g_utf8_strchr (set, -1, character) != NULL;
}

static inline gboolean
mw_span_contains (MwSpan span, char byte)
{
  return memchr (span.start, byte, span.end - span.start) != NULL;
}

/* Skips ASCII white space, line ends included. */
static inline const char *
mw_skip_white (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;

  return at;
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

char *mw_span_excerpt (MwSpan span);
gboolean mw_span_equal_text (MwSpan span, const char *text);
gboolean mw_spans_equal (MwSpan a, MwSpan b);
gboolean mw_span_has_prefix (MwSpan span, const char *text);
/* Spaces of any kind count as ' '. */
gboolean mw_span_has_only (MwSpan span, const char *characters);
/* If @span is only one or two small numbers, as in “6 8”, “6x8” or “6,8”, finds them and returns
 * how many; else 0. */
int mw_span_find_numbers (MwSpan span, MwSpan numbers[2]);
/* Returns whether @span is a decimal number as programs print it, such as “-1” or “1.0e+00”. */
gboolean mw_span_is_number (MwSpan span);
int mw_span_get_number (MwSpan digits);
/* Returns the length in characters. */
gsize mw_span_count (MwSpan span);
/* Takes up to @count characters off the front. */
MwSpan mw_span_take (MwSpan *span, int count);
/* These take spaces and tabs off the front, returning their number, off the end, or off both. */
gssize mw_span_skip_spaces (MwSpan *span);
void mw_span_drop_spaces (MwSpan *span);
MwSpan mw_span_trim (MwSpan span);
/* Takes a field and the @delimiter after it off the front. A delimiter in quotes of its own is a
 * field. A space as the delimiter stands for any run of white space. */
MwSpan mw_span_take_field (MwSpan *span, char delimiter);
