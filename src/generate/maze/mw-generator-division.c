/* Recursive division cuts a room in two with a wall that has one gap, then divides each half. */

#include "mw-maze-generator.h"

static void
divide (MwRandom *random, MwMap *maze, MwRect room, GArray *rooms)
{
  gboolean upright =
      room.width != room.height ? room.width > room.height : (int) mw_random_below (random, 2);
  int cut = mw_random_between (random, 1, (upright ? room.width : room.height) - 1);
  int gap = (int) mw_random_below (random, upright ? room.height : room.width);
  MwRect halves[2] = { room, room };

  if (upright)
    {
      halves[0].width = cut;
      halves[1] = MW_RECT (room.x + cut, room.y, room.width - cut, room.height);
      mw_carve (maze, MW_POINT (room.x + cut, room.y + gap), MW_SIDE_LEFT);
    }
  else
    {
      halves[0].height = cut;
      halves[1] = MW_RECT (room.x, room.y + cut, room.width, room.height - cut);
      mw_carve (maze, MW_POINT (room.x + gap, room.y + cut), MW_SIDE_TOP);
    }

  g_array_append_vals (rooms, halves, 2);
}

/* Every wall is there from the start, so only the gaps need making. */
static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (MwRect));
  MwRect room = mw_map_bounds (maze);

  g_array_append_val (rooms, room);

  for (gsize done = 0; rooms->len > 0;)
    {
      room = g_array_index (rooms, MwRect, rooms->len - 1);
      g_array_set_size (rooms, rooms->len - 1);

      if (room.width * room.height > 1)
        divide (&generation->random, maze, room, rooms);
      else if (!mw_progress_tick (generation->progress, ++done, mw_map_area (maze), error))
        return FALSE;
    }

  return TRUE;
}

const MwGenerator mw_generator_division = {
  "division",        N_ ("Recursive Division"), N_ ("Long straight walls, boxes within boxes"),
  mw_common_options, mw_lay_out_with_doors,     carve,
};
