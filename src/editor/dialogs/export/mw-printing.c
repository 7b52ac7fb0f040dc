/* This file does not use GtkPrintOperation, because that draws each page on the main thread, which
 * takes seconds for a large map. */

#include "mw-printing.h"

#include "mw-alerts.h"
#include "mw-process.h"
#include "mw-scratch.h"
#include "mw-sheet.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>

/* This is the data of the flow's task, whose source is the workspace. */
typedef struct
{
  char *title;
  MwPages *pages;

  GtkPrintSettings *settings;
  GtkPrintJob *job; /* NULL for a preview */
  GFile *file;      /* the PDF, once it is drawn */
} Printing;

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  g_free (printing->title);
  mw_pages_unref (printing->pages);
  g_clear_object (&printing->settings);
  g_clear_object (&printing->job);
  g_clear_object (&printing->file);
  g_free (printing);
}

static GTask *
new_flow (GtkWindow *window, MwWorkspace *workspace, const char *title, MwPages *pages,
          GAsyncReadyCallback callback, gpointer data)
{
  Printing *printing = g_new (Printing, 1);

  *printing = (Printing){ g_strdup (title), pages };
  return mw_flow_new (window, workspace, printing, printing_free, callback, data);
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
draw_pdf (gpointer task, MwProgress *progress, GError **error)
{
  Printing *printing = g_task_get_task_data (task);

  if (!mw_pages_lay_out (printing->pages, progress, error))
    return FALSE;

  g_autofree gboolean *is_wanted = g_new (gboolean, printing->pages->count);
  int wanted = 0;

  for (int number = 0; number < printing->pages->count; number++)
    wanted += is_wanted[number] = is_in_ranges (printing->settings, number);
  if (wanted == 0)
    return mw_fail (error, MW_ERROR_OPTION, _ ("There are no such pages to print"));

  g_autoptr (GBytes) pdf = mw_pages_make_pdf (printing->pages, is_wanted, progress, error);

  printing->file = pdf != NULL ? mw_scratch_write (".pdf", pdf, error) : NULL;
  return printing->file != NULL;
}

static void
complete (GTask *task, const GError *error)
{
  mw_flow_complete (task, _ ("Could Not Print"), NULL, error);
}

static void
on_sent (GtkPrintJob *job, gpointer task, const GError *error)
{
  const Printing *printing = g_task_get_task_data (task);

  g_file_delete_async (printing->file, G_PRIORITY_DEFAULT, NULL, NULL, NULL);
  complete (task, error);
}

static void
on_viewer_launched (GObject *unused, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;

  g_app_info_launch_default_for_uri_finish (result, &error);
  complete (task, error);
}

/* The viewer may read the file at any time, so it stays until Mazewright quits. gtk_show_uri()
 * would hand the viewer this program's choice of renderer. */
static void
show_preview (GTask *task, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GAppLaunchContext) context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gdk_display_get_default ()));

  mw_process_give_user_environment (context);
  g_app_info_launch_default_for_uri_async (uri, context, NULL, on_viewer_launched, task);
}

static void
on_drawn (gpointer workspace, gpointer task, const GError *drawing_error)
{
  const Printing *printing = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (drawing_error != NULL)
    complete (task, drawing_error);
  else if (printing->job == NULL)
    show_preview (task, printing->file);
  else if (gtk_print_job_set_source_file (printing->job, g_file_peek_path (printing->file), &error))
    gtk_print_job_send (printing->job, on_sent, task, NULL);
  else
    on_sent (NULL, task, error);
}

static void
on_response (GtkPrintUnixDialog *dialog, int response, GTask *task)
{
  MwWorkspace *workspace = g_task_get_source_object (task);
  Printing *printing = g_task_get_task_data (task);
  GtkPageSetup *setup = gtk_print_unix_dialog_get_page_setup (dialog);
  GtkPrinter *printer = gtk_print_unix_dialog_get_selected_printer (dialog);

  g_signal_handlers_disconnect_by_data (dialog, task);
  printing->settings = gtk_print_unix_dialog_get_settings (dialog);
  printing->pages->paper.size =
      MW_VECTOR (gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                 gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS));

  if (response == GTK_RESPONSE_OK && printer != NULL)
    printing->job = gtk_print_job_new (printing->title, printer, printing->settings, setup);

  if (printing->job != NULL || response == GTK_RESPONSE_APPLY)
    mw_job_start (workspace,
                  &(MwJobSpec){ draw_pdf, on_drawn, .data = task, .label = _ ("Preparing to print"),
                                .writes_files = TRUE });
  else
    mw_flow_return (task, FALSE);

  gtk_window_destroy (GTK_WINDOW (dialog));
}

static GtkPageSetup *
new_page_setup (const MwPages *pages)
{
  const char *paper = mw_options_get_text (pages->options, "paper");
  MwVector points = pages->paper.size;
  g_autofree char *iso_name = g_strconcat ("iso_", paper, NULL);
  GtkPaperSize *size =
      g_ascii_isdigit (*paper)
          ? gtk_paper_size_new_custom (paper, paper, fmin (points.x, points.y),
                                       fmax (points.x, points.y), GTK_UNIT_POINTS)
          : gtk_paper_size_new (*paper == 'a'                   ? iso_name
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
on_destroyed (GtkWidget *dialog, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  mw_flow_return (task, FALSE);
}

static void
show_dialog (GTask *task)
{
  const Printing *printing = g_task_get_task_data (task);
  g_autoptr (GtkPageSetup) setup = new_page_setup (printing->pages);
  GtkWidget *dialog = gtk_print_unix_dialog_new (NULL, mw_flow_get_window (task));

  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "page-setup", setup,
                "embed-page-setup", TRUE, "manual-capabilities",
                GTK_PRINT_CAPABILITY_GENERATE_PDF | GTK_PRINT_CAPABILITY_PREVIEW, NULL);
  mw_dialog_dispose_once_closed (dialog);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), task);
  g_signal_connect (dialog, "destroy", G_CALLBACK (on_destroyed), task);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mw_print_pages_async (GtkWindow *window, MwWorkspace *workspace, const char *title, MwPages *pages,
                      GAsyncReadyCallback callback, gpointer data)
{
  show_dialog (new_flow (window, workspace, title, pages, callback, data));
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  const Printing *printing = g_task_get_task_data (task);
  MwAnswer answer = mw_ask_finish (result);

  if (answer == MW_ANSWER_OTHER)
    mw_sheet_add_answer (printing->pages);

  if (answer == MW_ANSWER_CANCEL)
    mw_flow_return (task, FALSE);
  else
    show_dialog (task);
}

/* Printing does not wait for an analysis that is still running. */
static gboolean
may_have_solution (MwSession *session)
{
  MwAnalysis *analysis = mw_session_get_analysis (session);

  return mw_kind_is_in (mw_session_get_map (session)->kind, MW_ANY_MAZE)
         && (mw_analysis_get_state (analysis) != MW_ANALYSIS_CURRENT
             || mw_analysis_get_result (analysis)->solution->stats.solution_length
                    != MW_NO_SOLUTION);
}

void
mw_print_map_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                    const MwOptions *options, GAsyncReadyCallback callback, gpointer data)
{
  const MwQuestion question = { _ ("Print the Solution Too?"), _ ("It goes on a second page."),
                                .other = _ ("With _Solution"), .suggested = _ ("_Maze Only"),
                                .help_page = "exporting" };
  const MwMap *map = mw_session_get_map (session);
  g_autoptr (MwOptions) printed = mw_options_copy (options);

  mw_options_set (printed, "background", "transparent", NULL);
  mw_options_set (printed, "solution", "false", NULL);
  mw_options_set (printed, "landscape",
                  mw_map_get_extent (map).x > mw_map_get_extent (map).y ? "true" : "false", NULL);

  GTask *task = new_flow (window, workspace, mw_session_get_title (session),
                          mw_sheet_new (map, printed, MW_SHEET_ANY_SIZE), callback, data);

  if (may_have_solution (session))
    mw_ask_async (window, &question, on_answered, task);
  else
    show_dialog (task);
}
