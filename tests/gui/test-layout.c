/* Tests how much the window shows, and where. */

#include "gui-driver.h"
#include "mw-campaign-sidebar.h"
#include "mw-menus.h"
#include "mw-recent.h"
#include "mw-widgets.h"

#include <glib/gstdio.h>

#define LEVEL "#####\n#s f#\n#####\n"

static void
resize (int width, int height)
{
  gui_resize (width, height);
  WAIT_UNTIL (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (gui_window ()))) == width);
  gui_settle ();
}

/* A menu button counts through the button inside it. The window's frame is left out. */
static gboolean
is_shown_control (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget)
         && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL
         && gtk_widget_get_ancestor (widget, ADW_TYPE_TAB_BAR) == NULL
         && (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_TEXT (widget)
             || GTK_IS_SCALE (widget) || GTK_IS_SWITCH (widget) || GTK_IS_EXPANDER (widget));
}

static int
count_controls (void)
{
  GtkWidget *window = GTK_WIDGET (gui_window ());
  int count = 0;

  for (GtkWidget *at = window; at != NULL; at = mw_widget_walk (window, at))
    count += is_shown_control (at);
  return count;
}

/* A new control needs an old one to go, or a place that is a click away. */
static void
test_the_window_stays_calm (void)
{
  resize (1280, 760);
  gui_load (example_path ("courtyard.json"));
  WAIT_UNTIL (gui_shows ("No Problems"));
  g_assert_cmpint (count_controls (), <=, 38);

  gui_load (example_path ("old-aqueduct.dqm"));
  WAIT_UNTIL (gui_shows ("No Problems"));
  g_assert_cmpint (count_controls (), <=, 63);
}

static void
add_action (GHashTable *actions, const char *name, GVariant *target)
{
  const char *detailed = keep (g_action_print_detailed_name (name, target));

  if (!g_hash_table_add (actions, (gpointer) detailed))
    g_test_fail_printf ("%s is in two places", detailed);
}

static void
add_menu_actions (GHashTable *actions, GMenuModel *top)
{
  g_autoptr (GPtrArray) menus = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (menus, g_object_ref (top));
  for (guint m = 0; m < menus->len; m++)
    for (int i = 0; i < g_menu_model_get_n_items (menus->pdata[m]); i++)
      {
        g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menus->pdata[m], i);
        g_autoptr (GVariant) target =
            g_menu_model_get_item_attribute_value (menus->pdata[m], i, "target", NULL);
        g_autofree char *name = NULL;

        while (g_menu_link_iter_next (links))
          g_ptr_array_add (menus, g_menu_link_iter_get_value (links));
        if (g_menu_model_get_item_attribute (menus->pdata[m], i, "action", "s", &name))
          add_action (actions, name, target);
      }
}

static void
assert_no_action_is_in_two_places (void)
{
  g_autoptr (GHashTable) actions = g_hash_table_new (g_str_hash, g_str_equal);
  GtkWidget *window = GTK_WIDGET (gui_window ());

  for (GtkWidget *at = window; at != NULL; at = mw_widget_walk (window, at))
    if (is_shown_control (at) && GTK_IS_ACTIONABLE (at)
        && gtk_actionable_get_action_name (GTK_ACTIONABLE (at)) != NULL)
      add_action (actions, gtk_actionable_get_action_name (GTK_ACTIONABLE (at)),
                  gtk_actionable_get_action_target_value (GTK_ACTIONABLE (at)));
    else if (GTK_IS_MENU_BUTTON (at) && gtk_widget_get_mapped (at)
             && g_str_has_suffix (gtk_widget_get_name (at), "-menu"))
      add_menu_actions (actions, mw_menus_get (gtk_widget_get_name (at)));
    else if (ADW_IS_SPLIT_BUTTON (at) && gtk_widget_get_mapped (at))
      add_menu_actions (actions, adw_split_button_get_menu_model (ADW_SPLIT_BUTTON (at)));

  g_assert_true (g_hash_table_contains (actions, "win.save"));
}

static void
test_no_control_is_in_two_places (void)
{
  resize (1280, 760);
  gui_show_details ();
  gui_load (put_file ("once.json", MAZE_M));
  assert_no_action_is_in_two_places ();
  gui_load (put_file ("once.dqm", LEVEL));
  assert_no_action_is_in_two_places ();
  gui_click ("Play");
  gui_keys ("p");
  assert_no_action_is_in_two_places ();
}

static gboolean
shows_campaign (void)
{
  return gui_find_type (MW_TYPE_CAMPAIGN_SIDEBAR) != NULL;
}

static void
test_the_map_keeps_half_of_a_small_window (void)
{
  resize (1024, 600);
  gui_load (put_file ("small/one.dqm", LEVEL));
  gui_keys ("F9");
  WAIT_UNTIL (gui_find ("one") != NULL);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (mw_page_get_canvas (gui_page ()))), >=, 512);
  g_assert_true (gui_find ("Terrain") == NULL && gui_find ("Floor 2") != NULL
                 && gui_shows ("No Problems"));

  /* F9 first brings the campaign back into sight, and only then takes it away. */
  gui_click ("Tiles");
  g_assert_true (gui_find ("Terrain") != NULL && !shows_campaign ());
  gui_keys ("F9");
  g_assert_true (shows_campaign ());
  gui_click ("Sidebar");
  g_assert_false (shows_campaign ());
  gui_click ("Sidebar");
  gui_restart ();
  WAIT_UNTIL (gui_page () != NULL && shows_campaign ());
  gui_keys ("F9");
  g_assert_true (gui_find ("Terrain") != NULL && gui_find ("Campaign") == NULL);
}

static void
test_a_wide_window_has_the_campaign_beside_the_palette (void)
{
  gui_load (put_file ("wide/one.dqm", LEVEL));
  gui_keys ("F9");
  resize (1600, 760);
  WAIT_UNTIL (shows_campaign () && gui_find ("Terrain") != NULL);
  resize (1280, 760);
  WAIT_UNTIL (shows_campaign () && gui_find ("Terrain") == NULL);
}

static void
test_the_floor_and_the_problems_are_always_in_sight (void)
{
  resize (640, 480);
  gui_load (put_file ("narrow.dqm", "#####\n#s#f#\n#####\n"));
  WAIT_UNTIL (gui_find ("Sky Colour") == NULL);
  gui_click ("Floor 2");
  g_assert_cmpint (mw_toolbox_get_floors (toolbox_of (gui_session ())).active, ==, MW_FLOOR_TWO);
  gui_keys ("F5");
  gui_click ("Floor 1");
  g_assert_cmpint (mw_toolbox_get_floors (toolbox_of (gui_session ())).active, ==, MW_FLOOR_ONE);

  gui_click ("Show the Problems");
  WAIT_UNTIL (gui_shows ("sealed off") && gui_find ("Show the Problems") == NULL);
  resize (1280, 760);
}

static void
test_the_page_of_the_properties_is_kept (void)
{
  gui_load (put_file ("first.dqm", LEVEL));
  gui_click ("Play");
  gui_load (put_file ("second.dqm", LEVEL));
  g_assert_nonnull (gui_find ("Run a Playtest"));
  gui_keys ("ctrl+w");
  gui_restart ();
  WAIT_UNTIL (gui_find ("Run a Playtest") != NULL);
}

static gboolean
is_recent (const char *name)
{
  g_autoptr (GPtrArray) files = mw_recent_list (G_MAXUINT);

  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (g_file_peek_path (files->pdata[i]), scratch_path (name)))
      return TRUE;

  return FALSE;
}

static void
answer (const char *heading, const char *name)
{
  gui_wait_for_dialog (heading);
  gui_keys ("ctrl+a");
  gui_type (name);
  gui_keys ("Return");
  WAIT_UNTIL (g_str_has_prefix (gui_title (), name));
  gui_wait_for_window ();
}

static void
test_a_new_campaign_gets_a_level_that_stays_among_the_recent_files (void)
{
  g_assert_cmpint (g_mkdir (scratch_path ("episode"), 0700), ==, 0);
  gui_click ("New");
  gui_click ("Campaign…");
  gui_choose_file (scratch_path ("episode"));
  answer ("New Level", "gate");
  WAIT_UNTIL (is_recent ("episode/gate.dqm"));

  WAIT_UNTIL (g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), "rename-level"));
  gui_keys ("F2");
  answer ("Rename", "hall");
  WAIT_UNTIL (is_recent ("episode/hall.dqm") && !is_recent ("episode/gate.dqm"));
}

static void
test_a_new_book_starts_with_new_mazes (void)
{
  gui_load (put_file ("open.json", MAZE_M));
  gui_click ("New");
  gui_click ("Book…");
  gui_wait_for_dialog ("Number of Mazes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/layout/the-window-stays-calm", test_the_window_stays_calm);
  gui_add_test ("/gui/layout/no-control-is-in-two-places", test_no_control_is_in_two_places);
  gui_add_test ("/gui/layout/the-map-keeps-half-of-a-small-window",
                test_the_map_keeps_half_of_a_small_window);
  gui_add_test ("/gui/layout/a-wide-window-has-the-campaign-beside-the-palette",
                test_a_wide_window_has_the_campaign_beside_the_palette);
  gui_add_test ("/gui/layout/the-floor-and-the-problems-are-always-in-sight",
                test_the_floor_and_the_problems_are_always_in_sight);
  gui_add_test ("/gui/layout/the-page-of-the-properties-is-kept",
                test_the_page_of_the_properties_is_kept);
  gui_add_test ("/gui/layout/a-new-campaign-gets-a-level-that-stays-among-the-recent-files",
                test_a_new_campaign_gets_a_level_that_stays_among_the_recent_files);
  gui_add_test ("/gui/layout/a-new-book-starts-with-new-mazes",
                test_a_new_book_starts_with_new_mazes);

  return gui_run ();
}
