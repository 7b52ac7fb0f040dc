#include "mw-sheet.h"

#include "mw-error.h"
#include "mw-printed-maze.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_CELL MW_MILLIMETRE
/* More cells than this would take the printer minutes as paths. */
#define MAX_PRINTED_AS_PATHS (512 * 512)

typedef struct
{
  MwPages pages;
  MwMap *map;
  MwSheetFit fit;
  gboolean has_answer;
} Sheet;

const MwOptionSpec *const mw_sheet_options[] = {
  &(const MwOptionSpec){ "paper", N_ ("Paper"),
                         N_ ("a4, letter, a5, a3, local for the locale’s, or a size such as 6x9in"),
                         MW_OPTION_CHOICE, "picture", .check = mw_check_paper,
                         .choices = mw_papers },
  &mw_option_landscape,
  &(const MwOptionSpec){ "title", N_ ("Title"), N_ ("Above the map, on paper"), MW_OPTION_TEXT, "",
                         .max = 20, .when_empty = N_ ("None") },
  &(const MwOptionSpec){ "margin", N_ ("Margin"), N_ ("In millimetres, on paper"), MW_OPTION_TEXT,
                         "", .check = mw_check_millimetres, .when_empty = N_ ("Automatic") },
  &mw_option_printed_wall,
  MW_FIGURE_OPTIONS,
  NULL,
};

static MwFigure *
new_figure (const Sheet *sheet, int number, MwProgress *progress, GError **error)
{
  g_autoptr (MwOptions) options = mw_options_copy (sheet->pages.options);

  if (mw_options_is (options, "marks", "auto"))
    mw_options_set (options, "marks", "arrows", NULL);
  if (number > 0)
    mw_options_set (options, "solution", "true", NULL);

  return mw_figure_new (sheet->map, options, progress, error);
}

static gboolean
is_maze_of_paths (const Sheet *sheet)
{
  return mw_map_get_info (sheet->map)->has_marks
         && mw_map_area (sheet->map) <= MAX_PRINTED_AS_PATHS;
}

/* Unless a look or a width says otherwise, walls and cells keep the proportions of the picture. */
static MwPrintedMaze
place_maze (const Sheet *sheet, const MwFigure *figure, MwBox area)
{
  double wall = mw_options_get_length (sheet->pages.options, "wall-mm", 0);
  MwPrintedMaze placed = mw_place_maze (sheet->map, figure->look, wall, area, G_MAXDOUBLE);

  if (wall > 0 || !figure->look->is_plain)
    return placed;

  wall = fmax (placed.cell * figure->view.wall / figure->view.cell, MW_MIN_LINE);
  return mw_place_maze (sheet->map, figure->look, wall, area, G_MAXDOUBLE);
}

static gboolean
lay_out (MwPages *pages, MwProgress *progress, GError **error)
{
  const Sheet *sheet = (Sheet *) pages;
  g_autoptr (MwFigure) figure = new_figure (sheet, 0, progress, error);
  MwBox area = mw_pages_get_area (pages, 0);

  if (figure == NULL)
    return FALSE;

  MwPoint size = figure->size;

  mw_pages_put_title (NULL, pages->title, &area);
  if (!mw_pages_check_cell (pages, _ ("this map"),
                            is_maze_of_paths (sheet)
                                ? place_maze (sheet, figure, area).passage
                                : figure->view.cell
                                      * fmin (area.width / size.x, area.height / size.y),
                            sheet->fit == MW_SHEET_ANY_SIZE ? 0 : MIN_CELL, error))
    return FALSE;

  pages->count = sheet->has_answer ? 2 : 1;
  return TRUE;
}

static gboolean
paint (const MwPages *pages, int number, cairo_t *cr, MwProgress *progress, GError **error)
{
  const Sheet *sheet = (const Sheet *) pages;
  g_autoptr (MwFigure) figure = new_figure (sheet, number, progress, error);
  MwBox area = mw_pages_get_area (pages, number);

  if (figure == NULL)
    return FALSE;

  mw_pages_put_title (cr, pages->title, &area);
  if (is_maze_of_paths (sheet))
    {
      MwPrintedMaze placed = place_maze (sheet, figure, area);

      return mw_paint_placed_maze (cr, sheet->map, figure->look, &placed, figure->solution != NULL,
                                   progress, error);
    }

  g_autoptr (cairo_surface_t) pixels = mw_map_area (sheet->map) > MAX_PRINTED_AS_PATHS
                                           ? mw_figure_make_thumbnail (figure, MW_MAX_MAZE_SIDE)
                                           : NULL;
  MwPoint size = pixels != NULL ? MW_POINT (cairo_image_surface_get_width (pixels),
                                            cairo_image_surface_get_height (pixels))
                                : figure->size;
  double scale = fmin (area.width / size.x, area.height / size.y);

  mw_cairo_enter_square (cr,
                         MW_VECTOR (area.x + (area.width - scale * size.x) / 2,
                                    area.y + (area.height - scale * size.y) / 2),
                         scale);
  if (pixels != NULL)
    {
      cairo_set_source_surface (cr, pixels, 0, 0);
      cairo_paint (cr);
    }
  else
    mw_figure_paint (figure, cr, NULL);
  cairo_restore (cr);

  return mw_progress_report (progress, 1, 1, error);
}

static void
clear (MwPages *pages)
{
  mw_map_free (((Sheet *) pages)->map);
}

gboolean
mw_sheet_is_wanted (const MwOptions *options)
{
  return !mw_options_is (options, "paper", "picture") || !mw_options_is (options, "title", "")
         || !mw_options_is (options, "margin", "") || !mw_options_is (options, "wall-mm", "");
}

MwPages *
mw_sheet_new (const MwMap *map, const MwOptions *options, MwSheetFit fit)
{
  static const MwPagesKind kind = { sizeof (Sheet), lay_out, paint, clear };
  Sheet *sheet = mw_pages_new (&kind, options);

  sheet->map = mw_map_copy (map);
  sheet->fit = fit;
  return &sheet->pages;
}

void
mw_sheet_add_answer (MwPages *sheet)
{
  ((Sheet *) sheet)->has_answer = TRUE;
}
