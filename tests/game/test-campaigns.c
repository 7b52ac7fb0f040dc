#include "mw-campaign.h"
#include "mw-launcher.h"
#include "mw-process.h"
#include "mw-quickload.h"
#include "test-support.h"

#include <glib/gstdio.h>

static void
put_level (const char *path, const char *next)
{
  put_file (keep (g_strconcat ("maps/", path, NULL)),
            keep (g_strdup_printf ("{\n\tnextMapName: \"%s\"\n}\nsf\n##\n", next)));
}

static MwCampaign *
load (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (scratch_path ("maps"));

  return mw_campaign_load (folder, NULL, NULL, NULL, NULL);
}

static void
test_order_hiding_and_chains (void)
{
  static const char *const links[] = { "", ">", "(joins)", "(loops)", "(broken)" };
  g_autoptr (GString) listed = g_string_new (NULL);

  put_level ("z.dqm", "a/one.dqm");
  put_level ("a/one.dqm", "gone.dqm");
  put_level ("_x/ping.dqm", "_x/pong.dqm");
  put_level ("_x/pong.dqm", "_x/ping.dqm");
  put_level ("b.old.dqm", "");
  put_file ("maps/broken.dqm", "{");

  g_autoptr (MwCampaign) campaign = load ();

  for (guint i = 0; i < campaign->levels->len; i++)
    {
      const MwCampaignLevel *level = campaign->levels->pdata[i];

      g_string_append_printf (listed, "%d:%s%s%s%s ", level->number, level->path,
                              level->is_hidden ? "(hidden)" : "",
                              level->error_text != NULL ? "(error)" : "", links[level->link]);
    }

  g_assert_cmpstr (listed->str, ==,
                   "1:z.dqm> 2:a/one.dqm(broken) 0:b.old.dqm(hidden) 0:broken.dqm(error) "
                   "1:_x/ping.dqm(hidden)> 2:_x/pong.dqm(hidden)(loops) ");
}

static MwLauncher *
launch (const char *folder, const char *command)
{
  g_autoptr (MwLauncher) launcher = g_object_new (MW_TYPE_LAUNCHER, NULL);
  g_autoptr (GBytes) level = g_bytes_new_static ("sf\n", 3);
  g_autoptr (GAsyncResult) result = NULL;

  mw_launcher_start_async (launcher, folder, command, level, keep_result, &result);
  WAIT_UNTIL (result != NULL);
  return mw_job_finish (result, NULL) ? g_steal_pointer (&launcher) : NULL;
}

/* The editor is gone before it could tidy up. */
static gboolean
play (const char *folder, const char *command)
{
  const char *seen = keep (g_build_filename (folder, "seen", NULL));

  g_unlink (seen);

  MwLauncher *launcher = launch (folder, command);

  if (launcher == NULL)
    return FALSE;

  g_object_unref (launcher);
  WAIT_UNTIL (g_file_test (seen, G_FILE_TEST_EXISTS));
  return TRUE;
}

static void
test_the_game_gets_the_level_and_no_shell (void)
{
  const char *folder = make_stand_in_game ("the game");

  g_assert_true (play (folder, "game '$HOME; *'"));
  g_assert_cmpstr (get_file (scratch_path ("the game/seen")), ==,
                   keep (g_strconcat (folder, "\n$HOME; *\nsf\n", NULL)));

  /* Only the record on disk says what to undo, as after a crash. */
  g_assert_true (mw_quickload_restore (NULL));
  g_assert_cmpstr (get_file (scratch_path ("the game/maps/_quickload.dqm")), ==, "mine");

  g_unlink (scratch_path ("the game/maps/_quickload.dqm"));
  g_assert_true (play (folder, "./game") && mw_quickload_restore (NULL));
  g_assert_no_errno (g_rmdir (scratch_path ("the game/maps")));
}

static void
test_the_users_file_is_never_lost (void)
{
  const char *folder = make_stand_in_game ("careful");

  g_assert_false (play (folder, "./no-such-program"));
  g_assert_cmpstr (get_file (scratch_path ("careful/maps/_quickload.dqm")), ==, "mine");

  g_assert_true (play (folder, "./game"));
  put_file ("careful/maps/_quickload.dqm", "newer");
  g_assert_false (mw_quickload_restore (NULL));
  g_assert_false (play (folder, "./game"));
  g_assert_cmpstr (get_file (scratch_path ("careful/maps/_quickload.dqm")), ==, "newer");
  g_assert_cmpstr (get_file (scratch_path ("careful/maps/_quickload.dqm.kept-by-mazewright")), ==,
                   "mine");
}

static void
test_a_command_that_returns_at_once (void)
{
  const char *folder = make_stand_in_game ("late");
  g_autoptr (MwLauncher) launcher =
      launch (folder, "sh -c '(until [ -e go ]; do sleep 0.02; done; ./game) >/dev/null 2>&1 &'");

  WAIT_UNTIL (!mw_launcher_is_running (launcher));
  put_file ("late/go", "");
  WAIT_UNTIL (g_str_has_suffix (get_file (scratch_path ("late/seen")), "\nsf\n"));
  WAIT_UNTIL (g_str_equal (list_folder (scratch_path ("late/maps")), "_quickload.dqm"));
  g_assert_cmpstr (get_file (scratch_path ("late/maps/_quickload.dqm")), ==, "mine");
}

static void
test_the_game_gets_the_users_environment (void)
{
  g_unsetenv ("GSK_RENDERER");
  mw_process_init ();
  g_setenv ("GSK_RENDERER", "cairo", TRUE);

  g_autoptr (MwLauncher) launcher =
      launch (make_stand_in_game ("plain"), "sh -c 'env >environment; exit 1'");
  int crashes = 0;

  g_signal_connect_swapped (launcher, "crashed", G_CALLBACK (count_call), &crashes);
  WAIT_UNTIL (crashes == 1 && !mw_launcher_is_running (launcher));
  assert_contains (get_file (scratch_path ("plain/environment")), "XDG_STATE_HOME");
  g_assert_null (strstr (get_file (scratch_path ("plain/environment")), "GSK_RENDERER"));
  g_assert_cmpstr (get_file (scratch_path ("plain/maps/_quickload.dqm")), ==, "mine");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);

  g_test_add_func ("/campaigns/order-hiding-and-chains", test_order_hiding_and_chains);
  g_test_add_func ("/campaigns/the-game-gets-the-level-and-no-shell",
                   test_the_game_gets_the_level_and_no_shell);
  g_test_add_func ("/campaigns/the-users-file-is-never-lost", test_the_users_file_is_never_lost);
  g_test_add_func ("/campaigns/a-command-that-returns-at-once",
                   test_a_command_that_returns_at_once);
  g_test_add_func ("/campaigns/the-game-gets-the-users-environment",
                   test_the_game_gets_the_users_environment);

  return g_test_run ();
}
