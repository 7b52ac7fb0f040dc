#include "mw-span.h"

#include "mw-strings.h"

#include <string.h>

char *
mw_span_excerpt (MwSpan span)
{
  return mw_excerpt (span.start, span.end - span.start);
}

gboolean
mw_span_equal_text (MwSpan span, const char *text)
{
  return mw_spans_equal (span, (MwSpan){ text, text + strlen (text) });
}

gboolean
mw_spans_equal (MwSpan a, MwSpan b)
{
  return a.end - a.start == b.end - b.start && memcmp (a.start, b.start, a.end - a.start) == 0;
}

gsize
mw_span_count (MwSpan span)
{
  gsize count = 0;

  for (const char *at = span.start; at < span.end; at++)
    count += (*at & 0xc0) != 0x80;

  return count;
}

MwSpan
mw_span_take (MwSpan *span, int count)
{
  MwSpan taken = { span->start, span->start };

  for (int i = 0; i < count && taken.end < span->end; i++)
    taken.end += MIN (g_utf8_next_char (taken.end) - taken.end, span->end - taken.end);

  span->start = taken.end;
  return taken;
}

static gboolean
starts_with_space (const char *at, const char *end)
{
  return *at == ' ' || *at == '\t'
         || ((guchar) *at >= 0x80 && mw_is_space (g_utf8_get_char_validated (at, end - at)));
}

gssize
mw_span_skip_spaces (MwSpan *span)
{
  const char *at = span->start;

  while (at < span->end && *at == ' ')
    at++;

  gssize count = at - span->start;

  for (span->start = at; span->start < span->end && starts_with_space (span->start, span->end);
       count++)
    span->start = g_utf8_next_char (span->start);

  return count;
}

void
mw_span_drop_spaces (MwSpan *span)
{
  const char *last = span->end;

  while (last > span->start && last[-1] == ' ')
    last--;
  span->end = last;

  while (span->start < span->end && (last = g_utf8_find_prev_char (span->start, span->end)) != NULL
         && starts_with_space (last, span->end) && g_utf8_next_char (last) == span->end)
    span->end = last;
}

MwSpan
mw_span_trim (MwSpan span)
{
  mw_span_skip_spaces (&span);
  mw_span_drop_spaces (&span);
  return span;
}

gboolean
mw_span_has_prefix (MwSpan span, const char *text)
{
  return strlen (text) <= (gsize) (span.end - span.start)
         && memcmp (span.start, text, strlen (text)) == 0;
}

gboolean
mw_span_has_only (MwSpan span, const char *characters)
{
  /* This remembers the ASCII characters that have passed, since a line can be long. */
  guint8 is_known[128] = { FALSE };

  while (!mw_span_is_empty (span))
    {
      gunichar character = mw_span_next (&span);

      if (character < 128 && is_known[character])
        continue;
      if (!mw_is_one_of (character, characters))
        return FALSE;
      if (character < 128)
        is_known[character] = TRUE;
    }

  return TRUE;
}

int
mw_span_find_numbers (MwSpan span, MwSpan numbers[2])
{
  int count = 0, crosses = 0;

  for (span = mw_span_trim (span); !mw_span_is_empty (span); count++)
    {
      MwSpan digits = { span.start, span.start };

      while (digits.end < span.end && g_ascii_isdigit (*digits.end)
             && digits.end - digits.start < 5)
        digits.end++;
      if (count == 2 || mw_span_is_empty (digits) || digits.end - digits.start == 5)
        return 0;

      numbers[count] = digits;
      for (span.start = digits.end;
           span.start < span.end && mw_is_one_of ((guchar) *span.start, " \t,;x");)
        crosses += *span.start++ == 'x';
    }

  return crosses < count ? count : 0;
}

int
mw_span_get_number (MwSpan digits)
{
  int number = 0;

  for (const char *at = digits.start; at < digits.end; at++)
    number = 10 * number + g_ascii_digit_value (*at);

  return number;
}

gboolean
mw_span_is_number (MwSpan span)
{
  span.start += mw_span_has_prefix (span, "-");
  if (mw_span_is_empty (span) || !g_ascii_isdigit (*span.start)
      || (span.end - span.start > 1 && *span.start == '0' && span.start[1] != '.'))
    return FALSE;

  return mw_span_has_only (span, mw_span_contains (span, '.') || mw_span_contains (span, '+')
                                     ? "0123456789.eE+-"
                                     : "0123456789");
}

MwSpan
mw_span_take_field (MwSpan *span, char delimiter)
{
  const char *start = delimiter == ' ' ? mw_skip_white (span->start, span->end) : span->start;
  gboolean is_quoted =
      span->end - start > 2 && (*start == '"' || *start == '\'') && start[2] == *start;
  const char *end = start + 3 * is_quoted;

  while (end < span->end && *end != delimiter && *end != '\n' && *end != '\r')
    end++;

  span->start = MIN (end + 1, span->end);
  return (MwSpan){ start, end };
}
