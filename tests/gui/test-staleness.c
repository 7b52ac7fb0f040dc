/* Tests that the window acts on the map and the stamps as they are now, not as they were. */

#include "gui-driver.h"
#include "mw-stamp-library.h"

static void
wait_for_analysis (void)
{
  WAIT_UNTIL (mw_analysis_get_state (mw_session_get_analysis (gui_session ()))
              == MW_ANALYSIS_CURRENT);
}

/* The main loop does not run between an edit and the command, so the findings are sure to be old.
 */
static void
test_completing_a_sketch_waits_for_the_analysis (void)
{
  mw_workspace_add_untitled (gui_workspace (), generate ("backtracker", "width=300;height=300", 1),
                             NULL, FALSE);
  wait_for_analysis ();

  MwDocument *document = mw_session_get_document (gui_session ());

  mw_map_clear (mw_document_begin (document), &MW_REGION (MW_RECT (10, 10, 20, 20)));
  mw_document_commit (document);
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.complete-sketch", NULL);
  gui_wait_for_dialog ("Apply");
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_false (gui_shows ("This maze is complete"));

  mw_document_undo (document);
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.complete-sketch", NULL);
  WAIT_UNTIL (gui_shows ("This maze is complete"));
  g_assert_true (gui_front () == GTK_WINDOW (gui_window ()));
}

static void
paint_and_click_the_fix (MwVector position)
{
  WAIT_UNTIL (gui_find ("Make These Pits") != NULL);
  wait_for_analysis ();

  GtkWidget *button = gtk_widget_get_ancestor (gui_find ("Make These Pits"), GTK_TYPE_BUTTON);

  drag (gui_session (), position, position, 0);
  g_signal_emit_by_name (button, "clicked");
}

static void
test_a_fix_waits_for_the_analysis (void)
{
  gui_load (put_file ("fix.dqm", "#####\n#sf J\n#####\n"));
  paint_and_click_the_fix (AT (3, 1));
  WAIT_UNTIL (g_str_equal (rows_of (gui_map ()), "#####\n#sf#-\n#####"));

  gui_keys ("ctrl+z");
  paint_and_click_the_fix (AT (4, 1));
  WAIT_UNTIL (gui_shows ("no longer has that problem"));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#####\n#sf##\n#####");
}

static void
test_an_edited_stamp_is_placed_as_it_was_saved (void)
{
  g_autoptr (MwClip) clip = mw_clip_new (level_from_rows ("www"));

  g_assert_true (change_stamp (mw_stamp_library_get_default (), NULL, "Ledge", clip, NULL));
  gui_load (put_file ("stamped.dqm", "-----\n-----\n"));

  MwSession *session = gui_session ();

  gui_keys ("shift+s");
  gui_click ("Ledge");
  gui_click ("Stamp Menu");
  gui_click ("Edit");
  WAIT_UNTIL (g_str_equal (gui_title (), "Ledge.dqm"));
  gui_tap (AT (0, 0));
  gui_save ();

  gui_click ("stamped.dqm");
  WAIT_UNTIL (g_str_equal (rows_of (mw_toolbox_get_stamp (toolbox_of (session))->map), "#ww"));
  gui_tap (AT (2, 0));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "-#ww-\n-----");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/staleness/completing-a-sketch-waits-for-the-analysis",
                test_completing_a_sketch_waits_for_the_analysis);
  gui_add_test ("/gui/staleness/a-fix-waits-for-the-analysis", test_a_fix_waits_for_the_analysis);
  gui_add_test ("/gui/staleness/an-edited-stamp-is-placed-as-it-was-saved",
                test_an_edited_stamp_is_placed_as_it_was_saved);

  return gui_run ();
}
