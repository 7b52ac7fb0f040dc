#include "test-command.h"

#include "mw-stream.h"

#include <sys/stat.h>

static void
test_an_endless_device_is_refused_by_its_start (void)
{
  assert_cli_fails ("info /dev/zero", 1, "/dev/zero:1:1: error: This is not a text file");
  assert_cli_fails ("info /dev/null", 1, "empty");
}

static gpointer
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_waiting_for_a_pipe_can_be_cancelled (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("pipe"));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (scratch_path ("pipe"), 0600));

  GThread *user = g_thread_new ("user", cancel, cancellable);

  g_assert_null (mw_file_read (file, &(MwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (user);
}

static void
test_endless_text_stops_at_the_limit (void)
{
  g_autoptr (GSubprocess) yes =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "yes", "#####", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_stream_read (g_subprocess_get_stdout_pipe (yes), NULL, &error));
  assert_contains (error->message, "512 MiB");
  g_subprocess_force_exit (yes);
  g_subprocess_wait (yes, NULL, NULL);
}

static void
test_too_many_lines (void)
{
  put_file ("lines.txt", keep (g_strnfill (3000000, '\n')));
  assert_cli_fails ("info lines.txt", 1, "2000001:1: error: There are more than the limit");
}

static void
test_faults_in_the_other_styles (void)
{
  static const char *const cases[][2] = {
    { "+--+--+\n|     |\n+--+--+\n|  |\n", "4:1: error: The outer wall is missing" },
    { "+--+--+\n|   | |\n+--+--+\n", "2:5: error: This does not line up" },
    { "+--+--+\n|     |\n+-+---+\n", "3:2: error: This does not line up" },
    { "o---o---o\n| S   S |\no---o---o\n", "2:6: error: “S” marks a second start" },
    { "o---o---o\n|       |\no---o--\n", "3:8: error: The last line is too short" },
    { "_____\n|_x |\n|___|\n", "2:3: error: “x” cannot stand here" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      put_file ("bad.txt", cases[i][0]);
      assert_cli_fails ("info bad.txt", 1, cases[i][1]);
    }
}

static void
test_a_million_unknown_tiles_are_a_few_lines (void)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < 1000; y++)
    for (int x = 0; x <= 1000; x++)
      g_string_append_c (text, x == 1000 ? '\n' : (char) (128 + (x + y) % 128));

  put_file ("unknown.dqm", keep (g_string_free (text, FALSE)));

  Outcome outcome = cli ("check unknown.dqm", NULL);

  assert_contains (outcome.out, "not listed");
  g_assert_cmpuint (strlen (outcome.out) + strlen (outcome.err), <, 8000);
}

static void
test_names_and_attributes_stay_text (void)
{
  static const char *const commands[] = {
    "info", "info --json", "check", "check --json", "solve", "convert -f svg", "convert -f tiled"
  };
  const char *name = "\033[2J<b>&$(touch x)\xe2\x80\xae\xe2\x80\xac.dqm";

  put_file (name, "{\n\tnextMapName: \"\033]0;<script>\a\"\n\t\033x: 1\n}\n#s\033f#\n#####\n");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      Outcome outcome = cli (keep (g_strdup_printf ("%s '%s'", commands[i], name)), NULL);
      const char *all = keep (g_strconcat (outcome.out, outcome.err, NULL));

      assert_contains (all, "<b>&$(touch x)");
      g_assert_null (strpbrk (all, "\033\a"));
      g_assert_null (strstr (outcome.err, "\x80\xae"));
      g_assert_true (strstr (commands[i], "svg") == NULL
                     || strstr (outcome.out, "<script") == NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bad-input/an-endless-device-is-refused-by-its-start",
                   test_an_endless_device_is_refused_by_its_start);

  g_test_add_func ("/bad-input/endless-text-stops-at-the-limit",
                   test_endless_text_stops_at_the_limit);
  g_test_add_func ("/bad-input/too-many-lines", test_too_many_lines);
  g_test_add_func ("/bad-input/faults-in-the-other-styles", test_faults_in_the_other_styles);
  g_test_add_func ("/bad-input/a-million-unknown-tiles-are-a-few-lines",
                   test_a_million_unknown_tiles_are_a_few_lines);
  g_test_add_func ("/bad-input/names-and-attributes-stay-text",
                   test_names_and_attributes_stay_text);
  g_test_add_func ("/bad-input/waiting-for-a-pipe-can-be-cancelled",
                   test_waiting_for_a_pipe_can_be_cancelled);

  return g_test_run ();
}
