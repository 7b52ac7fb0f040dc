#include "mw-ascii.h"

#include <glib/gi18n.h>

#define MAX_LINES (2 * MW_MAX_MAZE_SIDE + 1)

static gboolean
is_blank (const MwLine *line)
{
  MwSpan rest = mw_line_get_span (line);

  mw_span_skip_spaces (&rest);
  return mw_span_is_empty (rest);
}

MwLine
mw_ascii_get_first_line (const MwInput *input)
{
  for (MwLine line = { 0 }; mw_input_next_line (input, &line);)
    if (!is_blank (&line))
      return line;

  return (MwLine){ mw_input_end (input), 0, 0, 1 };
}

gboolean
mw_ascii_find_lines (MwOriginal *original, gboolean spaces_count, GError **error)
{
  MwLine line = { 0 };
  guint count = 0;

  if (!mw_input_check_utf8 (&original->input, error))
    return FALSE;

  original->lines = g_array_new (FALSE, FALSE, sizeof (MwLine));

  while (mw_input_next_line (&original->input, &line))
    {
      gboolean drawn = spaces_count ? line.length > 0 : !is_blank (&line);

      if (drawn && original->lines->len == MAX_LINES)
        {
          mw_fail (error, MW_ERROR_LIMIT,
                   _ ("There are too many lines; the limit is %d × %d for a maze"),
                   MW_MAX_MAZE_SIDE, MW_MAX_MAZE_SIDE);
          return mw_error_locate (error, (MwLocation){ line.number, 1 });
        }
      if ((drawn || count > 0) && original->lines->len < MAX_LINES)
        g_array_append_val (original->lines, line);
      if (drawn)
        count = original->lines->len;
    }

  g_array_set_size (original->lines, count);
  return count > 0 || mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));
}

int
mw_ascii_measure_line (const MwLine *line)
{
  MwSpan drawn = mw_line_get_span (line);

  mw_span_drop_spaces (&drawn);
  return (int) mw_span_count (drawn);
}

static int
find_common_divisor (int a, int b)
{
  while (b != 0)
    {
      int rest = a % b;

      a = b;
      b = rest;
    }

  return a;
}

int
mw_ascii_find_spacing (const MwLine *line, char character, int spacing)
{
  int column = 0;

  for (const char *at = line->text; at < mw_line_end (line); at = g_utf8_next_char (at), column++)
    if (*at == character)
      spacing = find_common_divisor (spacing, column);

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
mw_ascii_guess_doors (MwOriginal *original)
{
  MwMark doors[MW_N_ROLES] = { 0 };

  if (find_gaps (original->map, doors) == 0)
    return;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_mark (original->map, role, doors[role]);

  original->guessed_doors = TRUE;
  mw_notes_add (original->notes, MW_NOWHERE,
                _ ("The doors are not marked: the first gap (left, top, right, bottom) is taken as "
                   "the start"));
}

gboolean
mw_ascii_doors_are_guessable (const MwMap *maze)
{
  MwProperties guessed = { 0 };

  find_gaps (maze, guessed.marks);
  return mw_properties_equal (&guessed, &maze->properties);
}

void
mw_ascii_note_open_bottom (MwOriginal *original)
{
  const MwMap *maze = original->map;
  MwLocation place = { mw_lines_get (original->lines, original->lines->len - 1)->number, 1 };

  for (int x = 0; x < maze->width; x++)
    if (!mw_maze_has_wall (maze, MW_POINT (x, maze->height - 1), MW_SIDE_BOTTOM))
      {
        mw_notes_add (original->notes, place,
                      _ ("The bottom wall has holes; the file may be cut off"));
        return;
      }
}

/* The first with something drawn both above and below it, or NULL. */
static const MwLine *
find_inner_blank_line (const GArray *lines)
{
  for (guint y = 1, blanks = 0; y < lines->len; y++)
    if (is_blank (mw_lines_get (lines, y)))
      blanks++;
    else if (blanks > 0 && !is_blank (mw_lines_get (lines, y - blanks - 1)))
      return mw_lines_get (lines, y - blanks);
    else
      blanks = 0;

  return NULL;
}

/* How many cells side by side always act as one, in a maze that is more than a sketch. */
static int
count_joined_cells (const MwMap *maze)
{
  int joined = maze->width, uprights = 0;

  for (int y = 0; y < maze->height && joined > 1; y++)
    for (int x = 1; x < maze->width; x++)
      {
        guint8 walls = mw_map_get (maze, MW_POINT (x, y));
        guint8 changes = walls ^ mw_map_get (maze, MW_POINT (x - 1, y));

        uprights += (walls & MW_SIDE_BIT (MW_SIDE_LEFT)) != 0;
        if (walls & MW_SIDE_BIT (MW_SIDE_LEFT) || changes & MW_SIDE_BIT (MW_SIDE_TOP))
          joined = find_common_divisor (joined, x);
      }

  int groups = maze->width / joined;

  return groups > 2 && maze->height > 1 && 4 * uprights >= (groups - 1) * maze->height ? joined : 1;
}

void
mw_ascii_note_odd_shape (MwOriginal *original)
{
  const MwLine *blank = find_inner_blank_line (original->lines);

  if (blank != NULL)
    mw_notes_add (original->notes, (MwLocation){ blank->number, 1 },
                  _ ("This blank line is read as a part of the maze; if it parts two mazes, give "
                     "each a file of its own"));
  if (count_joined_cells (original->map) > 1)
    mw_notes_add (
        original->notes, MW_NOWHERE,
        _ ("The cells look wider than this format draws them, so each is read as several"));
}
