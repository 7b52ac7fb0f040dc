#include "mw-tiles.h"

#include "mw-strings.h"

#include <glib/gi18n.h>

const MwTile mw_terrain[] = {
  { MW_TILE_WALL, "solid-wall", N_ ("Solid Wall"), N_ ("Blocks both floors"), "##", 0x00, 0x00 },
  { MW_TILE_EMPTY, "ground", N_ ("Ground"), N_ ("The ground of Floor 1, open above"), "  ", 0x1f,
    0x01 },
  { MW_TILE_VOID, "pit", N_ ("Pit"), N_ ("Nothing to stand on, and open sky"), "- ", 0x1f, 0x00 },
  { MW_TILE_TERRACE, "terrace", N_ ("Terrace"), N_ ("Blocks Floor 1, and is the ground of Floor 2"),
    "#w", 0x18, 0x08 },
  { MW_TILE_BRIDGE, "bridge", N_ ("Bridge"), N_ ("Walk over it on Floor 2 and under it on Floor 1"),
    " w", 0x1b, 0x09 },
  { MW_TILE_TUNNEL, "tunnel", N_ ("Tunnel"), N_ ("A passage on Floor 1, a wall on Floor 2"), " #",
    0x03, 0x01 },
  { MW_TILE_ELEVATOR, "elevator", N_ ("Elevator"),
    N_ ("Carries the player from Floor 1 to Floor 2"), "ee", 0x1f, 0x0f },
  { MW_TILE_PLATFORM, "platform", N_ ("Platform"),
    N_ ("A low passage on Floor 1, one step above Floor 2"), " P", 0x11, 0x11 },
  { MW_TILE_THORNS, "thorns", N_ ("Thorns"), N_ ("Block both floors, and hurt whoever comes close"),
    "tt", 0x00, 0x00 },
  { MW_TILE_OBSTACLE, "obstacle", N_ ("Obstacle"), N_ ("A block one tile high"), "o ", 0x1e, 0x02 },
  { MW_TILE_TALL_OBSTACLE, "tall-obstacle", N_ ("Tall Obstacle"), N_ ("A block two tiles high"),
    "O ", 0x1c, 0x04 },
  { 0 },
};

const MwTile mw_things[] = {
  { MW_THING_START, "start", N_ ("Start"), N_ ("Where the player begins"), .unique = TRUE },
  { MW_THING_FINISH, "finish", N_ ("Finish"), N_ ("Where the level ends"), .unique = TRUE },
  { MW_THING_HEALTH, "health", N_ ("Health"), N_ ("Restores a quarter of full health") },
  { MW_THING_SHELLS, "shotgun-ammo", N_ ("Shotgun"), N_ ("Ammunition for the shotgun") },
  { MW_THING_BULLETS, "machine-gun-ammo", N_ ("Machine Gun"),
    N_ ("Ammunition for the machine gun") },
  { MW_THING_LASER, "laser-ammo", N_ ("Laser Rifle"), N_ ("Ammunition for the laser rifle") },
  { MW_THING_GRUNT, "grunt", N_ ("Grunt"), N_ ("An enemy") },
  { MW_THING_KNIGHT, "knight", N_ ("Knight"), N_ ("An enemy") },
  { 0 },
};

typedef struct
{
  const MwTile *terrain, *thing;
} Entry;

static const Entry *
lookup (guint8 symbol)
{
  static Entry entries[256];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (const MwTile *tile = mw_terrain; tile->symbol != 0; tile++)
        entries[tile->symbol].terrain = tile;
      for (const MwTile *thing = mw_things; thing->symbol != 0; thing++)
        for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
          entries[mw_thing_on_floor (thing->symbol, floor)].thing = thing;
      g_once_init_leave (&filled, TRUE);
    }

  return &entries[symbol];
}

const MwTile *
mw_terrain_lookup (guint8 symbol)
{
  return lookup (symbol)->terrain;
}

const MwTile *
mw_thing_lookup (guint8 symbol)
{
  return lookup (symbol)->thing;
}

gboolean
mw_tile_is_known (guint8 symbol)
{
  return mw_terrain_lookup (symbol) != NULL || mw_thing_lookup (symbol) != NULL;
}

guint8
mw_tile_get_ground (guint8 symbol)
{
  if (mw_thing_lookup (symbol) == NULL)
    return symbol;

  return mw_thing_get_floor (symbol) == MW_FLOOR_TWO ? MW_TILE_TERRACE : MW_TILE_EMPTY;
}

guint8
mw_tile_get_slice (guint8 symbol, MwFloor floor)
{
  if (floor == MW_FLOOR_BOTH || !mw_tile_is_known (symbol)
      || (mw_thing_lookup (symbol) != NULL && mw_thing_get_floor (symbol) == floor))
    return symbol;

  return mw_terrain_lookup (mw_tile_get_ground (symbol))->slices[floor];
}

MwFloor
mw_thing_get_floor (guint8 symbol)
{
  return g_ascii_isupper (symbol) ? MW_FLOOR_TWO : MW_FLOOR_ONE;
}

guint8
mw_thing_on_floor (guint8 symbol, MwFloor floor)
{
  return floor == MW_FLOOR_TWO ? g_ascii_toupper (symbol) : g_ascii_tolower (symbol);
}

char *
mw_tile_describe (guint8 symbol)
{
  g_autofree char *shown = mw_printable ((const char *) &symbol, 1);
  const MwTile *thing = mw_thing_lookup (symbol);
  const MwTile *terrain = mw_terrain_lookup (symbol);

  if (thing != NULL)
    return g_strdup_printf (_ ("%s “%s” on Floor %d"), _ (thing->name), shown,
                            mw_thing_get_floor (symbol) + 1);

  if (symbol == MW_TILE_EMPTY)
    return g_strdup (_ (terrain->name));
  if (symbol == MW_TILE_BRIDGE || symbol == MW_TILE_TERRACE)
    return g_strdup_printf (_ ("%s “%s” on Floor %d"), _ (terrain->name), shown, MW_FLOOR_TWO + 1);

  /* Translators: a tile's name, then its character in the file. */
  return g_strdup_printf (_ ("%s “%s”"), terrain != NULL ? _ (terrain->name) : _ ("Unknown tile"),
                          shown);
}
