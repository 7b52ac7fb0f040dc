#include "mw-picture.h"

#include "mw-patch.h"

#include <glib/gi18n.h>

#define MAX_LINES (2 * MW_MAX_MAZE_SIDE + 1)

gboolean
mw_picture_find_lines (MwSource *source, gboolean spaces_count, GError **error)
{
  MwLine line = { 0 };
  guint count = 0;

  if (!mw_input_check_utf8 (&source->input, error))
    return FALSE;

  source->lines = g_array_new (FALSE, FALSE, sizeof (MwLine));

  while (mw_input_next_line (&source->input, &line))
    {
      gboolean drawn = spaces_count ? line.length > 0 : !mw_line_is_blank (&line);

      if (drawn && source->lines->len == MAX_LINES)
        {
          mw_fail (error, MW_ERROR_LIMIT,
                   _ ("There are too many lines; the limit is %d × %d for a maze"),
                   MW_MAX_MAZE_SIDE, MW_MAX_MAZE_SIDE);
          return mw_error_locate (error, (MwLocation){ line.number, 1 });
        }
      if ((drawn || count > 0) && source->lines->len < MAX_LINES)
        g_array_append_val (source->lines, line);
      if (drawn)
        count = source->lines->len;
    }

  g_array_set_size (source->lines, count);
  return count > 0 || mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));
}

int
mw_picture_measure_line (const MwLine *line)
{
  const char *end = mw_line_end (line);

  while (end > line->text && mw_picture_is_space (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  return (int) g_utf8_strlen (line->text, end - line->text);
}

/* Returns how many gaps there are, doors included; the first two go into @doors. */
static int
find_gaps (const MwMap *maze, MwMark *doors)
{
  int count = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      if (!mw_maze_shows_wall (maze, wall.cell, wall.side) && count++ < MW_N_ROLES)
        doors[count - 1] = wall;
    }

  return count;
}

void
mw_picture_guess_doors (MwSource *source)
{
  MwMark doors[MW_N_ROLES] = { 0 };

  if (find_gaps (source->map, doors) == 0)
    return;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_mark (source->map, role, doors[role]);

  source->guessed_doors = TRUE;
  mw_notes_add (source->notes, MW_NOWHERE,
                _ ("The doors are not marked: the first gap (left, top, right, bottom) is taken as "
                   "the start"));
}

gboolean
mw_picture_doors_are_guessable (const MwMap *maze)
{
  MwProperties guessed = { 0 };

  return find_gaps (maze, guessed.marks) <= MW_N_ROLES
         && mw_properties_equal (&guessed, &maze->properties);
}

/* Takes up to @count characters off the front of @span. */
static MwSpan
take_characters (MwSpan *span, int count)
{
  MwSpan taken = { span->start, span->start };

  for (int i = 0; i < count && taken.end < span->end; i++)
    taken.end = g_utf8_next_char (taken.end);

  span->start = taken.end;
  return taken;
}

static MwSpan
take_line (const char **text)
{
  MwSpan line = { *text, strchr (*text, '\n') };

  *text = line.end + 1;
  return line;
}

static gboolean
spans_agree (MwSpan a, MwSpan b)
{
  return a.end - a.start == b.end - b.start && memcmp (a.start, b.start, a.end - a.start) == 0;
}

static void
merge_line (MwSpan original, MwSpan before, MwSpan after, int block, GString *out)
{
  gboolean same = spans_agree (before, after);

  while (!same && after.start < after.end)
    {
      MwSpan kept = take_characters (&original, block);
      MwSpan drawn = take_characters (&after, block);
      gboolean unchanged = spans_agree (take_characters (&before, block), drawn);
      gboolean whole = g_utf8_strlen (kept.start, kept.end - kept.start) == block;

      mw_span_append (unchanged && whole ? kept : drawn, out);
    }

  mw_span_append (original, out);
}

void
mw_picture_merge (const MwSource *source, const GString *before, const GString *after, int block,
                  GString *out)
{
  const MwLine *last = mw_lines_get (source->lines, source->lines->len - 1);
  const char *copied = mw_lines_get (source->lines, 0)->text;
  const char *old_lines = before != NULL ? before->str : NULL;
  const char *new_lines = after->str;

  mw_span_append ((MwSpan){ source->input.text, copied }, out);

  for (guint y = 0; *new_lines != '\0'; y++)
    if (old_lines != NULL)
      {
        const MwLine *line = mw_lines_get (source->lines, y);

        mw_span_append ((MwSpan){ copied, line->text }, out);
        copied = mw_line_end (line);
        merge_line ((MwSpan){ line->text, copied }, take_line (&old_lines), take_line (&new_lines),
                    block, out);
      }
    else
      {
        g_string_append (out, y > 0 ? source->input.newline : "");
        mw_span_append (take_line (&new_lines), out);
      }

  mw_span_append ((MwSpan){ mw_line_end (last), mw_input_end (&source->input) }, out);
}
