/* Saves a maze that was read from wall bits, by replacing the numbers of the cells that changed. */

#include "mw-format-tiles.h"
#include "mw-patch.h"

static guint
get_walls (const MwMap *maze, MwPoint cell)
{
  guint walls = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    walls |= mw_maze_shows_wall (maze, cell, side) << side;

  return walls;
}

static guint
get_number (const MwLegendEntry *entry)
{
  return g_ascii_strtoull (entry->token, NULL, strlen (entry->token) == 1 ? 16 : 10);
}

/* Returns the bit that changes wherever the wall on @side does, or 0 unless there is just one. */
static guint
find_bit (const MwTokenTable *table, const MwMap *maze, MwSide side)
{
  guint bits = MW_ALL_WALLS, walls = get_walls (maze, MW_POINT (0, 0)),
        number = get_number (mw_token_table_get (table, MW_POINT (0, 0)));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      guint changed = number ^ get_number (mw_token_table_get (table, cell));

      bits &= (walls ^ get_walls (maze, cell)) & MW_SIDE_BIT (side) ? changed : ~changed;
    }

  return (bits & (bits - 1)) == 0 ? bits : 0;
}

gboolean
mw_wall_bits_write (const MwWriting *writing, GString *out)
{
  const MwMap *maze = writing->map, *old = writing->source->map;
  g_auto (MwTileGrid) grid = { 0 };
  g_autoptr (MwPatch) patch = mw_patch_new ();
  guint bits[MW_N_SIDES];
  gboolean is_hex = FALSE;

  if (writing->source->whole_text == NULL || maze->width != old->width
      || maze->height != old->height
      || !mw_tile_grid_init (&grid, writing->source, writing->progress, NULL)
      || grid.table.width != old->width || grid.table.height != old->height)
    return FALSE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if ((bits[side] = find_bit (&grid.table, old, side)) == 0)
      return FALSE;
  for (guint id = 1; id < grid.table.legend->len; id++)
    is_hex |=
        grid.delimiter == 0 || g_ascii_isalpha (*mw_legend_get (grid.table.legend, id)->token);

  for (MwPoint cell = { 0, 0 }; cell.y < maze->height; cell.y++)
    {
      MwSpan rest = mw_tile_grid_get_row (&grid, cell.y);

      for (cell.x = 0; cell.x < maze->width; cell.x++)
        {
          MwSpan field = mw_tile_grid_take (&grid, &rest);
          guint changed = get_walls (maze, cell) ^ get_walls (old, cell),
                number = get_number (mw_token_table_get (&grid.table, cell));
          char text[8];

          for (MwSide side = 0; side < MW_N_SIDES; side++)
            number ^= changed & MW_SIDE_BIT (side) ? bits[side] : 0;
          g_snprintf (text, sizeof text, is_hex ? "%X" : "%u", number);
          if (changed != 0)
            mw_patch_replace (patch, field, text);
        }
    }

  mw_patch_apply (patch, grid.input, out);
  return TRUE;
}
