#include "mw-figure-legend.h"

#include "mw-terrain-art.h"

#include <glib/gi18n.h>

#define ENTRY_WIDTH 150
#define ENTRY_HEIGHT 32
#define ICON_SIZE 24
#define PADDING 10

MwFigureLegend *
mw_figure_legend_new (const MwMap *level, int width)
{
  MwFigureLegend *legend = g_new0 (MwFigureLegend, 1);
  gboolean used[256] = { FALSE };

  for (gsize i = 0; i < mw_map_area (level); i++)
    {
      guint8 tile = level->cells[i];

      used[mw_tile_get_ground (tile)] = TRUE;
      used[mw_thing_lookup (tile) != NULL ? mw_thing_lookup (tile)->symbol : tile] = TRUE;
    }

  for (int things = FALSE; things <= TRUE; things++)
    for (const MwTile *tile = things ? mw_things : mw_terrain; tile->symbol != 0; tile++)
      if (used[tile->symbol])
        legend->tiles[legend->count++] = tile;

  legend->size.x = MAX (width, ENTRY_WIDTH + PADDING);
  legend->columns = (legend->size.x - PADDING) / ENTRY_WIDTH;

  int rows = (legend->count + legend->columns - 1) / legend->columns;

  legend->size.y = 2 * PADDING + rows * ENTRY_HEIGHT;
  return legend;
}

static gboolean
is_dark (MwColor color)
{
  return color != MW_TRANSPARENT
         && 2 * (color >> 16) + 5 * (color >> 8 & 0xff) + (color & 0xff) < 8 * 110;
}

void
mw_figure_legend_paint (const MwFigureLegend *legend, cairo_t *cr, int top, MwColor paper)
{
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 13);

  for (int i = 0; i < legend->count; i++)
    {
      const MwTile *tile = legend->tiles[i];
      MwTileLook look = mw_tile_look_sample (tile->symbol);
      int row = i / legend->columns;
      MwVector corner = { PADDING + i % legend->columns * ENTRY_WIDTH,
                          top + PADDING + 4 + row * ENTRY_HEIGHT };

      mw_cairo_enter_square (cr, corner, ICON_SIZE);
      mw_tile_draw (cr, &look);
      cairo_restore (cr);

      mw_cairo_color (cr, is_dark (paper) ? MW_WHITE : MW_BLACK, 1);
      cairo_move_to (cr, corner.x + ICON_SIZE + 8, corner.y + 17);
      cairo_show_text (cr, _ (tile->name));
      cairo_new_path (cr);
    }
}
