#include "mw-tile-look.h"

#include <math.h>

#define UPRIGHT (MW_SIDE_BIT (MW_SIDE_TOP) | MW_SIDE_BIT (MW_SIDE_BOTTOM))
#define ACROSS (MW_SIDE_BIT (MW_SIDE_LEFT) | MW_SIDE_BIT (MW_SIDE_RIGHT))

/* Returns the height of the surface that fills the cell. Bridges and blocks draw their shadows. */
static int
get_height (guint8 terrain)
{
  if (terrain == MW_TILE_WALL || terrain == MW_TILE_TUNNEL)
    return 5;
  if (terrain == MW_TILE_TERRACE)
    return 3;

  return terrain == MW_TILE_VOID ? -1 : 0;
}

static void
focus_on_floor_one (MwTileLook *look, gboolean show_other)
{
  guint8 ground = look->terrain;
  guint8 above = mw_tile_get_slice (ground, MW_FLOOR_TWO);

  look->terrain = mw_tile_get_slice (ground, MW_FLOOR_ONE);
  if (show_other && above != MW_TILE_EMPTY && above != look->terrain)
    look->ghost = ground == MW_TILE_TUNNEL ? above : ground;
}

static void
focus_on_floor_two (MwTileLook *look, gboolean show_other)
{
  guint8 slice = mw_tile_get_slice (look->terrain, MW_FLOOR_TWO);

  if (slice == MW_TILE_EMPTY)
    look->veil = show_other ? MW_VEIL_THIN : MW_VEIL_OPAQUE;
  if (!show_other)
    look->terrain = slice;
}

static MwTileLook
look_alone (guint8 tile, const MwFloors *floors)
{
  MwTileLook look = { .terrain = mw_tile_get_ground (tile),
                      .thing = mw_thing_lookup (tile) != NULL ? tile : 0 };
  MwFloor focus = floors->active;

  if (!mw_tile_is_known (tile))
    return (MwTileLook){ .letter = g_ascii_isgraph (tile) ? tile : '?' };
  if (floors->hidden[MW_FLOOR_ONE] && floors->hidden[MW_FLOOR_TWO])
    return (MwTileLook){ .terrain = MW_TILE_EMPTY, .veil = MW_VEIL_OPAQUE };

  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    if (floors->hidden[floor])
      focus = !floor;
  if (focus == MW_FLOOR_BOTH)
    return look;

  gboolean show_other = !floors->hidden[!focus];

  (focus == MW_FLOOR_ONE ? focus_on_floor_one : focus_on_floor_two) (&look, show_other);
  look.thing_is_faint = look.thing != 0 && mw_thing_get_floor (tile) != focus;
  if (look.thing_is_faint && !show_other)
    look.thing = 0;

  return look;
}

void
mw_look_table_init (MwLookTable *table, const MwFloors *floors, gboolean letters, gboolean grid,
                    double heading)
{
  for (int tile = 0; tile < 256; tile++)
    {
      MwTileLook *look = &table->alone[tile];

      *look = look_alone (tile, floors);
      look->grid = grid;
      if (letters && g_ascii_isgraph (tile))
        look->letter = tile;
      if (mw_thing_on_floor (look->thing, MW_FLOOR_ONE) == MW_THING_START)
        look->heading = (lround (heading / (2 * G_PI) * MW_HEADING_STEPS) + MW_HEADING_STEPS)
                        % MW_HEADING_STEPS;
      table->heights[tile] = get_height (look->terrain);
    }
}

static gboolean
is_obstacle (guint8 tile)
{
  return tile == MW_TILE_OBSTACLE || tile == MW_TILE_TALL_OBSTACLE;
}

static gboolean
continues (guint8 tile, guint8 neighbour)
{
  guint8 ground = mw_tile_get_ground (neighbour);

  if (is_obstacle (tile))
    return ground == MW_TILE_TERRACE;
  if (tile == MW_TILE_TUNNEL)
    return mw_tile_get_slice (ground, MW_FLOOR_ONE) != MW_TILE_WALL;

  return ground == MW_TILE_TERRACE || ground == MW_TILE_BRIDGE || ground == MW_TILE_PLATFORM
         || ground == MW_TILE_ELEVATOR;
}

MwTileLook
mw_look_table_get (const MwLookTable *table, const MwMap *level, MwPoint cell, guint8 tile)
{
  MwTileLook look = table->alone[tile];
  gboolean has_links = tile == MW_TILE_TUNNEL || tile == MW_TILE_BRIDGE || is_obstacle (tile);
  int height = table->heights[tile];

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      guint8 neighbour = mw_level_get (level, mw_point_step (cell, side));

      look.lower |= (table->heights[neighbour] < height) << side;
      look.higher |= (table->heights[neighbour] > height) << side;
      look.links |= (has_links && continues (tile, neighbour)) << side;
    }

  look.corner_is_higher =
      table->heights[mw_level_get (level, MW_POINT (cell.x - 1, cell.y - 1))] > height;
  return look;
}

MwTileLook
mw_tile_look_sample (guint8 tile)
{
  MwTileLook look = look_alone (tile, &MW_FLOORS_DEFAULT);

  look.lower = get_height (look.terrain) > 0 ? UPRIGHT | ACROSS : 0;
  look.higher = get_height (look.terrain) < 0 ? UPRIGHT | ACROSS : 0;
  if (!is_obstacle (tile))
    look.links = tile == MW_TILE_TUNNEL ? UPRIGHT : ACROSS;
  return look;
}

guint
mw_tile_look_hash (gconstpointer look)
{
  guint32 words[3];

  G_STATIC_ASSERT (sizeof (MwTileLook) == sizeof words);
  memcpy (words, look, sizeof words);
  return words[0] * 2654435761U ^ words[1] * 40503U ^ words[2] * 2246822519U;
}

gboolean
mw_tile_look_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (MwTileLook)) == 0;
}
