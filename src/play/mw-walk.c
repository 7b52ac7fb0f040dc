#include "mw-walk.h"

#include "mw-error.h"

#include "mw-crossings.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* A key takes a passage that is up to about 65° off its direction. */
#define MIN_COSINE 0.42

/* Sides that face no point of the compass are named by their numbers. */
static const char *
get_letters (const MwMap *maze)
{
  return mw_walk_has_compass (maze) ? "NESW" : "012345";
}

/* Returns whether there is a way through @side of @cell, and sets @next to where it would lead. */
static gboolean
find_next (const MwMap *maze, MwPoint cell, int side, MwPoint *next)
{
  *next = mw_grid_get_neighbour (maze, cell, side);
  if (mw_crossing_is_under (mw_grid_get_crossing (maze, *next), side))
    *next = mw_point_step (*next, side);

  return mw_grid_is_inner (maze, cell, side) && !mw_grid_has_wall (maze, cell, side)
         && !mw_crossing_is_under (mw_grid_get_crossing (maze, cell), side);
}

gboolean
mw_walk_init (MwWalk *walk, const MwMap *maze, MwPoint from, const char *moves, GError **error)
{
  const char *letters = get_letters (maze);
  gsize known = strspn (moves, mw_walk_has_compass (maze) ? "NESWnesw ,\t\r\n" : letters);
  MwPoint next;

  *walk = (MwWalk){ from, g_array_append_val (mw_cell_list_new (), from), g_malloc0 (known + 1) };

  for (gsize i = 0; i < known && !walk->blocked; i++)
    {
      const char *letter = strchr (letters, g_ascii_toupper (moves[i]));

      if (letter == NULL)
        continue;

      walk->blocked_side = (int) (letter - letters);
      walk->blocked = !find_next (maze, walk->cell, walk->blocked_side, &next);
      if (!walk->blocked)
        {
          walk->moves[walk->count++] = *letter;
          walk->cell = next;
          g_array_append_val (walk->trail, next);
        }
    }

  if (moves[known] == '\0')
    return TRUE;

  g_autofree char *shown =
      mw_excerpt (moves + known, MIN ((gssize) strlen (moves + known),
                                      g_utf8_next_char (moves + known) - (moves + known)));

  return mw_fail (error, MW_ERROR_OPTION, _ ("“%s” is not a move; use N, E, S and W"), shown);
}

char *
mw_walk_dup_moves_in_direction (const MwWalk *walk, const MwMap *maze, MwVector direction)
{
  MwVector here = mw_map_get_centre (maze, walk->cell);
  double best = -G_MAXDOUBLE;
  int chosen = 0;
  MwPoint next;

  for (int side = 0; side < mw_grid_count_sides (maze, walk->cell); side++)
    {
      gboolean is_open = find_next (maze, walk->cell, side, &next);
      MwVector there = is_open ? mw_map_get_centre (maze, next)
                               : mw_grid_get_side_middle (maze, walk->cell, side);
      double cosine = ((there.x - here.x) * direction.x + (there.y - here.y) * direction.y)
                      / mw_vector_distance (here, there) / mw_vector_length (direction);
      double score = cosine + (is_open && cosine > MIN_COSINE);

      if (score > best)
        {
          best = score;
          chosen = side;
        }
    }

  /* A passage that leads quite elsewhere is not taken, even if no wall is nearer. */
  return best > MIN_COSINE ? g_strdup_printf ("%s%c", walk->moves, get_letters (maze)[chosen])
                           : g_strdup (walk->moves);
}

/* Returns the open side of @cell that leads nearest to @target, or -1 if none leads nearer. */
static int
find_step_towards (const MwMap *maze, MwPoint cell, MwVector target, MwPoint *found)
{
  double least = mw_vector_distance (mw_map_get_centre (maze, cell), target);
  int chosen = -1;
  MwPoint next;

  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    if (find_next (maze, cell, side, &next)
        && mw_vector_distance (mw_map_get_centre (maze, next), target) < least)
      {
        least = mw_vector_distance (mw_map_get_centre (maze, next), target);
        chosen = side;
        *found = next;
      }

  return chosen;
}

char *
mw_walk_dup_moves_towards (const MwWalk *walk, const MwMap *maze, MwVector target)
{
  GString *moves = g_string_new (walk->moves);
  gboolean may_go_back = TRUE;
  MwPoint cell = walk->cell;
  int side;

  while (!mw_maze_has_mark_in (maze, MW_END, cell)
         && (side = find_step_towards (maze, cell, target, &cell)) >= 0)
    {
      may_go_back = may_go_back && moves->len > 0
                    && mw_point_equal (cell, g_array_index (walk->trail, MwPoint, moves->len - 1));
      if (may_go_back)
        g_string_truncate (moves, moves->len - 1);
      else
        g_string_append_c (moves, get_letters (maze)[side]);
    }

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
  g_clear_pointer (&walk->trail, g_array_unref);
}
