/* Makes the mazes and tile maps that the files show. */

#include "unseen.h"

static void
set_wall (Plan *plan, Spot spot, gboolean wall)
{
  plan->walls[spot.y * plan->width + spot.x] = wall;
}

static gboolean
is_inside (const Plan *plan, Spot spot)
{
  return spot.x > 0 && spot.y > 0 && spot.x < plan->width - 1 && spot.y < plan->height - 1;
}

int
walls_around (const Plan *plan, Spot spot)
{
  int bits = 0;

  for (int side = 0; side < 4; side++)
    bits |= is_wall (plan, step (spot, side)) << side;

  return bits;
}

gboolean
is_on_route (const Plan *plan, Spot spot)
{
  for (guint i = 0; plan->route != NULL && i < plan->route->len; i++)
    if (is_same_spot (g_array_index (plan->route, Spot, i), spot))
      return TRUE;

  return FALSE;
}

static void
fill_with_walls (Plan *plan, int width, int height)
{
  g_free (plan->walls);
  *plan = (Plan){ width, height, g_malloc ((gsize) width * height), .has_border = TRUE };
  memset (plan->walls, TRUE, (gsize) width * height);
}

static void
clear_between (Plan *plan, Spot a, Spot b)
{
  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    for (int x = MIN (a.x, b.x); x <= MAX (a.x, b.x); x++)
      set_wall (plan, (Spot){ x, y }, FALSE);
}

static Spot
pick_inside (Sample *sample)
{
  int x = between (sample, 1, sample->plan.width - 2);

  return (Spot){ x, between (sample, 1, sample->plan.height - 2) };
}

/* Most mazes in public are small, and many are square. */
static Spot
pick_size (Sample *sample, int least)
{
  int most = chance (sample, 6) ? 45 : chance (sample, 35) ? 22 : least + 7;
  int width = between (sample, least, most);

  return (Spot){ width, chance (sample, 40) ? width : between (sample, least, most) };
}

/* Digs passages from the top left corner, @stride blocks at a time, without making a loop. */
static void
dig_tree (Sample *sample, int stride)
{
  Plan *plan = &sample->plan;
  g_autoptr (GArray) active = g_array_new (FALSE, FALSE, sizeof (Spot));
  int percent_newest = PICK_INT (sample, 100, 100, 50, 0);
  Spot first = { 1, 1 };

  set_wall (plan, first, FALSE);
  g_array_append_val (active, first);
  while (active->len > 0)
    {
      int last = (int) active->len - 1;
      int index = chance (sample, percent_newest) ? last : between (sample, 0, last);
      int turn = between (sample, 0, 3);
      Spot from = g_array_index (active, Spot, index);
      gboolean has_dug = FALSE;

      for (int i = 0; i < 4 && !has_dug; i++)
        {
          int side = (turn + i) % 4;
          Spot to = stride == 2 ? step (step (from, side), side) : step (from, side);

          has_dug = is_inside (plan, to) && is_wall (plan, to)
                    && (walls_around (plan, to) | 1 << (side ^ 2)) == 15;
          if (has_dug)
            {
              clear_between (plan, from, to);
              g_array_append_val (active, to);
            }
        }
      if (!has_dug)
        g_array_remove_index (active, index);
    }
}

static void
dig_lattice (Sample *sample)
{
  Plan *plan = &sample->plan;
  Spot cells = pick_size (sample, 4);

  fill_with_walls (plan, 2 * cells.x + 1, 2 * cells.y + 1);
  plan->is_lattice = TRUE;
  dig_tree (sample, 2);

  for (int i = sometimes (sample, 25, "loops") ? cells.x * cells.y / 3 : 0; i > 0; i--)
    {
      Spot spot = pick_inside (sample);

      if ((spot.x + spot.y) % 2 == 1)
        set_wall (plan, spot, FALSE);
    }

  if (MIN (cells.x, cells.y) > 5 && sometimes (sample, 12, "a room"))
    {
      int x = 2 * between (sample, 0, cells.x - 3) + 1,
          y = 2 * between (sample, 0, cells.y - 3) + 1;

      clear_between (plan, (Spot){ x, y }, (Spot){ x + 4, y + PICK_INT (sample, 2, 4) });
    }
}

static void
dig_rooms (Sample *sample)
{
  Plan *plan = &sample->plan;
  Spot last = { 1, 1 };

  for (int i = 3 + plan->width * plan->height / 50; i >= 0; i--)
    {
      Spot room = i == 0 ? (Spot){ plan->width - 2, plan->height - 2 } : pick_inside (sample);
      Spot bend = { room.x, last.y };
      int width = between (sample, 1, 4), height = between (sample, 1, 3);

      clear_between (plan, last, bend);
      clear_between (plan, bend, room);
      clear_between (plan, room, (Spot){ MAX (room.x - width, 1), MAX (room.y - height, 1) });
      last = room;
    }
}

static void
scatter_obstacles (Sample *sample)
{
  Plan *plan = &sample->plan;
  int percent = between (sample, 18, 35);

  for (int y = 1; y < plan->height - 1; y++)
    for (int x = 1; x < plan->width - 1; x++)
      set_wall (plan, (Spot){ x, y }, chance (sample, percent));
}

/* Returns whether each edge still has a wall. Otherwise nobody could see where the map ends. */
static gboolean
remove_border (Plan *plan)
{
  Plan old = *plan;
  int edges = 0;

  *plan = (Plan){ old.width - 2, old.height - 2, old.walls };
  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      {
        set_wall (plan, (Spot){ x, y }, is_wall (&old, (Spot){ x + 1, y + 1 }));
        if (is_wall (plan, (Spot){ x, y }))
          edges |=
              (y == 0) | (x == plan->width - 1) << 1 | (y == plan->height - 1) << 2 | (x == 0) << 3;
      }

  return edges == 15;
}

/* Finds a shortest route, and returns whether there is one that is worth a puzzle. */
static gboolean
find_route (Plan *plan)
{
  g_autofree guint8 *way_on = g_malloc0 ((gsize) plan->width * plan->height);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Spot));
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (Spot));

  g_array_append_val (queue, plan->end);
  for (guint i = 0; i < queue->len; i++)
    for (int side = 0; side < 4; side++)
      {
        Spot next = step (g_array_index (queue, Spot, i), side);

        if (is_on_plan (plan, next) && !is_wall (plan, next)
            && way_on[next.y * plan->width + next.x] == 0)
          {
            way_on[next.y * plan->width + next.x] = 4 + (side ^ 2);
            g_array_append_val (queue, next);
          }
      }

  if (way_on[plan->start.y * plan->width + plan->start.x] == 0)
    return FALSE;

  for (Spot spot = plan->start; !is_same_spot (spot, plan->end);
       spot = step (spot, way_on[spot.y * plan->width + spot.x] - 4))
    g_array_append_val (route, spot);
  g_array_append_val (route, plan->end);

  if (route->len > 5)
    plan->route = g_steal_pointer (&route);
  return plan->route != NULL;
}

static Spot
pick_cell (Sample *sample)
{
  Spot spot = pick_inside (sample);

  return sample->plan.is_lattice ? (Spot){ spot.x | 1, spot.y | 1 } : spot;
}

/* Returns FALSE if the ends that it tried are not connected. */
static gboolean
place_ends (Sample *sample, Ends ends)
{
  Plan *plan = &sample->plan;
  int inset = plan->has_border;
  gboolean in_corners = chance (sample, 55);

  plan->ends = ends;
  plan->start = in_corners ? (Spot){ inset, inset } : pick_cell (sample);
  plan->end =
      in_corners ? (Spot){ plan->width - 1 - inset, plan->height - 1 - inset } : pick_cell (sample);

  if (ends == ENDS_GAPS || ends == ENDS_MARKED_GAPS)
    {
      if (chance (sample, 55))
        {
          plan->start.y = 0;
          plan->end.y = plan->height - 1;
        }
      else
        {
          plan->start.x = 0;
          plan->end.x = plan->width - 1;
        }
      set_wall (plan, plan->start, FALSE);
      set_wall (plan, plan->end, FALSE);
    }

  return !is_wall (plan, plan->start) && !is_wall (plan, plan->end) && find_route (plan);
}

static void
note_plan (Sample *sample, const char *name)
{
  static const char *const ends[] = { "no ends", "bare gaps", "marked gaps", "marks inside" };
  const Plan *plan = &sample->plan;

  sample_note (sample, "%s of %dx%d blocks%s, %s", name, plan->width, plan->height,
               plan->has_border ? "" : " without a border", ends[plan->ends]);
}

void
plan_lattice (Sample *sample, Ends ends)
{
  gsize n_noted = sample->traits->len;

  do
    {
      g_string_truncate (sample->traits, n_noted);
      dig_lattice (sample);
    }
  while (!place_ends (sample, ends));

  note_plan (sample, "lattice");
}

static void
dig_winding (Sample *sample)
{
  dig_tree (sample, 1);
}

void
plan_blocks (Sample *sample, Ends ends)
{
  static const Style layouts[] = {
    { .name = "winding tiles", .make = dig_winding },
    { .name = "obstacles", .make = scatter_obstacles },
    { .name = "rooms", .make = dig_rooms },
  };
  Plan *plan = &sample->plan;

  if (chance (sample, 55))
    {
      plan_lattice (sample, ends);
      return;
    }

  const Style *layout = &layouts[PICK_INT (sample, 0, 0, 1, 1, 2)];
  gboolean keeps_border = ends == ENDS_GAPS || ends == ENDS_MARKED_GAPS || chance (sample, 55);

  do
    {
      Spot size = pick_size (sample, 8);

      fill_with_walls (plan, size.x + size.x / 4, size.y);
      layout->make (sample);
    }
  while (!(keeps_border || remove_border (plan)) || !place_ends (sample, ends));

  note_plan (sample, layout->name);
}

Ends
pick_ends (Sample *sample)
{
  return PICK_INT (sample, ENDS_NONE, ENDS_GAPS, ENDS_GAPS, ENDS_MARKED_GAPS, ENDS_INSIDE,
                   ENDS_INSIDE, ENDS_INSIDE);
}
