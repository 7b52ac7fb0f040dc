#include "gui-driver.h"

#include <locale.h>
#include <sys/stat.h>

#define HALL "#####\n#s f#\n#####\n"

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (gui_window ())), text);
  gui_keys ("ctrl+v");
}

static void
test_a_maze_from_a_chat_is_saved_in_its_style (void)
{
  paste ("Look:\n```\n  +--+--+\n  S     |\n  +--+  +\n  E     |\n  +--+--+\n```");
  WAIT_UNTIL (gui_page () != NULL);
  g_assert_cmpstr (write_as (gui_map (), "json", NULL), ==, MAZE_M);

  gui_keys ("ctrl+s");
  gui_choose_file (scratch_path ("my maze.txt"));
  WAIT_UNTIL (g_str_equal (gui_title (), "my maze.txt"));
  assert_contains (get_file (scratch_path ("my maze.txt")), "  +--+--+\n  S     |\n");
}

static void
test_names_are_not_markup (void)
{
  const char *path =
      put_file ("<i>&/<b>&amp.dqm", "{\n\tnextMapName: \"<u>&.dqm\"\n\t<s>: 1\n}\n" HALL);

  gui_load (path);
  g_assert_cmpstr (gui_title (), ==, "<b>&amp.dqm");
  WAIT_UNTIL (gui_shows ("there is no “<u>&.dqm”"));
  g_assert_true (gui_shows ("<s>"));

  gui_keys ("ctrl+w");
  WAIT_UNTIL (gui_page () == NULL && gui_shows ("<b>&amp.dqm"));
}

static void
test_waiting_for_a_pipe_can_be_cancelled (void)
{
  g_autoptr (GFile) pipe = g_file_new_for_path (scratch_path ("pipe"));

  g_assert_no_errno (mkfifo (scratch_path ("pipe"), 0600));
  mw_workspace_open (gui_workspace (), pipe);
  WAIT_UNTIL (gui_shows ("Opening “pipe”"));
  gui_click ("Cancel");

  gui_load (put_file ("next.dqm", HALL));
  /* Cancelling is no failure, so no dialog reports one. */
  g_assert_true (gui_front () == GTK_WINDOW (gui_window ()));
}

static void
export_as (const char *name)
{
  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("pixels");
  gui_click ("Export…");
  gui_choose_file (scratch_path (name));
  WAIT_UNTIL (gui_shows (keep (g_strdup_printf ("Exported “%s”", name))));
}

static void
test_a_decimal_comma_stays_out_of_files (void)
{
  if (!use_decimal_comma ())
    return;

  const char *path = put_file ("fog.dqm", HALL);

  gui_load (path);
  gui_show_details ();
  gui_fill ("Fog Strength", "1,25");
  gui_save ();
  export_as ("fog.svg");
  export_as ("fog.tmj");

  assert_contains (get_file (path), "fogStrength: 1.25\n");
  assert_contains (get_file (scratch_path ("fog.tmj")), "\"value\":1.25");
  g_assert_true (
      g_regex_match_simple (" d=\"[^\"]*\\d\\.\\d", get_file (scratch_path ("fog.svg")), 0, 0));
  g_assert_false (g_regex_match_simple (" d=\"[^\"]*,", get_file (scratch_path ("fog.svg")), 0, 0));

  double fog = 0;

  gui_restart ();
  gui_load (path);
  mw_attribute_get_numbers (mw_level_get_attribute (gui_map (), MW_FOG_STRENGTH), &fog, 1);
  g_assert_cmpfloat (fog, ==, 1.25);
  setlocale (LC_NUMERIC, "C");
}

#define ROUND_WALLS "oooooo\no@##oo\noo#o%o\no####o\noooooo\n"

static void
choose_meaning (const char *character, const char *keys)
{
  gui_click (character);
  gui_keys (keys);
  gui_keys ("Return");
}

static void
test_a_doubt_is_asked_about_once (void)
{
  const char *path = put_file ("round.txt", ROUND_WALLS);

  gui_keys ("ctrl+o");
  gui_choose_file (path);
  gui_wait_for_dialog ("It is not clear whether “o” is wall or floor");
  choose_meaning ("“o”", "Down");
  choose_meaning ("“#”", "Home");
  choose_meaning ("“@”", "Down Down");
  choose_meaning ("“%”", "End");
  gui_click ("Open");
  WAIT_UNTIL (gui_page () != NULL);
  gui_wait_for_window ();
  g_assert_cmpstr (write_as (gui_map (), "tiles", NULL), ==,
                   "111111\n1S0011\n1101E1\n100001\n111111\n");

  gui_click ("Solid");
  gui_tap (AT (3, 1));
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, "oooooo\no@#ooo\noo#o%o\no####o\noooooo\n");

  put_file ("round.txt", ROUND_WALLS);
  WAIT_UNTIL (mw_maze_is_open (gui_map (), MW_POINT (3, 1)));
}

static void
test_any_paste_can_be_imported (void)
{
  gui_click ("New");
  gui_click ("Import…");
  gui_wait_for_dialog ("Choose a File, or Paste");
  paste ("██████\n█S █ █\n█   E█\n██████\n");
  WAIT_UNTIL (gui_shows ("A maze of 6 × 4 cells"));
  gui_click ("Open as Level");
  WAIT_UNTIL (gui_page () != NULL);
  gui_wait_for_window ();
  g_assert_cmpstr (rows_of (gui_map ()), ==, "######\n#s # #\n#   f#\n######");
  g_assert_null (mw_session_get_file (gui_session ()));
}

static void
test_an_unknown_text_leads_to_the_import_dialog (void)
{
  paste ("qwer\nasdf\nzxcv\n");
  gui_wait_for_dialog ("no maze or level in a known format");
  gui_click ("Import…");
  gui_wait_for_dialog ("A maze of 4 × 3 cells");
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_null (gui_page ());
}

static void
test_whole_fields_can_be_given_a_meaning (void)
{
  gui_click ("New");
  gui_click ("Import…");
  gui_wait_for_dialog ("Choose a File");
  paste ("-1,-1,-1,-1\n-1,200,12,-1\n-1,12,12,-1\n-1,-1,-1,-1\n");
  WAIT_UNTIL (gui_shows ("A maze of 4 × 4 cells"));
  gui_choose ("“200”", "End");
  gui_click ("Open as Level");
  WAIT_UNTIL (gui_page () != NULL);
  assert_contains (rows_of (gui_map ()), "#f #");
}

static void
test_the_order_of_pairs_in_json_can_be_chosen (void)
{
  paste ("{\"maze\":[[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]],\"start\":[1,2],\"end\":[2,2]}");
  gui_wait_for_dialog ("A maze of 4 × 4 cells");
  g_assert_true (gui_shows ("“1”") && gui_shows ("X and Y"));
  gui_choose ("Pairs Are", "Row and Column");
  WAIT_UNTIL (!gui_shows ("It is not clear"));
  gui_click ("Open");
  WAIT_UNTIL (gui_page () != NULL);
  g_assert_true (mw_point_equal (mw_maze_get_mark (gui_map (), MW_START).cell, MW_POINT (2, 1)));
}

static void
test_a_question_at_the_start_is_in_front (void)
{
  gui_restart_with (put_file ("first.txt", ROUND_WALLS));
  gui_wait_for_dialog ("Open as Level");
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_nonnull (gui_find ("Draw a Maze"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/input/a-maze-from-a-chat-is-saved-in-its-style",
                test_a_maze_from_a_chat_is_saved_in_its_style);
  gui_add_test ("/gui/input/names-are-not-markup", test_names_are_not_markup);
  gui_add_test ("/gui/input/waiting-for-a-pipe-can-be-cancelled",
                test_waiting_for_a_pipe_can_be_cancelled);
  gui_add_test ("/gui/input/a-decimal-comma-stays-out-of-files",
                test_a_decimal_comma_stays_out_of_files);
  gui_add_test ("/gui/input/a-doubt-is-asked-about-once", test_a_doubt_is_asked_about_once);
  gui_add_test ("/gui/input/any-paste-can-be-imported", test_any_paste_can_be_imported);
  gui_add_test ("/gui/input/whole-fields-can-be-given-a-meaning",
                test_whole_fields_can_be_given_a_meaning);
  gui_add_test ("/gui/input/the-order-of-pairs-in-json-can-be-chosen",
                test_the_order_of_pairs_in_json_can_be_chosen);
  gui_add_test ("/gui/input/an-unknown-text-leads-to-the-import-dialog",
                test_an_unknown_text_leads_to_the_import_dialog);
  gui_add_test ("/gui/input/a-question-at-the-start-is-in-front",
                test_a_question_at_the_start_is_in_front);

  return gui_run ();
}
