#include "mw-picture.h"

#include <glib/gi18n.h>

#define MAX_LINES (2 * MW_MAX_MAZE_SIDE + 1)

static gboolean
is_blank (const MwLine *line)
{
  MwSpan rest = { line->text, mw_line_end (line) };

  mw_span_skip_spaces (&rest);
  return rest.start == rest.end;
}

MwLine
mw_picture_get_first_line (const MwInput *input)
{
  for (MwLine line = { 0 }; mw_input_next_line (input, &line);)
    if (!is_blank (&line))
      return line;

  return (MwLine){ mw_input_end (input), 0, 0, 1 };
}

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
      gboolean drawn = spaces_count ? line.length > 0 : !is_blank (&line);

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
  MwSpan drawn = { line->text, mw_line_end (line) };

  mw_span_drop_spaces (&drawn);
  return (int) mw_span_count (drawn);
}

int
mw_picture_find_spacing (const MwLine *line, char character, int spacing)
{
  int column = 0;

  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at), column++)
    for (int rest = *at == character ? column : 0; rest != 0;)
      {
        int next = spacing % rest;

        spacing = rest;
        rest = next;
      }

  return spacing;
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

  find_gaps (maze, guessed.marks);
  return mw_properties_equal (&guessed, &maze->properties);
}

void
mw_picture_note_open_bottom (MwSource *source)
{
  const MwMap *maze = source->map;
  MwLocation place = { mw_lines_get (source->lines, source->lines->len - 1)->number, 1 };

  for (int x = 0; x < maze->width; x++)
    if (!mw_maze_has_wall (maze, MW_POINT (x, maze->height - 1), MW_SIDE_BOTTOM))
      {
        mw_notes_add (source->notes, place,
                      _ ("The bottom wall has holes; the file may be cut off"));
        return;
      }
}
