#include "mw-svg-cut.h"

#include "mw-cairo-helpers.h"
#include "mw-cut.h"
#include "mw-wall-outline.h"

#include <glib/gi18n.h>

static const MwChoice cuts[] = { { "none", N_ ("Off") },
                                 { "outline", N_ ("Wall Outlines") },
                                 { "centre-line", N_ ("Centre Lines") },
                                 { NULL } };

const MwOptionSpec mw_option_cut = { "cut",
                                     N_ ("For a Cutter"),
                                     N_ ("Lines for a cutter: outline or centre-line"),
                                     MW_OPTION_CHOICE,
                                     "none",
                                     .choices = cuts,
                                     .only_for = MW_ANY_MAZE };
const MwOptionSpec mw_option_cell_mm = { "cell-mm",
                                         N_ ("Cell Size"),
                                         N_ ("In millimetres, with one wall"),
                                         MW_OPTION_NUMBER,
                                         "10",
                                         0.02,
                                         10000,
                                         .only_for = MW_ANY_MAZE,
                                         .only_with = "cut=outline|centre-line" };
const MwOptionSpec mw_option_wall_mm = { "wall-mm",
                                         N_ ("Wall Thickness"),
                                         N_ ("In millimetres"),
                                         MW_OPTION_NUMBER,
                                         "2",
                                         0.01,
                                         10000,
                                         .only_for = MW_ANY_MAZE,
                                         .only_with = "cut=outline|centre-line" };

gboolean
mw_svg_cut_is_wanted (const MwWriting *writing)
{
  return mw_kind_is_in (writing->map->kind, mw_option_cut.only_for)
         && mw_options_find (writing->options, "cut") != NULL
         && !mw_options_is (writing->options, "cut", "none");
}

static gboolean
read_cut (const MwWriting *writing, MwCut *cut, GError **error)
{
  const MwOptions *options = writing->options;
  const MwGridInfo *grid = mw_map_get_grid (writing->map);
  *cut = (MwCut){ mw_options_is (options, "cut", "outline"),
                  mw_options_get_number (options, "cell-mm"),
                  mw_options_get_number (options, "wall-mm") };

  double thickest = MW_MAX_WALL_SHARE * grid->passage * cut->cell;

  if (cut->is_outline && grid->has_crossings)
    return mw_options_fail (options, "cut", error,
                            _ ("The walls of a weave maze cannot be cut out, since its passages "
                               "cross; use centre lines"));
  if (cut->is_outline && grid != &mw_grid_square && cut->wall > thickest)
    return mw_options_fail (options, "wall-mm", error,
                            _ ("At this cell size, the limit is %.3g for %s"), thickest,
                            _ (grid->noun));

  return cut->wall < cut->cell
         || mw_options_fail (options, "wall-mm", error, _ ("It must be less than %s"),
                             mw_options_get_title (options, "cell-mm"));
}

static void
append_length (GString *out, const char *before, double length)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (g_string_append (out, before),
                   g_ascii_formatd (digits, sizeof digits, "%.11g", length));
}

static void
append_line (const MwVector *corners, guint count, gboolean is_closed, gpointer out)
{
  for (guint i = 0; i < count; i++)
    {
      append_length (out, i == 0 ? "M" : " L", corners[i].x);
      append_length (out, " ", corners[i].y);
    }

  g_string_append (out, is_closed ? " Z\n" : "\n");
}

gboolean
mw_svg_cut_write (const MwWriting *writing, GString *out, GError **error)
{
  MwCut cut;

  if (!read_cut (writing, &cut, error))
    return FALSE;

  MwVector size = mw_cut_get_size (&cut, writing->map);

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  append_length (out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", size.x);
  append_length (out, "mm\" height=\"", size.y);
  append_length (out, "mm\" viewBox=\"0 0 ", size.x);
  append_length (out, " ", size.y);
  g_string_append (out, "\">\n<path fill=\"none\" fill-rule=\"evenodd\" stroke=\"#000000\" "
                        "stroke-width=\"0.1\" d=\"");
  if (!mw_cut_trace (&cut, writing->map, append_line, out, writing->progress, error))
    return FALSE;

  g_string_append (out, "\"/>\n</svg>\n");
  return TRUE;
}

/* Each segment is stroked alone, because cairo is slow with a path of millions. */
static void
draw_line (const MwVector *corners, guint count, gboolean is_closed, gpointer cr)
{
  for (guint i = 0; i < count - !is_closed; i++)
    {
      mw_cairo_line (cr, corners[i].x, corners[i].y, corners[(i + 1) % count].x,
                     corners[(i + 1) % count].y);
      cairo_stroke (cr);
    }
}

gboolean
mw_svg_cut_preview (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  const int rim = 8;
  MwCut cut;

  if (!read_cut (writing, &cut, error))
    return FALSE;

  MwVector size = mw_cut_get_size (&cut, writing->map);
  double scale = MW_PREVIEW_SIDE / MAX (size.x, size.y);

  preview->summary = g_strdup_printf (_ ("%g × %g mm"), size.x, size.y);
  preview->image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (size.x * scale) + 2 * rim, (int) (size.y * scale) + 2 * rim);

  g_autoptr (cairo_t) cr = cairo_create (preview->image);

  mw_cairo_color (cr, MW_WHITE, 1);
  cairo_paint (cr);
  cairo_translate (cr, rim, rim);
  cairo_scale (cr, scale, scale);
  mw_cairo_color (cr, MW_BLACK, 1);
  cairo_set_line_width (cr, MIN (2 / scale, cut.wall / 2));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  return mw_cut_trace (&cut, writing->map, draw_line, cr, writing->progress, error);
}
