#include "mw-ascii.h"

#include <glib/gi18n.h>

#define MAX_LINES (2 * MW_MAX_MAZE_SIDE + 1)

static gboolean
is_blank (const MwLine *line)
{
  return mw_span_is_empty (mw_line_trim (line));
}

gboolean
mw_ascii_find_lines (MwSourceFile *source, gboolean spaces_count, GError **error)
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
        return mw_fail_full (error, MW_ERROR_LIMIT, (MwLocation){ line.number, 1 },
                             _ ("There are too many lines; the limit is %d × %d for a maze"),
                             MW_MAX_MAZE_SIDE, MW_MAX_MAZE_SIDE);
      if ((drawn || count > 0) && source->lines->len < MAX_LINES)
        g_array_append_val (source->lines, line);
      if (drawn)
        count = source->lines->len;
    }

  g_array_set_size (source->lines, count);
  return count > 0 || mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));
}

int
mw_ascii_measure_line (const MwLine *line)
{
  MwSpan drawn = mw_line_get_span (line);

  mw_span_drop_spaces (&drawn);
  return (int) mw_span_count (drawn);
}

int
mw_ascii_measure_lines (const GArray *lines)
{
  int widest = 0;

  for (guint y = 0; y < lines->len; y++)
    widest = MAX (widest, mw_ascii_measure_line (mw_lines_get (lines, y)));

  return widest;
}

/* Returns how many gaps there are, doors included; the first two go into @doors. */
static int
find_gaps (const MwMap *maze, MwMark *doors)
{
  int count = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      if (mw_maze_is_open (maze, wall.cell) && !mw_maze_shows_wall (maze, wall.cell, wall.side)
          && count++ < MW_N_ROLES)
        doors[count - 1] = wall;
    }

  return count;
}

void
mw_ascii_warn_guessed_doors (MwSourceFile *source)
{
  source->guessed_doors = TRUE;
  mw_warnings_add (
      source->warnings, MW_NOWHERE,
      _ ("The doors are not marked: the first gap (left, top, right, bottom) is taken as "
         "the start"));
}

gboolean
mw_ascii_make_gaps_doors (MwMap *maze)
{
  MwMark doors[MW_N_ROLES] = { 0 };

  if (find_gaps (maze, doors) == 0)
    return FALSE;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_mark (maze, role, doors[role]);

  return TRUE;
}

void
mw_ascii_guess_doors (MwSourceFile *source)
{
  if (mw_ascii_make_gaps_doors (source->map))
    mw_ascii_warn_guessed_doors (source);
}

void
mw_ascii_guess_other_door (MwSourceFile *source)
{
  MwMap *maze = source->map;
  MwRole role = mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE ? MW_START : MW_END;
  MwMark gaps[MW_N_ROLES] = { 0 };

  if (source->guessed_doors || mw_maze_count_marks (maze) != 1 || mw_maze_count_holes (maze) != 1
      || find_gaps (maze, gaps) == 0)
    return;

  mw_maze_set_mark (maze, role, gaps[mw_mark_equal (gaps[0], mw_maze_get_mark (maze, !role))]);
  mw_warnings_add (source->warnings, MW_NOWHERE,
                   _ ("The only gap in the outer wall is taken as the missing mark"));
}

gboolean
mw_ascii_doors_are_guessable (const MwMap *maze)
{
  MwProperties guessed = { 0 };

  find_gaps (maze, guessed.marks);
  return mw_properties_equal (&guessed, &maze->properties);
}

void
mw_ascii_warn_open_bottom (MwSourceFile *source)
{
  const MwMap *maze = source->map;
  MwLocation place = { mw_lines_get (source->lines, source->lines->len - 1)->number, 1 };

  /* The start is guessed to be at the bottom only if no other side has a gap. */
  gboolean is_open =
      source->guessed_doors && mw_maze_get_mark (maze, MW_START).side == MW_SIDE_BOTTOM;

  for (int x = 0; x < maze->width; x++)
    is_open |= !mw_maze_has_wall (maze, MW_POINT (x, maze->height - 1), MW_SIDE_BOTTOM);

  if (is_open)
    mw_warnings_add (source->warnings, place,
                     _ ("The bottom wall has holes; the file may be cut off"));
}

void
mw_ascii_warn_more_goals (MwSourceFile *source, MwLocation first)
{
  source->has_more_goals = TRUE;
  mw_warnings_add (source->warnings, first,
                   _ ("There are several goal cells: the first is taken as the end"));
  mw_warnings_add_in (source->extras, MW_LOST_IN_STANDARD_FORM,
                      _ ("All goal cells but the end are dropped"));
}

static gboolean
is_closed_below (const MwMap *maze, int y)
{
  for (int x = 0; x < maze->width; x++)
    if (mw_maze_can_step (maze, MW_POINT (x, y), MW_SIDE_BOTTOM))
      return FALSE;

  return TRUE;
}

gboolean
mw_ascii_check_is_one_maze (const MwSourceFile *source, GError **error)
{
  const GArray *lines = source->lines;
  const MwMap *maze = source->map;
  int lines_a_row = (int) lines->len > maze->height + 1 ? 2 : 1;

  for (guint i = 2; i + 2 < lines->len && source->import_options == NULL; i++)
    {
      int y = ((int) i - 1) / lines_a_row;

      if (is_blank (mw_lines_get (lines, i)) && !is_blank (mw_lines_get (lines, i - 1))
          && mw_maze_is_open (maze, MW_POINT (0, y)) && is_closed_below (maze, MAX (y - 1, 0)))
        return mw_fail_ambiguous (
            error, (MwLocation){ mw_lines_get (lines, i)->number, 1 },
            _ ("This blank line seems to separate two mazes; give each a file of its own"));
    }

  return TRUE;
}

gboolean
mw_ascii_check_file_size (gsize size, GError **error)
{
  return size <= MW_MAX_FILE_SIZE
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("With blocks this wide the file could pass the limit of %d MiB"),
                     (int) (MW_MAX_FILE_SIZE >> 20));
}

MwRole
mw_ascii_get_role (gunichar letter)
{
  if (mw_is_one_of (letter, "iSsAaP"))
    return MW_START;

  return mw_is_one_of (letter, "EeFfGgBb") ? MW_END : MW_N_ROLES;
}
