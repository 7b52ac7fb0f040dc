#include "test-command.h"

static void
test_a_descriptor_is_appended_to (void)
{
  static const char *const names[] = { "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1" };

  put_file ("m.json", MAZE_M);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      put_file ("log", "before\n");
      shell (keep (g_strdup_printf ("\"$MW_CLI\" convert m.json -o %s >>log", names[i])));
      g_assert_cmpstr (get_file (scratch_path ("log")), ==, "before\n" MAZE_M);
    }
}

static void
test_an_export_never_replaces_its_map (void)
{
  put_file ("m.json", MAZE_M);
  g_assert_no_errno (symlink ("m.json", scratch_path ("link.png")));

  assert_cli_fails ("convert m.json -f png -o m.json", 1, "The file would be lost");
  assert_cli_fails ("convert m.json -f tiled -o ./m.json", 1, "The file would be lost");
  assert_cli_fails ("convert m.json -o link.png", 1, "The file would be lost");
  assert_cli_fails ("thumbnail m.json -o m.json", 1, "The file would be lost");
  assert_contains (shell ("\"$MW_CLI\" convert - -f svg -o m.json <m.json").err, "would be lost");
  g_assert_cmpstr (get_file (scratch_path ("m.json")), ==, MAZE_M);

  cli_output ("convert m.json -c pretty -o m.json", NULL);
  assert_contains (get_file (scratch_path ("m.json")), "\n ");
}

static void
test_a_named_pipe_is_waited_for (void)
{
  put_file ("m.json", MAZE_M);
  g_assert_cmpstr (shell ("mkfifo fifo; \"$MW_CLI\" convert fifo & cat m.json >fifo; wait").out, ==,
                   MAZE_M);
}

static void
test_json_is_valid_for_any_value (void)
{
  static const char *const numbers[][2] = { { "0.0000000001", "1e-10" },
                                            { "1e17", "1e+17" },
                                            { "-1e22", "-1e+22" },
                                            { "2", "2.0" },
                                            { "0.2", "0.2" } };
  static const char *const commands[] = { "info --json -", "convert - -f tiled" };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    for (guint k = 0; k < G_N_ELEMENTS (commands); k++)
      {
        const char *json = cli_output (
            commands[k],
            keep (g_strdup_printf (
                "{\n\tfogStrength: %s\n\tnextMapName: \"a\x1f\x7f\xc2\x9b\"\n}\nsf\n##\n",
                numbers[i][0])));
        const char *number = strstr (json, keep (g_strconcat (":", numbers[i][1], NULL)));

        g_assert_nonnull (number);
        g_assert_nonnull (strchr (",}", number[1 + strlen (numbers[i][1])]));
        assert_contains (json, "a\\u001f\\u007f\\u009b");
      }
}

static void
test_a_lack_of_memory_is_an_error (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("ASan does not start under a limit of memory");
#else
  cli_output ("gen -a sidewinder -s 4096x4096 --seed 1 -o large.json", NULL);

  Outcome outcome = shell ("ulimit -v 100000; \"$MW_CLI\" convert large.json -o large.txt");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "memory");
  g_assert_null (strstr (list_folder (scratch_path ("")), "large.txt"));
#endif
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/no-loss/a-descriptor-is-appended-to", test_a_descriptor_is_appended_to);
  g_test_add_func ("/no-loss/an-export-never-replaces-its-map",
                   test_an_export_never_replaces_its_map);
  g_test_add_func ("/no-loss/a-named-pipe-is-waited-for", test_a_named_pipe_is_waited_for);
  g_test_add_func ("/no-loss/json-is-valid-for-any-value", test_json_is_valid_for_any_value);
  g_test_add_func ("/no-loss/a-lack-of-memory-is-an-error", test_a_lack_of_memory_is_an_error);

  return g_test_run ();
}
