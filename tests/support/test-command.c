#include "test-command.h"

static Outcome
run (const char *command, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_auto (GStrv) words = NULL;
  char *out, *err;

  g_assert_true (g_shell_parse_argv (command, NULL, &words, NULL));
  g_subprocess_launcher_set_cwd (launcher, scratch_path (""));
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, input, NULL, &out, &err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_null (strstr (err, "Sanitizer"));
  return (Outcome){ g_subprocess_get_exit_status (process), keep (out), keep (err) };
}

Outcome
cli (const char *arguments, const char *input)
{
  return run (keep (g_strconcat (keep (g_shell_quote (g_getenv ("MW_CLI"))), " ", arguments, NULL)),
              input);
}

Outcome
shell (const char *script)
{
  return run (keep (g_strconcat ("sh -c ", keep (g_shell_quote (script)), NULL)), NULL);
}

const char *
cli_output (const char *arguments, const char *input)
{
  Outcome outcome = cli (arguments, input);

  if (outcome.status != 0)
    g_error ("%s: %s", arguments, outcome.err);

  return outcome.out;
}

void
assert_cli_fails (const char *arguments, int status, const char *cause)
{
  Outcome outcome = cli (arguments, NULL);

  assert_contains (outcome.err, cause);
  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (outcome.out, ==, "");
}

gboolean
has_program (const char *name)
{
  if (keep (g_find_program_in_path (name)) != NULL)
    return TRUE;

  g_test_skip_printf ("%s is not installed", name);
  return FALSE;
}
