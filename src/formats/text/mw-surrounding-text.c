#include "mw-surrounding-text.h"

#define WHITE_SPACE " \t\r\n\f"

static const char *
get_next_start (const MwLine *line)
{
  return mw_line_end (line) + line->end_length;
}

static GBytes *
remove_indent (const MwInput *input, int count)
{
  GString *text = g_string_sized_new (input->length);

  for (MwLine line = { 0 }; mw_input_next_line (input, &line);)
    {
      MwSpan rest = mw_line_get_span (&line);

      mw_span_take (&rest, count);
      mw_span_append ((MwSpan){ rest.start, get_next_start (&line) }, text);
    }

  return g_string_free_to_bytes (text);
}

void
mw_surrounding_text_remove (MwSurroundingText *surrounding, const MwText *text, MwLineRange range,
                            MwInput *bare)
{
  const MwInput *whole = &text->whole;
  const MwLine *first = mw_lines_get (text->lines, range.first);
  MwLineRange commented = text->commented;
  MwSpan prefix = {
    first->text
        - (range.first >= commented.first && range.first < commented.end ? commented.indent : 0),
    first->text
  };
  MwSpan body = { prefix.start, get_next_start (mw_lines_get (text->lines, range.end - 1)) };
  gboolean is_mixed = range.first < commented.end && range.end > commented.first
                      && (range.first < commented.first || range.end > commented.end);
  int indent = is_mixed ? 0 : (int) mw_span_count (prefix) + range.indent;

  *surrounding = (MwSurroundingText){
    .head = { whole->text, body.start },
    .indent = mw_span_take (&(MwSpan){ body.start, mw_line_end (first) }, indent),
    .tail = { body.end, mw_input_end (whole) },
    .shift = { first->number - 1, indent },
  };
  surrounding->has_text = !mw_span_has_only (surrounding->head, WHITE_SPACE)
                          || !mw_span_has_only (surrounding->indent, WHITE_SPACE)
                          || !mw_span_has_only (surrounding->tail, WHITE_SPACE);

  *bare = *whole;
  bare->text = body.start;
  bare->length = body.end - body.start;
  bare->bytes = indent > 0
                    ? remove_indent (bare, indent)
                    : g_bytes_new_from_bytes (whole->bytes, body.start - whole->text, bare->length);
  bare->text = g_bytes_get_data (bare->bytes, &bare->length);
}

GString *
mw_surrounding_text_restore (const MwSurroundingText *surrounding, GString *text)
{
  if (surrounding->head.start == NULL)
    return text;

  const MwInput input = { .text = text->str, .length = text->len };
  GString *wrapped = g_string_sized_new (text->len);

  mw_span_append (surrounding->head, wrapped);
  for (MwLine line = { 0 }; mw_input_next_line (&input, &line);)
    {
      MwSpan indent = surrounding->indent;

      if (line.length == 0)
        mw_span_drop_spaces (&indent);
      mw_span_append (indent, wrapped);
      mw_span_append ((MwSpan){ line.text, get_next_start (&line) }, wrapped);
    }
  mw_span_append (surrounding->tail, wrapped);

  g_string_free (text, TRUE);
  return wrapped;
}

void
mw_surrounding_text_locate (const MwSurroundingText *surrounding, GError *error)
{
  MwLocation place = mw_error_get_location (error);

  if (place.line > 0)
    mw_error_locate (&error, (MwLocation){ place.line + surrounding->shift.line,
                                           place.column + surrounding->shift.column });
}
