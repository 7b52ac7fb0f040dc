/* Uses the window at random. MW_MONKEY_SEED and MW_MONKEY_STEPS choose the run, and --verbose lists
 * its steps. A seed fixes the choices, but not how long the application takes over each. */

#include "gui-driver.h"
#include "monkey-hands.h"
#include "mw-commands.h"
#include "mw-config.h"
#include "mw-iso-pane.h"
#include "mw-keys.h"
#include "mw-page-grid.h"
#include "mw-widgets.h"
#include "test-command.h"

#include <glib/gstdio.h>

#define MAX_TABS 6
#define MAX_AREA (400 * 400)

static GRand *dice;
static int live_sessions;
static int held_button;

static const char *const files[] = { "a.json",     "b.txt",     "maps/c.dqm",   "maps/d.dqm",
                                     "large.json", "grid.json", "e.mazebook",   "broken.txt",
                                     "new.json",   "new.dqm",   "new.mazebook", "out.png" };

/* So many of them exist from the start, and the last of those is damaged. */
#define N_WRITTEN 8

static int
roll (int limit)
{
  return g_rand_int_range (dice, 0, limit);
}

#define PICK(array) ((array)[roll (G_N_ELEMENTS (array))])

static void
write_file (const char *name)
{
  if (g_str_has_prefix (name, "broken"))
    put_file (name, "#####\n# \n");
  else if (g_str_has_prefix (name, "grid"))
    put_file (name, cli_output (keep (g_strdup_printf ("--grid %s --seed %d",
                                                       mw_grids[1 + roll (4)]->name, roll (99))),
                                NULL));
  else if (g_str_has_suffix (name, ".mazebook"))
    cli_output (
        keep (g_strdup_printf ("book --count %d --sizes 3..7 --grid %s --per-page 4 --seed 1 -o %s",
                               1 + roll (6), mw_grids[roll (5)]->name, name)),
        NULL);
  else if (g_str_has_suffix (name, ".dqm"))
    {
      g_autoptr (MwMap) level =
          roll (2) ? random_level (dice, 14) : generate ("dungeon", NULL, roll (99));

      put_file (name, write_as (level, "dqm", NULL));
    }
  else
    {
      g_autoptr (MwMap) maze =
          generate ("sidewinder",
                    g_str_has_prefix (name, "large") ? "width=300;height=300" : "width=9;height=7",
                    roll (99));

      put_file (name, write_as (maze, g_str_has_suffix (name, ".txt") ? "text" : "json", NULL));
    }
}

static void
point_into (GtkWidget *widget)
{
  double x = g_rand_double (dice) * gtk_widget_get_width (widget);

  hands_point_at (widget, x, g_rand_double (dice) * gtk_widget_get_height (widget));
}

static gboolean
is_control (GtkWidget *widget)
{
  return (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_TEXT (widget)
          || GTK_IS_SWITCH (widget) || GTK_IS_RANGE (widget) || GTK_IS_LIST_BOX_ROW (widget)
          || GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_ACTIONABLE (widget))
         && gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget)
         && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL;
}

static void
click_a_control (void)
{
  GtkWidget *menu = gui_find_type (GTK_TYPE_POPOVER);
  GtkWidget *root = menu != NULL ? menu : GTK_WIDGET (gui_front ()), *chosen = NULL;
  int seen = 0;

  for (GtkWidget *at = root; at != NULL; at = mw_widget_walk (root, at))
    if (is_control (at) && roll (++seen) == 0)
      chosen = at;

  if (chosen == NULL)
    return;

  g_test_message ("click %s", G_OBJECT_TYPE_NAME (chosen));
  point_into (chosen);
  hands_click (1);
}

static void
let_go (void)
{
  if (held_button != 0)
    hands_set_button (held_button, FALSE);

  held_button = 0;
}

/* Now and then the button stays down during the next steps. */
static void
drag_between (GtkWidget *from, GtkWidget *to, int button)
{
  g_autoptr (GtkWidget) target = g_object_ref (to);

  let_go ();
  point_into (from);
  hands_set_button (held_button = button, TRUE);

  for (int moves = roll (4); moves > 0; moves--)
    {
      hands_rest (roll (2) * 17);
      point_into (target);
    }

  if (roll (6) > 0)
    let_go ();
}

static void
drag_in_a_view (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 1, 2, 3 };
  GtkWidget *view = gui_page () != NULL ? gui_find_type (roll (5) > 0 ? MW_TYPE_CANVAS
                                                         : roll (2)   ? MW_TYPE_ISO_PANE
                                                                      : MW_TYPE_FIRST_PERSON_VIEW)
                                        : NULL;

  if (view == NULL && gui_front () == GTK_WINDOW (gui_window ()))
    view = gui_page () != NULL ? GTK_WIDGET (gui_page ()) : gui_find_type (MW_TYPE_PAGE_GRID);
  if (view == NULL)
    return;

  g_test_message ("drag in %s", G_OBJECT_TYPE_NAME (view));
  drag_between (view, view, PICK (buttons));
  if (roll (8) == 0)
    hands_click (4 + roll (2));
}

static void
drag_a_tab (void)
{
  GtkWidget *tab = gui_find_type (ADW_TYPE_TAB_BAR);

  if (tab == NULL || gtk_widget_get_height (tab) == 0 || gui_page () == NULL)
    return;

  g_test_message ("drag a tab");
  drag_between (tab, roll (2) ? tab : GTK_WIDGET (gui_page ()), roll (5) > 0 ? 1 : 2);
  if (held_button != 0)
    point_into (tab);
}

static const MwCommand *
pick_command (void)
{
  const MwCommand *chosen = NULL;
  int seen = 0;

  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (roll (++seen) == 0)
        chosen = command;

  return chosen;
}

static void
press_a_key (void)
{
  static const char *const plain[] = {
    "Escape",    "Escape",      "Return",      "Return",
    "Tab",       "Up",          "Down",        "Left",
    "Right",     "<Shift>Down", "<Shift>Left", "<Shift>Return",
    "space",     "BackSpace",   "w",           "a",
    "k",         "2",           "7",           "<Control>Page_Up",
    "<Control>z"
  };
  const MwCommand *command = pick_command ();
  g_autoptr (GSettings) settings = gui_settings ();
  g_auto (GStrv) keys = command != NULL && roll (2) ? mw_keys_list (settings, command) : NULL;
  const char *accelerator = keys != NULL && *keys != NULL ? *keys : PICK (plain);

  g_test_message ("key %s", accelerator);
  hands_press (accelerator);
}

/* As over D-Bus, which no dialog holds off. */
static void
activate_an_action (void)
{
  GActionGroup *actions = G_ACTION_GROUP (gui_window ());
  const MwCommand *command = pick_command ();

  if (command == NULL || command->action == NULL || *command->action != 'w'
      || (gui_front () != GTK_WINDOW (gui_window ()) && roll (4) > 0))
    return;

  const char *name = strchr (command->action, '.') + 1, *target = command->target;

  if (target == NULL && gui_page () != NULL && g_str_equal (name, "ink"))
    {
      const MwInk *const *inks = mw_kind_tools_for_map (gui_map ())->get_inks ();

      target = inks[roll ((int) g_strv_length ((GStrv) inks))]->id;
    }

  if (!g_action_group_get_action_enabled (actions, name))
    return;

  g_test_message ("action %s", name);
  g_action_group_activate_action (
      actions, name,
      g_action_group_get_action_parameter_type (actions, name) != NULL
          ? g_variant_new_string (target != NULL ? target : "first-steps.dqm")
          : NULL);
}

static void
open_a_file (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (scratch_path (roll (12) > 0 ? files[roll (N_WRITTEN)] : "maps"));

  g_test_message ("open %s", g_file_peek_path (file));
  mw_workspace_open (gui_workspace (), file);
}

static void
change_a_file (void)
{
  const char *name = files[roll (N_WRITTEN - 1)];

  g_test_message ("change %s", name);
  if (roll (6) == 0)
    g_unlink (scratch_path (name));
  else
    write_file (name);
}

static void
change_tabs (void)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (gui_workspace ());

  g_test_message ("change tabs");
  if (sessions->len > 0)
    mw_workspace_raise (gui_workspace (), sessions->pdata[roll ((int) sessions->len)]);
}

static void
wait_a_moment (void)
{
  hands_rest (roll (8) == 0 ? 300 : 40);
}

/* Random input there could reach other files, programs or printers. */
static gboolean
leads_outside (GtkWindow *window)
{
  return GTK_IS_DIALOG (window) || ADW_IS_ABOUT_WINDOW (window)
         || ADW_IS_PREFERENCES_WINDOW (window);
}

/* Returns whether there was such a window. */
static gboolean
leave_other_windows (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  const GList *at = windows;

  while (at != NULL && !(gtk_widget_get_visible (at->data) && leads_outside (at->data)))
    at = at->next;
  if (at == NULL)
    return FALSE;

  g_autoptr (GtkWindow) window = g_object_ref (at->data);
  const char *name = PICK (files);

  g_test_message ("leave %s", G_OBJECT_TYPE_NAME (window));
  if (GTK_IS_FILE_CHOOSER (window)
      && gtk_file_chooser_get_action (GTK_FILE_CHOOSER (window)) == GTK_FILE_CHOOSER_ACTION_SAVE
      && strchr (name, '/') == NULL && roll (4) > 0)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (scratch_path (""));

      /* The chooser would ask about a file that exists. */
      g_unlink (scratch_path (name));
      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (window), folder, NULL);
      hands_rest (300);

      g_autoptr (GFile) reached = gtk_file_chooser_get_current_folder (GTK_FILE_CHOOSER (window));

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (window), name);
      if (mw_file_is_same (reached, folder))
        gtk_dialog_response (GTK_DIALOG (window), GTK_RESPONSE_ACCEPT);
    }

  hands_rest (100);
  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    gtk_window_close (window);

  return TRUE;
}

static void
forget_session (gpointer unused, GObject *session)
{
  live_sessions--;
}

static void
count_session (MwWorkspace *workspace, MwSession *session)
{
  live_sessions++;
  g_object_weak_ref (G_OBJECT (session), forget_session, NULL);
}

static AdwTabView *
get_tabs (void)
{
  GtkWidget *at = GTK_WIDGET (gui_window ());

  while (!ADW_IS_TAB_VIEW (at))
    at = mw_widget_walk (GTK_WIDGET (gui_window ()), at);
  return ADW_TAB_VIEW (at);
}

static void
check_and_prune (void)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (gui_workspace ());
  MwSession *current = mw_window_get_tab_session (gui_window ());

  g_assert_cmpint (current != NULL, ==, sessions->len > 0);
  g_assert_cmpint (adw_tab_view_get_n_pages (get_tabs ()), ==, sessions->len);
  if (current != NULL)
    g_assert_cmpint (g_str_has_prefix (gui_title (), "• "), ==, mw_session_is_modified (current));

  for (guint i = sessions->len; i-- > 0;)
    {
      MwSession *session = sessions->pdata[i];
      GFile *file = mw_session_get_file (session);

      g_assert_true (file == NULL
                     || mw_workspace_find_file (gui_workspace (), file, NULL, NULL) == session);
      g_assert_cmpint (mw_document_is_editing (mw_session_get_document (session)), ==,
                       mw_toolbox_get_stroke (toolbox_of (session)) != NULL);

      if (mw_map_area (mw_session_get_map (session)) > MAX_AREA
          || (i == 0 && sessions->len > MAX_TABS))
        mw_workspace_close (gui_workspace (), session);
    }
}

static void
take_a_step (void)
{
  static void (*const steps[]) (void) = {
    click_a_control,
    click_a_control,
    click_a_control,
    click_a_control,
    click_a_control,
    drag_in_a_view,
    drag_in_a_view,
    drag_in_a_view,
    drag_in_a_view,
    drag_in_a_view,
    press_a_key,
    press_a_key,
    press_a_key,
    press_a_key,
    press_a_key,
    press_a_key,
    activate_an_action,
    activate_an_action,
    activate_an_action,
    activate_an_action,
    drag_a_tab,
    change_tabs,
    let_go,
    wait_a_moment,
  };
  static void (*const rare_steps[]) (void) = { open_a_file, open_a_file, change_a_file };

  if (leave_other_windows ())
    return;

  /* Or the time would go to dialogs. */
  if (gui_front () != GTK_WINDOW (gui_window ()) && roll (6) == 0)
    gtk_window_close (gui_front ());
  else if (roll (gui_session () != NULL ? 30 : 3) == 0)
    PICK (rare_steps) ();
  else
    PICK (steps) ();

  hands_rest (roll (3) == 0 ? 17 : 0);
}

static int
get_setting (const char *name, int usual)
{
  return g_getenv (name) != NULL ? (int) g_ascii_strtoll (g_getenv (name), NULL, 10) : usual;
}

static void
begin (void)
{
  g_autoptr (GSettings) settings = g_settings_new (MW_APP_ID);
  int seed = get_setting ("MW_MONKEY_SEED", 1);

  gui_use_real_timeouts ();
  dice = g_rand_new_with_seed (seed);
  for (int i = 0; i < N_WRITTEN; i++)
    write_file (files[i]);

  g_settings_set_string (settings, "game-folder", make_stand_in_game ("game"));
  g_settings_set_string (settings, "game-command", "./game");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", seed % 2, NULL);
}

static void
test_the_window_survives (void)
{
  begin ();
  g_signal_connect (gui_workspace (), "added", G_CALLBACK (count_session), NULL);

  for (int step = get_setting ("MW_MONKEY_STEPS", 600); step > 0; step--)
    {
      take_a_step ();

      if (gui_window () != NULL && gtk_widget_get_visible (GTK_WIDGET (gui_window ())))
        check_and_prune ();
      else
        {
          let_go ();
          gui_restart ();
          g_signal_connect (gui_workspace (), "added", G_CALLBACK (count_session), NULL);
        }
    }

  let_go ();
  gui_restart ();
  WAIT_UNTIL (live_sessions == 0);
  g_rand_free (dice);
}

static void
run_if_enabled (const char *action, const char *target)
{
  g_test_message ("action %s %s", action, target != NULL ? target : "");
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), action))
    g_action_group_activate_action (G_ACTION_GROUP (gui_window ()), action,
                                    target != NULL ? g_variant_new_string (target) : NULL);
  hands_rest (17);
}

/* This keeps to the current tab and its campaign, and opens no dialog. */
static void
edit_at_random (void)
{
  static const char *const actions[] = {
    "save",
    "save",
    "undo",
    "redo",
    "delete",
    "select-all",
    "flip-horizontally",
    "rotate-right",
    "raise-room",
    "duplicate-room",
    "doors-at-corners",
    "connect-everything",
    "play-earlier",
    "play-later",
    "unlink-level",
    "edit-maze",
    "close-maze",
    "replace-maze",
    "remove-maze",
    "move-maze-later",
    "split-section",
    "sort-book",
  };
  const MwTool *tool = mw_tools[roll ((int) g_strv_length ((GStrv) mw_tools))];
  GtkWidget *view = gui_find_type (gui_page () != NULL ? MW_TYPE_CANVAS : MW_TYPE_PAGE_GRID);

  if (roll (2))
    run_if_enabled (PICK (actions), NULL);
  else if (view != NULL && !g_str_equal (tool->id, "note")
           && (gui_page () == NULL || mw_kind_is_in (gui_map ()->kind, tool->kinds)))
    {
      run_if_enabled ("tool", tool->id);
      drag_between (view, view, 1);
      let_go ();
    }

  hands_rest (17);
  if (gui_front () != GTK_WINDOW (gui_window ()))
    gtk_window_close (gui_front ());
  gui_wait_for_window ();
}

static void
undo_everything (void)
{
  WAIT_UNTIL (!mw_session_is_busy (gui_session ())
              && !mw_session_is_busy (mw_window_get_tab_session (gui_window ())));
  run_if_enabled ("close-maze", NULL);
  while (g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), "undo"))
    {
      run_if_enabled ("undo", NULL);
      mw_job_wait_for_files ();
    }

  g_test_message ("save %s", gui_title ());
  WAIT_UNTIL (!mw_session_is_saving (gui_session ()));
  run_if_enabled ("save", NULL);
  WAIT_UNTIL (gui_front () != GTK_WINDOW (gui_window ()) || !mw_session_is_saving (gui_session ()));
  g_assert_false (mw_session_is_modified (gui_session ()));
}

static void
test_undoing_everything_restores_every_file (void)
{
  static const char *const names[] = { "a.json", "grid.json", "e.mazebook", "maps/c.dqm",
                                       "maps/d.dqm" };
  const char *before[G_N_ELEMENTS (names)];

  begin ();
  put_file ("maps/c.dqm",
            keep (g_strconcat ("{\n\tnextMapName: \"d.dqm\"\n}\n",
                               strstr (cli_output ("-a halls --seed 1", NULL), "}\n") + 2, NULL)));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    before[i] = get_file (scratch_path (names[i]));

  /* The last level has no tab, so only changes to the campaign reach it. */
  for (guint i = 0; i < G_N_ELEMENTS (names) - 1; i++)
    {
      gui_load (scratch_path (names[i]));
      if (g_str_has_suffix (names[i], ".dqm"))
        gui_keys ("F9");
      for (int step = get_setting ("MW_MONKEY_STEPS", 600) / 15; step > 0; step--)
        edit_at_random ();
      undo_everything ();
    }

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (get_file (scratch_path (names[i])), ==, before[i]);
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* GTK warns of its own accord when several buttons are down at once. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);

  gui_add_test ("/gui/monkey/the-window-survives", test_the_window_survives);
  gui_add_test ("/gui/monkey/undoing-everything-restores-every-file",
                test_undoing_everything_restores_every_file);

  return gui_run ();
}
