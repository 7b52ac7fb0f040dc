/* Moves a wall of a room, which makes the room larger or smaller. */

#include "mw-flood.h"
#include "mw-floors.h"
#include "mw-rework.h"

#include <glib/gi18n.h>

/* This is the state of a room's resizing. Each mask has a byte for each cell of the site. */
typedef struct
{
  MwRework *work;
  const MwPart *wall;
  GArray *edge;
  int distance;     /* how far the wall moves outwards */
  guint8 *stays;    /* the cells of the room that stay where they are */
  guint8 *is_added; /* the cells that the room gains */
  GArray *pieces;
} Resize;

/* New ground continues the edge, but not what merely stands there. */
static guint8
get_new_ground (const Resize *resize, MwPoint edge)
{
  guint8 ground = mw_tile_get_ground (mw_map_get (resize->work->map, edge));

  if (ground == MW_TILE_EMPTY || ground == MW_TILE_TERRACE || ground == MW_TILE_BRIDGE)
    return ground;

  return mw_floor_get_ground (
      mw_layout_get_room (resize->work->site->layout, resize->wall->room)->floor);
}

/* Adds the piece from @from at @steps towards the wall, if the room does not have that cell yet. */
static gboolean
extend (Resize *resize, MwPoint from, int steps, guint8 tile)
{
  MwPoint to = mw_point_advance (from, resize->wall->side, steps);

  if (mw_map_contains (resize->work->map, to))
    {
      guint index = mw_map_index (resize->work->map, to);

      if (resize->stays[index] || resize->is_added[index])
        return FALSE;
      resize->is_added[index] = TRUE;
    }

  mw_pieces_add (resize->pieces, from, mw_point_subtract (to, from), tile);
  return TRUE;
}

/* Gives up the cells behind the edge that the wall passes over. */
static void
cut (Resize *resize)
{
  MwRework *work = resize->work;

  MW_FOR_EACH_POINT (edge, resize->edge)
    for (int steps = 0; steps > resize->distance; steps--)
      {
        MwPoint cell = mw_point_advance (*edge, resize->wall->side, steps);

        if (mw_layout_get_ground (work->site->layout, cell) != resize->wall->room)
          break;

        mw_rework_lift_thing (work, cell);
        resize->stays[mw_map_index (work->map, cell)] = FALSE;
      }
}

/* Returns whether @cell, which is outside the room's ground, loses the cell that it adjoins. */
static gboolean
is_left_behind (const Resize *resize, MwPoint cell)
{
  const MwRework *work = resize->work;

  MW_FOR_EACH_POINT (edge, resize->edge)
    if (mw_point_equal (mw_point_step (*edge, resize->wall->side), cell))
      return TRUE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (mw_labels_get_room (&work->labels, next) == resize->wall->room
          && !resize->stays[mw_map_index (work->map, next)])
        return TRUE;
    }

  return FALSE;
}

/* A niche in the wall moves with it. Returns the cells that do. */
static GArray *
lift_niches (Resize *resize, const GArray *cells)
{
  const MwLayout *layout = resize->work->site->layout;
  g_autofree guint8 *niches = g_memdup2 (layout->is_niche, mw_map_area (resize->work->map));
  g_autoptr (GArray) niche = mw_cell_list_new ();
  GArray *lifted = mw_cell_list_new ();

  MW_FOR_EACH_POINT (cell, cells)
    if (mw_layout_get_ground (layout, *cell) == 0 && is_left_behind (resize, *cell)
        && mw_mask_take_component (niches, layout->labels.bounds, *cell, FALSE, niche))
      g_array_append_vals (lifted, niche->data, niche->len);

  MW_FOR_EACH_POINT (cell, lifted)
    resize->stays[mw_map_index (resize->work->map, *cell)] = FALSE;

  return lifted;
}

static void
unplug_doors_in_wall (Resize *resize)
{
  MwRework *work = resize->work;

  for (guint i = 0; i < work->site->layout->doors->len; i++)
    if (mw_rework_get_door (work, i)->room == resize->wall->room)
      MW_FOR_EACH_CELL (cell, mw_rework_get_door (work, i)->cells)
        if (is_left_behind (resize, cell))
          mw_rework_unplug (work, mw_rework_get_door (work, i));
}

gboolean
mw_rework_move_wall (MwRework *work, const MwPart *wall, MwPoint offset)
{
  MwPoint outwards = mw_point_step (MW_POINT (0, 0), wall->side);
  int distance = offset.x * outwards.x + offset.y * outwards.y;

  for (int steps = 0; distance < 0 && steps > distance - MW_MIN_ROOM_SIDE; steps--)
    if (mw_layout_get_ground (work->site->layout, mw_point_advance (wall->cell, wall->side, steps))
        != wall->room)
      return mw_rework_refuse (work, _ ("A room must stay at least 3 tiles wide"), NULL);

  g_autoptr (GArray) cells = mw_rework_list_room (work, wall->room);
  g_autoptr (GArray) edge = mw_site_list_edge (work->site, wall);
  g_autoptr (GArray) pieces = mw_pieces_new ();
  g_autofree guint8 *stays = g_malloc0 (mw_map_area (work->map));
  g_autofree guint8 *is_added = g_malloc0 (mw_map_area (work->map));
  Resize resize = { work, wall, edge, distance, stays, is_added, pieces };

  MW_FOR_EACH_POINT (cell, cells)
    stays[mw_map_index (work->map, *cell)] = TRUE;
  cut (&resize);

  g_autoptr (GArray) niches = lift_niches (&resize, cells);

  MW_FOR_EACH_POINT (cell, cells)
    if (stays[mw_map_index (work->map, *cell)])
      mw_pieces_add (pieces, *cell, MW_POINT (0, 0), mw_map_get (work->map, *cell));
  MW_FOR_EACH_POINT (cell, edge)
    for (int steps = 1; steps <= distance; steps++)
      extend (&resize, *cell, steps, get_new_ground (&resize, *cell));
  MW_FOR_EACH_POINT (cell, niches)
    if (!extend (&resize, *cell, distance, mw_map_get (work->map, *cell)))
      mw_rework_lift_thing (work, *cell);

  unplug_doors_in_wall (&resize);
  mw_rework_shift_doors (work, wall->room, MW_SIDE_BIT (wall->side), offset);
  return mw_rework_place_room (work, wall->room, pieces);
}
