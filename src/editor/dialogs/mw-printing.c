/* Not a GtkPrintOperation: that writes each page on the main thread, which takes seconds for a
 * large map. */

#include "mw-printing.h"

#include "mw-alerts.h"
#include "mw-file.h"
#include "mw-pages.h"
#include "mw-widgets.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>

#define MAX_PAGES 2

typedef struct
{
  GtkWindow *window; /* weak */
  MwSession *session;
  MwOptions *options;
  int page_count;
  GtkPrintJob *job; /* NULL for a preview */
} Request;

typedef struct
{
  MwEdit edit;
  MwOptions *options;
  gboolean is_wanted[MAX_PAGES];
  MwVector paper, corner, size; /* in points; the last two are of the printable area */
  GFile *file;
} Drawing;

static cairo_status_t
append (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
make_pdf (const Drawing *self, const MwPages *pages)
{
  GByteArray *pdf = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (append, pdf, self->paper.x, self->paper.y);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_translate (cr, self->corner.x, self->corner.y);
  for (int number = 0; number < mw_pages_count (pages); number++)
    {
      mw_pages_paint (pages, number, cr, self->size.x, self->size.y);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  return g_byte_array_free_to_bytes (pdf);
}

static gboolean
draw (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  Drawing *self = (Drawing *) edit;
  g_autoptr (MwPages) pages = mw_pages_new ();
  g_autoptr (GFile) folder = g_file_get_parent (self->file);

  mw_options_set (self->options, "background", "transparent", NULL);
  for (int number = 0; number < MAX_PAGES; number++)
    {
      if (!self->is_wanted[number])
        continue;

      mw_options_set (self->options, "solution", number > 0 ? "true" : "false", NULL);

      MwFigure *figure = mw_figure_new (map, self->options, progress, error);

      if (figure == NULL)
        return FALSE;
      mw_pages_add (pages, figure);
    }

  if (mw_pages_count (pages) == 0)
    return mw_fail (error, MW_ERROR_OPTION, _ ("There are no such pages to print"));
  if (!mw_pages_prepare_for_printer (pages, progress, error))
    return FALSE;

  g_autoptr (GBytes) pdf = make_pdf (self, pages);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return mw_progress_report (progress, 1, 1, error) && mw_file_save (self->file, pdf, error);
}

static void
clear_drawing (MwEdit *edit)
{
  mw_options_free (((Drawing *) edit)->options);
  g_object_unref (((Drawing *) edit)->file);
}

static gboolean
is_in_ranges (GtkPrintSettings *settings, int number)
{
  int count;
  g_autofree GtkPageRange *ranges = gtk_print_settings_get_page_ranges (settings, &count);

  for (int i = 0; i < count; i++)
    if (ranges[i].start <= number && (number <= ranges[i].end || ranges[i].end < 0))
      return TRUE;

  return gtk_print_settings_get_print_pages (settings) != GTK_PRINT_PAGES_RANGES;
}

static MwEdit *
new_drawing (const Request *request, GtkPrintSettings *settings, GtkPageSetup *setup)
{
  const GtkUnit unit = GTK_UNIT_POINTS;
  Drawing self = {
    .edit = { _ ("Preparing to print"), G_MAXSIZE, draw, clear_drawing },
    .options = mw_options_copy (request->options),
    .paper = { gtk_page_setup_get_paper_width (setup, unit),
               gtk_page_setup_get_paper_height (setup, unit) },
    .corner = { gtk_page_setup_get_left_margin (setup, unit),
                gtk_page_setup_get_top_margin (setup, unit) },
    .size = { gtk_page_setup_get_page_width (setup, unit),
              gtk_page_setup_get_page_height (setup, unit) },
    .file = g_file_new_build_filename (g_get_user_cache_dir (), "mazewright", "print.pdf", NULL),
  };

  for (int number = 0; number < request->page_count; number++)
    self.is_wanted[number] = is_in_ranges (settings, number);

  return MW_EDIT_NEW (self);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_weak_pointer (&request->window);
  g_object_unref (request->session);
  mw_options_free (request->options);
  g_clear_object (&request->job);
  g_free (request);
}

static void
on_sent (GtkPrintJob *job, gpointer data, const GError *error)
{
  if (error != NULL)
    mw_show_error (((Request *) data)->window, _ ("Could Not Print"), NULL, error);
}

static void
on_drawn (GObject *session, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  const Drawing *drawing = (Drawing *) mw_session_edit_finish (request->session, result, NULL);
  g_autofree char *uri = drawing != NULL ? g_file_get_uri (drawing->file) : NULL;
  g_autoptr (GError) error = NULL;

  if (drawing != NULL && request->job == NULL)
    gtk_show_uri (request->window, uri, GDK_CURRENT_TIME);
  else if (drawing != NULL
           && gtk_print_job_set_source_file (request->job, g_file_peek_path (drawing->file),
                                             &error))
    {
      gtk_print_job_send (request->job, on_sent, request, request_free);
      return;
    }

  on_sent (request->job, request, error);
  request_free (request);
}

static void
on_response (GtkPrintUnixDialog *dialog, int response)
{
  Request *request = g_object_steal_data (G_OBJECT (dialog), "request");
  g_autoptr (GtkPrintSettings) settings = gtk_print_unix_dialog_get_settings (dialog);
  GtkPageSetup *setup = gtk_print_unix_dialog_get_page_setup (dialog);
  GtkPrinter *printer = gtk_print_unix_dialog_get_selected_printer (dialog);

  if (request == NULL)
    return;

  if (response == GTK_RESPONSE_OK && printer != NULL)
    request->job =
        gtk_print_job_new (mw_session_get_title (request->session), printer, settings, setup);

  if (request->job != NULL || response == GTK_RESPONSE_APPLY)
    mw_session_edit_async (request->session, new_drawing (request, settings, setup), on_drawn,
                           request);
  else
    request_free (request);

  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
show_dialog (Request *request)
{
  const MwMap *map = mw_session_get_map (request->session);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkWidget *dialog = gtk_print_unix_dialog_new (NULL, request->window);

  gtk_page_setup_set_orientation (setup, map->width > map->height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                                  : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "page-setup", setup,
                "embed-page-setup", TRUE, "manual-capabilities",
                GTK_PRINT_CAPABILITY_GENERATE_PDF | GTK_PRINT_CAPABILITY_PREVIEW, NULL);
  g_object_set_data_full (G_OBJECT (dialog), "request", request, request_free);
  mw_dialog_dispose_once_closed (dialog);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_answered (const char *answer, gpointer data)
{
  Request *request = data;

  request->page_count = g_str_equal (answer, "solution") ? 2 : 1;
  if (g_str_equal (answer, "cancel"))
    request_free (request);
  else
    show_dialog (request);
}

void
mw_print (GtkWindow *window, MwSession *session, const MwOptions *options)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "solution", N_ ("With _Solution") },
                                      { "plain", N_ ("_Maze Only"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const MwFindings *findings = mw_analysis_get_findings (mw_session_get_analysis (session));
  Request *request = g_new (Request, 1);

  *request = (Request){ NULL, g_object_ref (session), mw_options_copy (options) };
  g_set_weak_pointer (&request->window, window);

  if (mw_session_get_map (session)->kind == MW_KIND_MAZE
      && (mw_analysis_get_state (mw_session_get_analysis (session)) != MW_ANALYSIS_CURRENT
          || findings->solution->stats.solution_length != MW_NO_SOLUTION))
    mw_ask (window, _ ("Print the Solution Too?"), _ ("It goes on a second page."), answers,
            on_answered, request);
  else
    on_answered ("plain", request);
}
