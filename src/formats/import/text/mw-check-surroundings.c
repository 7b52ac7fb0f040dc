/* Checks a maze that was found in a text against the rest of that text. */

#include "mw-guess.h"

#include <glib/gi18n.h>

#define SEARCHED_CHARACTERS 512
/* More characters than this around a maze are not just a title and a caption. A few of so many
 * lines can pass for a maze that is narrower or smaller than the next two limits. */
#define MAX_CAPTION 200
#define MIN_SIDE 3
#define MIN_CELLS 16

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
has_passages (const MwMap *maze, int side, int cells)
{
  MwRect bounds = { 0 };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    if (mw_maze_is_open (maze, cell))
      {
        bounds = mw_rect_union (bounds, MW_RECT (cell.x, cell.y, 1, 1));
        if (--cells <= 0 && MIN (bounds.width, bounds.height) >= side)
          return TRUE;
      }

  return FALSE;
}

static gsize
measure (MwSpan text)
{
  return mw_span_count ((MwSpan){ mw_skip_white (text.start, text.end), text.end });
}

gboolean
mw_check_surrounding_text (MwSourceFile *source, GError **error)
{
  const MwMap *maze = source->map;
  gsize around = measure (source->surrounding.head) + measure (source->surrounding.tail);
  gboolean is_clean = source->warnings->len == 0, is_evident = TRUE;

  if (around > MAX_CAPTION)
    is_evident =
        has_passages (maze, MIN_SIDE, MIN_CELLS)
        || (is_clean && mw_maze_count_marks (maze) == MW_N_ROLES && has_passages (maze, 2, 1));
  else if (around > 0 && !is_clean && (source->is_tile_a_cell || source->guessed_doors))
    is_evident = has_passages (maze, 2, 1);
  if (!is_evident && source->import_options == NULL)
    return mw_fail_ambiguous (error, (MwLocation){ 1, 1 },
                              _ ("Only a few lines of this text look like a maze"));

  warn_of_numbered_marks (source);
  return TRUE;
}
