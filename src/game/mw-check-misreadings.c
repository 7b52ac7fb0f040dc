#include "mw-check-file.h"
#include "mw-dqm-layout.h"
#include "mw-reshape.h"

#include <glib/gi18n.h>

static void
add_row (MwMap *level, int above)
{
  MwReshape taller = mw_reshape_to_frame (MW_RECT (0, -above, level->width, level->height + 1));

  if (level->height < MW_MAX_LEVEL_SIDE)
    mw_reshape_apply (&taller, level);
}

static void
add_row_above (MwMap *level, const MwProblem *problem)
{
  add_row (level, 1);
}

static void
add_row_below (MwMap *level, const MwProblem *problem)
{
  add_row (level, 0);
}

static void
fix_encoding (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_ENCODING;
}

static void
fix_line_ends (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_LINE_ENDS;
}

static void
fix_rows (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_ROWS;
}

static void
fix_block (MwMap *level, const MwProblem *problem)
{
  level->properties.file_fixes |= MW_FIX_BLOCK;
}

#define MISREADING(label, function)                                \
  {                                                                \
    "game-misreads", MW_SEVERITY_WARNING, label, .fix = (function) \
  }

static const MwProblemKind shifted_first_row = MISREADING (N_ ("Add a Row of Pits"), add_row_above);
static const MwProblemKind one_row = MISREADING (N_ ("Add a Row of Pits"), add_row_below);
static const MwProblemKind uneven_rows = MISREADING (N_ ("Tidy the Rows"), fix_rows);
static const MwProblemKind byte_order_mark = MISREADING (N_ ("Save as Plain Text"), fix_encoding);
static const MwProblemKind lone_return = MISREADING (N_ ("Use Line Feeds"), fix_line_ends);
static const MwProblemKind crowded_block = MISREADING (N_ ("Tidy the Attributes"), fix_block);

static void
check_encoding (const MwInput *input, MwProblems *problems)
{
  if (mw_input_is_utf16 (input))
    mw_problems_add (problems, &byte_order_mark, MW_NO_PLACE,
                     _ ("The game cannot read UTF-16, in which this file is saved"));
  else if (input->encoding != NULL)
    mw_problems_add (problems, &byte_order_mark, MW_NO_PLACE,
                     _ ("The game reads the file’s byte-order mark as tiles, which leave holes"));

  for (MwLine line = { 0 }; mw_input_next_line (input, &line);)
    if (line.end_length == 1 && *mw_line_end (&line) == '\r')
      {
        mw_problems_add (
            problems, &lone_return, MW_NO_PLACE,
            _ ("Line %d ends in a carriage return alone, which ends no row in the game"),
            line.number);
        return;
      }
}

static gboolean
follows_block (const MwDqmLayout *layout, const MwInput *input, guint y)
{
  const char *from = y > 0 ? mw_line_end (mw_lines_get (layout->rows, y - 1)) : input->text;

  return memchr (from, '}', mw_lines_get (layout->rows, y)->text - from) != NULL;
}

static void
check_rows (const MwDqmLayout *layout, const MwInput *input, MwProblems *problems)
{
  int last = (int) layout->rows->len - 1;
  const MwLine *last_row = mw_lines_get (layout->rows, last);
  gsize widest = 0;

  for (int y = 0; y <= last; y++)
    {
      const MwLine *row = mw_lines_get (layout->rows, y);

      widest = MAX (widest, y < last ? row->length : 0);
      if (row->length > 0 && g_ascii_isspace (*row->text) && follows_block (layout, input, y))
        mw_problems_add (
            problems, y == 0 ? &shifted_first_row : &uneven_rows, MW_POINT (0, y),
            _ ("The game drops the ground at the start of this row, and shifts the rest left"));
    }

  if (last == 0)
    mw_problems_add (problems, &one_row, MW_POINT (0, 0),
                     _ ("The game reads a level of one row as empty"));
  else if (last_row->length > widest)
    mw_problems_add (problems, &uneven_rows, MW_POINT ((int) widest, last),
                     _ ("The last row is the longest, and the game cuts it off here"));
  else if (last_row->length == 1 && last_row->end_length == 0)
    mw_problems_add (problems, &uneven_rows, MW_POINT (0, last),
                     _ ("The last row is one tile without a line end, so the game puts it at the "
                        "start of the row above"));
}

static void
check_block (const MwDqmLayout *layout, MwProblems *problems)
{
  gboolean name_is_missed = FALSE, number_touches = FALSE;

  for (guint i = 0; i < layout->entries->len; i++)
    {
      const MwDqmEntry *entry = &g_array_index (layout->entries, MwDqmEntry, i);
      const char *name = entry->name.start;

      name_is_missed |=
          name < entry->name.end && (name[-1] == '{' || (name[-1] == '\n' && name[-2] != '\r'));
      number_touches |=
          entry->n_values > 0 && *entry->whole.end == '}' && entry->whole.end[-1] != '"';
    }

  if (name_is_missed)
    mw_problems_add (
        problems, &crowded_block, MW_NO_PLACE,
        _ ("The game can miss an attribute that is not indented, or follows “{” directly"));
  if (number_touches)
    mw_problems_add (problems, &crowded_block, MW_NO_PLACE,
                     _ ("A number touches “}”, so the game reads past its end"));
}

void
mw_check_misreadings (const MwMap *level, MwOriginal *original, MwProblems *problems)
{
  g_autoptr (GBytes) bytes =
      mw_encode (level, &(MwTarget){ &mw_format_dqm, NULL, original }, NULL, NULL, NULL);
  g_auto (MwDqmLayout) layout = { 0 };
  g_auto (MwInput) input = { 0 };

  if (bytes == NULL || !mw_input_init (&input, bytes, NULL)
      || !mw_dqm_layout_init (&layout, &input, NULL))
    return;

  check_encoding (&input, problems);
  check_rows (&layout, &input, problems);
  check_block (&layout, problems);
}
