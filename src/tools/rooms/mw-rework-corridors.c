/* Moves a door along its wall, and a corridor sideways. */

#include "mw-rework.h"

#include <glib/gi18n.h>

gboolean
mw_rework_move_door (MwRework *work, const MwPart *door, MwPoint offset)
{
  MwLink *link = mw_rework_unplug (work, &door->door);
  MwPoint middle = mw_point_add (mw_rect_middle (door->door.cells), offset);

  if (link == NULL || mw_labels_is_in_corridor (&work->labels, door->cell, link->corridor))
    return mw_rework_refuse (work, _ ("This door is part of a junction, and cannot move alone"),
                             &door->cell);

  /* In a round room or a cave, the wall beside the door lies farther in or out. */
  for (int tries = 0; tries <= 2 * MW_MAX_CORRIDOR_WIDTH; tries++)
    {
      int depth = tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2;
      MwPoint cell = mw_point_advance (middle, door->side, depth);

      if (mw_labels_get_room (&work->labels, cell) != door->room
          && mw_labels_get_room (&work->labels, mw_point_advance (cell, door->side, -1))
                 == door->room)
        {
          link->from.door =
              mw_rect_move (link->from.door, mw_point_advance (offset, door->side, depth));
          link->from.slide_cost = 0;
          return TRUE;
        }
    }

  return mw_rework_refuse (work, _ ("The door must stay in its wall"), &middle);
}

/* A door at the end of the segment moves with it, if the room's wall is long enough. */
static void
follow_segment (const MwPart *corridor, MwEnd *end, MwPoint offset)
{
  if (!mw_rect_is_empty (mw_rect_intersect (corridor->segment, end->door)))
    end->door = mw_rect_move (end->door, offset);
}

gboolean
mw_rework_move_corridor (MwRework *work, const MwPart *corridor, MwPoint offset)
{
  MwLink *link = mw_rework_unplug_at (work, corridor->door.corridor, corridor->cell);

  if (link == NULL)
    return mw_rework_refuse (work, _ ("A junction or the end of a corridor cannot move alone"),
                             &corridor->cell);

  link->old_segment = corridor->segment;
  link->new_segment = mw_rect_move (corridor->segment, offset);
  follow_segment (corridor, &link->from, offset);
  follow_segment (corridor, &link->to, offset);

  MwPoint middle = mw_rect_middle (link->new_segment);

  return mw_labels_get_room (&work->labels, middle) == 0
         || mw_rework_refuse (work, _ ("Another room is in the way"), &middle);
}
