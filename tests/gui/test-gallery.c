#include "gui-driver.h"
#include "mw-gallery.h"
#include "mw-maze-search.h"

static void
test_a_huge_maze_can_be_stopped (void)
{
  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Seed");
  gui_fill ("Width", "4096");
  gui_fill ("Height", "4096");
  gui_click ("Stop");
  WAIT_UNTIL (gui_find ("Stop") == NULL);
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_null (gui_page ());
}

static void
open_gallery (const char *seed)
{
  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Seed");
  gui_fill ("Seed", seed);
  WAIT_UNTIL (gui_shows (keep (g_strdup_printf ("Seed %s ", seed))));
}

static void
test_the_longest_way_of_many_comes_first (void)
{
  int longest = 0;
  MwMazeStats stats;

  for (int seed = 7; seed < 107; seed++)
    {
      g_autoptr (MwMap) maze = generate ("branch", NULL, seed);

      measure_maze (maze, &stats);
      longest = MAX (longest, stats.solution_length);
    }

  open_gallery ("7");
  gui_choose ("Unsorted", "Longest Way First");
  WAIT_UNTIL (gui_shows (keep (g_strdup_printf ("%d moves", longest))));
  gui_click ("Open as Maze");
  gui_wait_for_window ();

  measure_maze (gui_map (), &stats);
  g_assert_cmpint (stats.solution_length, ==, longest);
}

static void
test_it_remembers_and_offers_more_like_this (void)
{
  g_autoptr (MwMap) heart = generate ("prim", "shape=heart;width=31;height=31", 5);

  open_gallery ("5");
  gui_click ("Algorithm");
  gui_click ("Prim");
  gui_choose ("Rectangle", "Heart");
  WAIT_UNTIL (gui_shows ("31 × 31"));
  gui_keys ("Escape");
  gui_wait_for_window ();

  open_gallery ("5");
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_true (mw_map_equal (gui_map (), heart));
  g_assert_true (gui_shows ("Prim · Seed 5"));

  open_gallery ("5");
  gui_click ("Algorithm");
  gui_click ("Caves");
  WAIT_UNTIL (gui_shows ("enemies"));
  gui_keys ("Escape");
  gui_wait_for_window ();
  gui_click ("More Like This…");
  gui_wait_for_dialog ("31 × 31");
  g_assert_nonnull (gui_find ("Heart"));
}

static void
test_scrolling_brings_more_and_one_is_enlarged (void)
{
  g_autoptr (MwMap) second = generate ("branch", NULL, 2);

  open_gallery ("1");
  WAIT_UNTIL (gui_shows ("Seed 12 ") && gui_find ("More Seeds") != NULL);
  g_assert_false (gui_shows ("Seed 24 "));
  gui_point_at (gui_find_type (MW_TYPE_GALLERY), 100, 100);
  gui_xdotool ("click --repeat 25 --delay 10 5");
  WAIT_UNTIL (gui_shows ("Seed 24 "));

  gui_click ("Enlarge, With the Solution");
  gui_keys ("Right");
  g_assert_true (gui_shows ("Seed 2 ") && !gui_shows ("Seed 1 "));
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_true (mw_map_equal (gui_map (), second));
}

static void
choose_first_two (void)
{
  open_gallery ("1");
  WAIT_UNTIL (gui_shows ("Seed 12 "));
  gui_point_at (gui_find ("Seed 2 · 30 × 10"), 5, 5);
  gui_xdotool ("keydown ctrl click 1 keyup ctrl");
  WAIT_UNTIL (gui_shows ("2 chosen"));
}

static void
export_two_into (const char *folder, const char *answer)
{
  gui_click ("Export…");
  gui_wait_for_dialog ("Export 2 Maps");
  gui_click ("Choose a Folder…");
  gui_choose_file (folder);
  gui_wait_for_dialog ("branch-1.png");
  gui_click (answer);
}

static void
test_several_are_opened_or_exported (void)
{
  const char *folder = scratch_path ("several");

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  put_file ("several/branch-1.png", "mine");
  choose_first_two ();
  export_two_into (folder, "Cancel");
  g_assert_cmpstr (list_folder (folder), ==, "branch-1.png");
  export_two_into (folder, "Keep Both");
  WAIT_UNTIL (gui_shows ("Exported 2 maps"));
  g_assert_cmpstr (list_folder (folder), ==, "branch-1 (2).png branch-1.png branch-2.png");
  g_assert_cmpstr (get_file (scratch_path ("several/branch-1.png")), ==, "mine");

  /* One answer covers both files. */
  put_file ("several/branch-2.png", "mine");
  gui_wait_for_window ();
  choose_first_two ();
  export_two_into (folder, "Replace");
  WAIT_UNTIL (g_str_has_prefix (get_file (scratch_path ("several/branch-2.png")), "\x89PNG"));
  g_assert_cmpstr (get_file (scratch_path ("several/branch-1.png")), !=, "mine");
  g_assert_cmpstr (list_folder (folder), ==, "branch-1 (2).png branch-1.png branch-2.png");

  gui_wait_for_window ();
  choose_first_two ();
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_true (gui_shows ("Seed 2"));
  g_assert_cmpint (adw_tab_view_get_n_pages (ADW_TAB_VIEW (gui_find_type (ADW_TYPE_TAB_VIEW))), ==,
                   2);
}

static void
test_a_mask_and_letters_give_the_outline (void)
{
  open_gallery ("1");
  gui_choose ("Rectangle", "Custom");
  WAIT_UNTIL (gui_shows ("Choose a picture or a text file"));
  gui_click ("Choose a Mask");
  gui_choose_file (put_file ("mask.txt", "xxxxx\nx\nxxxxx\n"));
  gui_wait_for_dialog ("5 × 3");

  gui_choose ("Custom", "Letters");
  WAIT_UNTIL (gui_shows ("type some letters"));
  gui_fill ("A word that the maze fills", "<&>");
  WAIT_UNTIL (gui_shows ("Seed 1 "));
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_false (mw_maze_is_all_open (gui_map ()));
  gui_show_details ();
  WAIT_UNTIL (gui_find ("Yes") != NULL);
}

static void
test_a_part_of_a_level_is_made_anew (void)
{
  static const MwRect area = { 6, 2, 10, 10 };

  gui_load (put_file ("part.dqm", get_file (example_path ("old-aqueduct.dqm"))));

  g_autoptr (MwMap) before = mw_map_copy (gui_map ());

  gui_keys ("r");
  gui_drag (AT (6, 2), AT (15, 11), 1);
  gui_keys ("ctrl+shift+g");
  gui_wait_for_dialog ("Seed");
  gui_fill ("Seed", "1");
  WAIT_UNTIL (gui_shows ("Seed 6 "));
  gui_click ("Apply");
  gui_wait_for_window ();

  WAIT_UNTIL (!mw_map_equal (gui_map (), before));
  MW_FOR_EACH_CELL (cell, mw_map_bounds (before))
    if (!mw_rect_contains (area, cell))
      g_assert_cmpint (mw_map_get (gui_map (), cell), ==, mw_map_get (before, cell));
  WAIT_UNTIL (gui_shows ("on foot") && gui_shows ("No Problems"));

  gui_keys ("ctrl+z");
  g_assert_true (mw_map_equal (gui_map (), before));
}

/* GTK 4.8 sometimes keeps a dialog, as this test does. */
static void
test_a_kept_dialog_lets_the_map_go (void)
{
  gpointer session = NULL;

  gui_load (put_file ("kept.dqm", "---\n-w-\n---\n"));
  g_set_weak_pointer (&session, gui_session ());
  open_gallery ("7");

  G_GNUC_UNUSED g_autoptr (GtkWindow) dialog = g_object_ref (gui_front ());

  gui_keys ("Escape");
  gui_wait_for_window ();
  gui_keys ("ctrl+w");
  WAIT_UNTIL (session == NULL);
}

static void
test_it_fills_the_window_and_starts_with_the_kind_in_front (void)
{
  open_gallery ("1");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (gui_front ())), >,
                   gtk_widget_get_width (GTK_WIDGET (gui_window ())) - 50);
  gui_click ("Open as Maze");
  gui_wait_for_window ();

  gui_load (put_file ("front.dqm", "#sf#\n"));
  open_gallery ("1");
  g_assert_true (gui_shows ("Halls") && gui_find ("Open as Maze") == NULL);
  gui_click ("Algorithm");
  WAIT_UNTIL (gui_find ("Branch") != NULL);

  GtkWidget *halls = gtk_widget_get_ancestor (gui_find ("Halls"), GTK_TYPE_BUTTON);

  g_assert_true (gtk_grid_get_child_at (GTK_GRID (gtk_widget_get_parent (halls)), 0, 1) == halls);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/gallery/a-huge-maze-can-be-stopped", test_a_huge_maze_can_be_stopped);
  gui_add_test ("/gui/gallery/the-longest-way-of-many-comes-first",
                test_the_longest_way_of_many_comes_first);
  gui_add_test ("/gui/gallery/it-remembers-and-offers-more-like-this",
                test_it_remembers_and_offers_more_like_this);
  gui_add_test ("/gui/gallery/scrolling-brings-more-and-one-is-enlarged",
                test_scrolling_brings_more_and_one_is_enlarged);
  gui_add_test ("/gui/gallery/several-are-opened-or-exported", test_several_are_opened_or_exported);
  gui_add_test ("/gui/gallery/a-mask-and-letters-give-the-outline",
                test_a_mask_and_letters_give_the_outline);
  gui_add_test ("/gui/gallery/a-part-of-a-level-is-made-anew", test_a_part_of_a_level_is_made_anew);
  gui_add_test ("/gui/gallery/a-kept-dialog-lets-the-map-go", test_a_kept_dialog_lets_the_map_go);
  gui_add_test ("/gui/gallery/it-fills-the-window-and-starts-with-the-kind-in-front",
                test_it_fills_the_window_and_starts_with_the_kind_in_front);

  return gui_run ();
}
