#include "test-command.h"

/* The output and errors of mazewright-cli, with @variables as its only language settings. */
static const char *
run_with (const char *variables, const char *arguments)
{
  const char *command = keep (g_strdup_printf (
      "env -u LC_ALL -u LC_MESSAGES -u LC_CTYPE -u LC_NUMERIC -u LANGUAGE LOCPATH=%s %s %s %s",
      keep (g_shell_quote (g_getenv ("MW_LOCALE_DIR"))), variables,
      keep (g_shell_quote (g_getenv ("MW_CLI"))), arguments));
  char *out, *err;

  g_assert_true (g_spawn_command_line_sync (command, &out, &err, NULL, NULL));
  return keep (g_strconcat (keep (out), keep (err), NULL));
}

static const char *
in_german (const char *arguments)
{
  return run_with ("LANG=de_DE.UTF-8", arguments);
}

static const char *
about_file (const char *command, const char *path)
{
  return keep (g_strconcat (command, " ", keep (g_shell_quote (path)), NULL));
}

static void
test_messages_are_german (void)
{
  if (!use_decimal_comma ())
    return;

  const char *open = put_file ("open.json", "{\"width\":2,\"height\":2,\"in\":null,\"out\":null,"
                                            "\"cells\":[\"00\",\"00\"]}");

  assert_contains (in_german ("--help"), "Ein Labyrinth oder ein Level generieren");
  assert_contains (in_german ("gen --help"), "Derselbe Seed ergibt immer dieselbe Karte");
  assert_contains (in_german ("gen -s big"), "size: »big« ist keine Größe wie 30x10");
  assert_contains (in_german (about_file ("info", open)), "Breite: 2\nHöhe: 2\n");
  assert_contains (in_german (about_file ("check", open)), "Das Labyrinth hat 1 Schleife [");
}

static void
test_language_overrides_the_locale (void)
{
  if (!use_decimal_comma ())
    return;

  assert_contains (run_with ("LANG=de_DE.UTF-8 LANGUAGE=en", "--help"), "Commands:");
  assert_contains (run_with ("LANG=de_DE.UTF-8 LANGUAGE=xx:de", "--help"), "Befehle:");
}

static void
test_data_stays_the_same (void)
{
  if (!use_decimal_comma ())
    return;

  const char *commands[] = {
    "gen -s 6x4 --seed 1 -f json",
    "gen -s 6x4 --seed 1 -f svg",
    "gen --level --seed 1 -f dqm",
    about_file ("info --json", example_path ("courtyard.json")),
    about_file ("info --json", example_path ("old-aqueduct.dqm")),
    about_file ("solve", example_path ("courtyard.json")),
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_assert_cmpstr (in_german (commands[i]), ==, cli_output (commands[i], NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/german/messages-are-german", test_messages_are_german);
  g_test_add_func ("/cli/german/language-overrides-the-locale", test_language_overrides_the_locale);
  g_test_add_func ("/cli/german/data-stays-the-same", test_data_stays_the_same);

  return g_test_run ();
}
