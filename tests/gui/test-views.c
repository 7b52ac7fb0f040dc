#include "gui-driver.h"
#include "mw-widget-walk.h"

static const MwBody *
body (void)
{
  return mw_first_person_view_get_body (mw_page_get_walk (gui_page ()));
}

static void
test_walk_to_the_finish_and_back_to_the_plan (void)
{
  gui_load (put_file ("walk.dqm", "#s#\n# #\n#e#\n#F#\n###\n"));
  gui_keys ("F5");
  gui_xdotool ("keydown w keydown space");
  WAIT_UNTIL (gui_shows ("reached the finish"));
  gui_xdotool ("keyup w keyup space");

  gui_show_details ();
  gui_fill ("Fog Strength", "2");
  gui_point_at (GTK_WIDGET (mw_page_get_walk (gui_page ())), 100, 200);
  gui_xdotool ("mousedown 1 mousemove_relative 100 0 mouseup 1");
  g_assert_cmpfloat_with_epsilon (body ()->controls.yaw, -25, 0.01);

  gui_keys ("Escape");
  g_assert_null (mw_page_get_walk (gui_page ()));
  g_assert_true (mw_point_equal (mw_cursor_get_cell (cursor_of (gui_session ())), MW_POINT (1, 3)));
}

static void
test_standing_still_draws_nothing (void)
{
  int frames = 0;

  gui_load (put_file ("still.json", MAZE_M));
  gui_hover (AT (1, 1));
  gui_keys ("ctrl+F5");
  g_assert_true (mw_point_equal (mw_body_get_tile (body ()), MW_POINT (3, 3)));

  /* A quiet half second must come, whatever else still settles. */
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (gui_window ())), "paint",
                            G_CALLBACK (count_call), &frames);
  for (gint64 start = g_get_monotonic_time (), quiet = start;
       g_get_monotonic_time () - quiet < G_TIME_SPAN_SECOND / 2; frames = 0)
    {
      keep_waiting (start, "no more frames", G_STRLOC);
      quiet = frames > 0 ? g_get_monotonic_time () : quiet;
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (gui_window ())),
                                        &frames);
}

static void
test_selecting_in_3d (void)
{
  gui_load (put_file ("iso.dqm", "---\n-w-\n---\n"));
  gui_click ("3D");
  gui_click ("Turn Right");

  GtkWidget *pane = gtk_widget_get_parent (gtk_widget_get_parent (gui_find ("Turn Right")));

  gui_point_at (pane, gtk_widget_get_width (pane) / 2.0, gtk_widget_get_height (pane) / 2.0);
  gui_keys ("w");
  gui_xdotool ("click 1");

  MwRect selection = mw_selection_get (mw_session_get_selection (gui_session ()))->bounds;

  g_assert_true (selection.x == 1 && selection.y == 1 && selection.width == 1);
}

static gboolean
take_key (void)
{
  return GDK_EVENT_STOP;
}

static void
test_function_keys_come_to_the_window_first (void)
{
  GtkEventController *greedy = gtk_event_controller_key_new ();

  gui_load (put_file ("keys.json", MAZE_M));
  gui_tap (AT (1, 1));
  g_signal_connect (greedy, "key-pressed", G_CALLBACK (take_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (gui_page ()), greedy);

  gui_keys ("shift+F5");
  g_assert_nonnull (mw_page_get_walk (gui_page ()));
  gui_keys ("shift+F5");
  g_assert_null (mw_page_get_walk (gui_page ()));
  gui_keys ("ctrl+F5");
  g_assert_nonnull (mw_page_get_walk (gui_page ()));
}

static void
test_a_click_lets_the_pointer_look (void)
{
  gui_load (put_file ("look.dqm", "#s#\n# #\n###\n"));
  gui_keys ("F5");
  gui_point_at (GTK_WIDGET (mw_page_get_walk (gui_page ())), 100, 200);
  gui_xdotool ("click 1");
  WAIT_UNTIL (gui_shows ("frees the pointer"));

  /* Further than the screen is wide. */
  for (int i = 1; i <= 8; i++)
    {
      gui_xdotool ("mousemove_relative 200 20");
      WAIT_UNTIL (body ()->controls.pitch == 5 * i);
    }
  g_assert_cmpfloat_with_epsilon (body ()->controls.yaw, -40, 0.01);

  gui_xdotool ("click 1");
  WAIT_UNTIL (gui_shows ("Shotgun 31"));
  gui_keys ("Escape");
  g_assert_true (gui_shows ("Click to look"));
  gui_keys ("Escape");
  g_assert_null (mw_page_get_walk (gui_page ()));
}

static void
test_a_playtest_is_watched_and_then_outdated (void)
{
  gui_load (put_file ("tested.dqm", "##########\n#s  g--of#\n##########\n"));
  gui_click ("Play");
  gui_click ("Run a Playtest");
  WAIT_UNTIL (gui_shows ("with 1 shot and 0 damage") && gui_shows ("Enemies are left out"));
  gui_click ("Watch");
  WAIT_UNTIL (mw_body_get_tile (body ()).x >= 2);

  /* The replay lasts about a second, and Space pauses it or restarts it depending on whether it
   * has ended. So the test lets it end, and then restarts and pauses it between two frames. */
  WAIT_UNTIL (gui_find ("Go On") != NULL && body ()->has_finished);
  gui_keys ("space space");
  g_assert_true (gui_find ("Go On") != NULL && gui_shows ("0.0 of"));
  gui_keys ("End");
  g_assert_true (body ()->has_finished && gui_shows ("Shotgun 31"));
  gui_keys ("Home");
  g_assert_true (gui_find ("Go On") != NULL && gui_shows ("0.0 of"));
  gui_keys ("Escape");

  gui_click ("Show the route");
  gui_click ("Show the balance");
  WAIT_UNTIL (gui_shows ("Shotgun jump") && gui_shows ("An estimate from 50 simulated runs"));
  WAIT_UNTIL (gui_find ("On the Plan") != NULL);
  gui_click ("On the Plan");
  WAIT_UNTIL (gui_find ("Pause") != NULL || gui_find ("Go On") != NULL);
  gui_click ("In 3D");
  WAIT_UNTIL (mw_page_get_mode (gui_page ()) == MW_PAGE_WALKING);
  gui_keys ("Escape");
  gui_hover (AT (4, 1));
  gui_tap (AT (2, 1));
  WAIT_UNTIL (gui_shows ("sealed off") && !gui_shows ("Enemies are left out")
              && gui_shows ("no route to follow") && gui_shows ("Before the edit"));
  gui_keys ("ctrl+z o shift+o");
}

static void
test_the_plan_and_the_3d_view_share_the_room (void)
{
  gui_load (example_path ("old-aqueduct.dqm"));
  gui_keys ("ctrl+plus ctrl+plus F4");

  for (int start = 0; start < 2; start++)
    {
      GtkWidget *canvas = GTK_WIDGET (mw_page_get_canvas (gui_page ()));
      const MwViewport *view = mw_canvas_get_view (MW_CANVAS (canvas));

      /* This level is wide, so the 3D view is below it. */
      WAIT_UNTIL (gtk_widget_get_width (canvas) > 1.5 * gtk_widget_get_height (canvas));
      g_assert_cmpfloat (view->cell * gui_map ()->height, <, gtk_widget_get_height (canvas));
      g_assert_cmpfloat (view->cell * gui_map ()->height, >, 0.75 * gtk_widget_get_height (canvas));
      gui_restart ();
      WAIT_UNTIL (gui_page () != NULL);
    }
}

static void
test_a_refusal_in_the_walk_is_said_once (void)
{
  const Notified *notified = watch_notifier ();

  gui_load (put_file ("refused.dqm", "#s#\n###\n"));
  gui_click ("Grunt");
  gui_keys ("F5 e");
  WAIT_UNTIL (gui_shows ("Brush: Grunt"));
  gui_keys ("Return");
  g_assert_cmpint (notified->notifications, ==, 1);

  GtkWidget *walk = GTK_WIDGET (mw_page_get_walk (gui_page ()));

  for (GtkWidget *at = walk; at != NULL; at = mw_widget_walk (walk, at))
    g_assert_false (GTK_IS_LABEL (at)
                    && strstr (gtk_label_get_text (GTK_LABEL (at)), notified->last_text) != NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/views/walk-to-the-finish-and-back-to-the-plan",
                test_walk_to_the_finish_and_back_to_the_plan);
  gui_add_test ("/gui/views/standing-still-draws-nothing", test_standing_still_draws_nothing);
  gui_add_test ("/gui/views/selecting-in-3d", test_selecting_in_3d);
  gui_add_test ("/views/function-keys-come-to-the-window-first",
                test_function_keys_come_to_the_window_first);
  gui_add_test ("/gui/views/a-click-lets-the-pointer-look", test_a_click_lets_the_pointer_look);
  gui_add_test ("/gui/views/a-playtest-is-watched-and-then-outdated",
                test_a_playtest_is_watched_and_then_outdated);
  gui_add_test ("/gui/views/the-plan-and-the-3d-view-share-the-room",
                test_the_plan_and_the_3d_view_share_the_room);
  gui_add_test ("/gui/views/a-refusal-in-the-walk-is-said-once",
                test_a_refusal_in_the_walk_is_said_once);

  return gui_run ();
}
