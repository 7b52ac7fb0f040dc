#include "mw-printing.h"

#include "mw-alerts.h"
#include "mw-figure.h"
#include "mw-pages.h"

#include <glib/gi18n.h>

typedef struct
{
  MwPage *page;
  MwMap *map;
  MwOptions *options;
} Printing;

static Printing *
printing_new (MwPage *page, const MwMap *map, const MwOptions *options)
{
  Printing *printing = g_new (Printing, 1);

  *printing = (Printing){ page, mw_map_copy (map), mw_options_copy (options) };
  return printing;
}

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  mw_map_free (printing->map);
  mw_options_free (printing->options);
  g_free (printing);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int number, Printing *printing)
{
  mw_options_set (printing->options, "solution", number > 0 ? "true" : "false", NULL);
  mw_options_set (printing->options, "background", "transparent", NULL);

  g_autoptr (MwPages) pages = mw_pages_new ();

  mw_pages_add (pages, mw_figure_new (printing->map, printing->options, NULL, NULL));
  mw_pages_prepare_for_printer (pages, NULL, NULL);
  mw_pages_paint (pages, 0, gtk_print_context_get_cairo_context (context),
                  gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

GtkPrintOperation *
mw_print_operation_new (const MwMap *map, const MwOptions *options, gboolean with_solution)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  Printing *printing = printing_new (NULL, map, options);

  gtk_page_setup_set_orientation (setup, map->width > map->height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                                  : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (operation, "n-pages", with_solution ? 2 : 1, "default-page-setup", setup,
                "embed-page-setup", TRUE, "show-progress", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "printing", printing, printing_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), printing);
  return operation;
}

static void
on_answered (const char *answer, gpointer data)
{
  Printing *request = data;
  g_autoptr (GtkPrintOperation) operation =
      mw_print_operation_new (request->map, request->options, g_str_equal (answer, "solution"));
  g_autoptr (GtkWindow) window =
      g_object_ref (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (request->page))));
  g_autoptr (GError) error = NULL;

  gtk_print_operation_set_job_name (operation,
                                    mw_map_file_get_title (mw_page_get_map_file (request->page)));
  printing_free (request);

  if (!g_str_equal (answer, "cancel")
      && gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                                  &error)
             == GTK_PRINT_OPERATION_RESULT_ERROR)
    mw_show_error (window, _ ("Could Not Print"), NULL, error);
}

void
mw_print (MwPage *page, const MwOptions *options)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "solution", N_ ("With _Solution") },
                                      { "plain", N_ ("_Maze Only"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const MwFindings *findings = mw_analysis_get_findings (mw_page_get_analysis (page));
  Printing *request = printing_new (page, mw_page_get_map (page), options);

  if (request->map->kind == MW_KIND_MAZE
      && (findings == NULL || findings->solution->stats.solution_length != MW_NO_SOLUTION))
    mw_ask (page, _ ("Print the Solution Too?"), _ ("It goes on a second page."), answers,
            on_answered, request);
  else
    on_answered ("plain", request);
}
