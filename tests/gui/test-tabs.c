/* Tests that the window gives a tab its state back: after a restart, a crash or a detachment. */

#include "gui-driver.h"
#include "mw-iso-pane.h"

#include <glib/gstdio.h>

#define ROOM "######\n#s  f#\n# ww #\n######\n"
/* Unless it is imported as tiles, this is a maze of 3 × 2 cells. */
#define GRID "#######\n#   # #\n### # #\n#     #\n#######\n"

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (gui_window ()), action, NULL));
}

static gboolean
is_on (const char *action)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (gui_window ()), action);

  return g_variant_get_boolean (state);
}

static const char *
list_tabs (void)
{
  GtkWidget *tabs = gui_find_type (ADW_TYPE_TAB_VIEW);
  GString *titles = g_string_new (NULL);

  for (int i = 0; tabs != NULL && i < adw_tab_view_get_n_pages (ADW_TAB_VIEW (tabs)); i++)
    g_string_append_printf (
        titles, "%s%s", i > 0 ? ", " : "",
        adw_tab_page_get_title (adw_tab_view_get_nth_page (ADW_TAB_VIEW (tabs), i)));

  return keep (g_string_free (titles, FALSE));
}

/* What the widgets show of the level in front, whose 3D view is open. */
static const char *
describe_view (void)
{
  GtkWidget *pane = gui_find_type (MW_TYPE_ISO_PANE);

  if (pane == NULL)
    return "no 3D view";

  const MwViewport *plan = mw_canvas_get_view (mw_page_get_canvas (gui_page ()));
  const MwIsoView *iso = mw_iso_pane_get_view (MW_ISO_PANE (pane));

  return keep (g_strdup_printf ("plan %g at %g,%g; 3D %d wide, turned %d, %g at %g,%g; "
                                "hidden %d, locked %d, route %d",
                                plan->cell, plan->origin.x, plan->origin.y,
                                gtk_widget_get_width (pane), iso->turns, iso->scale, iso->origin.x,
                                iso->origin.y, is_on ("hide-floor-2"), is_on ("lock-floor-1"),
                                is_on ("show-route")));
}

/* Returns the description of the view. */
static const char *
change_the_whole_view (void)
{
  gui_keys ("F4");
  gui_click ("Turn Right");
  gui_point_at (gui_find_type (MW_TYPE_ISO_PANE), 60, 60);
  gui_xdotool ("click 4");
  activate ("win.hide-floor-2");
  activate ("win.lock-floor-1");
  activate ("win.show-route");
  gui_hover (AT (1, 1));
  gui_keys ("ctrl+1");

  assert_contains (describe_view (), "plan 32 ");
  assert_contains (describe_view (), "turned 1");
  assert_contains (describe_view (), "hidden 1, locked 1, route 1");
  return describe_view ();
}

static void
wait_for_view (const char *title, const char *view)
{
  g_test_message ("Waiting for %s", view);
  WAIT_UNTIL (g_str_equal (gui_title (), title) && g_str_equal (describe_view (), view));
}

static void
test_each_tab_has_its_view_after_a_restart (void)
{
  gui_load (put_file ("plain.dqm", ROOM));
  gui_load (put_file ("changed.dqm", ROOM));

  const char *view = change_the_whole_view ();

  gui_keys ("ctrl+shift+Prior");
  g_assert_cmpstr (list_tabs (), ==, "changed.dqm, plain.dqm");
  gui_click ("plain.dqm");

  /* The changed tab is never shown in the run between. */
  for (int run = 0; run < 2; run++)
    {
      gui_restart ();
      WAIT_UNTIL (g_str_equal (list_tabs (), "changed.dqm, plain.dqm")
                  && g_str_equal (gui_title (), "plain.dqm"));
      g_assert_false (is_on ("show-route") || is_on ("show-3d") || is_on ("lock-floor-1"));
    }

  gui_click ("changed.dqm");
  wait_for_view ("changed.dqm", view);

  gui_keys ("shift+F4");
  view = describe_view ();
  gui_restart ();
  wait_for_view ("changed.dqm", view);
}

static void
test_an_imported_grid_comes_back_as_it_was_imported (void)
{
  activate ("win.import");
  gui_click ("Choose File…");
  gui_choose_file (put_file ("grid.txt", GRID));
  gui_wait_for_dialog ("3 × 2");
  gui_choose ("Format", "Tile Grid");
  gui_choose ("Tiles Are", "Cells");
  gui_wait_for_dialog ("7 × 5");
  gui_click ("Open");
  gui_wait_for_window ();

  gui_keys ("ctrl+q");
  WAIT_UNTIL (gui_window () == NULL);
  gui_restart ();
  WAIT_UNTIL (g_str_equal (gui_title (), "grid.txt"));
  g_assert_cmpint (gui_map ()->width, ==, 7);
  g_assert_cmpint (gui_map ()->height, ==, 5);
}

static void
test_an_unmounted_folder_is_not_forgotten (void)
{
  g_autoptr (GFile) maps = g_file_new_for_path (scratch_path ("disk/maps"));

  gui_load (put_file ("disk/maps/away.dqm", ROOM));
  activate ("win.lock-floor-1");
  gui_load (put_file ("home.dqm", ROOM));
  mw_workspace_open (gui_workspace (), maps);
  WAIT_UNTIL (gui_find ("away") != NULL);

  gui_stop ();
  g_assert_no_errno (g_rename (scratch_path ("disk"), scratch_path ("unplugged")));
  gui_restart ();
  WAIT_UNTIL (gui_shows ("next start: “away.dqm”"));
  g_assert_cmpstr (list_tabs (), ==, "home.dqm");

  gui_stop ();
  g_assert_no_errno (g_rename (scratch_path ("unplugged"), scratch_path ("disk")));
  gui_restart ();
  WAIT_UNTIL (g_str_equal (list_tabs (), "away.dqm, home.dqm") && gui_find ("away") != NULL);
  gui_click ("away.dqm");
  g_assert_true (is_on ("lock-floor-1"));
}

static guint
count_handlers (gpointer instance, gpointer data)
{
  guint count =
      g_signal_handlers_block_matched (instance, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, data);

  g_signal_handlers_unblock_matched (instance, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, data);
  return count;
}

static guint
count_handlers_of_window (MwSession *session)
{
  return count_handlers (session, gui_window ()) + count_handlers (session, gui_workspace ())
         + count_handlers (toolbox_of (session), gui_window ())
         + count_handlers (mw_session_get_selection (session), gui_window ())
         + count_handlers (mw_session_get_analysis (session), gui_window ());
}

static void
test_a_detached_tab_returns_to_its_place (void)
{
  gui_load (put_file ("a.dqm", ROOM));
  gui_load (put_file ("b.dqm", ROOM));

  g_autoptr (MwSession) session = g_object_ref (gui_session ());
  guint handlers = count_handlers_of_window (session);
  const char *view = change_the_whole_view ();

  gui_load (put_file ("c.dqm", ROOM));
  mw_workspace_detach (gui_workspace (), session);
  g_assert_cmpstr (list_tabs (), ==, "a.dqm, c.dqm");

  mw_workspace_add (gui_workspace (), session);
  g_assert_cmpstr (list_tabs (), ==, "a.dqm, b.dqm, c.dqm");
  wait_for_view ("b.dqm", view);
  g_assert_cmpuint (count_handlers_of_window (session), ==, handlers);
}

/* Gives the drafts of this process to one that has died. */
static void
orphan_drafts (void)
{
  const char *folder = keep (g_build_filename (g_get_user_state_dir (), "mazewright/drafts", NULL));
  g_auto (GStrv) names = g_strsplit (list_folder (folder), " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".draft"))
      g_assert_no_errno (
          g_rename (keep (g_build_filename (folder, names[i], NULL)),
                    keep (g_strconcat (folder, "/dead", strchr (names[i], '.'), NULL))));
}

static void
test_drafts_bring_their_tabs_back_whole (void)
{
  gui_load (put_file ("edited.dqm", ROOM));
  gui_tap (AT (2, 1));
  activate ("win.lock-floor-1");
  mw_workspace_add_untitled (gui_workspace (), level_from_rows ("####\n#sf#\n####"), NULL, TRUE);

  MwSession *untitled = gui_session ();
  const char *view = change_the_whole_view ();

  gui_load (put_file ("saved.dqm", ROOM));
  mw_workspace_raise (gui_workspace (), untitled);
  mw_workspace_flush_drafts (gui_workspace ());
  mw_job_wait_for_files ();
  gui_stop ();
  orphan_drafts ();

  gui_restart ();
  gui_click ("Restore");
  gui_wait_for_window ();
  g_assert_cmpstr (list_tabs (), ==, "• edited.dqm, • Untitled Level, saved.dqm");
  wait_for_view ("• Untitled Level", view);
  gui_click ("• edited.dqm");
  g_assert_true (is_on ("lock-floor-1"));
  g_assert_false (is_on ("show-route"));
}

static void
test_a_damaged_draft_is_named_once (void)
{
  const char *folder = keep (g_build_filename (g_get_user_state_dir (), "mazewright/drafts", NULL));

  gui_load (put_file ("whole.dqm", ROOM));
  gui_tap (AT (2, 1));
  mw_workspace_flush_drafts (gui_workspace ());
  mw_job_wait_for_files ();
  gui_stop ();
  orphan_drafts ();
  g_assert_true (
      g_file_set_contents (keep (g_build_filename (folder, "torn.0001.draft", NULL)), "", 0, NULL));

  gui_restart ();
  gui_wait_for_dialog ("damaged-drafts:\n\ntorn.0001.draft");
  gui_click ("Close");
  gui_click ("Not Now");
  gui_wait_for_window ();

  gui_restart ();
  gui_wait_for_dialog ("Restore Unsaved Work?");
  gui_click ("Discard");
  gui_wait_for_window ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/tabs/each-tab-has-its-view-after-a-restart",
                test_each_tab_has_its_view_after_a_restart);
  gui_add_test ("/gui/tabs/an-imported-grid-comes-back-as-it-was-imported",
                test_an_imported_grid_comes_back_as_it_was_imported);
  gui_add_test ("/gui/tabs/an-unmounted-folder-is-not-forgotten",
                test_an_unmounted_folder_is_not_forgotten);
  gui_add_test ("/gui/tabs/a-detached-tab-returns-to-its-place",
                test_a_detached_tab_returns_to_its_place);
  gui_add_test ("/gui/tabs/a-damaged-draft-is-named-once", test_a_damaged_draft_is_named_once);
  gui_add_test ("/gui/tabs/drafts-bring-their-tabs-back-whole",
                test_drafts_bring_their_tabs_back_whole);

  return gui_run ();
}
