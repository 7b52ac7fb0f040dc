/* Tests the real program from its main(): its arguments, its environment and what it leaves behind.
 */

#include "gui-driver.h"
#include "test-command.h"

#include <glib/gstdio.h>
#include <signal.h>

static void
wait_for_title (const char *title)
{
  WAIT_UNTIL (gui_active_title_is (title));
}

/* Runs @script, in which "$MW_EDITOR" is the program, with settings, drafts and cache of its own.
 */
static GSubprocess *
start (const char *script)
{
  static const char *const folders[] = { "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME" };
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    g_subprocess_launcher_setenv (launcher, folders[i], scratch_path ("home"), TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "GSK_RENDERER");
  g_subprocess_launcher_set_cwd (launcher, scratch_path (""));
  return g_subprocess_launcher_spawn (launcher, NULL, "bash", "-c", script, NULL);
}

static int
run (const char *script)
{
  g_autoptr (GSubprocess) process = start (script);

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  return g_subprocess_get_exit_status (process);
}

/* Returns the names of the scratch files that are left. */
static const char *
stop (GSubprocess *editor)
{
  g_subprocess_send_signal (editor, SIGTERM);
  g_assert_true (g_subprocess_wait_check (editor, NULL, NULL));

  const char *left = shell ("ls -A home/mazewright/scratch").out;

  shell ("rm -r home");
  return left;
}

static void
set_game (const char *folder, const char *command)
{
  put_file (
      "home/glib-2.0/settings/keyfile",
      keep (g_strdup_printf ("[org/mazewright/Mazewright]\ngame-folder='%s'\ngame-command=\"%s\"\n",
                             folder, command)));
}

static void
test_names_and_pipes_reach_the_open_window (void)
{
  put_file ("run-12:30.json", MAZE_M);
  put_file ("by uri.json", MAZE_M);
  put_file ("-dash.json", MAZE_M);
  put_file ("m.txt", "#####\ni   #\n### #\nE   #\n#####\n");

  g_autoptr (GSubprocess) editor = start ("exec \"$MW_EDITOR\" run-12:30.json");

  wait_for_title ("run-12:30.json");
  g_assert_cmpint (run ("\"$MW_EDITOR\" \"file://$PWD/by%20uri.json\""), ==, 0);
  wait_for_title ("by uri.json");
  g_assert_cmpint (run ("\"$MW_EDITOR\" run-12:30.json"), ==, 0);
  wait_for_title ("run-12:30.json");
  g_assert_cmpint (run ("\"$MW_EDITOR\" -- -dash.json"), ==, 0);
  wait_for_title ("-dash.json");

  g_assert_cmpint (run ("cat m.txt | \"$MW_EDITOR\" /dev/stdin"), ==, 0);
  wait_for_title ("• Untitled Maze");
  g_assert_cmpint (run ("\"$MW_EDITOR\" <(cat m.txt)"), ==, 0);
  wait_for_title ("• Untitled Maze 2");
  g_assert_cmpstr (list_folder (scratch_path ("home/mazewright/scratch")), ==, "");

  g_assert_cmpint (run ("\"$MW_EDITOR\" /dev/fd/99"), ==, 1);
  stop (editor);
}

static void
test_a_pipe_opens_in_a_new_window (void)
{
  g_autoptr (GSubprocess) editor =
      start ("exec \"$MW_EDITOR\" /dev/stdin < <(\"$MW_CLI\" --seed 1)");

  wait_for_title ("• Untitled Maze");
  stop (editor);
}

static void
test_quitting_removes_a_print_preview (void)
{
  put_file ("home/mazewright/scratch/preview.pdf", "%PDF");
  put_file ("quit.json", MAZE_M);

  g_autoptr (GSubprocess) editor = start ("exec \"$MW_EDITOR\" quit.json");

  wait_for_title ("quit.json");
  g_assert_cmpstr (stop (editor), ==, "");
}

/* The program changes its own environment only where there is no graphics card. */
static void
test_the_game_gets_the_users_environment (void)
{
  set_game (make_stand_in_game ("plain"), "sh -c 'env >new && mv new environment'");
  put_file ("plain.dqm", "sf\n##\n");

  g_autoptr (GSubprocess) editor = start ("USERS_OWN=kept exec \"$MW_EDITOR\" plain.dqm");

  wait_for_title ("plain.dqm");
  gui_xdotool ("key F6");
  WAIT_UNTIL (g_file_test (scratch_path ("plain/environment"), G_FILE_TEST_EXISTS));
  stop (editor);

  const char *environment = get_file (scratch_path ("plain/environment"));

  assert_contains (environment, "USERS_OWN=kept");
  g_assert_null (strstr (environment, "GSK_RENDERER"));
  g_assert_null (strstr (environment, "GDK_DEBUG"));
  g_assert_null (strstr (environment, "GDK_DISABLE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/program/names-and-pipes-reach-the-open-window",
                test_names_and_pipes_reach_the_open_window);
  gui_add_test ("/gui/program/a-pipe-opens-in-a-new-window", test_a_pipe_opens_in_a_new_window);
  gui_add_test ("/gui/program/quitting-removes-a-print-preview",
                test_quitting_removes_a_print_preview);
  gui_add_test ("/gui/program/the-game-gets-the-users-environment",
                test_the_game_gets_the_users_environment);

  return gui_run ();
}
