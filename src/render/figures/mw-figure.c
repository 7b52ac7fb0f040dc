#include "mw-figure.h"

#include "mw-error.h"
#include "mw-figure-marks.h"
#include "mw-first-person.h"
#include "mw-iso.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_PERSON_WIDTH 1280
#define FIRST_PERSON_HEIGHT 720

static void
lay_out_in_3d (MwFigure *figure, const char *view)
{
  if (g_str_equal (view, "eye"))
    {
      g_autoptr (MwWorld) world = mw_world_new (figure->map);
      MwBody body = mw_body_at_start (world), landed = body;

      /* The player appears a little above the floor, and lands within a second. */
      for (int frame = 0; frame < MW_FRAME_RATE; frame++)
        mw_body_step (&landed, world, body.controls);
      body.position.y = landed.position.y;

      figure->first_person = mw_first_person_render (world, &body, MW_LIGHT_OF_THE_GAME,
                                                     FIRST_PERSON_WIDTH, FIRST_PERSON_HEIGHT);
      figure->size = figure->plan_size = MW_POINT (FIRST_PERSON_WIDTH, FIRST_PERSON_HEIGHT);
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

  figure->legend = mw_figure_legend_new (figure->map, figure->size.x);
  figure->size.x = figure->legend->size.x;
  figure->size.y += figure->legend->size.y;
}

static void
lay_out_maze (MwFigure *figure, const MwOptions *options)
{
  const MwLook *look = figure->look = mw_look_new (options, MW_MARKS_FILL);
  int line = mw_options_get_integer (options, "line-width");
  int cell = line + mw_options_get_integer (options, "space");
  gboolean has_pictures = look->pictures[MW_START] != NULL || look->pictures[MW_END] != NULL;

  if (!look->is_plain && mw_options_is (options, "line-width", mw_option_line_width.default_value))
    line = MAX ((int) lround (look->wall_share * cell * mw_map_get_grid (figure->map)->passage), 1);
  if (mw_look_draws_mark (look, MW_START) || mw_look_draws_mark (look, MW_END))
    figure->margin = has_pictures ? 2 * cell : cell;
  else if (look->style.wall_style == MW_WALLS_TUBES)
    figure->margin = cell / 2;

  double origin = figure->margin + floor (line / 2.0);

  figure->view = (MwViewport){ cell, { origin, origin }, line };
  figure->size = figure->plan_size =
      MW_POINT (cell * figure->map->width + line + 2 * figure->margin,
                cell * figure->map->height + line + 2 * figure->margin);
  figure->has_palette = look->is_plain && figure->margin == 0;
  figure->style = look->style;
  figure->style.overlays = mw_options_get_flag (options, "solution") ? MW_OVERLAY_ROUTE : 0;
}

/* Slanted walls have soft edges, which need a little more room than their width. */
static void
lay_out_grid_maze (MwFigure *figure, const MwOptions *options)
{
  MwVector extent = mw_map_get_extent (figure->map);

  lay_out_maze (figure, options);

  double cell = figure->view.cell, origin = figure->margin + figure->view.wall / 2 + 1;

  figure->view.origin = MW_VECTOR (origin, origin);
  figure->size = figure->plan_size = MW_POINT ((int) ceil (cell * extent.x + 2 * origin),
                                               (int) ceil (cell * extent.y + 2 * origin));
  figure->has_palette = FALSE;
}

MwFigure *
mw_figure_new (const MwMap *map, const MwOptions *options, MwProgress *progress, GError **error)
{
  static void (*const lay_out[MW_N_KINDS]) (MwFigure *, const MwOptions *) = {
    [MW_KIND_MAZE] = lay_out_maze,
    [MW_KIND_LEVEL] = lay_out_level,
    [MW_KIND_GRID_MAZE] = lay_out_grid_maze,
  };

  g_autoptr (MwFigure) figure = g_new0 (MwFigure, 1);

  figure->map = map;
  figure->progress = progress;

  figure->style = mw_style_default (FALSE);
  figure->style.plain = TRUE;
  figure->style.paper = mw_options_get_color (options, "background");
  lay_out[map->kind](figure, options);
  if (figure->style.ink == MW_TRANSPARENT)
    {
      mw_options_fail (options, "wall-color", error, _ ("Walls cannot be transparent"));
      return NULL;
    }

  if (figure->style.overlays & MW_OVERLAY_ROUTE)
    {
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
  g_clear_pointer (&figure->first_person, cairo_surface_destroy);
  g_clear_pointer (&figure->look, mw_look_free);
  g_free (figure->legend);
  g_free (figure);
}

void
mw_figure_paint (const MwFigure *figure, cairo_t *cr, MwPaintCache *cache)
{
  if (figure->style.paper != MW_TRANSPARENT)
    mw_cairo_box (cr, 0, 0, figure->size.x, figure->size.y, figure->style.paper, 1);

  MwStyle style = figure->style;

  /* A caller with a cache paints in bands, and reports the progress itself. */
  style.progress = cache == NULL ? figure->progress : NULL;
  if (figure->first_person != NULL)
    {
      cairo_set_source_surface (cr, figure->first_person, 0, 0);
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
  if (figure->look != NULL)
    mw_figure_paint_marks (cr, figure->map, &figure->view, figure->look,
                           figure->margin - figure->view.wall);
  if (figure->legend != NULL)
    mw_figure_legend_paint (figure->legend, cr, figure->plan_size.y, figure->style.paper);
}

cairo_surface_t *
mw_figure_make_thumbnail (const MwFigure *figure, int side)
{
  double scale = fmin (1, (double) side / MAX (figure->size.x, figure->size.y));
  gboolean too_fine = figure->view.cell * scale < 6 && scale < 1 && !figure->isometric
                      && figure->first_person == NULL;
  MwViewport view = { too_fine ? mw_viewport_snap_cell (figure->view.cell * scale, 1)
                               : figure->view.cell * scale };

  scale = view.cell / figure->view.cell;

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (figure->size.x * scale),
                                  (int) ceil (figure->size.y * scale));
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();
  MwStyle style = figure->style;

  /* With so many cells, the canvas's way of drawing shows as much and is far quicker. */
  if (too_fine)
    {
      style.plain = FALSE;
      style.wall_style = MW_WALLS_LINES;
      style.route_style = MW_ROUTE_RED;
      style.paper = style.paper == MW_TRANSPARENT ? MW_WHITE : style.paper;
      style.backdrop = style.paper;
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
