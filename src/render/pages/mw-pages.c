#include "mw-pages.h"

#include "mw-cairo-text.h"
#include "mw-error.h"
#include "mw-strings.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

#define DEFAULT_MARGIN 15 /* mm */
#define MIN_AREA_SIDE (30 * MW_MILLIMETRE)
#define TITLE_SIZE 20
#define MIN_PAPER_SIDE 50 /* millimetres */
#define MAX_PAPER_SIDE 1200

static gboolean
locale_uses_letter (void)
{
#ifdef __GLIBC__
  /* glibc returns the millimetres in the first word of what is declared as a pointer. */
  const char *answer = nl_langinfo (_NL_PAPER_WIDTH);
  guint width;

  memcpy (&width, &answer, sizeof width);
  return width == 216;
#else
  return FALSE;
#endif
}

const char *
mw_get_local_paper (void)
{
  return locale_uses_letter () ? "letter" : "a4";
}

const MwChoice mw_papers[] = {
  { "picture", N_ ("Size of the Picture") },
  { "local", .resolve = mw_get_local_paper },
  { "a4", N_ ("A4") },
  { "letter", N_ ("Letter") },
  { "a5", N_ ("A5") },
  { "a3", N_ ("A3") },
  { "6x9in", N_ ("6 × 9 Inches") },
  { "8x10in", N_ ("8 × 10 Inches") },
  { NULL },
};

/* Gets the size in millimetres, from a name or from a text such as 6x9in. */
static gboolean
parse_paper (const char *paper, MwVector *size)
{
  static const struct
  {
    const char *name;
    MwVector size;
  } named[] = { { "a4", { 210, 297 } },
                { "letter", { 215.9, 279.4 } },
                { "a5", { 148, 210 } },
                { "a3", { 297, 420 } } };
  gboolean is_inches = g_str_has_suffix (paper, "in");

  if (g_str_equal (paper, "local") || g_str_equal (paper, "picture"))
    paper = mw_get_local_paper ();
  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_str_equal (paper, named[i].name))
      {
        *size = named[i].size;
        return TRUE;
      }

  if (!is_inches && !g_str_has_suffix (paper, "mm"))
    return FALSE;

  g_autofree char *numbers = g_strndup (paper, strlen (paper) - 2);
  g_auto (GStrv) sides = g_strsplit (numbers, "x", 2);

  if (g_strv_length (sides) != 2 || !mw_number_parse_typed (sides[0], &size->x)
      || !mw_number_parse_typed (sides[1], &size->y))
    return FALSE;

  *size = mw_vector_advance (MW_VECTOR (0, 0), *size, is_inches ? 25.4 : 1);
  return MIN (size->x, size->y) >= MIN_PAPER_SIDE && MAX (size->x, size->y) <= MAX_PAPER_SIDE;
}

gboolean
mw_check_paper (const char *text, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);
  MwVector size;

  return (!g_str_equal (text, "picture") && parse_paper (text, &size))
         || mw_fail (error, MW_ERROR_OPTION,
                     _ ("“%s” is not a4, letter, a5, a3, local, or a size from %d to %d mm a side, "
                        "such as 6x9in or 148x210mm"),
                     shown, MIN_PAPER_SIDE, MAX_PAPER_SIDE);
}

gboolean
mw_check_millimetres (const char *text, GError **error)
{
  double length;

  return *text == '\0' || (mw_number_parse_typed (text, &length) && length >= 0)
         || mw_fail (error, MW_ERROR_OPTION, _ ("It must be a number of millimetres"));
}

double
mw_options_get_length (const MwOptions *options, const char *name, double millimetres)
{
  if (mw_options_find (options, name) != NULL && !mw_options_is (options, name, ""))
    mw_number_parse_typed (mw_options_get_text (options, name), &millimetres);

  return millimetres * MW_MILLIMETRE;
}

gpointer
mw_pages_new (const MwPagesKind *kind, const MwOptions *options)
{
  MwPages *pages = g_atomic_rc_box_alloc0 (kind->size);
  MwVector size = { 0, 0 };

  parse_paper (mw_options_get_text (options, "paper"), &size);
  if (mw_options_get_flag (options, "landscape"))
    size = MW_VECTOR (size.y, size.x);

  pages->kind = kind;
  pages->options = mw_options_copy (options);
  pages->paper = (MwPaper){ { size.x * MW_MILLIMETRE, size.y * MW_MILLIMETRE },
                            mw_options_get_length (options, "margin", DEFAULT_MARGIN),
                            mw_options_get_length (options, "gutter", 0) };
  pages->title = mw_options_get_text (pages->options, "title");
  pages->warnings = mw_warnings_new ();
  return pages;
}

MwPages *
mw_pages_ref (MwPages *pages)
{
  return g_atomic_rc_box_acquire (pages);
}

static void
clear (gpointer data)
{
  MwPages *pages = data;

  pages->kind->clear (pages);
  mw_options_free (pages->options);
  g_ptr_array_unref (pages->warnings);
}

void
mw_pages_unref (gpointer pages)
{
  g_atomic_rc_box_release_full (pages, clear);
}

gboolean
mw_pages_have_room (const MwPages *pages)
{
  MwBox area = mw_pages_get_area (pages, 0);

  return MIN (area.width, area.height) >= MIN_AREA_SIDE;
}

gboolean
mw_pages_lay_out (MwPages *pages, MwProgress *progress, GError **error)
{
  if (pages->count > 0)
    return TRUE;
  if (!mw_pages_have_room (pages))
    return mw_options_fail (pages->options, "margin", error, _ ("It leaves no room on this paper"));
  if (!mw_cairo_can_show_text (pages->title))
    mw_warnings_add (pages->warnings, MW_NOWHERE,
                     _ ("No installed font has all characters of the title"));

  return pages->kind->lay_out (pages, progress, error);
}

MwBox
mw_pages_get_area (const MwPages *pages, int number)
{
  MwPaper paper = pages->paper;

  return (MwBox){ paper.margin + (number % 2 == 0 ? paper.gutter : 0), paper.margin,
                  paper.size.x - 2 * paper.margin - paper.gutter, paper.size.y - 2 * paper.margin };
}

void
mw_pages_put_title (cairo_t *cr, const char *title, MwBox *area)
{
  if (*title == '\0')
    return;
  if (cr != NULL)
    mw_cairo_color (cr, MW_BLACK, 1);

  double height =
      TITLE_SIZE / 2.0
      + mw_cairo_text (cr, title, TITLE_SIZE, MW_TEXT_BOLD | MW_TEXT_CENTERED | MW_TEXT_TWO_LINES,
                       MW_VECTOR (area->x, area->y), area->width)
            .y;

  area->y += height;
  area->height -= height;
}

gboolean
mw_pages_check_cell (const MwPages *pages, const char *name, double size, double least,
                     GError **error)
{
  return size >= least
         || mw_options_fail (
             pages->options, "paper", error,
             _ ("The page is too small for %s, whose cells would be %.1f mm instead "
                "of at least %.1f"),
             name, MAX (0, floor (size / MW_MILLIMETRE * 10) / 10), least / MW_MILLIMETRE);
}

typedef struct
{
  GOutputStream *out;
  GError *error;
} Sink;

static cairo_status_t
write_to_sink (void *closure, const unsigned char *data, unsigned int length)
{
  Sink *sink = closure;

  return sink->error == NULL
                 && g_output_stream_write_all (sink->out, data, length, NULL, NULL, &sink->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

gboolean
mw_pages_write_pdf (const MwPages *pages, const gboolean *is_wanted, GOutputStream *out,
                    MwProgress *progress, GError **error)
{
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (out, 1 << 16);
  Sink sink = { buffered };
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create_for_stream (
      write_to_sink, &sink, pages->paper.size.x, pages->paper.size.y);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  MwProgress within_page = { progress != NULL ? progress->cancellable : NULL };

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, pages->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Mazewright");

  for (int number = 0; number < pages->count && sink.error == NULL; number++)
    if ((is_wanted == NULL || is_wanted[number])
        && pages->kind->paint (pages, number, cr, &within_page, &sink.error)
        && mw_progress_report (progress, number + 1, pages->count, &sink.error))
      cairo_show_page (cr);

  cairo_surface_finish (surface);
  if (sink.error != NULL)
    {
      g_propagate_error (error, sink.error);
      return FALSE;
    }

  return cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS
             ? g_output_stream_flush (buffered, NULL, error)
             : mw_fail (error, MW_ERROR_LIMIT, _ ("The image could not be drawn: %s"),
                        cairo_status_to_string (cairo_surface_status (surface)));
}

GBytes *
mw_pages_make_pdf (const MwPages *pages, const gboolean *is_wanted, MwProgress *progress,
                   GError **error)
{
  g_autoptr (GOutputStream) out = g_memory_output_stream_new_resizable ();

  return mw_pages_write_pdf (pages, is_wanted, out, progress, error)
                 && g_output_stream_close (out, NULL, error)
             ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (out))
             : NULL;
}

cairo_surface_t *
mw_pages_make_image (const MwPages *pages, int number, int side, MwProgress *progress,
                     GError **error)
{
  MwVector size = pages->paper.size;
  double scale = side / MAX (size.x, size.y);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (size.x * scale), (int) (size.y * scale));
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  mw_cairo_box (cr, 0, 0, size.x, size.y, MW_WHITE, 1);
  return pages->kind->paint (pages, number, cr, progress, error) ? g_steal_pointer (&image) : NULL;
}
