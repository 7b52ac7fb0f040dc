#include "gui-driver.h"
#include "mw-maze-search.h"
#include "test-command.h"

static MwMazeStats
measure (const MwMap *maze)
{
  MwMazeStats stats;

  measure_maze (maze, &stats);
  return stats;
}

static MwJob *cancelled_job;

static void
cancel_job (MwAnalysis *analysis, MwJob *job)
{
  mw_job_cancel (cancelled_job = g_object_ref (job));
}

static void
test_solving_can_be_cancelled (void)
{
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-solution", NULL);

  MwAnalysis *analysis = mw_session_get_analysis (mw_workspace_add_untitled (
      gui_workspace (), generate ("sidewinder", "width=2000;height=2000", 1), NULL, FALSE));
  gulong canceller = g_signal_connect (analysis, "started", G_CALLBACK (cancel_job), NULL);

  WAIT_UNTIL (cancelled_job != NULL && !mw_job_is_running (cancelled_job));
  g_assert_null (mw_analysis_get_result (analysis));
  g_signal_handler_disconnect (analysis, canceller);
  WAIT_UNTIL (gui_shows ("Not Checked"));
  gui_click ("Check Again");
  WAIT_UNTIL (gui_shows ("Can be solved"));

  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-solution", NULL);
}

static void
test_sketch_complete_and_mend (void)
{
  gui_load (
      put_file ("sketch.txt",
                "#########\ni # # # #\n#########\n# # # # #\n#########\n# # # # E\n#########\n"));
  gui_keys ("c");
  gui_drag (AT (0, 0), AT (3, 2), 1);
  gui_click ("Complete the Sketch…");
  gui_click ("Apply");
  gui_wait_for_window ();
  WAIT_UNTIL (measure (gui_map ()).perfect && measure (gui_map ()).solution_length == 5);

  gui_keys ("ctrl+a Delete");
  gui_click ("Design and Repair");
  gui_click ("Remove Loops");
  WAIT_UNTIL (measure (gui_map ()).perfect);
}

static void
test_play (void)
{
  gui_load (put_file ("play.json", MAZE_M));
  gui_keys ("F5 Down");
  g_assert_true (gui_shows ("A wall stops move 1"));
  gui_keys ("Right Down x Left");
  g_assert_true (gui_shows ("Finished in 3 moves"));

  gui_fill ("Moves", "esseee");
  g_assert_true (gui_shows ("A wall stops move 3"));
  gui_tap (MW_VECTOR (1, 0.5));
  gui_keys ("Escape");
  g_assert_null (gui_find ("Moves"));
  g_assert_cmpstr (gui_title (), ==, "play.json");
}

static void
test_export_remembers_its_options (void)
{
  gui_load (put_file ("export.json", MAZE_M));
  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("66 × 66 pixels");
  gui_fill ("Cell Size", "10");
  gui_click ("Export…");
  gui_choose_file (scratch_path ("export.png"));
  WAIT_UNTIL (gui_shows ("Exported “export.png”"));

  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_from_png (scratch_path ("export.png"));

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 26);

  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("26 × 26 pixels");
  gui_click ("Copy as Image");
  WAIT_UNTIL (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (gui_window ()))),
      "image/png"));
}

static void
test_printing_puts_the_solution_on_a_second_page (void)
{
  gui_load (put_file ("printed.json", MAZE_M));
  gui_keys ("ctrl+p");
  gui_click ("With Solution");
  gui_print_to (scratch_path ("printed.pdf"));
  WAIT_UNTIL (gui_pdf_is_complete (scratch_path ("printed.pdf")));
  g_assert_true (g_str_has_prefix (get_file (scratch_path ("printed.pdf")), "%PDF"));

  if (!has_program ("pdftoppm"))
    return;

  g_autoptr (GSubprocess) process =
      g_subprocess_new (0, NULL, "pdftoppm", "-png", "-r", "20", scratch_path ("printed.pdf"),
                        scratch_path ("page"), NULL);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  for (int page = 1; page <= 2; page++)
    {
      g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (
          scratch_path (page == 1 ? "page-1.png" : "page-2.png"));
      const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
      int red = 0;

      for (int i = 0;
           i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
        red += (pixels[i] & 0xffffff) == 0xe01b24;
      g_assert_cmpint (red > 100, ==, page == 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/studio/solving-can-be-cancelled", test_solving_can_be_cancelled);
  gui_add_test ("/gui/studio/sketch-complete-and-mend", test_sketch_complete_and_mend);
  gui_add_test ("/gui/studio/play", test_play);
  gui_add_test ("/gui/studio/export-remembers-its-options", test_export_remembers_its_options);
  gui_add_test ("/gui/studio/printing-puts-the-solution-on-a-second-page",
                test_printing_puts_the_solution_on_a_second_page);

  return gui_run ();
}
