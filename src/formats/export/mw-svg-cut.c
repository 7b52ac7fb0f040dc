#include "mw-svg-cut.h"

#include "mw-cairo-helpers.h"
#include "mw-cut.h"
#include "mw-export-preview.h"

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
const MwOptionSpec mw_option_kerf_mm = { "kerf-mm",
                                         N_ ("Kerf"),
                                         N_ ("The millimetres that the beam removes"),
                                         MW_OPTION_NUMBER,
                                         "0",
                                         0,
                                         10,
                                         .only_for = MW_ANY_MAZE,
                                         .only_with = "cut=outline" };
const MwOptionSpec mw_option_base = { "base",
                                      N_ ("Base Plate"),
                                      N_ ("With the walls engraved on it"),
                                      MW_OPTION_FLAG,
                                      "false",
                                      .only_for = MW_ANY_MAZE,
                                      .only_with = "cut=outline" };
const MwOptionSpec mw_option_cut_color = {
  "cut-color", N_ ("Line Colour"),      N_ ("Most lasers cut along red"),      MW_OPTION_COLOR,
  "#FF0000",   .only_for = MW_ANY_MAZE, .only_with = "cut=outline|centre-line"
};

#define HAIRLINE "0.025"
/* These millimetres lie around the walls on the plate, and between the plate and the walls. */
#define PLATE_RIM 2
#define GAP 5

/* A kit is all that is on the sheet: the walls, and to their right the plate. */
typedef struct
{
  MwCut walls, engraving, plate;
  gboolean has_plate;
  MwColor color;
  MwVector size;
} Kit;

/* A pen puts the lines of one part of a kit into the text or onto the preview. */
typedef struct
{
  GString *out;
  cairo_t *cr;
  MwVector offset;
  gboolean fills;
  int pieces;
} Pen;

gboolean
mw_svg_cut_is_wanted (const MwWriting *writing)
{
  return mw_kind_is_in (writing->map->kind, mw_option_cut.only_for)
         && mw_options_find (writing->options, "cut") != NULL
         && !mw_options_is (writing->options, "cut", "none");
}

gboolean
mw_check_wall_mm (const MwWriting *writing, double kerf, GError **error)
{
  const MwOptions *options = writing->options;
  const MwGridInfo *grid = mw_map_get_grid (writing->map);
  double cell = mw_options_get_number (options, "cell-mm"),
         wall = mw_options_get_number (options, "wall-mm");
  double thickest = MW_MAX_WALL_SHARE * grid->passage * cell - kerf;

  if (grid != &mw_grid_square && wall > thickest && !mw_options_is (options, "cut", "centre-line"))
    return mw_options_fail (options, "wall-mm", error,
                            _ ("At this cell size, the limit is %.3g for %s"), fmax (thickest, 0),
                            _ (grid->noun));
  if (wall < cell && wall + kerf >= cell)
    return mw_options_fail (options, "kerf-mm", error,
                            _ ("It must be less than the width of a passage"));

  return wall < cell
         || mw_options_fail (options, "wall-mm", error, _ ("It must be less than %s"),
                             mw_options_get_title (options, "cell-mm"));
}

/* The beam runs half a kerf outside of each piece, so the pieces come out at their true size. */
static gboolean
read_kit (const MwWriting *writing, Kit *kit, GError **error)
{
  const MwOptions *options = writing->options;
  gboolean is_outline = mw_options_is (options, "cut", "outline");
  double cell = mw_options_get_number (options, "cell-mm"),
         wall = mw_options_get_number (options, "wall-mm");
  double kerf = is_outline ? mw_options_get_number (options, "kerf-mm") : 0;

  *kit = (Kit){ { is_outline, cell, wall + kerf },
                { TRUE, cell, wall },
                { TRUE, cell, wall + kerf + 2 * PLATE_RIM },
                is_outline && mw_options_get_flag (options, "base"),
                mw_options_get_color (options, "cut-color") };
  kit->size = mw_cut_get_size (kit->has_plate ? &kit->plate : &kit->walls, writing->map);
  if (kit->has_plate)
    kit->size.x += mw_cut_get_size (&kit->walls, writing->map).x + GAP;

  if (kit->color == MW_TRANSPARENT)
    return mw_options_fail (options, "cut-color", error, _ ("Lines cannot be transparent"));
  if (is_outline && mw_map_get_grid (writing->map)->has_crossings)
    return mw_options_fail (options, "cut", error,
                            _ ("The walls of a weave maze cannot be cut out, since its passages "
                               "cross; use centre lines"));

  return mw_check_wall_mm (writing, kerf, error);
}

static void
append_length (GString *out, const char *before, double length)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (g_string_append (out, before),
                   g_ascii_formatd (digits, sizeof digits, "%.11g", length));
}

static void
append_line (const Pen *pen, const MwVector *corners, guint count, gboolean is_closed)
{
  for (guint i = 0; i < count; i++)
    {
      append_length (pen->out, i == 0 ? "M" : " L", corners[i].x + pen->offset.x);
      append_length (pen->out, " ", corners[i].y + pen->offset.y);
    }

  g_string_append (pen->out, is_closed ? " Z\n" : "\n");
}

/* Each segment is stroked alone, because cairo is slow with a path of millions. */
static void
draw_line (const Pen *pen, const MwVector *corners, guint count, gboolean is_closed)
{
  for (guint i = 0; i < count - !is_closed; i++)
    {
      MwVector from = corners[i], to = corners[(i + 1) % count];

      mw_cairo_line (pen->cr, from.x + pen->offset.x, from.y + pen->offset.y, to.x + pen->offset.x,
                     to.y + pen->offset.y);
      cairo_stroke (pen->cr);
    }
}

/* Each outline to cut is a path of its own, since a driver may reorder the parts of one path. */
static void
put_line (const MwVector *corners, guint count, gboolean is_closed, gpointer data)
{
  Pen *pen = data;
  gboolean is_own_path = is_closed && !pen->fills;

  pen->pieces += is_own_path && mw_outline_get_area (corners, count) > 0;
  if (pen->cr != NULL)
    {
      draw_line (pen, corners, count, is_closed);
      return;
    }

  g_string_append (pen->out, is_own_path ? "<path d=\"" : "");
  append_line (pen, corners, count, is_closed);
  g_string_append (pen->out, is_own_path ? "\"/>\n" : "");
}

static void
put_markup (const Pen *pen, const char *markup)
{
  if (pen->out != NULL)
    g_string_append (pen->out, markup);
}

/* Drivers work in the order of drawing, so the engraving comes before anything is cut loose. */
static gboolean
put_kit (const Kit *kit, const MwWriting *writing, Pen *pen, GError **error)
{
  const MwMap *maze = writing->map;
  MwVector plate = { mw_cut_get_size (&kit->walls, maze).x + GAP, 0 };
  double inset = (kit->plate.wall - kit->engraving.wall) / 2;
  Pen engraver = { pen->out, pen->cr, { plate.x + inset, inset }, .fills = TRUE };
  g_autofree char *group = g_strdup_printf (
      "<g id=\"cut\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"" HAIRLINE "\">\n", kit->color);

  if (kit->has_plate)
    {
      put_markup (pen, "<path id=\"engrave\" fill=\"#000000\" fill-rule=\"evenodd\" d=\"");
      if (!mw_cut_trace (&kit->engraving, maze, put_line, &engraver, writing->progress, error))
        return FALSE;
      put_markup (pen, "\"/>\n");
    }

  if (pen->cr != NULL)
    mw_cairo_color (pen->cr, kit->color, 1);
  put_markup (pen, group);
  put_markup (pen, kit->walls.is_outline ? "" : "<path d=\"");
  if (!mw_cut_trace (&kit->walls, maze, put_line, pen, writing->progress, error))
    return FALSE;

  put_markup (pen, kit->walls.is_outline ? "" : "\"/>\n");
  if (kit->has_plate
      && !mw_cut_trace_plate (&kit->plate, maze, put_line, &(Pen){ pen->out, pen->cr, plate },
                              error))
    return FALSE;

  put_markup (pen, "</g>\n</svg>\n");
  return TRUE;
}

gboolean
mw_svg_cut_write (const MwWriting *writing, GString *out, GError **error)
{
  Kit kit;

  if (!read_kit (writing, &kit, error))
    return FALSE;

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  append_length (out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", kit.size.x);
  append_length (out, "mm\" height=\"", kit.size.y);
  append_length (out, "mm\" viewBox=\"0 0 ", kit.size.x);
  append_length (out, " ", kit.size.y);
  g_string_append (out, "\">\n");
  return put_kit (&kit, writing, &(Pen){ out }, error);
}

gboolean
mw_svg_cut_preview (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  Kit kit;

  if (!read_kit (writing, &kit, error))
    return FALSE;

  g_autoptr (cairo_t) cr = mw_export_preview_begin (preview, kit.size);
  Pen pen = { .cr = cr };

  mw_cairo_color (cr, MW_BLACK, 1);
  cairo_set_line_width (
      cr, fmin (2 * fmax (kit.size.x, kit.size.y) / MW_PREVIEW_SIDE, kit.walls.wall / 2));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  if (!put_kit (&kit, writing, &pen, error))
    return FALSE;

  preview->summary =
      kit.walls.is_outline
          ? g_strdup_printf (ngettext ("%.4g × %.4g mm, %d loose piece of wall",
                                       "%.4g × %.4g mm, %d loose pieces of wall", pen.pieces),
                             kit.size.x, kit.size.y, pen.pieces)
          : g_strdup_printf (_ ("%g × %g mm"), kit.size.x, kit.size.y);
  return TRUE;
}
