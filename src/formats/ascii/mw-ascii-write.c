#include "mw-ascii.h"

static MwSpan
take_line (const char **text)
{
  MwSpan line = { *text, strchr (*text, '\n') };

  *text = line.end + 1;
  return line;
}

static void
merge_line (MwSpan original, MwSpan before, MwSpan after, MwPitch pitch, GString *out)
{
  gboolean same = mw_spans_agree (before, after);
  int missing = 0; /* trimmed spaces, which come back only if something follows them */

  for (int x = 0; !same && after.start < after.end; x++)
    {
      int width = x % 2 == 0 ? pitch.post : pitch.cell;
      MwSpan kept = mw_span_take (&original, width), drawn = mw_span_take (&after, width);
      gboolean unchanged = mw_spans_agree (mw_span_take (&before, width), drawn);

      for (; !unchanged && missing > 0; missing--)
        g_string_append_c (out, ' ');
      mw_span_append (unchanged ? kept : drawn, out);
      if (unchanged && original.start == original.end)
        missing += width - (int) g_utf8_strlen (kept.start, kept.end - kept.start);
    }

  mw_span_append (original, out);
}

/* Without @before, only what surrounds the drawing is kept. */
static void
merge (const MwOriginal *original, const char *before, const char *after, MwPitch pitch,
       GString *out)
{
  const MwLine *last = mw_lines_get (original->lines, original->lines->len - 1);
  const char *copied = mw_lines_get (original->lines, 0)->text;

  mw_span_append ((MwSpan){ original->input.text, copied }, out);

  for (guint y = 0; *after != '\0'; y++)
    if (before != NULL)
      {
        const MwLine *line = mw_lines_get (original->lines, y);

        mw_span_append ((MwSpan){ copied, line->text }, out);
        copied = mw_line_end (line);
        merge_line ((MwSpan){ line->text, copied }, take_line (&before), take_line (&after), pitch,
                    out);
      }
    else
      {
        g_string_append (out, y > 0 ? original->input.newline : "");
        mw_span_append (take_line (&after), out);
      }

  mw_span_append ((MwSpan){ mw_line_end (last), mw_input_end (&original->input) }, out);
}

/* Further goal cells go with the end that they stand around. */
static gboolean
can_merge (const MwWriting *writing)
{
  const MwMap *maze = writing->map, *original = writing->original->map;

  return !writing->redraw && maze->width == original->width && maze->height == original->height
         && (!writing->original->has_more_goals
             || mw_mark_equal (mw_maze_get_mark (maze, MW_END),
                               mw_maze_get_mark (original, MW_END)));
}

gboolean
mw_ascii_write (const MwWriting *writing, MwDraw draw, gconstpointer style, MwPitch pitch,
                GString *out, GError **error)
{
  const MwOriginal *original = writing->original;
  MwDrawing drawing = { writing->map, style, FALSE, writing->progress };

  if (!writing->keep_style)
    return draw (&drawing, out, error);

  MwDrawing old_drawing = { original->map, style, original->guessed_doors, writing->progress };
  g_autoptr (GString) before = can_merge (writing) ? g_string_new (NULL) : NULL;
  g_autoptr (GString) after = g_string_new (NULL);

  drawing.bare_doors = original->guessed_doors && mw_ascii_doors_are_guessable (writing->map);
  if (!draw (&drawing, after, error) || (before != NULL && !draw (&old_drawing, before, error)))
    return FALSE;

  if (before == NULL)
    mw_notes_add_category (writing->losses, original->losable, MW_LOST_IN_STANDARD_FORM);
  merge (original, before != NULL ? before->str : NULL, after->str, pitch, out);
  return TRUE;
}
