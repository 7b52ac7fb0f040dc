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
