#include "mw-walk.h"

#include "mw-error.h"
#include "mw-maze-route.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

gboolean
mw_walk_init (MwWalk *walk, const MwMap *maze, MwPoint from, const char *moves, GError **error)
{
  gsize known = strspn (moves, "NESWnesw ,\t\r\n");

  *walk = (MwWalk){ from, from, g_malloc0 (known + 1) };

  for (gsize i = 0; i < known && !walk->blocked; i++)
    {
      MwSide side = mw_side_from_letter (g_ascii_toupper (moves[i]));

      if (!g_ascii_isalpha (moves[i]))
        continue;

      walk->blocked = !mw_maze_can_step (maze, walk->cell, side);
      walk->blocked_side = side;
      if (!walk->blocked)
        {
          walk->moves[walk->count++] = mw_side_to_letter (side);
          walk->cell = mw_point_step (walk->cell, side);
        }
    }

  if (moves[known] == '\0')
    return TRUE;

  g_autofree char *shown =
      mw_excerpt (moves + known, MIN ((gssize) strlen (moves + known),
                                      g_utf8_next_char (moves + known) - (moves + known)));

  return mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not a move; use N, E, S and W"), shown);
}

/* Finds an open side of @cell that leads nearer to @target, and prefers the longer distance. */
static gboolean
find_step_towards (const MwMap *maze, MwPoint cell, MwPoint target, MwSide *found)
{
  int longest = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint step = mw_point_step (MW_POINT (0, 0), side);
      int distance = (target.x - cell.x) * step.x + (target.y - cell.y) * step.y;

      if (distance > longest && mw_maze_can_step (maze, cell, side))
        {
          longest = distance;
          *found = side;
        }
    }

  return longest > 0;
}

char *
mw_walk_dup_moves_towards (const MwWalk *walk, const MwMap *maze, MwPoint target)
{
  GString *moves = g_string_new (walk->moves);
  MwSide side;

  for (MwPoint cell = walk->cell;
       !mw_maze_has_mark_in (maze, MW_END, cell) && find_step_towards (maze, cell, target, &side);
       cell = mw_point_step (cell, side))
    if (moves->len > 0 && moves->str[moves->len - 1] == mw_side_to_letter (mw_side_opposite (side)))
      g_string_truncate (moves, moves->len - 1);
    else
      g_string_append_c (moves, mw_side_to_letter (side));

  return g_string_free (moves, FALSE);
}

gboolean
mw_walk_is_finished (const MwWalk *walk, const MwMap *maze)
{
  return mw_maze_has_mark_in (maze, MW_END, walk->cell);
}

void
mw_walk_clear (MwWalk *walk)
{
  g_clear_pointer (&walk->moves, g_free);
}
