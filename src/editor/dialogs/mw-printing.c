#include "mw-printing.h"

#include "mw-alerts.h"
#include "mw-pages.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit edit;
  MwOptions *options;
  gboolean with_solution;

  MwMap *map;
  MwPages *pages;
} Preparation;

typedef struct
{
  GtkWindow *window; /* weak */
  MwSession *session;
  MwOptions *options;
} Request;

static gboolean
prepare (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  Preparation *self = (Preparation *) edit;

  self->map = mw_map_copy (map);
  self->pages = mw_pages_new ();
  mw_options_set (self->options, "background", "transparent", NULL);

  /* The figures outlive this job, so they do not get its progress. */
  for (int number = 0; number <= self->with_solution; number++)
    {
      mw_options_set (self->options, "solution", number > 0 ? "true" : "false", NULL);
      mw_pages_add (self->pages, mw_figure_new (self->map, self->options, NULL, NULL));
    }

  return mw_pages_prepare_for_printer (self->pages, progress, error);
}

static void
clear_preparation (MwEdit *edit)
{
  Preparation *self = (Preparation *) edit;

  mw_options_free (self->options);
  g_clear_pointer (&self->pages, mw_pages_free);
  g_clear_pointer (&self->map, mw_map_free);
}

MwEdit *
mw_print_edit_new (const MwMap *map, const MwOptions *options, gboolean with_solution)
{
  const Preparation self = { { _ ("Preparing to print"), mw_map_area (map), prepare,
                               clear_preparation },
                             mw_options_copy (options),
                             with_solution };

  return MW_EDIT_NEW (self);
}

static void
draw_page (const MwPages *pages, GtkPrintContext *context, int number)
{
  mw_pages_paint (pages, number, gtk_print_context_get_cairo_context (context),
                  gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

GtkPrintOperation *
mw_print_operation_new (MwEdit *edit)
{
  Preparation *prepared = (Preparation *) edit;
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  gboolean is_wide = prepared->map->width > prepared->map->height;

  gtk_page_setup_set_orientation (setup, is_wide ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                 : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (operation, "n-pages", mw_pages_count (prepared->pages), "default-page-setup", setup,
                "embed-page-setup", TRUE, "show-progress", TRUE, NULL);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (draw_page), prepared->pages);
  g_object_set_data_full (G_OBJECT (operation), "pages", g_steal_pointer (&prepared->pages),
                          (GDestroyNotify) mw_pages_free);
  g_object_set_data_full (G_OBJECT (operation), "map", g_steal_pointer (&prepared->map),
                          (GDestroyNotify) mw_map_free);
  return operation;
}

static void
request_free (Request *request)
{
  g_clear_weak_pointer (&request->window);
  g_object_unref (request->session);
  mw_options_free (request->options);
  g_free (request);
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    mw_show_error (window, _ ("Could Not Print"), NULL, error);
}

static void
on_prepared (GObject *session, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  MwEdit *edit = mw_session_edit_finish (request->session, result, NULL);

  if (edit != NULL && request->window != NULL)
    {
      g_autoptr (GtkPrintOperation) operation = mw_print_operation_new (edit);

      gtk_print_operation_set_job_name (operation, mw_session_get_title (request->session));
      gtk_print_operation_set_allow_async (operation, TRUE);
      g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), request->window, 0);
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, request->window,
                               NULL);
    }

  request_free (request);
}

static void
on_answered (const char *answer, gpointer data)
{
  Request *request = data;

  if (g_str_equal (answer, "cancel"))
    request_free (request);
  else
    mw_session_edit_async (request->session,
                           mw_print_edit_new (mw_session_get_map (request->session),
                                              request->options, g_str_equal (answer, "solution")),
                           on_prepared, request);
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
      && (findings == NULL || findings->solution->stats.solution_length != MW_NO_SOLUTION))
    mw_ask (window, _ ("Print the Solution Too?"), _ ("It goes on a second page."), answers,
            on_answered, request);
  else
    on_answered ("plain", request);
}
