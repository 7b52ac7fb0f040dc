#include "mw-text.h"

#include "mw-guess.h"

gboolean
mw_text_init (MwText *text, GBytes *bytes, GError **error)
{
  *text = (MwText){ .lines = g_array_new (FALSE, FALSE, sizeof (MwLine)),
                    .rows = g_array_new (FALSE, FALSE, sizeof (MwLine)) };
  if (!mw_input_init (&text->whole, bytes, error))
    return FALSE;

  for (MwLine line = { 0 }; mw_input_next_line (&text->whole, &line);)
    g_array_append_val (text->lines, line);

  mw_text_skip_prefixes (text);
  mw_text_find_drawing (text);
  return TRUE;
}

void
mw_text_clear (MwText *text)
{
  mw_input_clear (&text->whole);
  g_clear_pointer (&text->lines, g_array_unref);
  g_clear_pointer (&text->rows, g_array_unref);
}

MwLineRange
mw_text_get_range (const MwText *text, guint first, guint end)
{
  int least = G_MAXINT;

  for (guint i = first; i < end && least > 0; i++)
    {
      MwSpan rest = mw_line_get_span (mw_lines_get (text->lines, i));
      int count = (int) mw_span_skip_spaces (&rest);

      least = mw_span_is_empty (rest) ? least : MIN (least, count);
    }

  return (MwLineRange){ first, end, least < G_MAXINT ? least : 0 };
}
