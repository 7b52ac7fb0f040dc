#include "mw-figure.h"

#include "mw-first-person.h"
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
  "line-width", N_ ("Line Width"),   N_ ("Of walls, in pixels"), MW_OPTION_INTEGER, "2", 1,
  200,          .only_for = MW_MAZES
};
static const MwOptionSpec space = {
  "space", N_ ("Cell Size"), N_ ("In pixels, without walls"), MW_OPTION_INTEGER, "30", 1, 1000
};
static const MwOptionSpec start_color = {
  "start-color",   N_ ("Start Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#FF7F00",           .only_for = MW_MAZES
};
static const MwOptionSpec end_color = {
  "end-color",     N_ ("End Colour"), N_ ("Hex or rgb(r, g, b)"),
  MW_OPTION_COLOR, "#00F7FF",         .only_for = MW_MAZES
};
static const MwOptionSpec background = { "background", N_ ("Background"),
                                         N_ ("A colour, or transparent"), MW_OPTION_COLOR,
                                         "white" };
static const MwOptionSpec solution = { "solution",     N_ ("Solution"), N_ ("Draw the way through"),
                                       MW_OPTION_FLAG, "false",         .only_for = MW_MAZES };
static const MwOptionSpec floor_option = {
  "floor", N_ ("Floor"),      N_ ("1, 2 or both"),  MW_OPTION_CHOICE,
  "both",  .choices = floors, .only_for = MW_LEVELS
};
static const MwOptionSpec legend = {
  "legend",       N_ ("Legend"), N_ ("Name the tiles that are used"),
  MW_OPTION_FLAG, "false",       .only_for = MW_LEVELS
};

static const MwOptionSpec view_option = {
  "view", N_ ("View"),      N_ ("plan, iso or eye"), MW_OPTION_CHOICE,
  "plan", .choices = views, .only_for = MW_LEVELS
};

const MwOptionSpec *const mw_figure_options[] = { &view_option, &space,        &line_width,
                                                  &start_color, &end_color,    &background,
                                                  &solution,    &floor_option, &legend,
                                                  NULL };

struct _MwFigure
{
  const MwMap *map;
  MwViewport view;
  MwStyle style;
  MwProgress *progress;
  MwMazeSolution *solution;
  gboolean isometric;
  cairo_surface_t *photo;
  GPtrArray *legend; /* of MwTile */
  MwPoint plan_size, size;
};

static void
list_used_tiles (MwFigure *figure)
{
  gboolean used[256] = { FALSE };

  for (gsize i = 0; i < mw_map_area (figure->map); i++)
    {
      guint8 tile = figure->map->cells[i];

      used[mw_tile_get_ground (tile)] = TRUE;
      used[mw_thing_lookup (tile) != NULL ? mw_thing_lookup (tile)->symbol : tile] = TRUE;
    }

  for (int things = FALSE; things <= TRUE; things++)
    for (const MwTile *tile = things ? mw_things : mw_terrain; tile->symbol != 0; tile++)
      if (used[tile->symbol])
        g_ptr_array_add (figure->legend, (gpointer) tile);
}

static int
count_legend_columns (const MwFigure *figure)
{
  return MAX (1, (figure->size.x - PADDING) / ENTRY_WIDTH);
}

static void
lay_out_in_3d (MwFigure *figure, const char *view)
{
  if (g_str_equal (view, "eye"))
    {
      g_autoptr (MwWorld) world = mw_world_new (figure->map);
      MwBody body = mw_body_at_start (world);

      figure->photo = mw_first_person_render (world, &body, PHOTO_WIDTH, PHOTO_HEIGHT);
      figure->size = figure->plan_size = MW_POINT (PHOTO_WIDTH, PHOTO_HEIGHT);
    }
  else if (g_str_equal (view, "iso"))
    {
      figure->isometric = TRUE;
      figure->size = figure->plan_size =
          mw_vector_to_cell (mw_iso_measure (figure->map, figure->view.cell));
      if (figure->style.floors.active != MW_FLOOR_BOTH)
        figure->style.floors.hidden[!figure->style.floors.active] = TRUE;
    }
}

static void
lay_out_level (MwFigure *figure, const MwOptions *options)
{
  const char *floor = mw_options_get_text (options, "floor");
  int cell = mw_options_get_integer (options, "space");

  figure->view = (MwViewport){ cell };
  figure->size = figure->plan_size =
      MW_POINT (cell * figure->map->width, cell * figure->map->height);
  figure->style.floors.active = g_str_equal (floor, "both") ? MW_FLOOR_BOTH
                                : g_str_equal (floor, "1")  ? MW_FLOOR_ONE
                                                            : MW_FLOOR_TWO;
  lay_out_in_3d (figure, mw_options_get_text (options, "view"));
  if (!mw_options_get_flag (options, "legend"))
    return;

  list_used_tiles (figure);
  figure->size.x = MAX (figure->size.x, ENTRY_WIDTH + PADDING);
  figure->size.y += 2 * PADDING
                    + ENTRY_HEIGHT
                          * (((int) figure->legend->len + count_legend_columns (figure) - 1)
                             / count_legend_columns (figure));
}

static void
lay_out_maze (MwFigure *figure, const MwOptions *options)
{
  int line = mw_options_get_integer (options, "line-width");
  int cell = line + mw_options_get_integer (options, "space");

  figure->view = (MwViewport){ cell, { floor (line / 2.0), floor (line / 2.0) }, line };
  figure->size = figure->plan_size =
      MW_POINT (cell * figure->map->width + line, cell * figure->map->height + line);
  figure->style.ink = MW_BLACK;
  figure->style.mark_colors[MW_START] = mw_options_get_color (options, "start-color");
  figure->style.mark_colors[MW_END] = mw_options_get_color (options, "end-color");
}

MwFigure *
mw_figure_new (const MwMap *map, const MwOptions *options, MwProgress *progress, GError **error)
{
  static void (*const lay_out[MW_N_KINDS]) (MwFigure *, const MwOptions *) = { lay_out_maze,
                                                                               lay_out_level };
  g_autoptr (MwFigure) figure = g_new0 (MwFigure, 1);

  figure->map = map;
  figure->progress = progress;
  figure->legend = g_ptr_array_new ();
  figure->style = mw_style_default (FALSE);
  figure->style.plain = TRUE;
  figure->style.paper = mw_options_get_color (options, "background");
  lay_out[map->kind](figure, options);

  if (map->kind == MW_KIND_MAZE && mw_options_get_flag (options, "solution"))
    {
      figure->style.overlays = MW_OVERLAY_ROUTE;
      figure->style.solution = figure->solution = mw_maze_solution_new (map, progress, error);
      if (figure->solution == NULL)
        return NULL;
    }

  return g_steal_pointer (&figure);
}

void
mw_figure_free (MwFigure *figure)
{
  g_clear_pointer (&figure->solution, mw_maze_solution_free);
  g_clear_pointer (&figure->photo, cairo_surface_destroy);
  g_ptr_array_unref (figure->legend);
  g_free (figure);
}

gboolean
mw_figure_is_photo (const MwFigure *figure)
{
  return figure->photo != NULL;
}

MwPoint
mw_figure_get_size (const MwFigure *figure)
{
  return figure->size;
}

int
mw_figure_list_colors (const MwFigure *figure, MwColor colors[MW_MAX_FIGURE_COLORS])
{
  const MwStyle *style = &figure->style;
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
paint_legend (const MwFigure *figure, cairo_t *cr)
{
  int columns = count_legend_columns (figure);

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 13);

  for (int i = 0; i < (int) figure->legend->len; i++)
    {
      const MwTile *tile = figure->legend->pdata[i];
      MwTileLook look = mw_tile_look_sample (tile->symbol);
      int row = i / columns;
      MwVector corner = { PADDING + i % columns * ENTRY_WIDTH,
                          figure->plan_size.y + PADDING + 4 + row * ENTRY_HEIGHT };

      mw_cairo_enter_square (cr, corner, ICON_SIZE);
      mw_tile_draw (cr, &look);
      cairo_restore (cr);

      mw_cairo_color (cr, is_dark (figure->style.paper) ? MW_WHITE : MW_BLACK, 1);
      cairo_move_to (cr, corner.x + ICON_SIZE + 8, corner.y + 17);
      cairo_show_text (cr, _ (tile->name));
      cairo_new_path (cr);
    }
}

void
mw_figure_paint (const MwFigure *figure, cairo_t *cr, MwPaintCache *cache)
{
  if (figure->style.paper != MW_TRANSPARENT)
    mw_cairo_box (cr, 0, 0, figure->size.x, figure->size.y, figure->style.paper, 1);

  MwStyle style = figure->style;

  /* Pixels are painted in bands, and their caller counts those. */
  style.progress = cache == NULL ? figure->progress : NULL;
  if (figure->photo != NULL)
    {
      cairo_set_source_surface (cr, figure->photo, 0, 0);
      cairo_paint (cr);
    }
  else if (figure->isometric)
    {
      MwIsoView view =
          mw_iso_center (0, figure->view.cell, figure->plan_size.x, figure->plan_size.y);

      mw_iso_paint (cr, figure->map, &view, &style);
    }
  else
    mw_paint_map (cr, figure->map, &figure->view, &style, cache);
  paint_legend (figure, cr);
}

void
mw_figure_paint_fitted (const MwFigure *figure, cairo_t *cr, double width, double height)
{
  g_autoptr (cairo_surface_t) image = mw_map_area (figure->map) > MAX_PRINTED_AS_PATHS
                                          ? mw_figure_make_thumbnail (figure, MW_MAX_MAZE_SIDE)
                                          : NULL;
  MwPoint size = image != NULL ? MW_POINT (cairo_image_surface_get_width (image),
                                           cairo_image_surface_get_height (image))
                               : figure->size;
  double scale = fmin (width / size.x, height / size.y);

  mw_cairo_enter_square (
      cr, MW_VECTOR ((width - scale * size.x) / 2, (height - scale * size.y) / 2), scale);
  if (image != NULL)
    {
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
    }
  else
    mw_figure_paint (figure, cr, NULL);
  cairo_restore (cr);
}

cairo_surface_t *
mw_figure_make_thumbnail (const MwFigure *figure, int side)
{
  double scale = fmin (1, (double) side / MAX (figure->size.x, figure->size.y));
  gboolean too_fine =
      figure->view.cell * scale < 6 && scale < 1 && !figure->isometric && figure->photo == NULL;
  MwViewport view = { too_fine ? mw_viewport_snap_cell (figure->view.cell * scale)
                               : figure->view.cell * scale };

  scale = view.cell / figure->view.cell;

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (figure->size.x * scale),
                                  (int) ceil (figure->size.y * scale));
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();
  MwStyle style = figure->style;

  /* With that many cells, the canvas's way of drawing is as telling and far quicker. */
  if (too_fine)
    {
      style.plain = FALSE;
      style.paper = style.paper == MW_TRANSPARENT ? MW_WHITE : style.paper;
      mw_paint_map (cr, figure->map, &view, &style, cache);
    }
  else
    {
      cairo_scale (cr, scale, scale);
      mw_figure_paint (figure, cr, scale == 1 ? cache : NULL);
    }

  cairo_surface_flush (surface);
  return surface;
}
