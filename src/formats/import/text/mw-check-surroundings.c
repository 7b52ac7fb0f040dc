/* Checks a maze that was found in a text against the rest of that text. */

#include "mw-guess.h"

#include <glib/gi18n.h>

#define SEARCHED_CHARACTERS 512
/* A few lines of prose or code can pass for a maze that is narrower or smaller than this. */
#define MIN_SIDE 3
#define MIN_CELLS 16
/* More characters than this are not just a title and a caption. */
#define MAX_CAPTION 200

/* Exercises often give the ends as numbers, without saying which number is the row. */
static void
warn_of_numbered_marks (MwSourceFile *source)
{
  MwSpan start = { source->surrounding.head.start, source->surrounding.tail.end };
  MwSpan tail = source->surrounding.tail;

  if ((mw_maze_count_marks (source->map) > 0 && !source->guessed_doors) || source->is_indirect
      || mw_span_is_empty (start))
    return;

  g_autofree char *above = mw_span_dup (mw_span_take (&start, SEARCHED_CHARACTERS)),
                  *below = mw_span_dup (mw_span_take (&tail, SEARCHED_CHARACTERS)),
                  *around = g_strconcat (above, "\n", below, NULL);

  if (g_regex_match_simple ("^\\W*(start|entrance|end|goal|exit|finish)\\b\\D*\\d+\\D+\\d"
                            "|^(\\d+[ ,]+\\d+ *\\r?\\n){2}",
                            around, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE, 0))
    mw_warnings_add (
        source->warnings, MW_NOWHERE,
        _ ("Lines of numbers beside the maze may give its start and end, but are not read"));
}

static gboolean
is_evident (const MwSourceFile *source)
{
  const MwMap *maze = source->map;
  MwRect passages = { 0 };
  int open = 0;

  if (mw_maze_count_marks (maze) == MW_N_ROLES && source->warnings->len == 0
      && mw_map_area (maze) > MW_N_ROLES)
    return TRUE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        passages = mw_rect_union (passages, MW_RECT (cell.x, cell.y, 1, 1));
        if (++open >= MIN_CELLS && MIN (passages.width, passages.height) >= MIN_SIDE)
          return TRUE;
      }

  return FALSE;
}

gboolean
mw_check_surrounding_text (MwSourceFile *source, GError **error)
{
  MwSpan drawing = { source->input.text, mw_input_end (&source->input) };
  gsize around =
      mw_span_count (source->surrounding.head) + mw_span_count (source->surrounding.tail);
  gboolean is_suspect = around > MAX_CAPTION
                        || (source->warnings->len > 0 && around > 0
                            && (source->is_tile_a_cell || around > mw_span_count (drawing)
                                || mw_span_has_word (drawing)));

  if (source->import_options == NULL && is_suspect && !is_evident (source))
    return mw_fail_ambiguous (error, (MwLocation){ 1, 1 },
                              _ ("Only a few lines of this text look like a maze"));

  warn_of_numbered_marks (source);
  return TRUE;
}
