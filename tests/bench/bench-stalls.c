/* The longest turn of the main loop while the window works on the largest maps, or on very many. */

#include "bench-support.h"
#include "gui-driver.h"
#include "mw-page-grid.h"
#include "mw-stamp-library.h"

static double began, longest;
static gboolean offered_cancel;

static void
note_turn (double start)
{
  double taken = bench_now () - start;

  longest = MAX (longest, taken);
  if (taken > 40)
    g_test_message ("A slow turn, for perf --time: %.3f,%.3f", start / 1000,
                    (start + taken) / 1000);
}

/* The linker sends the driver's turns through here, so its own waiting is not counted. */
gboolean time_turn (GMainContext *context,
                    gboolean may_block) __asm__("__wrap_g_main_context_iteration");
gboolean take_turn (GMainContext *context,
                    gboolean may_block) __asm__("__real_g_main_context_iteration");

gboolean
time_turn (GMainContext *context, gboolean may_block)
{
  double start = bench_now ();
  gboolean dispatched = take_turn (context, may_block);

  note_turn (start);
  return dispatched;
}

static gboolean
watch (gboolean done)
{
  offered_cancel = offered_cancel || gui_find ("Cancel") != NULL || gui_find ("Stop") != NULL;
  return done;
}

static void
begin (void)
{
  began = bench_now ();
  longest = 0;
  offered_cancel = FALSE;
}

static void
finish (const char *name)
{
  for (double start = bench_now (); bench_now () - start < 300;)
    keep_waiting (g_get_monotonic_time (), "", G_STRLOC);

  bench_report (name, longest, 50, "ms", offered_cancel ? "with progress and Cancel" : "");
}

static gboolean
is_analysed (void)
{
  return gui_page () != NULL
         && (mw_analysis_get_state (mw_session_get_analysis (gui_session ()))
             == MW_ANALYSIS_CURRENT);
}

static void
time_edit (const char *name, const char *keys)
{
  begin ();
  gui_keys (keys);
  WAIT_UNTIL (watch (!mw_session_is_busy (gui_session ()) && is_analysed ()));
  finish (name);

  if (mw_session_is_modified (gui_session ()))
    gui_keys ("ctrl+z");
  WAIT_UNTIL (is_analysed ());
}

static void
time_printing (void)
{
  gui_keys ("ctrl+p");
  gui_click ("With Solution");
  gui_print_to (scratch_path ("printed.pdf"));
  begin ();
  WAIT_UNTIL (watch (g_file_test (scratch_path ("printed.pdf"), G_FILE_TEST_EXISTS)));
  finish ("stall while printing");
}

static void
time_edits (void)
{
  time_edit ("stall while filling", "f Down Right Return");
  time_edit ("stall while flipping", "x");
  time_edit ("stall while copying", "ctrl+c");
  time_edit ("stall while deleting", "ctrl+a Delete");
  time_edit ("stall while drawing a filled shape",
             "Escape p Return End Page_Down Page_Down Page_Down shift+Return");

  mw_selection_set (mw_session_get_selection (gui_session ()),
                    &MW_REGION (MW_RECT (0, 0, 4000, 4000)));
  time_edit ("stall while moving", "r Home Return Down Return");

  mw_selection_set (mw_session_get_selection (gui_session ()), &MW_REGION (MW_RECT (9, 9, 1, 1)));
  begin ();
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.delete-rows", NULL);
  WAIT_UNTIL (watch (!mw_session_is_busy (gui_session ()) && is_analysed ()));
  finish ("stall while resizing");
  gui_keys ("ctrl+z");
}

static void
measure (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("largest.txt"));

  bench_run (bench_cli ("gen -a backtracker -s 4096x4096 --seed 1", "largest.txt"));

  begin ();
  mw_workspace_open (gui_workspace (), file);
  WAIT_UNTIL (watch (is_analysed ()));
  finish ("stall while opening");

  begin ();
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-solution", NULL);
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.swap-start-and-end", NULL);
  WAIT_UNTIL (watch (is_analysed ()));
  finish ("stall while solving");

  begin ();
  gui_keys ("ctrl+s");
  WAIT_UNTIL (watch (g_str_equal (gui_title (), "largest.txt")));
  finish ("stall while saving");

  time_edits ();
  time_printing ();

  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("pixels");
  gui_fill ("Cell Size", "1");
  gui_click ("Export…");
  gui_choose_file (scratch_path ("largest.png"));
  begin ();
  WAIT_UNTIL (watch (gui_shows ("Exported")));
  finish ("stall while exporting");

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Seed");
  gui_fill ("Width", "4096");
  gui_fill ("Height", "4096");
  begin ();
  WAIT_UNTIL (watch (gui_shows ("4096 × 4096")));
  gui_click ("Replace This Map");
  WAIT_UNTIL (watch (is_analysed () && *gui_title () != 'l'));
  finish ("stall while generating");
}

static void
time_keys (const char *name, const char *keys)
{
  begin ();
  gui_keys (keys);
  finish (name);
}

/* From the key that opens each to when it is gone again. */
static void
time_dialogs (void)
{
  static const char *const actions[] = {
    "new-level",
    "generate",
    "import",
    "save-as",
    "export",
    "resize",
    "replace",
    "regenerate-selection",
    "search-commands",
    "preferences",
    "show-help-overlay",
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      begin ();
      gtk_widget_activate_action (GTK_WIDGET (gui_window ()),
                                  keep (g_strconcat ("win.", actions[i], NULL)), NULL);

      note_turn (began);
      for (int turn = 0; turn < 10; turn++)
        gui_xdotool ("sleep 0.05");
      if (gui_front () != GTK_WINDOW (gui_window ()))
        gtk_window_close (gui_front ());
      gui_wait_for_window ();
      finish (keep (g_strconcat ("stall in ", actions[i], NULL)));
    }
}

static void
test_dialogs_of_the_largest_maze (void)
{
  mw_workspace_add_untitled (gui_workspace (),
                             generate ("backtracker", "width=4096;height=4096", 1), NULL, FALSE);
  WAIT_UNTIL (is_analysed ());
  time_dialogs ();
  time_keys ("stall while zooming", "ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+0");
}

static void
test_largest_level (void)
{
  g_autoptr (MwMap) maze = generate ("backtracker", "width=511;height=511", 1);
  const char *path = put_file ("largest.dqm", write_as (maze, "dqm", NULL));

  begin ();
  gui_load (path);
  WAIT_UNTIL (is_analysed ());
  finish ("stall while opening");
  time_keys ("stall while showing the route", "o");
  time_keys ("stall while zooming", "ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+0");
  time_edit ("stall while filling", "f Down Right Return");
  time_edit ("stall while flipping", "x");
  time_edit ("stall while deleting", "ctrl+a Delete Escape");
  time_keys ("stall while showing it in 3D", "F4");
  time_keys ("stall while walking", "F4 F5 w w Escape");
  time_dialogs ();
}

/* The level is a dungeon that is repeated eight times in each direction. */
static void
test_revising_the_largest_level (void)
{
  g_autoptr (MwClip) dungeon = mw_clip_new (generate ("dungeon", "width=128;height=128", 1));
  g_autoptr (MwMap) level =
      mw_map_new_filled (MW_KIND_LEVEL, MW_MAX_LEVEL_SIDE, MW_MAX_LEVEL_SIDE, MW_TILE_VOID);
  MwPoint start;

  MW_FOR_EACH_CELL (copy, MW_RECT (0, 0, 8, 8))
    mw_clip_paste (level, dungeon, MW_POINT (128 * copy.x, 128 * copy.y));
  gui_load (put_file ("rooms.dqm", write_as (level, "dqm", NULL)));
  WAIT_UNTIL (is_analysed ());

  mw_level_find_last (level, MW_THING_START, &start);

  g_autoptr (MwSite) site = mw_site_new (level, start, NULL);
  MwPoint cell = mw_point_subtract (start, site->corner);
  guint room = mw_labels_get_room (&site->layout->labels, cell);

  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    if (mw_labels_get_room (&site->layout->labels, near) == room
        && mw_thing_lookup (mw_map_get (site->map, near)) == NULL)
      mw_session_reveal_cell (gui_session (), mw_point_add (near, site->corner));

  time_edit ("stall while dragging a room", "v Return Left Right Right Left Up Return");
  time_edit ("stall while raising a room", "alt+Up");
  time_edit ("stall while duplicating a room", "ctrl+d");
  time_edit ("stall while showing changes", "shift+d x");
  time_keys ("stall while measuring", "u Return Home Page_Up Page_Up Return");
}

static void
test_many_tabs (void)
{
  begin ();
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (
          put_file (keep (g_strdup_printf ("tabs/%d.%s", i, i % 2 ? "dqm" : "json")),
                    i % 2 ? "s  f\n####\n" : MAZE_M));

      mw_workspace_open (gui_workspace (), file);
    }
  WAIT_UNTIL (!mw_workspace_is_opening (gui_workspace ()) && is_analysed ());
  finish ("stall while opening 200 tabs");

  begin ();
  for (int i = 0; i < 10; i++)
    gui_keys ("ctrl+Tab");
  finish ("stall while going to new tabs");
  time_keys ("stall while going back", "ctrl+shift+Tab ctrl+shift+Tab ctrl+shift+Tab");
  time_edit ("stall while flipping", "x");
  time_keys ("stall while closing a tab", "ctrl+w");
}

static void
test_long_campaign (void)
{
  const char *path = NULL;

  for (int i = 2000; i > 0; i--)
    path = put_file (
        keep (g_strdup_printf ("maps/level-%d.dqm", i)),
        keep (g_strdup_printf ("{\n\tnextMapName: \"level-%d.dqm\"\n}\ns  f\n####\n", i + 1)));

  gui_load (path);
  begin ();
  gui_keys ("F9");
  WAIT_UNTIL (gui_find ("level-5") != NULL);
  finish ("stall while opening 2000 levels");

  gui_point_at (gui_find ("level-5"), 5, 5);
  begin ();
  for (int i = 0; i < 40; i++)
    gui_xdotool ("click --repeat 5 --delay 5 5");
  finish ("stall while scrolling them");
}

static void
test_book (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("long.mazebook"));

  bench_run (bench_cli ("book --count 200 --sizes 10x12..30x36 --seed 1", "long.mazebook"));
  begin ();
  mw_workspace_open (gui_workspace (), file);
  WAIT_UNTIL (gui_shows ("No Problems"));
  finish ("stall while opening 200 mazes");

  gui_point_at (gui_find_type (MW_TYPE_PAGE_GRID), 100, 100);
  begin ();
  for (int i = 0; i < 40; i++)
    gui_xdotool ("click --repeat 5 --delay 5 5");
  finish ("stall while scrolling them");
  time_keys ("stall while reordering them", "Home ctrl+Right ctrl+Right End ctrl+Left ctrl+z");
  time_keys ("stall while editing one", "Return x alt+Up");

  begin ();
  gui_click ("Young Children");
  WAIT_UNTIL (!gui_shows ("No Problems"));
  finish ("stall while changing their look");

  begin ();
  gui_click ("Pages and Drawing");
  finish ("stall while showing all options");

  begin ();
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.add-section", NULL);
  note_turn (began);
  gui_wait_for_dialog ("stars");
  finish ("stall in add-section");
}

static void
test_stamps (void)
{
  MwStampLibrary *library = mw_stamp_library_get_default ();
  g_autoptr (MwClip) clip = mw_clip_new (mw_map_new (MW_KIND_LEVEL, 4, 4));

  gui_load (put_file ("stamped.dqm", "s  f\n####\n"));
  for (int i = 0; i < 1000; i++)
    mw_stamp_library_change_async (library, NULL, keep (g_strdup_printf ("Stamp %d", i)), clip,
                                   NULL, NULL);
  WAIT_UNTIL (mw_stamp_library_get_stamps (library)->len == 1000);

  time_keys ("stall while showing 1000 stamps", "shift+s");
  begin ();
  mw_stamp_library_change_async (library, NULL, "One more", clip, NULL, NULL);
  WAIT_UNTIL (gui_shows ("One more"));
  finish ("stall while adding one");

  gui_point_at (gui_find ("Stamp 1"), 20, 20);
  begin ();
  gui_xdotool ("click --repeat 100 --delay 10 5");
  finish ("stall while scrolling them");
  time_keys ("stall while searching them", "ctrl+k s t Escape");
  bench_report ("memory with 1000 stamps", bench_get_memory ("self", "VmRSS:"), 120, "MiB",
                "if this case runs alone");
}

static void
test_tracing_and_fights (void)
{
  bench_run (bench_cli ("gen -s 100x100 --seed 1 -c space=36 -c line-width=4", "photo.png"));
  bench_run (bench_cli ("-a halls -s 128x128 --enemies 1 --seed 1", "fights.dqm"));
  gui_load (put_file ("traced.json", MAZE_M));
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.underlay", NULL);
  gui_click ("Choose File…");
  gui_choose_file (scratch_path ("photo.png"));
  begin ();
  for (int turn = 0; turn < 40; turn++)
    gui_xdotool ("sleep 0.05");
  finish ("stall while placing a photograph");
  if (gui_front () != GTK_WINDOW (gui_window ()))
    gtk_window_close (gui_front ());
  gui_wait_for_window ();

  gui_load (scratch_path ("fights.dqm"));
  begin ();
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-balance", NULL);
  for (int turn = 0; turn < 100; turn++)
    gui_xdotool ("sleep 0.05");
  finish ("stall while fights are simulated");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/stalls/stamps", test_stamps);
  gui_add_test ("/stalls/tracing-and-fights", test_tracing_and_fights);
  gui_add_test ("/stalls/largest-maze", measure);
  gui_add_test ("/stalls/dialogs", test_dialogs_of_the_largest_maze);
  gui_add_test ("/stalls/largest-level", test_largest_level);
  gui_add_test ("/stalls/rooms", test_revising_the_largest_level);
  gui_add_test ("/stalls/book", test_book);
  gui_add_test ("/stalls/many-tabs", test_many_tabs);
  gui_add_test ("/stalls/long-campaign", test_long_campaign);

  return gui_run ();
}
