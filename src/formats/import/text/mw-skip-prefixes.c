/* Takes a code fence, or the comment sign with which each line starts, off a text's lines. */

#include "mw-guess.h"

/* Removes a Markdown code fence that is on the maze's own lines, as chat programs allow. */
static void
skip_fence (MwText *text)
{
  const char *end = mw_input_end (&text->whole),
             *ticks[7] = { memchr (text->whole.text, '`', text->whole.length) };
  int count = 0;

  for (; count < 6 && ticks[count] != NULL; count++)
    ticks[count + 1] = memchr (ticks[count] + 1, '`', end - ticks[count] - 1);

  for (guint i = 0; count == 6 && ticks[6] == NULL && i < text->lines->len; i++)
    {
      MwLine *line = &g_array_index (text->lines, MwLine, i);
      MwSpan drawn = mw_line_trim (line);

      if (drawn.end - drawn.start > 3 && drawn.start == ticks[0] && ticks[2] == ticks[0] + 2)
        *line = (MwLine){ ticks[2] + 1, mw_line_end (line) - ticks[2] - 1, line->end_length,
                          line->number };
      if (drawn.end - drawn.start > 3 && drawn.end == ticks[5] + 1 && ticks[5] == ticks[3] + 2)
        *line = (MwLine){ line->text, ticks[3] - line->text, 0, line->number };
    }
}

/* Returns the run of lines from @first that start with the same comment or quotation sign. */
static MwLineRange
find_commented_lines (const GArray *lines, guint first)
{
  MwSpan rest = mw_line_trim (mw_lines_get (lines, first));
  const char *start = mw_lines_get (lines, first)->text;
  int width = mw_span_has_prefix (rest, "//") || mw_span_has_prefix (rest, "--")
                  ? 2
                  : !mw_span_is_empty (rest) && mw_is_one_of ((guchar) *rest.start, "#>;%*'");
  MwLineRange run = { first, first, (int) (rest.start - start) + width };

  for (; width > 0 && run.end < lines->len; run.end++)
    {
      const MwLine *line = mw_lines_get (lines, run.end);

      /* Editors leave an empty line as it is. */
      if (line->length == 0 && !mw_is_one_of (*rest.start, "#%*") && run.end + 1 < lines->len)
        line++;
      if (line->length < (gsize) run.indent || memcmp (line->text, start, run.indent) != 0
          || (*rest.start != '/'
              && !mw_is_one_of (
                  mw_span_next (&(MwSpan){ line->text + run.indent, mw_line_end (line) }), " \t")))
        break;
    }

  return run;
}

/* A comment sign can also be the maze's wall. If it recurs, it is a prefix only if it starts a
 * whole paragraph, would have a sealed corridor beside it, and is not spaced as in “# # #”. */
static gboolean
is_prefix (const GArray *lines, MwLineRange run)
{
  char sign = mw_lines_get (lines, run.first)->text[run.indent - 1];
  gboolean recurs = FALSE, is_spaced = TRUE, is_paragraph = TRUE;
  int gaps = 0;

  if (sign == '*' && run.first > 0
      && mw_span_has_prefix (mw_line_trim (mw_lines_get (lines, run.first - 1)), "/*"))
    return TRUE;

  for (guint i = run.first; i < run.end; i++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (lines, i));

      rest.start = MIN (rest.start + run.indent, rest.end);

      recurs |= mw_span_contains (rest, sign);
      gaps += mw_span_skip_spaces (&rest) != 1 && !mw_span_is_empty (rest);
      while (is_spaced && i > run.first && !mw_span_is_empty (rest))
        {
          gunichar first = mw_span_next (&rest);

          is_spaced = g_unichar_isspace (first) || g_unichar_isspace (mw_span_next (&rest));
        }
    }

  for (int after = 0; after < 2; after++)
    {
      guint index = after ? run.end : run.first - 1;
      const MwLine *line = index < lines->len ? mw_lines_get (lines, index) : &(MwLine){ "" };

      is_paragraph &= mw_line_is_blank (line) || mw_span_has_prefix (mw_line_trim (line), "```");
      recurs |= sign != '*' && mw_line_contains (line, sign);
    }

  return !recurs || (is_paragraph && gaps <= 2 && !is_spaced);
}

void
mw_text_skip_prefixes (MwText *text)
{
  skip_fence (text);
  for (MwLineRange run = { 0 }; run.end < text->lines->len; run.end = MAX (run.end, run.first + 1))
    {
      run = find_commented_lines (text->lines, run.end);
      if (run.end - run.first > MAX (1, text->commented.end - text->commented.first)
          && is_prefix (text->lines, run))
        text->commented = run;
    }

  for (guint i = text->commented.first; i < text->commented.end; i++)
    if (mw_lines_get (text->lines, i)->length > 0)
      {
        g_array_index (text->lines, MwLine, i).text += text->commented.indent;
        g_array_index (text->lines, MwLine, i).length -= text->commented.indent;
      }
}
