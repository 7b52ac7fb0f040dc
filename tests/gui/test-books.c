#include "gui-driver.h"
#include "mw-book-view.h"
#include "mw-widget-walk.h"
#include "test-command.h"

static MwPageGrid *
get_grid (void)
{
  return MW_PAGE_GRID (gui_find_type (MW_TYPE_PAGE_GRID));
}

static const MwBook *
get_book (void)
{
  return mw_map_get_book (mw_page_grid_get_pages (get_grid ())->map);
}

static const MwMap *
get_maze (int number)
{
  return mw_book_get_maze (get_book (), number)->maze;
}

/* @across is the share of the maze's width. */
static void
point_at_maze (int number, double across)
{
  graphene_rect_t box = mw_page_grid_locate (get_grid (), number);

  gui_point_at (GTK_WIDGET (get_grid ()), box.origin.x + across * box.size.width,
                box.origin.y + box.size.height / 2);
}

static void
open_book (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path (name));

  cli_output (
      keep (g_strconcat ("book --count 4 --sizes 5x5..8x8 --per-page 4 --seed 1 -o ", name, NULL)),
      NULL);
  mw_workspace_open (gui_workspace (), file);
  WAIT_UNTIL (gui_shows ("4 mazes on 2 pages"));
  gui_settle ();
}

static void
test_a_new_book_is_kept_and_printed (void)
{
  gui_click ("New");
  gui_click ("Book…");
  gui_wait_for_dialog ("Number of Mazes");
  gui_fill ("Heading", "Class <3>");
  gui_fill ("Number of Mazes", "3\t");
  gui_choose ("1", "2");
  gui_click ("Add");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_shows ("3 mazes on 4 pages"));
  gui_click ("Young Children");
  gui_keys ("ctrl+s");
  gui_choose_file (scratch_path ("class"));
  WAIT_UNTIL (g_str_equal (gui_title (), "class.mazebook"));

  g_autoptr (MwMap) saved = mw_map_copy (mw_page_grid_get_pages (get_grid ())->map);

  gui_restart ();
  WAIT_UNTIL (gui_shows ("3 mazes on 4 pages"));
  g_assert_true (mw_map_equal (mw_page_grid_get_pages (get_grid ())->map, saved));
  gui_click ("Export as PDF…");
  gui_choose_file (scratch_path ("class.pdf"));
  WAIT_UNTIL (gui_shows ("Exported “class.pdf”"));
  gui_keys ("ctrl+p");
  gui_print_to (scratch_path ("printed.pdf"));
  WAIT_UNTIL (gui_pdf_is_complete (scratch_path ("printed.pdf")));
  if (!has_program ("pdftotext"))
    return;

  assert_contains (shell ("pdftotext class.pdf -").out, "Class <3>");
  g_assert_cmpstr (shell ("pdftotext printed.pdf -").out, ==, shell ("pdftotext class.pdf -").out);
}

static void
test_mazes_come_from_tabs_and_files (void)
{
  gui_load (put_file ("open.json", MAZE_M));
  gui_keys ("ctrl+shift+p");
  WAIT_UNTIL (gui_shows ("1 maze on 2 pages"));
  gui_click ("Add Mazes");
  gui_click ("From Files…");
  gui_choose_file (example_path ("first-steps.dqm"));
  WAIT_UNTIL (gui_shows ("first-steps.dqm: This is a level, not a maze"));
  gui_click ("Add Mazes");
  gui_click ("From Files…");
  gui_choose_file (scratch_path ("open.json"));
  WAIT_UNTIL (gui_shows ("Page 2: maze 2 is also on page 1"));
  gui_keys ("Delete");
  WAIT_UNTIL (gui_shows ("No Problems"));
  gui_keys ("ctrl+z ctrl+z ctrl+z");
  WAIT_UNTIL (gui_shows ("No Mazes Yet"));
}

static void
test_mazes_are_dragged_titled_and_replaced (void)
{
  open_book ("order.mazebook");
  point_at_maze (0, 0.5);
  gui_xdotool ("mousedown 1");
  point_at_maze (1, 0.5);
  point_at_maze (2, 0.9);
  gui_xdotool ("mouseup 1");
  g_assert_cmpint (get_maze (2)->width, ==, 5);
  gui_keys ("ctrl+Right");
  g_assert_cmpint (get_maze (3)->width, ==, 5);

  gui_fill ("Above this maze", "Last");
  g_assert_cmpstr (mw_book_get_maze (get_book (), 3)->title, ==, "Last");

  g_autoptr (MwMap) old = mw_map_copy (get_maze (3));

  point_at_maze (3, 0.5);
  gui_xdotool ("click 3");
  gui_click ("Replace It by a New Maze");
  WAIT_UNTIL (!mw_map_equal (get_maze (3), old));
  gui_keys ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (gui_title (), ==, "order.mazebook");
}

static void
test_the_book_follows_an_edited_maze (void)
{
  open_book ("edited.mazebook");

  g_autoptr (MwMap) old = mw_map_copy (get_maze (1));

  gui_keys ("Right Return");
  WAIT_UNTIL (gui_page () != NULL);
  gui_keys ("x y ctrl+s");
  WAIT_UNTIL (g_str_equal (gui_title (), "edited.mazebook"));

  g_autoptr (MwMap) edited = mw_map_copy (gui_map ());

  gui_click ("Back to the Book");
  g_assert_true (mw_map_equal (get_maze (1), edited) && !mw_map_equal (edited, old));
  assert_contains (get_file (scratch_path ("edited.mazebook")),
                   g_strchomp ((char *) write_as (edited, "json", NULL)));
  gui_keys ("ctrl+z");
  g_assert_true (mw_map_equal (get_maze (1), old));
}

static void
test_paper_and_pictures_may_be_chosen_freely (void)
{
  cli_output ("-s 2x2 -o own.png", NULL);
  open_book ("own.mazebook");
  gui_resize (1200, 900);
  gui_choose (gui_find ("A4") != NULL ? "A4" : "Letter", "Other Size");
  gui_fill ("Paper", "5x8in");
  g_assert_true (mw_options_is (get_book ()->options, "paper", "5x8in"));
  gui_click ("Pages and Drawing");

  GtkWidget *row = gtk_widget_get_ancestor (gui_find ("Start Picture"), GTK_TYPE_LIST_BOX_ROW),
            *at = row;

  while (!GTK_IS_DROP_DOWN (at))
    at = mw_widget_walk (row, at);
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (at),
      g_list_model_get_n_items (gtk_drop_down_get_model (GTK_DROP_DOWN (at))) - 1);
  gui_choose_file (scratch_path ("own.png"));
  WAIT_UNTIL (
      g_str_has_prefix (mw_options_get_text (get_book ()->options, "start-picture"), "data:"));
}

static void
test_a_maze_cannot_outgrow_its_book (void)
{
  open_book ("grown.mazebook");
  gui_keys ("Return");
  WAIT_UNTIL (gui_page () != NULL);
  mw_document_replace (mw_session_get_document (gui_session ()),
                       mw_map_new (MW_KIND_MAZE, 1100, 2));
  WAIT_UNTIL (gui_shows ("The book keeps the maze") && gui_map ()->width == 5);
  g_assert_cmpstr (gui_title (), ==, "grown.mazebook");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/books/a-new-book-is-kept-and-printed", test_a_new_book_is_kept_and_printed);
  gui_add_test ("/gui/books/mazes-come-from-tabs-and-files", test_mazes_come_from_tabs_and_files);
  gui_add_test ("/gui/books/mazes-are-dragged-titled-and-replaced",
                test_mazes_are_dragged_titled_and_replaced);
  gui_add_test ("/gui/books/the-book-follows-an-edited-maze", test_the_book_follows_an_edited_maze);
  gui_add_test ("/gui/books/paper-and-pictures-may-be-chosen-freely",
                test_paper_and_pictures_may_be_chosen_freely);

  gui_add_test ("/gui/books/a-maze-cannot-outgrow-its-book", test_a_maze_cannot_outgrow_its_book);
  return gui_run ();
}
