/* Not a GtkPrintOperation: that writes each page on the main thread, which takes seconds for a
 * large map. */

#include "mw-printing.h"

#include "mw-alerts.h"
#include "mw-process.h"
#include "mw-scratch.h"
#include "mw-sheet.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>

typedef struct
{
  GtkWindow *window; /* weak */
  MwWorkspace *workspace;
  char *title;
  MwPages *pages;

  GtkPrintSettings *settings;
  GtkPrintJob *job; /* NULL for a preview */
  GFile *file;      /* the PDF, once it is drawn */
} Request;

static void
request_clear (gpointer data)
{
  Request *request = data;

  g_clear_weak_pointer (&request->window);
  g_object_unref (request->workspace);
  g_free (request->title);
  g_clear_pointer (&request->pages, mw_pages_unref);
  g_clear_object (&request->settings);
  g_clear_object (&request->job);
  g_clear_object (&request->file);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

static Request *
request_new (GtkWindow *window, MwWorkspace *workspace, const char *title, MwPages *pages)
{
  Request *request = g_atomic_rc_box_new (Request);

  *request = (Request){ NULL, g_object_ref (workspace), g_strdup (title), pages };
  g_set_weak_pointer (&request->window, window);
  return request;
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

static gboolean
draw (gpointer data, MwProgress *progress, GError **error)
{
  Request *request = data;

  if (!mw_pages_lay_out (request->pages, progress, error))
    return FALSE;

  g_autofree gboolean *is_wanted = g_new (gboolean, request->pages->count);
  int wanted = 0;

  for (int number = 0; number < request->pages->count; number++)
    wanted += is_wanted[number] = is_in_ranges (request->settings, number);
  if (wanted == 0)
    return mw_fail (error, MW_ERROR_OPTION, _ ("There are no such pages to print"));

  g_autoptr (GBytes) pdf = mw_pages_make_pdf (request->pages, is_wanted, progress, error);

  request->file = pdf != NULL ? mw_scratch_write (".pdf", pdf, error) : NULL;
  return request->file != NULL;
}

static void
report (const Request *request, const GError *error)
{
  if (error != NULL && !mw_is_cancelled (error))
    mw_show_error (request->window, _ ("Could Not Print"), NULL, error);
}

static void
on_sent (GtkPrintJob *job, gpointer data, const GError *error)
{
  const Request *request = data;

  g_file_delete_async (request->file, G_PRIORITY_DEFAULT, NULL, NULL, NULL);
  report (request, error);
}

static void
on_viewer_launched (GObject *unused, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;

  g_app_info_launch_default_for_uri_finish (result, &error);
  report (request, error);
  request_unref (request);
}

/* The viewer may read the file at any time, so it stays until Mazewright quits. gtk_show_uri()
 * would hand the viewer this program's choice of renderer. */
static void
show_preview (Request *request)
{
  g_autofree char *uri = g_file_get_uri (request->file);
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gdk_display_get_default ()));

  mw_process_give_user_environment (context);
  g_app_info_launch_default_for_uri_async (uri, context, NULL, on_viewer_launched,
                                           g_atomic_rc_box_acquire (request));
}

static void
on_drawn (gpointer workspace, gpointer data, const GError *drawing_error)
{
  Request *request = data;
  g_autoptr (GError) error = NULL;

  if (drawing_error != NULL)
    report (request, drawing_error);
  else if (request->job == NULL)
    show_preview (request);
  else if (gtk_print_job_set_source_file (request->job, g_file_peek_path (request->file), &error))
    gtk_print_job_send (request->job, on_sent, g_atomic_rc_box_acquire (request), request_unref);
  else
    on_sent (NULL, request, error);
}

static void
on_response (GtkPrintUnixDialog *dialog, int response, Request *request)
{
  GtkPageSetup *setup = gtk_print_unix_dialog_get_page_setup (dialog);
  GtkPrinter *printer = gtk_print_unix_dialog_get_selected_printer (dialog);

  g_signal_handlers_disconnect_by_data (dialog, request);
  request->settings = gtk_print_unix_dialog_get_settings (dialog);
  request->pages->paper.size = MW_VECTOR (gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                                          gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS));

  if (response == GTK_RESPONSE_OK && printer != NULL)
    request->job = gtk_print_job_new (request->title, printer, request->settings, setup);

  if (request->job != NULL || response == GTK_RESPONSE_APPLY)
    mw_job_start (request->workspace,
                  &(MwJobSpec){ draw, on_drawn, request_unref, g_atomic_rc_box_acquire (request),
                                .label = _ ("Preparing to print"), .writes_files = TRUE });

  gtk_window_destroy (GTK_WINDOW (dialog));
}

static GtkPageSetup *
new_page_setup (const MwPages *pages)
{
  const char *paper = mw_options_get_text (pages->options, "paper");
  g_autofree char *iso_name = g_strconcat ("iso_", paper, NULL);
  GtkPaperSize *size = gtk_paper_size_new (*paper == 'a'                   ? iso_name
                                           : g_str_equal (paper, "letter") ? GTK_PAPER_NAME_LETTER
                                                                           : NULL);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, size);
  gtk_paper_size_free (size);
  if (pages->paper.size.x > pages->paper.size.y)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  return setup;
}

static void
on_disconnected (gpointer request, GClosure *closure)
{
  request_unref (request);
}

/* Takes @request. */
static void
show_dialog (Request *request)
{
  g_autoptr (GtkPageSetup) setup = new_page_setup (request->pages);
  GtkWidget *dialog = gtk_print_unix_dialog_new (NULL, request->window);

  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "page-setup", setup,
                "embed-page-setup", TRUE, "manual-capabilities",
                GTK_PRINT_CAPABILITY_GENERATE_PDF | GTK_PRINT_CAPABILITY_PREVIEW, NULL);
  mw_dialog_dispose_once_closed (dialog);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), request, on_disconnected, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mw_print_pages (GtkWindow *window, MwWorkspace *workspace, const char *title, MwPages *pages)
{
  show_dialog (request_new (window, workspace, title, pages));
}

static void
on_answered (const char *answer, gpointer data)
{
  Request *request = data;

  if (g_str_equal (answer, "solution"))
    mw_sheet_add_answer (request->pages);

  if (g_str_equal (answer, "cancel"))
    request_unref (request);
  else
    show_dialog (request);
}

void
mw_print_map (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
              const MwOptions *options)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "solution", N_ ("With _Solution") },
                                      { "plain", N_ ("_Maze Only"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const MwMap *map = mw_session_get_map (session);
  MwAnalysis *analysis = mw_session_get_analysis (session);
  g_autoptr (MwOptions) printed = mw_options_copy (options);

  mw_options_set (printed, "background", "transparent", NULL);
  mw_options_set (printed, "solution", "false", NULL);
  mw_options_set (printed, "landscape", map->width > map->height ? "true" : "false", NULL);

  Request *request = request_new (window, workspace, mw_session_get_title (session),
                                  mw_sheet_new (map, printed, MW_SHEET_ANY_SIZE));

  if (map->kind == MW_KIND_MAZE
      && (mw_analysis_get_state (analysis) != MW_ANALYSIS_CURRENT
          || mw_analysis_get_findings (analysis)->solution->stats.solution_length
                 != MW_NO_SOLUTION))
    mw_ask (window, _ ("Print the Solution Too?"), _ ("It goes on a second page."), answers,
            on_answered, request);
  else
    show_dialog (request);
}
