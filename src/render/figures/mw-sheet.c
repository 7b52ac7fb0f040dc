#include "mw-sheet.h"

#include "mw-eye.h"
#include "mw-iso.h"
#include "mw-terrain-art.h"

#include <glib/gi18n.h>
#include <math.h>

/* More cells than this are finer than a printer's dots, and would take minutes as paths. */
#define MAX_PRINTED_AS_PATHS (512 * 512)

/* The legend, in pixels. */
#define ENTRY_WIDTH 150
#define ENTRY_HEIGHT 32
#define ICON_SIZE 24
#define PADDING 10

#define PHOTO_WIDTH 1280
#define PHOTO_HEIGHT 720

static const MwChoice views[] = {
  { "plan", N_ ("Plan") }, { "iso", N_ ("Isometric") }, { "eye", N_ ("From the Start") }, { NULL }
};
static const MwChoice floors[] = {
  { "both", N_ ("Both") }, { "1", N_ ("Floor 1") }, { "2", N_ ("Floor 2") }, { NULL }
};

static const MwOptionSpec line_width = {
  "line-width", N_ ("Line Width"),       N_ ("Of walls, in pixels"), MW_OPTION_INTEGER, "2", 1,
  200,          .only_for = MW_FOR_MAZES
};
static const MwOptionSpec space = {
  "space", N_ ("Cell Size"), N_ ("In pixels, without walls"), MW_OPTION_INTEGER, "30", 1, 1000
};
static const MwOptionSpec start_color = {
  "start-color",   N_ ("Start Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#FF7F00",           .only_for = MW_FOR_MAZES
};
static const MwOptionSpec end_color = {
  "end-color",     N_ ("End Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#00F7FF",         .only_for = MW_FOR_MAZES
};
static const MwOptionSpec background = { "background", N_ ("Background"),
                                         N_ ("A colour, or transparent"), MW_OPTION_COLOR,
                                         "white" };
static const MwOptionSpec solution = { "solution",     N_ ("Solution"), N_ ("Draw the way through"),
                                       MW_OPTION_FLAG, "false",         .only_for = MW_FOR_MAZES };
static const MwOptionSpec floor_option = {
  "floor", N_ ("Floor"),      N_ ("1, 2 or both"),      MW_OPTION_CHOICE,
  "both",  .choices = floors, .only_for = MW_FOR_LEVELS
};
static const MwOptionSpec legend = {
  "legend",       N_ ("Legend"), N_ ("Name the tiles that are used"),
  MW_OPTION_FLAG, "false",       .only_for = MW_FOR_LEVELS
};

static const MwOptionSpec view_option = {
  "view", N_ ("View"),      N_ ("plan, iso or eye"),  MW_OPTION_CHOICE,
  "plan", .choices = views, .only_for = MW_FOR_LEVELS
};

const MwOptionSpec *const mw_sheet_options[] = { &view_option, &space,        &line_width,
                                                 &start_color, &end_color,    &background,
                                                 &solution,    &floor_option, &legend,
                                                 NULL };

struct _MwSheet
{
  const MwMap *map;
  MwView view;
  MwStyle style;
  MwProgress *progress;
  MwMazeGuide *guide;
  gboolean isometric;
  cairo_surface_t *photo;
  GPtrArray *legend; /* of MwTile */
  MwPoint plan_size, size;
};

static void
list_used_tiles (MwSheet *sheet)
{
  gboolean used[256] = { FALSE };

  for (gsize i = 0; i < mw_map_area (sheet->map); i++)
    {
      guint8 tile = sheet->map->cells[i];

      used[mw_tile_get_ground (tile)] = TRUE;
      used[mw_thing_lookup (tile) != NULL ? mw_thing_lookup (tile)->symbol : tile] = TRUE;
    }

  for (int things = FALSE; things <= TRUE; things++)
    for (const MwTile *tile = things ? mw_things : mw_terrain; tile->symbol != 0; tile++)
      if (used[tile->symbol])
        g_ptr_array_add (sheet->legend, (gpointer) tile);
}

static int
count_legend_columns (const MwSheet *sheet)
{
  return MAX (1, (sheet->size.x - PADDING) / ENTRY_WIDTH);
}

static void
lay_out_in_3d (MwSheet *sheet, const char *view)
{
  if (g_str_equal (view, "eye"))
    {
      g_autoptr (MwWorld) world = mw_world_new (sheet->map);
      MwBody body = mw_body_at_start (world);

      sheet->photo = mw_eye_render (world, &body, PHOTO_WIDTH, PHOTO_HEIGHT);
      sheet->size = sheet->plan_size = MW_POINT (PHOTO_WIDTH, PHOTO_HEIGHT);
    }
  else if (g_str_equal (view, "iso"))
    {
      sheet->isometric = TRUE;
      sheet->size = sheet->plan_size =
          mw_vector_to_cell (mw_iso_measure (sheet->map, sheet->view.cell));
      if (sheet->style.floors.active != MW_FLOOR_BOTH)
        sheet->style.floors.hidden[!sheet->style.floors.active] = TRUE;
    }
}

static void
lay_out_level (MwSheet *sheet, const MwOptions *options)
{
  const char *floor = mw_options_get_text (options, "floor");
  int cell = mw_options_get_integer (options, "space");

  sheet->view = (MwView){ cell };
  sheet->size = sheet->plan_size = MW_POINT (cell * sheet->map->width, cell * sheet->map->height);
  sheet->style.floors.active = g_str_equal (floor, "both") ? MW_FLOOR_BOTH
                               : g_str_equal (floor, "1")  ? MW_FLOOR_ONE
                                                           : MW_FLOOR_TWO;
  lay_out_in_3d (sheet, mw_options_get_text (options, "view"));
  if (!mw_options_get_flag (options, "legend"))
    return;

  list_used_tiles (sheet);
  sheet->size.x = MAX (sheet->size.x, ENTRY_WIDTH + PADDING);
  sheet->size.y += 2 * PADDING
                   + ENTRY_HEIGHT
                         * (((int) sheet->legend->len + count_legend_columns (sheet) - 1)
                            / count_legend_columns (sheet));
}

static void
lay_out_maze (MwSheet *sheet, const MwOptions *options)
{
  int line = mw_options_get_integer (options, "line-width");
  int cell = line + mw_options_get_integer (options, "space");

  sheet->view = (MwView){ cell, { floor (line / 2.0), floor (line / 2.0) }, line };
  sheet->size = sheet->plan_size =
      MW_POINT (cell * sheet->map->width + line, cell * sheet->map->height + line);
  sheet->style.ink = MW_BLACK;
  sheet->style.mark_colors[MW_START] = mw_options_get_color (options, "start-color");
  sheet->style.mark_colors[MW_END] = mw_options_get_color (options, "end-color");
}

MwSheet *
mw_sheet_new (const MwMap *map, const MwOptions *options, MwProgress *progress, GError **error)
{
  static void (*const lay_out[MW_N_KINDS]) (MwSheet *, const MwOptions *) = { lay_out_maze,
                                                                              lay_out_level };
  g_autoptr (MwSheet) sheet = g_new0 (MwSheet, 1);

  sheet->map = map;
  sheet->progress = progress;
  sheet->legend = g_ptr_array_new ();
  sheet->style = mw_style_default (FALSE);
  sheet->style.plain = TRUE;
  sheet->style.paper = mw_options_get_color (options, "background");
  lay_out[map->kind](sheet, options);

  if (map->kind == MW_KIND_MAZE && mw_options_get_flag (options, "solution"))
    {
      sheet->style.overlays = MW_OVERLAY_ROUTE;
      sheet->style.guide = sheet->guide = mw_maze_guide_new (map, progress, error);
      if (sheet->guide == NULL)
        return NULL;
    }

  return g_steal_pointer (&sheet);
}

void
mw_sheet_free (MwSheet *sheet)
{
  g_clear_pointer (&sheet->guide, mw_maze_guide_free);
  g_clear_pointer (&sheet->photo, cairo_surface_destroy);
  g_ptr_array_unref (sheet->legend);
  g_free (sheet);
}

gboolean
mw_sheet_is_photo (const MwSheet *sheet)
{
  return sheet->photo != NULL;
}

MwPoint
mw_sheet_get_size (const MwSheet *sheet)
{
  return sheet->size;
}

int
mw_sheet_list_colors (const MwSheet *sheet, MwColor colors[MW_MAX_SHEET_COLORS])
{
  const MwStyle *style = &sheet->style;
  const MwColor drawn[] = { style->ink, style->mark_colors[MW_START], style->mark_colors[MW_END],
                            MW_ROUTE_COLOR };
  int count = 0;

  colors[count++] = style->paper;
  for (guint i = 0; i < G_N_ELEMENTS (drawn); i++)
    if (drawn[i] != MW_TRANSPARENT)
      colors[count++] = drawn[i];

  return count;
}

static gboolean
is_dark (MwColor color)
{
  return color != MW_TRANSPARENT
         && 2 * (color >> 16) + 5 * (color >> 8 & 0xff) + (color & 0xff) < 8 * 110;
}

static void
paint_legend (const MwSheet *sheet, cairo_t *cr)
{
  int columns = count_legend_columns (sheet);

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 13);

  for (int i = 0; i < (int) sheet->legend->len; i++)
    {
      const MwTile *tile = sheet->legend->pdata[i];
      MwTileLook look = mw_tile_look_sample (tile->symbol);
      int row = i / columns;
      MwVector corner = { PADDING + i % columns * ENTRY_WIDTH,
                          sheet->plan_size.y + PADDING + 4 + row * ENTRY_HEIGHT };

      mw_pen_enter_square (cr, corner, ICON_SIZE);
      mw_tile_draw (cr, &look);
      cairo_restore (cr);

      mw_pen_color (cr, is_dark (sheet->style.paper) ? MW_WHITE : MW_BLACK, 1);
      cairo_move_to (cr, corner.x + ICON_SIZE + 8, corner.y + 17);
      cairo_show_text (cr, _ (tile->name));
      cairo_new_path (cr);
    }
}

void
mw_sheet_paint (const MwSheet *sheet, cairo_t *cr, MwPaintCache *cache)
{
  if (sheet->style.paper != MW_TRANSPARENT)
    mw_pen_box (cr, 0, 0, sheet->size.x, sheet->size.y, sheet->style.paper, 1);

  MwStyle style = sheet->style;

  /* Pixels are painted in bands, and their caller counts those. */
  style.progress = cache == NULL ? sheet->progress : NULL;
  if (sheet->photo != NULL)
    {
      cairo_set_source_surface (cr, sheet->photo, 0, 0);
      cairo_paint (cr);
    }
  else if (sheet->isometric)
    {
      MwIsoView view = mw_iso_center (0, sheet->view.cell, sheet->plan_size.x, sheet->plan_size.y);

      mw_iso_paint (cr, sheet->map, &view, &style);
    }
  else
    mw_paint_map (cr, sheet->map, &sheet->view, &style, cache);
  paint_legend (sheet, cr);
}

void
mw_sheet_paint_fitted (const MwSheet *sheet, cairo_t *cr, double width, double height)
{
  g_autoptr (cairo_surface_t) image = mw_map_area (sheet->map) > MAX_PRINTED_AS_PATHS
                                          ? mw_sheet_make_thumbnail (sheet, MW_MAX_MAZE_SIDE)
                                          : NULL;
  MwPoint size = image != NULL ? MW_POINT (cairo_image_surface_get_width (image),
                                           cairo_image_surface_get_height (image))
                               : sheet->size;
  double scale = fmin (width / size.x, height / size.y);

  mw_pen_enter_square (cr, MW_VECTOR ((width - scale * size.x) / 2, (height - scale * size.y) / 2),
                       scale);
  if (image != NULL)
    {
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
    }
  else
    mw_sheet_paint (sheet, cr, NULL);
  cairo_restore (cr);
}

cairo_surface_t *
mw_sheet_make_thumbnail (const MwSheet *sheet, int side)
{
  double scale = fmin (1, (double) side / MAX (sheet->size.x, sheet->size.y));
  gboolean too_fine =
      sheet->view.cell * scale < 6 && scale < 1 && !sheet->isometric && sheet->photo == NULL;
  MwView view = { too_fine ? mw_view_snap_cell (sheet->view.cell * scale)
                           : sheet->view.cell * scale };

  scale = view.cell / sheet->view.cell;

  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (sheet->size.x * scale), (int) ceil (sheet->size.y * scale));
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();
  MwStyle style = sheet->style;

  /* With that many cells, the canvas's way of drawing is as telling and far quicker. */
  if (too_fine)
    {
      style.plain = FALSE;
      style.paper = style.paper == MW_TRANSPARENT ? MW_WHITE : style.paper;
      mw_paint_map (cr, sheet->map, &view, &style, cache);
    }
  else
    {
      cairo_scale (cr, scale, scale);
      mw_sheet_paint (sheet, cr, scale == 1 ? cache : NULL);
    }

  cairo_surface_flush (surface);
  return surface;
}
