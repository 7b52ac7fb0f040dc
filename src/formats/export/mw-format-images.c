/* Exports PNG, SVG and PDF by painting the same figure on three kinds of cairo surface. */

#include "mw-book-pages.h"
#include "mw-images.h"
#include "mw-picture-read.h"
#include "mw-png-label.h"
#include "mw-sheet.h"
#include "mw-svg-cut.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define MAX_PDF_SIDE 14400 /* points; viewers refuse larger pages */
#define BAND_HEIGHT 512

typedef struct
{
  GString *out;
  MwProgress *progress;
} Sink;

static cairo_status_t
append (void *closure, const unsigned char *data, unsigned int length)
{
  Sink *sink = closure;

  if (sink->progress != NULL && g_cancellable_is_cancelled (sink->progress->cancellable))
    return CAIRO_STATUS_WRITE_ERROR;

  g_string_append_len (sink->out, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
check_status (cairo_status_t status, MwProgress *progress, GError **error)
{
  return mw_progress_report (progress, 1, 1, error)
         && (status == CAIRO_STATUS_SUCCESS
             || mw_fail (error, MW_ERROR_LIMIT, _ ("The image could not be drawn: %s"),
                         cairo_status_to_string (status)));
}

gboolean
mw_png_check_size (MwPoint size, GError **error)
{
  return (size.x <= MW_MAX_PNG_SIDE && size.y <= MW_MAX_PNG_SIDE
          && (gint64) size.x * size.y <= MW_MAX_PNG_MEGAPIXELS * (gint64) 1000000)
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("The image would be %d × %d pixels, past the limit for PNG of %d a side "
                        "and %d million in all; use smaller cells, SVG or PDF"),
                     size.x, size.y, MW_MAX_PNG_SIDE, MW_MAX_PNG_MEGAPIXELS);
}

gboolean
mw_png_write (cairo_surface_t *surface, GString *out, MwProgress *progress, GError **error)
{
  return check_status (
      cairo_surface_write_to_png_stream (surface, append, &(Sink){ out, progress }), progress,
      error);
}

static MwFigure *
new_figure (const MwWriting *writing, GError **error)
{
  g_autoptr (MwFigure) figure =
      mw_figure_new (writing->map, writing->options, writing->progress, error);

  if (figure == NULL || (writing->format->is_raster && !mw_png_check_size (figure->size, error)))
    return NULL;
  if (writing->format->is_raster || figure->first_person == NULL)
    return g_steal_pointer (&figure);

  mw_options_fail (writing->options, "view", error,
                   _ ("The view from the start is made of pixels; export it as PNG"));
  return NULL;
}

static gboolean
write_pixels (const MwWriting *writing, const MwFigure *figure, GString *out, GError **error)
{
  if (figure->has_palette)
    return mw_png_write_maze (figure, out, writing->progress, error);

  MwPoint size = figure->size;
  gboolean opaque = mw_options_get_color (writing->options, "background") != MW_TRANSPARENT;
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (
      opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();

  for (int top = 0; top < size.y; top += BAND_HEIGHT)
    {
      if (!mw_progress_report (writing->progress, top, 2 * size.y, error))
        return FALSE;

      cairo_reset_clip (cr);
      cairo_rectangle (cr, 0, top, size.x, BAND_HEIGHT);
      cairo_clip (cr);
      mw_figure_paint (figure, cr, cache);
    }

  return mw_png_write (surface, out, writing->progress, error);
}

static gboolean
write_png (const MwWriting *writing, GString *out, GError **error)
{
  g_autoptr (MwFigure) figure = new_figure (writing, error);

  if (figure == NULL || !write_pixels (writing, figure, out, error))
    return FALSE;

  MwColor ink = mw_options_get_color (writing->options, "wall-color");
  gboolean shows_walls = mw_options_get_color (writing->options, "background") != ink;

  mw_png_add_label (out, writing->map, writing->map->kind == MW_KIND_MAZE && figure->look->is_plain,
                    shows_walls ? mw_options_get_integer (writing->options, "line-width") : 0,
                    figure->margin, ink);
  return TRUE;
}

/* Decoding a large picture takes longer than drawing it. The label holds the grid, the shape and
 * the marks, and the walls are exact as long as nothing else has their colour. */
static gboolean
can_skip_reading_png (const MwWriting *writing)
{
  const MwMap *maze = writing->map;
  const MwOptions *options = writing->options;
  MwColor ink = mw_options_get_color (options, "wall-color");

  g_autoptr (MwLook) look = mw_look_new (options, MW_MARKS_FILL);

  /* A picture in another look is a decoration, which nobody expects to open as the maze. */
  if (!look->is_plain)
    return TRUE;

  return MIN (maze->width, maze->height) >= MW_LARGE_MAZE_SIDE
         && (mw_options_is (options, "marks", "auto") || mw_options_is (options, "marks", "fill"))
         && ink != mw_options_get_color (options, "background")
         && ink != mw_options_get_color (options, "start-color")
         && ink != mw_options_get_color (options, "end-color") && ink != MW_ROUTE_COLOR;
}

static gboolean
write_paths (const MwWriting *writing, gboolean is_pdf, GString *out, GError **error)
{
  g_autoptr (MwFigure) figure = new_figure (writing, error);
  Sink sink = { out, writing->progress };

  if (figure == NULL)
    return FALSE;

  MwPoint size = figure->size;
  double scale = is_pdf ? fmin (1, (double) MAX_PDF_SIDE / MAX (size.x, size.y)) : 1;
  g_autoptr (cairo_surface_t) surface =
      is_pdf ? cairo_pdf_surface_create_for_stream (append, &sink, size.x * scale, size.y * scale)
             : cairo_svg_surface_create_for_stream (append, &sink, size.x, size.y);

  if (!is_pdf)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  mw_figure_paint (figure, cr, NULL);
  cairo_surface_finish (surface);
  return check_status (cairo_surface_status (surface), writing->progress, error);
}

static gboolean
write_svg (const MwWriting *writing, GString *out, GError **error)
{
  return mw_svg_cut_is_wanted (writing) ? mw_svg_cut_write (writing, out, error)
                                        : write_paths (writing, FALSE, out, error);
}

static gboolean
is_on_paper (const MwWriting *writing)
{
  return writing->map->kind == MW_KIND_BOOK || mw_sheet_is_wanted (writing->options);
}

/* A book has options of its own. */
static MwPages *
lay_out_sheet (const MwWriting *writing, GError **error)
{
  g_autoptr (MwPages) sheet = writing->map->kind == MW_KIND_BOOK
                                  ? mw_book_pages_new (writing->map)
                                  : mw_sheet_new (writing->map, writing->options, MW_SHEET_LEGIBLE);

  if (!mw_pages_lay_out (sheet, writing->progress, error))
    return NULL;

  mw_warnings_add_all (writing->losses, sheet->warnings);
  return g_steal_pointer (&sheet);
}

static gboolean
write_pdf (const MwWriting *writing, GString *out, GError **error)
{
  if (!is_on_paper (writing))
    return write_paths (writing, TRUE, out, error);

  g_autoptr (MwPages) sheet = lay_out_sheet (writing, error);
  g_autoptr (GBytes) pdf =
      sheet != NULL ? mw_pages_make_pdf (sheet, NULL, writing->progress, error) : NULL;

  if (pdf == NULL)
    return FALSE;

  g_string_append_len (out, g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf));
  return TRUE;
}

static gboolean
preview_figure (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  if (mw_svg_cut_is_wanted (writing))
    return mw_svg_cut_preview (writing, preview, error);

  g_autoptr (MwFigure) figure = new_figure (writing, error);

  if (figure == NULL)
    return FALSE;

  preview->image = mw_figure_make_thumbnail (figure, MW_PREVIEW_SIDE);
  preview->summary = g_strdup_printf (_ ("%d × %d pixels"), figure->size.x, figure->size.y);
  return TRUE;
}

static gboolean
preview_pdf (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  if (!is_on_paper (writing))
    return preview_figure (writing, preview, error);

  g_autoptr (MwPages) sheet = lay_out_sheet (writing, error);

  if (sheet == NULL)
    return FALSE;

  preview->image = mw_pages_make_image (sheet, 0, MW_PREVIEW_SIDE, writing->progress, error);
  preview->summary = g_strdup_printf (_ ("%g × %g mm"), sheet->paper.size.x / MW_MILLIMETRE,
                                      sheet->paper.size.y / MW_MILLIMETRE);
  return preview->image != NULL;
}

static const MwOptionSpec *const svg_options[] = { &mw_option_cut,     &mw_option_cell_mm,
                                                   &mw_option_wall_mm, &mw_option_kerf_mm,
                                                   &mw_option_base,    &mw_option_cut_color,
                                                   MW_FIGURE_OPTIONS,  NULL };

/* It also reads pictures of every other type. */
const MwFormat mw_format_png = {
  .name = "png",
  .label = N_ ("PNG"),
  .extension = ".png",
  .kinds = MW_MAZES,
  .also_writes = MW_LEVELS | MW_GRID_MAZES,
  .is_binary = TRUE,
  .is_export = TRUE,
  .is_picture = TRUE,
  .is_raster = TRUE,
  .options = mw_figure_options,
  .read_options = mw_picture_read_options,
  .read = mw_picture_read,
  .write = write_png,
  .preview = preview_figure,
  .can_skip_read_back = can_skip_reading_png,
};

const MwFormat mw_format_svg = {
  .name = "svg",
  .label = N_ ("SVG"),
  .extension = ".svg",
  .also_writes = MW_ANY_MAP,
  .is_export = TRUE,
  .is_picture = TRUE,
  .extends = &mw_format_png,
  .options = svg_options,
  .write = write_svg,
  .preview = preview_figure,
};

const MwFormat mw_format_pdf = {
  .name = "pdf",
  .label = N_ ("PDF"),
  .extension = ".pdf",
  .also_writes = MW_ANY_DOCUMENT,
  .signature = "%PDF-",
  .is_binary = TRUE,
  .is_export = TRUE,
  .is_picture = TRUE,
  .extends = &mw_format_png,
  .options = mw_sheet_options,
  .write = write_pdf,
  .preview = preview_pdf,
};
