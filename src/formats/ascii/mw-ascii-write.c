/* Writes a drawing, and merges it into the source file so that untouched characters stay. */

#include "mw-ascii.h"

static MwSpan
take_line (const char **text)
{
  MwSpan line = { *text, strchr (*text, '\n') };

  *text = line.end + 1;
  return line;
}

static void
merge_line (MwSpan source, MwSpan before, MwSpan after, MwPitch pitch, GString *out)
{
  gboolean same = mw_spans_equal (before, after);
  int missing = 0; /* trimmed spaces, which come back only if something follows them */

  for (int x = 0; !same && after.start < after.end; x++)
    {
      int width = x % 2 == 0 ? pitch.post : pitch.cell;
      MwSpan kept = mw_span_take (&source, width), drawn = mw_span_take (&after, width);
      gboolean unchanged = mw_spans_equal (mw_span_take (&before, width), drawn);

      for (; !unchanged && missing > 0; missing--)
        g_string_append_c (out, ' ');
      mw_span_append (unchanged ? kept : drawn, out);
      if (unchanged && source.start == source.end)
        missing += width - (int) g_utf8_strlen (kept.start, kept.end - kept.start);
    }

  mw_span_append (source, out);
}

/* If @before is NULL, the whole drawing is replaced and only the text around it is kept. */
static void
merge (const MwSourceFile *source, const char *before, const char *after, MwPitch pitch,
       GString *out)
{
  const MwLine *last = mw_lines_get (source->lines, source->lines->len - 1);
  const char *copied = mw_lines_get (source->lines, 0)->text;

  mw_span_append ((MwSpan){ source->input.text, copied }, out);

  for (guint y = 0; *after != '\0'; y++)
    if (before != NULL)
      {
        const MwLine *line = mw_lines_get (source->lines, y);

        mw_span_append ((MwSpan){ copied, line->text }, out);
        copied = mw_line_end (line);
        merge_line ((MwSpan){ line->text, copied }, take_line (&before), take_line (&after), pitch,
                    out);
      }
    else
      {
        g_string_append (out, y > 0 ? source->input.newline : "");
        mw_span_append (take_line (&after), out);
      }

  mw_span_append ((MwSpan){ mw_line_end (last), mw_input_end (&source->input) }, out);
}

/* A file's further goal cells belong to its end, so moving the end means drawing afresh. */
static gboolean
can_merge (const MwWriting *writing)
{
  const MwMap *maze = writing->map, *source = writing->source->map;

  return !writing->redraw && maze->width == source->width && maze->height == source->height
         && (!writing->source->has_more_goals
             || mw_mark_equal (mw_maze_get_mark (maze, MW_END), mw_maze_get_mark (source, MW_END)));
}

gboolean
mw_ascii_write (const MwWriting *writing, MwDraw draw, gconstpointer style, MwPitch pitch,
                GString *out, GError **error)
{
  const MwSourceFile *source = writing->source;
  MwDrawing drawing = { writing->map, style, FALSE, writing->progress };

  if (!writing->keep_style)
    return draw (&drawing, out, error);

  MwDrawing old_drawing = { source->map, style, source->guessed_doors, writing->progress };
  g_autoptr (GString) before = can_merge (writing) ? g_string_new (NULL) : NULL;
  g_autoptr (GString) after = g_string_new (NULL);

  drawing.bare_doors = source->guessed_doors && mw_ascii_doors_are_guessable (writing->map);
  if (!draw (&drawing, after, error) || (before != NULL && !draw (&old_drawing, before, error)))
    return FALSE;

  if (before == NULL)
    mw_warnings_add_category (writing->losses, source->extras, MW_LOST_IN_STANDARD_FORM);
  merge (source, before != NULL ? before->str : NULL, after->str, pitch, out);
  return TRUE;
}
