#include "mw-frame.h"

/* Prose is looked for only so far from either end, and so far into a line. */
#define MAX_PROSE_LINES 100
#define MAX_PROSE_BYTES 1024

static MwInput
as_input (MwSpan span)
{
  return (MwInput){ .text = span.start, .length = span.end - span.start };
}

static const char *
get_next_start (const MwLine *line)
{
  return mw_line_end (line) + line->end_length;
}

static MwSpan
trim (const MwLine *line)
{
  MwSpan span = mw_line_get_span (line);

  mw_span_skip_spaces (&span);
  mw_span_drop_spaces (&span);
  return span;
}

/* Walls can be letters or backticks too. But the top wall of a maze begins and ends like the line
 * after next, and what lies between them is no wider. */
static gboolean
is_top_wall (const MwInput *input, MwLine line)
{
  MwSpan rows[3] = { trim (&line) };

  for (int i = 1; i < 3; i++)
    {
      if (!mw_input_next_line (input, &line))
        return FALSE;
      rows[i] = trim (&line);
    }

  return !mw_span_is_empty (rows[2]) && mw_span_count (rows[2]) == mw_span_count (rows[0])
         && mw_span_count (rows[1]) <= mw_span_count (rows[0]) && *rows[2].start == *rows[0].start
         && rows[2].end[-1] == rows[0].end[-1];
}

typedef enum
{
  DRAWN,
  LABEL, /* such as “5x3”, which a row of a maze may resemble */
  WORDS
} Prose;

static Prose
judge (MwSpan text)
{
  guint32 letters = 0;
  int balance = 0, distinct = 0;

  for (const char *at = text.start; at < MIN (text.end, text.start + MAX_PROSE_BYTES); at++)
    {
      gunichar character = g_utf8_get_char_validated (at, text.end - at);

      if (g_ascii_isalpha (*at))
        {
          guint32 bit = 1U << (g_ascii_tolower (*at) - 'a');

          distinct += (letters & bit) == 0;
          letters |= bit;
        }
      else if (g_unichar_validate (character) && g_unichar_isalpha (character))
        distinct += 2;

      if (g_ascii_isgraph (*at))
        balance += g_ascii_isalnum (*at) ? 1 : -1;
    }

  return distinct >= 3                                                     ? WORDS
         : balance > 0 || (balance == 0 && g_ascii_isdigit (text.end[-1])) ? LABEL
                                                                           : DRAWN;
}

static gboolean
is_underline (MwSpan text)
{
  for (const char *at = text.start; at < text.end; at++)
    if (*at != *text.start)
      return FALSE;

  return *text.start == '=' || *text.start == '-';
}

static gboolean
starts_json (MwSpan text)
{
  return *text.start == '{'
         || (text.end - text.start > 1 && text.start[0] == '/'
             && (text.start[1] == '/' || text.start[1] == '*'));
}

/* Narrows @body to the inside of its first code fence, which chats may put on the maze's lines. */
static gboolean
enter_fence (MwSpan *body)
{
  const MwInput input = as_input (*body);

  for (MwLine line = { 0 }; line.number < MAX_PROSE_LINES && mw_input_next_line (&input, &line);)
    {
      MwSpan text = trim (&line);
      const char *fence = mw_span_is_empty (text) || *text.start == '`' ? "```" : "~~~";

      if (mw_span_is_empty (text))
        continue;
      if (starts_json (text) || is_top_wall (&input, line))
        return FALSE;
      if (text.end - text.start < 3 || memcmp (text.start, fence, 3) != 0)
        continue;

      while (!mw_span_is_empty (text) && *text.start == *fence)
        text.start++;
      body->start = text.start;

      mw_span_skip_spaces (&text);
      while (!mw_span_is_empty (text) && g_ascii_isalnum (*text.start))
        text.start++;
      if (mw_span_is_empty (text))
        body->start = get_next_start (&line);

      const char *close = g_strstr_len (body->start, body->end - body->start, fence);

      body->end = close != NULL ? close : body->end;
      return TRUE;
    }

  return FALSE;
}

/* Returns whether there was more to skip than blank lines. */
static gboolean
skip_title (MwSpan *body, gboolean *is_json)
{
  const MwInput input = as_input (*body);
  int skipped = 0;

  for (MwLine line = { 0 }; skipped < MAX_PROSE_LINES && mw_input_next_line (&input, &line);)
    {
      MwSpan text = trim (&line);

      if (!mw_span_is_empty (text))
        {
          Prose prose = judge (text);

          *is_json = starts_json (text);
          if (*is_json || is_top_wall (&input, line)
              || !(prose == WORDS || (skipped == 0 ? prose == LABEL : is_underline (text))))
            break;
          skipped++;
        }

      body->start = get_next_start (&line);
    }

  return skipped > 0;
}

/* Takes the last line off @body. */
static MwLine
take_last_line (MwSpan *body)
{
  const char *end = body->end;

  end -= end > body->start && end[-1] == '\n';
  end -= end > body->start && end[-1] == '\r';
  for (body->end = end;
       !mw_span_is_empty (*body) && body->end[-1] != '\n' && body->end[-1] != '\r';)
    body->end--;

  return (MwLine){ body->end, end - body->end };
}

/* Drops blank lines at the end, and words that a blank line sets apart from the drawing. */
static gboolean
drop_caption (MwSpan *body, gboolean is_json)
{
  gboolean dropped = FALSE;
  int count = 0;

  for (MwSpan rest = *body; !mw_span_is_empty (rest) && count < MAX_PROSE_LINES;)
    {
      MwLine line = take_last_line (&rest);
      MwSpan text = trim (&line);

      if (mw_span_is_empty (text))
        {
          body->end = rest.end;
          dropped = count > 0;
        }
      else if (!is_json && judge (text) == WORDS)
        count++;
      else
        break;
    }

  return dropped;
}

/* Mail and Markdown put “> ” before each line. A wall of that sign would end with it too. */
static gboolean
is_quoted (const MwInput *input)
{
  for (MwLine line = { 0 }; mw_input_next_line (input, &line);)
    if (line.length == 0 || line.text[0] != '>' || (line.length > 1 && line.text[1] != ' ')
        || (line.number == 1 && trim (&line).end[-1] == '>'))
      return FALSE;

  return TRUE;
}

/* In characters. */
static gssize
measure_indent (const MwInput *input)
{
  int signs = is_quoted (input) ? 1 : 0;
  gssize least = G_MAXINT;

  for (MwLine line = { 0 }; least > 0 && mw_input_next_line (input, &line);)
    {
      MwSpan rest = { line.text + signs, mw_line_end (&line) };
      gssize count = signs + mw_span_skip_spaces (&rest);

      least = mw_span_is_empty (rest) ? least : MIN (least, count);
    }

  return least;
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

gboolean
mw_frame_remove (MwFrame *frame, const MwInput *whole, MwInput *bare)
{
  MwSpan body = { whole->text, mw_input_end (whole) };
  gboolean is_json = FALSE, has_text = enter_fence (&body);

  has_text |= skip_title (&body, &is_json);
  has_text |= drop_caption (&body, is_json);

  const MwInput inside = as_input (body);
  int indent = mw_span_is_empty (body) || is_json ? 0 : (int) measure_indent (&inside);

  if (mw_span_is_empty (body) || (inside.length == whole->length && indent == 0))
    return FALSE;

  *frame = (MwFrame){
    .head = { whole->text, body.start },
    .indent = mw_span_take (&(MwSpan){ body.start, body.end }, indent),
    .tail = { body.end, mw_input_end (whole) },
    .shift = { mw_input_locate (whole, body.start).line - 1, indent },
    .has_text = has_text || (indent > 0 && is_quoted (&inside)),
  };

  *bare = *whole;
  bare->bytes =
      indent > 0 ? remove_indent (&inside, indent)
                 : g_bytes_new_from_bytes (whole->bytes, body.start - whole->text, inside.length);
  bare->text = g_bytes_get_data (bare->bytes, &bare->length);
  return TRUE;
}

GString *
mw_frame_restore (const MwFrame *frame, GString *text)
{
  if (frame->head.start == NULL)
    return text;

  const MwInput input = { .text = text->str, .length = text->len };
  GString *wrapped = g_string_sized_new (text->len);

  mw_span_append (frame->head, wrapped);
  for (MwLine line = { 0 }; mw_input_next_line (&input, &line);)
    {
      if (line.length > 0)
        mw_span_append (frame->indent, wrapped);
      mw_span_append ((MwSpan){ line.text, get_next_start (&line) }, wrapped);
    }
  mw_span_append (frame->tail, wrapped);

  g_string_free (text, TRUE);
  return wrapped;
}

void
mw_frame_locate (const MwFrame *frame, GError *error)
{
  MwLocation place = mw_error_get_location (error);

  if (place.line > 0)
    mw_error_locate (
        &error, (MwLocation){ place.line + frame->shift.line, place.column + frame->shift.column });
}
