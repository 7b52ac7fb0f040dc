/* Turns blocks whose meaning is known into the map, options and warnings of a source file. */

#include "mw-blocks-private.h"

#include <glib/gi18n.h>

gboolean
mw_blocks_set_text_option (MwOptions *options, const char *name, const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      return FALSE;

  return mw_options_set (options, name, text, NULL);
}

/* Stores "ii" as "i", which stays right at another block width. */
static gboolean
set_shortest_option (MwOptions *options, const char *name, const char *text)
{
  gsize step = g_utf8_next_char (text) - text, length = strlen (text);
  g_autofree char *shortest =
      g_strndup (text, memcmp (text, text + step, length - step) == 0 ? step : length);

  return mw_blocks_set_text_option (options, name, shortest);
}

static void
place_marks (const MwBlocks *blocks, MwSourceFile *source)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const Block *block = blocks->marks[role];

      if (block == NULL)
        continue;

      set_shortest_option (source->options, role == MW_START ? "in" : "out", block->text);
      if (block->count > 1)
        mw_ascii_warn_more_goals (source, locate (blocks, get_mark_point (block)));
    }

  if (blocks->guessed && blocks->marks[MW_START] != NULL)
    mw_warnings_add (
        source->warnings, locate (blocks, get_mark_point (blocks->marks[MW_START])),
        blocks->marks[MW_START]->counts[AT_CELL] > 0
            ? _ ("The marks do not tell start from end: this one is taken as the start")
            : _ ("The marks do not tell start from end: the first (left, top, right, bottom) "
                 "is taken as the start"));
  if (blocks->marks[MW_START] == NULL && blocks->marks[MW_END] == NULL)
    mw_ascii_guess_doors (source);
}

/* A floor that fills every cell belongs to the style; anything else is drawn by hand. */
static void
remember_floor (const MwBlocks *blocks, MwSourceFile *source)
{
  const Block *floor = mw_blocks_find_floor (blocks);

  if (floor == NULL || !set_shortest_option (source->options, "floor", floor->text))
    mw_warnings_add_in (source->extras, MW_LOST_IN_STANDARD_FORM,
                        _ ("What is drawn in the passages is dropped"));
}

static gboolean
check_is_whole (const MwBlocks *blocks, GError **error)
{
  const MwBlockGrid *grid = &blocks->grid;
  const MwLine *last = &grid->lines[grid->count - 1];
  int length = (int) mw_span_count (mw_line_get_span (last));

  if (grid->count != blocks->lattice.height)
    return mw_fail_ambiguous (
        error, (MwLocation){ last->number, 1 },
        _ ("The outer wall is missing below this line; the file may be cut off"));

  return length >= mw_pitch_get_column (grid->pitch, grid->columns) - 1
         || length >= mw_ascii_measure_line (last - 1)
         || mw_fail_at (error, (MwLocation){ last->number, length + 1 },
                        _ ("The last line is too short; the file may be cut off"));
}

/* Makes the doors holes again, and drops the last warning, which is about them. */
static void
forget_guessed_doors (MwSourceFile *source)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark door = mw_maze_get_mark (source->map, role);

      mw_maze_set_mark (source->map, role, MW_NO_MARK);
      mw_maze_set_wall (source->map, door.cell, door.side, FALSE);
    }

  g_ptr_array_set_size (source->warnings, (int) source->warnings->len - 1);
  source->guessed_doors = FALSE;
}

gboolean
mw_blocks_fill_source (MwBlocks *blocks, MwSourceFile *source, GError **error)
{
  if (blocks->second_mark != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&blocks->second_mark));
      return FALSE;
    }
  if (blocks->flaw.type < MW_FLAW_STRAY_MARK && !check_is_whole (blocks, error))
    return FALSE;
  if (blocks->flaw.type >= MW_FLAW_OUTER_POST)
    return mw_flaw_set_error (blocks->flaw, locate (blocks, blocks->flaw.point), error);

  if (blocks->has_floor)
    remember_floor (blocks, source);
  if (blocks->has_links)
    mw_options_set (source->options, "links", NULL, NULL);

  source->map = g_steal_pointer (&blocks->maze);
  place_marks (blocks, source);

  /* An open corner has a gap on each of its sides, which are not a start and an end. */
  const MwMark *marks = source->map->properties.marks;

  if (source->guessed_doors && blocks->ids[0] == BLANK && mw_maze_count_holes (source->map) > 0
      && mw_point_equal (marks[MW_START].cell, marks[MW_END].cell))
    forget_guessed_doors (source);
  else
    mw_ascii_warn_open_bottom (source);

  /* Mazewright's own text marks both doors, so a gap beside its start mark is a hole. */
  if (blocks->marks[MW_START] == NULL || *blocks->marks[MW_START]->text != 'i')
    mw_ascii_guess_other_door (source);

  return mw_ascii_check_is_one_maze (source, error);
}
